// How a world lets staff watch one of its players, unknown to its plugins.
#include <algorithm>

#include "server/world/hosted_world.hpp"
#include "server/world/player/session.hpp"

namespace rampart::server {

void HostedWorld::admit_observer(std::unique_ptr<Session> session, Uuid watched) {
  auto& subject = static_cast<WorldPlayer&>(*find_player(watched));
  WorldPlayer& observer = session->enter(*this);
  observer.become_observer(watched);
  introduce(observer);
  sessions_.push_back(std::move(session));
  serve_observer([&] {
    entities_.share_layers(subject.connection(), observer.connection());
    observer.set_game_mode(GameMode::spectator);
    observer.teleport(subject.camera() ? subject.camera()->location() : subject.location());
    observer.send_message(worker_.say("watch.begun", {{"player", subject.name()}}));
  });
  flush_entities();
  observer.queue_changes(Clock::now());
  observer.write();
}

void HostedWorld::serve_observer(const std::function<void()>& action) {
  is_serving_observer_ = true;
  guarded(action);
  is_serving_observer_ = false;
}

std::vector<WorldPlayer*> HostedWorld::observers_of(const Player& subject) const {
  std::vector<WorldPlayer*> observers;
  if (present_.size() == players_.size()) return observers;
  std::ranges::copy_if(present_, std::back_inserter(observers), [&](const WorldPlayer* each) {
    return each->watched() == subject.profile().id;
  });
  return observers;
}

// They leave in the same tick, so no world stays open for an observer.
void HostedWorld::dismiss_observers_of(WorldPlayer& leaver) {
  for (WorldPlayer* observer : observers_of(leaver)) {
    if (observer->is_leaving()) continue;
    observer->evict();
    if (leaver.is_disconnecting()) {
      observer->send_message(worker_.say("watch.gone", {{"player", leaver.name()}}));
    } else {
      leaver.client().mailbox()->post(calling_observer(observer->client().mailbox()));
    }
  }
}

Mailbox::Letter calling_observer(std::weak_ptr<Mailbox> observer) {
  return [observer = std::move(observer)](WorldPlayer& subject) {
    const auto mailbox = observer.lock();
    if (!mailbox) return;
    mailbox->post([way = subject.world().way_to_watch(subject), name = subject.profile().name,
                   is_observer = subject.is_observer()](WorldPlayer& player) {
      if (is_observer)
        return player.send_message(player.say()("watch.observer", {{"player", name}}));
      player.go_to_watch(way);
    });
  };
}

ToWorld HostedWorld::way_to_watch(const Player& subject) const {
  return {.link = link_, .watched = subject.profile().id};
}

}  // namespace rampart::server
