#pragma once

#include <filesystem>
#include <mutex>

#include "plugins/api/messages.hpp"
#include "server/host/hub/file/layout.hpp"
#include "server/host/hub/skins.hpp"
#include "server/host/hub/spawn.hpp"
#include "server/host/registry.hpp"

namespace rampart::server {

class Boards;
class Directory;
class Travel;

struct HubParts {
  const std::filesystem::path& folder;
  const Settings& settings;
  const Messages& say;
  Loop& control;
  Registry& registry;
  Directory& directory;
  Travel& travel;
  Boards& boards;
};

/// Keeps every copy of the hub as hub.yml says, and changes that file for the hub's commands.
class Hub {
 public:
  using Console = std::function<void(std::string_view line)>;
  /// It may throw `Refusal`.
  using Change = std::function<void(YamlTree& root)>;
  struct Refusal {
    Text message;
  };

  /// Until `start`, the hub has the default layout.
  Hub(const HubParts& parts, std::shared_ptr<const Owner> owner);

  // On the control thread.

  /// Reads the file, and offers the world of `level-name`. Call it before the plugins start, so
  /// that a hub of theirs wins. Without a console it only checks, and looks nothing up.
  void start(Console console);
  /// Once the plugins run, this names what they lack, and has the hub's map made ready.
  void finish_start();
  /// Returns false if the file has a fault. The hub then stays as it is, and `report` is told why.
  bool reload(const Reply& report);

  // From any thread.

  const HubParts& parts() const { return parts_; }
  std::shared_ptr<const HubLayout> layout() const;
  HubSpawn& spawn() { return spawn_; }
  /// Applies `change` to what the file holds now, so hand edits take effect with it. Nothing is
  /// written unless the result is without faults. `report` is told `done`, or why not.
  void edit(Change change, Text done, Reply report);
  void run_as_console(std::string line);

 private:
  std::string read_text() const;
  HubLayout read() const;
  void adopt(HubLayout layout, const Reply& report);
  void publish(const Reply& report);
  template <class Event>
  void tell_copies() const;

  const HubParts parts_;
  std::shared_ptr<const Owner> owner_;
  Console console_;
  /// This is the layout before the skins that are looked up have been filled in.
  HubLayout written_;
  mutable std::mutex mutex_;
  std::shared_ptr<const HubLayout> layout_;
  HubSpawn spawn_;
  Skins skins_;
  Handles registrations_;
};

}  // namespace rampart::server
