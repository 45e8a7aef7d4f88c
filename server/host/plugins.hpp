#pragma once

#include <deque>
#include <filesystem>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "server/host/hub/hub.hpp"
#include "server/host/network/invitations.hpp"
#include "server/host/party/party_service.hpp"
#include "server/host/plugin_host.hpp"

namespace rampart::server {

/// The plugins that ship with the server and those in its `plugins/` folder. A plugin is called by
/// its name or by its file's, in any letter case.
class Plugins {
 public:
  /// Loads the modules, and logs why it skips any. An operator's replaces a bundled one of the same
  /// name.
  Plugins(const PluginHost::Parts& parts, bool checking);
  /// The same, with these modules alone.
  Plugins(const PluginHost::Parts& parts, bool checking,
          const std::vector<std::filesystem::path>& files);

  /// Builds the enabled plugins, and logs which lack one that they need. Throws
  /// std::runtime_error, naming the first that fails.
  void start();
  /// Destroys every plugin, once the workers have ended.
  void stop();
  const Parties& parties() { return party_service_.parties(); }
  PartyService& party_service() { return party_service_; }
  Hub& hub() { return hub_; }
  Invitations& invitations() { return invitations_; }

  // From any thread.

  bool is_checking() const { return checking_; }
  std::mutex& settings_mutex() { return settings_mutex_; }
  const std::vector<std::string>& ids() const { return ids_; }
  void list(Reply report);
  /// An empty name reloads all, and hub.yml. One that fails to come back stays off until the next
  /// reload.
  void reload(std::string name, Reply report);
  /// Also enables what it needs, or disables what needs it, and remembers that.
  void set_enabled(std::string name, bool enabled, Reply report);

 private:
  struct Slot {
    std::string id;
    std::filesystem::path file;
    const Module* module;
    bool enabled = false;
    std::unique_ptr<PluginHost> running;
  };

  void load(const std::filesystem::path& file);
  void read_choices();
  void sort_by_dependencies();
  Slot* find(std::string_view name);
  /// `slot`, then all that it needs, or with `dependents` all that needs it.
  std::vector<Slot*> chain_of(Slot& slot, bool dependents);
  /// What keeps `slot` from starting, and what to do about it.
  std::optional<std::string> unmet_need(Slot& slot);
  void build(Slot& slot);
  /// Takes the module that its file holds now. If that cannot be loaded, it keeps the one it has.
  void update_module(Slot& slot, const Reply& report);

  /// Changes run one after the other: stop `slots`, then build those that are enabled.
  struct Change {
    std::vector<Slot*> slots;
    std::string_view message;
    Reply report;
  };
  void request(Change change);
  void retire(const Change& change);
  void rebuild();
  const PluginHost::Parts parts_;
  bool checking_;
  std::mutex settings_mutex_;
  /// Of what the server itself registers here.
  std::shared_ptr<Owner> owner_ = std::make_shared<Owner>();
  /// It furnishes each copy before any plugin does, since it may move the spawn.
  Hub hub_{{parts_.folder, parts_.settings, parts_.say, parts_.control, parts_.registry,
            parts_.directory, parts_.travel, parts_.boards},
           owner_};
  Handles game_menu_;
  Handle scores_command_;
  PartyService party_service_{parts_.say, parts_.control, parts_.directory, parts_.registry,
                              owner_};
  Invitations invitations_{parts_.say, parts_.directory};
  /// Each after those that it needs or uses.
  std::list<Slot> slots_;
  /// Apart from `slots_`, whose order a reload may change while other threads read these.
  std::vector<std::string> ids_;
  std::deque<Change> changes_;
  /// Keeps a plugin's hub while it reloads, so that players are moved once and not twice.
  Handle interim_hub_;
};

}  // namespace rampart::server
