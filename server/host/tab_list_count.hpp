#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "server/host/registry.hpp"
#include "server/host/travel/directory.hpp"

namespace rampart::server {

/// A tab list names the players of one world. This shows above and below it how many are on the
/// whole server, and how many of them are in games, unless a plugin shows a text of its own there.
/// It lives on the control thread.
class TabListCount {
 public:
  TabListCount(const Messages& say, Loop& control, const Directory& directory, Registry& registry,
               const std::shared_ptr<const Owner>& owner);

 private:
  struct Counts {
    std::size_t online = 0;
    int playing = 0;

    bool operator==(const Counts&) const = default;
  };

  // Any thread may call these four.
  Counts counts() const { return {directory_.shown_count(), playing_}; }
  Mailbox::Letter showing(Counts counts) const;
  /// This letter leaves a plugin's text as it is.
  Mailbox::Letter offering(Counts counts) const;
  void greet(Player& newcomer);

  void schedule();
  void update();

  const Messages& say_;
  Loop& control_;
  const Directory& directory_;
  std::atomic<int> playing_ = 0;
  /// What every client shows. It is empty while some may show something else.
  std::optional<Counts> shown_;
  bool is_scheduled_ = false;
  Timer timer_{control_};
  Handles handles_;
};

/// Returns the time between two updates. Each goes to every player, so it grows with their number:
/// the server then sends at most 500 a second, however many come and go.
Clock::duration tab_list_period(std::size_t players);

}  // namespace rampart::server
