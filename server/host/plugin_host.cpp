#include "server/host/plugin_host.hpp"
#include "server/host/advancement_tabs.hpp"

#include <future>

#include "server/base/blame.hpp"
#include "server/base/settings/properties.hpp"
#include "server/host/command/descriptions.hpp"
#include "server/host/command/selectors.hpp"
#include "server/host/defaults.hpp"
#include "server/host/game_menu.hpp"
#include "server/host/languages.hpp"
#include "server/host/plugins.hpp"
#include "server/host/scores/boards.hpp"
#include "server/host/scores/ranking.hpp"
#include "server/host/state/job_thread.hpp"
#include "server/host/travel/directory.hpp"
#include "server/host/travel/travel.hpp"
#include "server/host/travel/worker.hpp"
#include "server/maps/loading/world_reader.hpp"
#include "server/net/http/download.hpp"
#include "server/storage/storage.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

constexpr std::size_t largest_player_value = 1 << 20;
/// PostgreSQL cannot index much more, and the player's whole save would fail with the key.
constexpr std::size_t longest_player_key = 1000;

}  // namespace

PluginHost::PluginHost(const Parts& parts, Plugins& plugins, const Module& module)
    : parts_(parts),
      plugins_(plugins),
      owner_(std::make_shared<Owner>()),
      records_(executor_, parts.storage, parts.travel),
      online_(executor_, parts.say, parts.directory, plugins.invitations()),
      data_folder_(parts.folder / "plugins" / module.manifest.name),
      messages_(load_messages(module.defaults(), data_folder_)) {
  owner_->name = module.manifest.name;
  parts.boards.forget_rules(owner_->name);
  write_defaults(data_folder_, module.defaults());
  // Holds back its jobs until it is built, or has thrown and so broken the promise.
  std::promise<void> built;
  jobs_.post([done = built.get_future()] { done.wait(); });
  plugin_ = module.create(*this);
  parts.registry.set_active(*owner_, true);
}

PluginHost::~PluginHost() {
  retire([] {});
  jobs_.join();
}

void PluginHost::retire(Task then) {
  parts_.registry.set_active(*owner_, false);
  stop_.request_stop();
  jobs_.post(std::move(then));
}

bool PluginHost::is_checking() const {
  return plugins_.is_checking();
}

void PluginHost::log(LogLevel level, std::string_view line) const {
  log::write(level, fmt::format("[{}] {}", owner_->name, line));
}

Command PluginHost::completed(Command command) const {
  resolve_selectors_of(command,
                       {executor_, parts_.say, parts_.control, parts_.storage, parts_.directory});
  return described(std::move(command), messages());
}

Handle PluginHost::add_command(Command command) {
  command = completed(std::move(command));
  if (command.description == Text{}) {
    command.description = parts_.say("help.of_plugin", {{"plugin", owner_->name}});
  }
  return parts_.registry.add(owner_, std::move(command));
}

Handle PluginHost::add_game(Minigame game) {
  game.command = completed(std::move(game.command));
  if (game.command.description == Text{}) {
    game.command.description = parts_.say("help.of_game", {{"game", game.name}});
  }
  std::shared_ptr<const Ranking> ranking;
  if (game.show_score) {
    if (game.board.empty()) game.board = game.command.name;
    const BoardRules rules = parts_.boards.rules_in_use({owner_->name, game.board});
    ranking = std::make_shared<Ranking>(parts_.say, *this, game, rules.periods);
  }
  const GameQueue::Parts parts{parts_.say, parts_.control, parts_.directory, parts_.travel,
                               plugins_.parties()};
  return offer_game(parts_.registry, parts, owner_, std::move(game), std::move(ranking));
}

void PluginHost::play(Player& player, std::string_view game) {
  play_game(parts_.registry, player, game);
}

Handle PluginHost::add_to_menu(MenuEntry entry) {
  return list_game(parts_.registry, owner_, {std::move(entry)});
}

Handle PluginHost::add_advancements(AdvancementTab tab) {
  return parts_.registry.add(owner_, &Registrations::advancement_tabs,
                             checked_and_laid_out(std::move(tab)));
}

Handle PluginHost::listen(Listener listener) {
  return parts_.registry.add(owner_, &Registrations::listeners, std::move(listener));
}

std::shared_ptr<Map> PluginHost::add_map(std::string name, std::function<Blueprint()> draw) {
  auto map = std::make_shared<Map>(
      std::move(name), owner_, [draw = std::move(draw)] { return call_with_blame(draw); },
      parts_.registry.environments());
  if (is_checking()) map->prepare(parts_.settings.compression_threshold);
  return map;
}

