#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "plugins/api/answer.hpp"
#include "plugins/api/blueprint.hpp"
#include "plugins/api/command.hpp"
#include "plugins/api/job_queue.hpp"
#include "plugins/api/leaderboard.hpp"
#include "plugins/api/log_level.hpp"
#include "plugins/api/messages.hpp"
#include "plugins/api/minigame.hpp"
#include "plugins/api/online_players.hpp"
#include "plugins/api/records.hpp"
#include "plugins/api/stored.hpp"
#include "plugins/api/world_folder.hpp"
#include "protocol/types/environment.hpp"

namespace rampart {

struct AdvancementTab;

struct WebFile {
  std::string content_type;
  std::shared_ptr<const std::string> body;
};

/// Takes a download's bytes as they arrive, and its whole size where the web server has told it.
using DownloadSink = std::function<void(std::string_view bytes, std::optional<std::size_t> total)>;

/// The server, as one plugin sees it. It outlives the plugin, and any thread may call it.
class Host {
 public:
  /// `plugins/<name>/`. The plugin's default files and folders are written there when missing.
  virtual const std::filesystem::path& data_folder() const = 0;
  /// The built-in language files, overridden key by key by those in the data folder.
  virtual const Messages& messages() const = 0;
  virtual void log(LogLevel level, std::string_view line) const = 0;
  /// Under `rampart --check`: report every fault as a warning or an error, and change nothing.
  /// Every map is then prepared; no background job runs.
  virtual bool is_checking() const = 0;

  /// Throws std::invalid_argument if the name or an alias is taken.
  virtual Handle add_command(Command command) = 0;
  /// Gives a game its command, its permission, its place in the hub's menu and its leaderboard.
  virtual Handle add_game(Minigame game) = 0;
  /// Starts the game whose command is `game`, or finds the player a waiting room for it.
  /// Call it on their worker. Throws std::invalid_argument if there is no such game.
  virtual void play(Player& player, std::string_view game) = 0;
  /// The place in the menu alone, for a game that has its own ways to start.
  virtual Handle add_to_menu(MenuEntry entry) = 0;
  /// Shows a tab in the advancement screen of every player, in every world. Throws
  /// std::invalid_argument for a tab that a client could not show.
  virtual Handle add_advancements(AdvancementTab tab) = 0;
  /// Listens in every world. The handler runs on the worker of the event's world, so several may
  /// run at once, and what they share must be immutable.
  template <class Handler>
  Handle on(Handler handler) {
    return on({}, std::move(handler));
  }
  template <class Handler>
  Handle on(ListenerOptions options, Handler handler) {
    return listen(detail::listener_for(std::move(handler), options));
  }

  /// `draw` runs once, in the background, when the first game starts on the map. It may outlive
  /// the plugin, so it must own what it captures.
  virtual std::shared_ptr<Map> add_map(std::string name, std::function<Blueprint()> draw) = 0;
  /// The same, from a saved world. `adjust` may then move the spawn or change blocks.
  virtual std::shared_ptr<Map> add_map(std::string name, WorldFolder folder,
                                       std::function<void(Blueprint&)> adjust) = 0;
  /// These give clients a dimension or a biome called `<plugin>:<name>`, for blueprints to use.
  /// Call them in the plugin's constructor: a client learns them only as it logs in. They throw
  /// std::invalid_argument for what a client would refuse.
  ///
  /// The results have no `name_of`, and their numbers may differ at the next start, so do not store
  /// them. Once somebody has logged in, a reloaded plugin can change only their looks, for those
  /// who log in later. Until a restart, plains stand in for a new biome, and a dimension with the
  /// same heights and sky light for a new dimension. Without such a one, or if a dimension's
  /// heights or sky light have changed, the call throws.
  virtual Environment add_dimension(std::string_view name, DimensionType type) = 0;
  virtual Biome add_biome(std::string_view name, BiomeType type) = 0;
  /// Has it made ready in the background now, for a game that is likely to start soon.
  virtual void prepare(std::shared_ptr<Map> map) = 0;
  /// Gives each copy of the hub a `Game` of this plugin's, to own its NPCs and listeners there.
  virtual Handle furnish_hub(GameFactory furnish) = 0;
  /// Makes `map` the hub. If it cannot be prepared, the built-in one stays.
  virtual Handle replace_hub(std::shared_ptr<Map> map) = 0;

