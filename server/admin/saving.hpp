#pragma once

#include <vector>

#include "plugins/api/command.hpp"
#include "plugins/api/messages.hpp"
#include "server/base/loop.hpp"

namespace rampart::server {

class Directory;
class Storage;

/// Gives backup scripts vanilla's save-off, save-all and save-on. Saving never stops: between
/// save-off and save-on it only adds to the end of the write-ahead log, so that a copy of the
/// folder is sound. Its state belongs to the control thread.
class Saving {
 public:
  Saving(const Messages& say, Loop& control, Storage& storage, const Directory& directory)
      : say_(say), control_(control), storage_(storage), directory_(directory) {}

  std::vector<Command> commands();

 private:
  void turn(bool is_off, const Reply& reply);
  void save_players(const Reply& reply);
  void flush();

  const Messages& say_;
  Loop& control_;
  Storage& storage_;
  const Directory& directory_;
  bool is_off_ = false;
  /// These have asked for save-all, and wait for the players whose letters are still unread.
  std::vector<Reply> askers_;
  std::size_t unread_ = 0;
  int round_ = 0;
  Timer patience_{control_};
};

}  // namespace rampart::server
