#pragma once

#include <set>

#include "server/base/loop.hpp"
#include "server/host/scores/boards.hpp"

namespace rampart::server {

class Peers;

/// Has the shown lists read again when another server has changed their scores. However busy a
/// board is, that happens at most four times a second. For the control thread alone.
class RemoteScores {
 public:
  RemoteScores(Loop& control, Peers& peers, Boards& boards);
  RemoteScores(const RemoteScores&) = delete;

 private:
  void schedule();

  Boards& boards_;
  std::set<BoardKey> stale_;
  bool is_all_stale_ = false, is_scheduled_ = false;
  Timer timer_;
};

}  // namespace rampart::server
