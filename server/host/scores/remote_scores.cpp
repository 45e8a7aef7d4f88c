#include "server/host/scores/remote_scores.hpp"

#include "server/host/network/peers.hpp"

namespace rampart::server {

RemoteScores::RemoteScores(Loop& control, Peers& peers, Boards& boards)
    : boards_(boards), timer_(control) {
  peers.on(topics::scores, [this](const Message& message) {
    if (message.fields.empty()) {
      is_all_stale_ = true;
    } else {
      boards_.add_stored(*stale_.insert({message[0], message[1]}).first);
    }
    schedule();
  });
  peers.on_census([this](const Census& /*census*/, bool was_away) {
    if (was_away) boards_.refresh_all();
  });
}

void RemoteScores::schedule() {
  if (std::exchange(is_scheduled_, true)) return;
  timer_.after(std::chrono::milliseconds{250}, [this] {
    is_scheduled_ = false;
    const auto stale = std::exchange(stale_, {});
    if (std::exchange(is_all_stale_, false)) return boards_.refresh_all();
    for (const BoardKey& key : stale) boards_.refresh(key);
  });
}

}  // namespace rampart::server
