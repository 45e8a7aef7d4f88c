#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "plugins/api/host.hpp"
#include "plugins/api/messages.hpp"
#include "plugins/api/module.hpp"
#include "server/base/lease.hpp"
#include "server/base/loop.hpp"
#include "server/base/settings/settings.hpp"
#include "server/host/network/plugin_players.hpp"
#include "server/host/registry.hpp"
#include "server/host/state/plugin_records.hpp"

namespace rampart::server {

class Boards;
class Directory;
class Plugins;
class Travel;

/// One run of a plugin, and the server as that sees it. Made and destroyed on the control thread.
class PluginHost final : public Host {
 public:
  /// These are the parts that it implements the API with.
  struct Parts {
    const std::filesystem::path& folder;
    const Settings& settings;
    const Messages& say;
    Loop& control;
    Storage& storage;
    Registry& registry;
    Directory& directory;
    Travel& travel;
    Boards& boards;
  };

  /// Builds the plugin, and throws what that throws.
  PluginHost(const Parts& parts, Plugins& plugins, const Module& module);
  virtual ~PluginHost();

  const std::shared_ptr<Owner>& owner() const { return owner_; }
  /// Ends its registrations and jobs. `then` runs on its thread, once no job does.
  void retire(Task then);

  const std::filesystem::path& data_folder() const override { return data_folder_; }
  const Messages& messages() const override { return messages_; }
  void log(LogLevel level, std::string_view line) const override;
  bool is_checking() const override;
  Handle add_command(Command command) override;
  Handle add_game(Minigame game) override;
  void play(Player& player, std::string_view game) override;
  Handle add_to_menu(MenuEntry entry) override;
  Handle add_advancements(AdvancementTab tab) override;
  std::shared_ptr<Map> add_map(std::string name, std::function<Blueprint()> draw) override;
  std::shared_ptr<Map> add_map(std::string name, WorldFolder folder,
                               std::function<void(Blueprint&)> adjust) override;
  Environment add_dimension(std::string_view name, DimensionType type) override;
  Biome add_biome(std::string_view name, BiomeType type) override;
  void prepare(std::shared_ptr<Map> map) override;
  Handle furnish_hub(GameFactory furnish) override;
  Handle replace_hub(std::shared_ptr<Map> map) override;
  void post(std::function<void()> task) override { executor_.post(std::move(task)); }
  Handle after(std::chrono::milliseconds delay, std::function<void()> task) override;
  Handle every(std::chrono::milliseconds period, std::function<void()> task) override;
  void post(std::shared_ptr<const WorldLink> world, std::function<void(World&)> task,
            std::function<void()> otherwise) override;
  void post_to_hubs(std::function<void(World&)> task) override;
  void with_player(std::string name, std::function<void(Player&)> task, Reply otherwise) override;
  OnlinePlayers& online() override { return online_; }
  void declare_board(std::string board, BoardRules rules) override;
  void change_score(std::string board, const ScoreChange& change) override;
  UtcTime utc_time() const override;
  std::shared_ptr<const Leaderboard> leaderboard(const BoardList& list) override;
  void rank_of(const BoardList& list, Uuid player, Answer<Rank> then) override;
  void top_scores(const BoardList& list, int count, Answer<std::vector<Score>> then) override;
  const std::string* player_value(const Player& player, const std::string& key) const override;
  void set_player_value(Player& player, const std::string& key, std::string value) override;
  void save_player(Player& player, Answer<void> then) override;
  Records& records() override { return records_; }
  void store_all(std::vector<Write> writes, Answer<void> then) override;
  void store(std::string key, std::optional<std::string> value,
             std::function<void(bool)> then) override;
  void fetch(std::string key, std::function<void(Stored)> then) override;
  void fetch_all(std::string prefix, Answer<StoredValues> then) override;
  std::unique_ptr<JobQueue> add_job_queue() override;
  void in_background(std::function<void(std::stop_token)> job) override;
  void download(const std::string& url, const DownloadSink& sink) override;
  bool is_downloading() const override { return downloads_.count() > 0; }
  bool edit_settings(const std::function<void(std::map<std::string, std::string>&)>& edit) override;
  const std::optional<ResourcePack>& server_pack() const override;
  Handle serve(std::string path, WebFile file) override;
  void enable_plugin(std::string plugin, Reply report) override;
  void reload(Reply report) override;

 private:
  void run_on_executor(Executor::BoxedJob job, detail::AnyAnswer then) override;
  void run_on_map_thread(Executor::BoxedJob job, detail::AnyAnswer then) override;
  void deliver(detail::AnyAnswer then, std::shared_ptr<void> value) override;
  Handle listen(Listener listener) override;
  Handle add_service(std::type_index type, std::shared_ptr<void> service) override;
  std::shared_ptr<void> find_service(std::type_index type) const override;
  /// Describes a command of the plugin's, and lets it take selectors.
  Command completed(Command command) const;

  const Parts parts_;
  Plugins& plugins_;
  std::shared_ptr<Owner> owner_;
  Executor executor_{owner_, parts_.control};
  PluginRecords records_;
  PluginPlayers online_;
  std::filesystem::path data_folder_;
  Messages messages_;
  std::stop_source stop_;
  LeaseCounter downloads_;
  LoopThread jobs_{"plugin"};
  std::unique_ptr<Plugin> plugin_;
};

}  // namespace rampart::server