std::shared_ptr<Map> PluginHost::add_map(std::string name, WorldFolder folder,
                                         std::function<void(Blueprint&)> adjust) {
  const Reading reading = is_checking() ? Reading::whole : Reading::as_needed;
  auto map = add_map(std::move(name), [=, adjust = std::move(adjust)] {
    Blueprint blueprint = load_world(folder, reading);
    if (adjust) call_with_blame(adjust, blueprint);
    return blueprint;
  });
  map->set_source(std::move(folder.path));
  return map;
}

Environment PluginHost::add_dimension(std::string_view name, DimensionType type) {
  return parts_.registry.environments().add(Environments::name_for(owner_->name, name),
                                            std::move(type));
}

Biome PluginHost::add_biome(std::string_view name, BiomeType type) {
  return parts_.registry.environments().add(Environments::name_for(owner_->name, name),
                                            std::move(type));
}

void PluginHost::prepare(std::shared_ptr<Map> map) {
  parts_.travel.prepare(std::move(map));
}

Handle PluginHost::furnish_hub(GameFactory furnish) {
  return parts_.registry.add(owner_, &Registrations::hub_furnishers, std::move(furnish));
}

Handle PluginHost::replace_hub(std::shared_ptr<Map> map) {
  return parts_.registry.add(owner_, &Registrations::hubs, std::move(map));
}

Handle PluginHost::after(std::chrono::milliseconds delay, std::function<void()> task) {
  return executor_.after(delay, std::move(task));
}

Handle PluginHost::every(std::chrono::milliseconds period, std::function<void()> task) {
  return executor_.every(period, std::move(task));
}

void PluginHost::run_on_executor(Executor::BoxedJob job, detail::AnyAnswer then) {
  executor_.run(parts_.control, std::move(job), std::move(then));
}

void PluginHost::run_on_map_thread(Executor::BoxedJob job, detail::AnyAnswer then) {
  // A job that a constructor starts must not find its plugin inactive, so it waits for this turn.
  parts_.control.post([executor = executor_, &thread = parts_.travel.background(),
                       job = std::move(job), then = std::move(then)]() mutable {
    executor.run(thread, std::move(job), std::move(then));
  });
}

void PluginHost::deliver(detail::AnyAnswer then, std::shared_ptr<void> value) {
  executor_.deliver(std::move(then), std::move(value));
}

void PluginHost::post(std::shared_ptr<const WorldLink> world, std::function<void(World&)> task,
                      std::function<void()> otherwise) {
  if (!world) throw std::invalid_argument("the hub has no link; use post_to_hubs");
  parts_.travel.post(std::move(world), [executor = executor_, task = std::move(task),
                                        otherwise = std::move(otherwise)](World* open) {
    if (open != nullptr && executor.owner().active) call_with_blame(task, *open);
    if (open == nullptr && otherwise) executor.post(otherwise);
  });
}

void PluginHost::post_to_hubs(std::function<void(World&)> task) {
  // A task that a constructor posts must not find its plugin inactive, so it waits for this turn.
  executor_.post([this, task = std::move(task)] {
    for (const auto& worker : parts_.travel.workers()) {
      worker->post_to_hubs([owner = owner_, task](World& hub) {
        if (owner->active) call_with_blame(task, hub);
      });
    }
  });
}

void PluginHost::with_player(std::string name, std::function<void(Player&)> task, Reply otherwise) {
  parts_.directory.post(
      std::move(name),
      [owner = owner_, task = std::move(task)](WorldPlayer& player) {
        if (owner->active) call_with_blame(task, player);
      },
      [executor = executor_, otherwise = std::move(otherwise)](Text why) {
        if (otherwise) executor.call([&] { otherwise(std::move(why)); });
      });
}

void PluginHost::declare_board(std::string board, BoardRules rules) {
  parts_.boards.declare({owner_->name, std::move(board)}, std::move(rules));
}

void PluginHost::change_score(std::string board, const ScoreChange& change) {
  parts_.boards.change({owner_->name, std::move(board)}, change);
}

UtcTime PluginHost::utc_time() const {
  return parts_.boards.now();
}

std::shared_ptr<const Leaderboard> PluginHost::leaderboard(const BoardList& list) {
  return parts_.boards.leaderboard(owner_->name, list);
}