  /// Runs `task` on the plugin's executor, after those posted before. The executor runs one task at
  /// a time, so the state that only its tasks touch needs no lock. A task must not block. All
  /// plugins' executors share the control thread, which also handles the logins.
  virtual void post(std::function<void()> task) = 0;
  /// These two run `task` on the executor, by the clock and not by ticks.
  virtual Handle after(std::chrono::milliseconds delay, std::function<void()> task) = 0;
  virtual Handle every(std::chrono::milliseconds period, std::function<void()> task) = 0;
  /// Runs `job` on the executor, and answers with what it returns.
  template <class Job>
  void ask(Job job, Answer<std::invoke_result_t<Job&>> then) {
    run_on_executor(detail::with_boxed_result(std::move(job)), std::move(then));
  }
  /// The same on the thread that prepares maps, for work that is too long for a tick but never
  /// waits. `job` may outlive the plugin, so it must own what it captures.
  template <class Job>
  void compute(Job job, Answer<std::invoke_result_t<Job&>> then) {
    run_on_map_thread(detail::with_boxed_result(std::move(job)), std::move(then));
  }
  /// Gives an answer that the plugin has been handed, or has kept for later.
  template <class T>
  void answer(Answer<T> then, std::type_identity_t<Outcome<T>> outcome) {
    std::shared_ptr<void> value;
    if constexpr (std::is_void_v<T>) {
      if (outcome) value = std::make_shared<bool>(true);
    } else if (outcome) {
      value = std::make_shared<T>(std::move(*outcome));
    }
    deliver(std::move(then), std::move(value));
  }

  /// Runs `task` in that world, after those posted to it before. If the world has closed,
  /// `otherwise` runs on the executor instead.
  virtual void post(std::shared_ptr<const WorldLink> world, std::function<void(World&)> task,
                    std::function<void()> otherwise) = 0;
  void post(std::shared_ptr<const WorldLink> world, std::function<void(World&)> task) {
    post(std::move(world), std::move(task), {});
  }
  /// Runs `task` in each copy of the hub that is open, so perhaps on several workers at once.
  virtual void post_to_hubs(std::function<void(World&)> task) = 0;
  /// Runs `task` on the worker of the player called `name`, in any letter case. If nobody is, or
  /// too much waits for them already, it says so through `otherwise`.
  virtual void with_player(std::string name, std::function<void(Player&)> task,
                           Reply otherwise) = 0;
  /// For a player whom another has named, and for invitations, which reach other servers too.
  virtual OnlinePlayers& online() = 0;

  /// Gives one of this plugin's boards an order and periods. Without it, a board ranks the highest
  /// first, for all time. Throws std::logic_error after `add_game` or any other use of the board.
  virtual void declare_board(std::string board, BoardRules rules) = 0;
  /// Changes a player's score in each list of `board`, exactly once. It does not wait, and what the
  /// disk refuses is kept and written later.
  virtual void change_score(std::string board, const ScoreChange& change) = 0;
  /// Stores the score if it is the player's best.
  void submit_score(std::string board, Score score) {
    change_score(std::move(board), {ScoreChange::Kind::best, std::move(score)});
  }
  void submit_score(std::string board, const Player& player, std::int64_t value) {
    submit_score(std::move(board), score_of(player, value));
  }
  void set_score(std::string board, const Player& player, std::int64_t value) {
    change_score(std::move(board), {ScoreChange::Kind::set, score_of(player, value)});
  }
  void add_score(std::string board, const Player& player, std::int64_t amount) {
    change_score(std::move(board), {ScoreChange::Kind::add, score_of(player, amount)});
  }
  /// The date and time that the periods of boards go by.
  virtual UtcTime utc_time() const = 0;

  // These show no banned player, and the earlier of two equal scores first. They throw
  // std::invalid_argument for a period that the board lacks.

  /// The top of a list. It follows each score as soon as that is on disk, and each new period.
  virtual std::shared_ptr<const Leaderboard> leaderboard(const BoardList& list) = 0;
  std::shared_ptr<const Leaderboard> leaderboard(const std::string& board) {
    return leaderboard(BoardList{board});
  }
  /// These two see every change that was made before, unless the disk has refused it so far.
  virtual void rank_of(const BoardList& list, Uuid player, Answer<Rank> then) = 0;
  virtual void top_scores(const BoardList& list, int count, Answer<std::vector<Score>> then) = 0;
  /// `then` runs on the control thread, and not at all after an error.
  void top_scores(std::string board, int count, std::function<void(std::vector<Score>)> then) {
    auto tell = [then = std::move(then)](std::optional<std::vector<Score>> scores) {
      if (scores) then(std::move(*scores));
    };
    top_scores(BoardList{std::move(board)}, count, {*this, std::move(tell)});
  }

