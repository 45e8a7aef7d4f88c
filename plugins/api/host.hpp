#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "plugins/api/blueprint.hpp"
#include "plugins/api/command.hpp"
#include "plugins/api/log_level.hpp"
#include "plugins/api/messages.hpp"

namespace rampart {

struct Score {
  Uuid player;
  std::string player_name;
  std::int64_t value = 0;
};

/// The server, as one plugin sees it. It outlives the plugin, and any thread may call it.
class Host {
 public:
  /// `plugins/<name>/`. The plugin's default files and folders are written there when missing.
  virtual const std::filesystem::path& data_folder() const = 0;
  /// The built-in language files, overridden key by key by those in the data folder.
  virtual const Messages& messages() const = 0;
  virtual void log(LogLevel level, std::string_view line) const = 0;

  /// Throws std::invalid_argument if the name or an alias is taken.
  virtual Handle add_command(Command command) = 0;
  /// Listens in every world. The handler runs on the worker of the event's world, so several may
  /// run at once, and what they share must be immutable.
  template <class Handler>
  Handle on(Handler handler) {
    return listen(detail::listener_for(std::move(handler)));
  }

  /// `draw` runs once, in the background, when the first game starts on the map. It may outlive
  /// the plugin, so it must own what it captures.
  virtual std::shared_ptr<Map> add_map(std::string name, std::function<Blueprint()> draw) = 0;

  /// Runs `task` on the worker of the player called `name`, in any letter case. If nobody is, it
  /// says so through `otherwise`.
  virtual void with_player(std::string name, std::function<void(Player&)> task,
                           Reply otherwise) = 0;

  /// Stores the score if it is the player's best on this plugin's `board`. Does not wait.
  virtual void submit_score(std::string board, Score score) = 0;
  /// Calls `then` on the control thread with the best scores, the earlier of two equal ones first.
  /// It sees every score that was submitted before.
  virtual void top_scores(std::string board, int count,
                          std::function<void(std::vector<Score>)> then) = 0;

  /// Closes the plugin's worlds, destroys it and builds it anew, soon after this call returns.
  /// `report` outlives the plugin: pass a sender's `reply_later()`.
  virtual void reload(Reply report) = 0;

 protected:
  ~Host() = default;

 private:
  virtual Handle listen(Listener listener) = 0;
};

}  // namespace rampart