void PluginHost::rank_of(const BoardList& list, Uuid player, Answer<Rank> then) {
  auto read = [rows = parts_.boards.resolve(owner_->name, list), player](Database& database) {
    return database.scores().rank_of(rows, player);
  };
  executor_.query(parts_.storage, "read", std::move(read), std::move(then));
}

void PluginHost::top_scores(const BoardList& list, int count, Answer<std::vector<Score>> then) {
  auto read = [rows = parts_.boards.resolve(owner_->name, list), count](Database& database) {
    return database.scores().top(rows, count);
  };
  executor_.query(parts_.storage, "read", std::move(read), std::move(then));
}

const std::string* PluginHost::player_value(const Player& player, const std::string& key) const {
  return static_cast<const WorldPlayer&>(player).state().value({owner_->name, key});
}

void PluginHost::set_player_value(Player& player, const std::string& key, std::string value) {
  if (key.size() > longest_player_key)
    throw std::length_error("the key of a player's value is over 1,000 bytes");
  if (value.size() > largest_player_value) {
    throw std::length_error("a player's value '" + key + "' is over a megabyte; use a record");
  }
  static_cast<WorldPlayer&>(player).state().set_value({owner_->name, key}, std::move(value));
}

void PluginHost::save_player(Player& player, Answer<void> then) {
  auto write = static_cast<WorldPlayer&>(player).state().take_save(player.location());
  executor_.query(parts_.storage, "save", std::move(write), std::move(then));
}

void PluginHost::store_all(std::vector<Write> writes, Answer<void> then) {
  auto write = [owner = owner_, writes = std::move(writes)](Database& database) mutable {
    database.plugins().store(owner->name, writes);
  };
  executor_.query(parts_.storage, "save", std::move(write), std::move(then));
}

void PluginHost::store(std::string key, std::optional<std::string> value,
                       std::function<void(bool)> then) {
  Write write{std::move(key)};
  if (value) write.value = std::move(*value);
  store_all({std::move(write)}, then ? Answer<void>{*this, std::move(then)} : Answer<void>{});
}

void PluginHost::fetch(std::string key, std::function<void(Stored)> then) {
  auto read = [owner = owner_, key = std::move(key)](Database& database) {
    return Stored{.value = database.plugins().fetch(owner->name, key)};
  };
  auto tell = [then = std::move(then)](std::optional<Stored> stored) {
    then(std::move(stored).value_or(Stored{.failed = true}));
  };
  executor_.query(parts_.storage, "read", std::move(read), Answer<Stored>{*this, std::move(tell)});
}

void PluginHost::fetch_all(std::string prefix, Answer<StoredValues> then) {
  auto read = [owner = owner_, prefix = std::move(prefix)](Database& database) {
    return database.plugins().fetch_all(owner->name, prefix);
  };
  executor_.query(parts_.storage, "read", std::move(read), std::move(then));
}

std::unique_ptr<JobQueue> PluginHost::add_job_queue() {
  return std::make_unique<JobThread>(owner_->name, is_checking());
}

void PluginHost::in_background(std::function<void(std::stop_token)> job) {
  if (is_checking()) return;
  jobs_.post([this, job = std::move(job)] { executor_.call([&] { job(stop_.get_token()); }); });
}

void PluginHost::download(const std::string& url, const DownloadSink& sink) {
  const Lease under_way = downloads_.take();
  server::download(url, sink, stop_.get_token());
}

bool PluginHost::edit_settings(const std::function<void(PropertyValues&)>& edit) {
  const std::scoped_lock lock{plugins_.settings_mutex()};
  return edit_properties(parts_.folder / settings_file, edit, parts_.settings.overrides);
}

const std::optional<ResourcePack>& PluginHost::server_pack() const {
  return parts_.settings.resource_pack;
}

Handle PluginHost::serve(std::string path, WebFile file) {
  return parts_.registry.add(owner_, &Registrations::files, {std::move(path), std::move(file)});
}

Handle PluginHost::add_service(std::type_index type, std::shared_ptr<void> service) {
  return parts_.registry.add(owner_, &Registrations::services, {type, std::move(service)});
}

std::shared_ptr<void> PluginHost::find_service(std::type_index type) const {
  const auto registrations = parts_.registry.current();
  for (const auto& provided : registrations->services) {
    if (provided->type == type) return provided->service;
  }
  return nullptr;
}

void PluginHost::enable_plugin(std::string plugin, Reply report) {
  plugins_.set_enabled(std::move(plugin), true, std::move(report));
}

void PluginHost::reload(Reply report) {
  plugins_.reload(owner_->name, std::move(report));
}

}  // namespace rampart::server