  /// A value that is loaded with the player's login and saved with their inventory. It is null if
  /// there is none, and valid until it is set. `PlayerData` gives these a type.
  virtual const std::string* player_value(const Player& player, const std::string& key) const = 0;
  /// Throws std::length_error for a value of over a megabyte.
  virtual void set_player_value(Player& player, const std::string& key, std::string value) = 0;
  /// Saves the player now, not within a second, and so before what the plugin stores next. `then`
  /// is told whether they are on disk. What the disk refuses is kept and written later.
  virtual void save_player(Player& player, Answer<void> then) = 0;
  virtual Records& records() = 0;

  /// Makes all of `writes` to this plugin's keys or none, in the order of the calls, so a later
  /// write is never on disk without an earlier one. `then` is told whether they are on disk. If the
  /// disk refuses them, do not repeat them: the server keeps them and tries again until it takes
  /// them. Only writes that can never succeed are dropped, and those that fail while over twice
  /// `max-waiting-megabytes` wait.
  virtual void store_all(std::vector<Write> writes, Answer<void> then) = 0;
  /// The same for one key. No value deletes it. `then`, if given, runs on the executor.
  virtual void store(std::string key, std::optional<std::string> value,
                     std::function<void(bool)> then) = 0;
  /// Calls `then` on the executor. It sees all that was stored before, on disk yet or not.
  virtual void fetch(std::string key, std::function<void(Stored)> then) = 0;
  /// Reads all keys that start with `prefix`.
  virtual void fetch_all(std::string prefix, Answer<StoredValues> then) = 0;

  /// Runs `job` on this plugin's own thread, after its construction and the jobs before. There it
  /// may block, and own state that changes. A reload or a stop signals the token, waits for the
  /// running job and drops the others. What a job throws is logged.
  virtual void in_background(std::function<void(std::stop_token)> job) = 0;
  /// Gives the plugin a further thread. The queue must not outlive the plugin.
  virtual std::unique_ptr<JobQueue> add_job_queue() = 0;
  /// For background jobs. Follows redirects, and gives up after 10 s of connecting or 30 s of
  /// silence. Throws std::runtime_error with the cause unless a 200 answer came whole.
  virtual void download(const std::string& url, const DownloadSink& sink) = 0;
  /// Whether a new job would have to wait for a download, which may take minutes.
  virtual bool is_downloading() const = 0;
  /// For background jobs. Shows `edit` what `server.properties` holds now, and writes what it
  /// changed, atomically and keeping every other line. Returns whether the file was written.
  virtual bool edit_settings(
      const std::function<void(std::map<std::string, std::string>&)>& edit) = 0;
  /// The pack of `server.properties`, as that was at start.
  virtual const std::optional<ResourcePack>& server_pack() const = 0;
  /// Answers HTTP requests for `path` on the game port.
  virtual Handle serve(std::string path, WebFile file) = 0;

  /// Offers `service` to other plugins. They may hold it past a reload and call it on any thread.
  template <class Service>
  Handle provide(std::shared_ptr<Service> service) {
    return add_service(typeid(Service), std::move(service));
  }
  /// Null while no running plugin provides one. It takes a lock, so not for every tick.
  template <class Service>
  std::shared_ptr<Service> service() const {
    return std::static_pointer_cast<Service>(find_service(typeid(Service)));
  }
  /// What `/plugins enable <plugin>` does. `report` must be a sender's `reply_later()`.
  virtual void enable_plugin(std::string plugin, Reply report) = 0;

  /// Closes the plugin's worlds, destroys it and builds it anew, soon after this call returns.
  /// `report` outlives the plugin: pass a sender's `reply_later()`.
  virtual void reload(Reply report) = 0;

 protected:
  ~Host() = default;

 private:
  static Score score_of(const Player& player, std::int64_t value) {
    return {player.profile().id, player.profile().name, value};
  }

  using BoxedJob = std::function<std::shared_ptr<void>()>;

  virtual void run_on_executor(BoxedJob job, detail::AnyAnswer then) = 0;
  virtual void run_on_map_thread(BoxedJob job, detail::AnyAnswer then) = 0;
  virtual void deliver(detail::AnyAnswer then, std::shared_ptr<void> value) = 0;
  virtual Handle listen(Listener listener) = 0;
  virtual Handle add_service(std::type_index type, std::shared_ptr<void> service) = 0;
  virtual std::shared_ptr<void> find_service(std::type_index type) const = 0;
};

}  // namespace rampart
