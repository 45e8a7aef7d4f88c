#include "plugins/packs/plugin/courier.hpp"

#include <fmt/core.h>

namespace packs {
namespace {

using rampart::PackStatus;
using rampart::Player;

constexpr int most_resends = 3;
constexpr rampart::Ticks before_resend{40};

void push(const Edition& edition, Player& player) {
  const Settings& settings = edition.settings;
  rampart::ResourcePack pack{edition.id(), edition.url_for(player), edition.sha1,
                             settings.required};
  if (!settings.prompt.empty()) pack.prompt = rampart::Text::formatted(settings.prompt);
  player.push_pack(pack);
}

/// Does one thing in a hub, at its next tick.
struct Errand final : rampart::Game {
  rampart::Handle task;
};

}  // namespace

Courier::Courier(rampart::Host& host, const Shelf& shelf) : host_(host), shelf_(shelf) {
  handles_ += host.on([this](rampart::PlayerEntered& entry) { meet(entry.player); });
  handles_ += host.on([this](rampart::PackStatusChanged& change) { hear(change); });
  handles_ += host.on([this](rampart::PlayerLeft& exit) {
    const std::scoped_lock lock{mutex_};
    if (exit.disconnected) resends_.erase(std::string{exit.player.name()});
  });
  // For those who were here before the plugin. A match is left in peace until it ends.
  handles_ += host.furnish_hub([this](rampart::World& hub) {
    auto errand = std::make_unique<Errand>();
    errand->task = hub.after(rampart::Ticks{1}, [this, &hub] {
      for (Player* player : hub.players()) meet(*player);
    });
    return errand;
  });
}

void Courier::deliver_to_all() {
  const std::scoped_lock lock{mutex_};
  for (auto& [name, resends] : resends_) {
    resends = 0;
    host_.with_player(name, [this](Player& player) { deliver(player); }, {});
  }
}

void Courier::meet(Player& player) {
  {
    const std::scoped_lock lock{mutex_};
    resends_.emplace(player.name(), 0);
  }
  deliver(player);
}

void Courier::deliver(Player& player) {
  const auto edition = shelf_.latest();
  if (!edition) return;
  std::vector<rampart::Uuid> outdated;
  for (const auto& [pack, status] : player.packs()) {
    if (is_edition(pack.id) && pack.sha1 != edition->sha1) outdated.push_back(pack.id);
  }
  for (const rampart::Uuid id : outdated) player.pop_pack(id);
  if (edition->sha1.empty()) return;

  const rampart::OfferedPack* offer = edition->offer_to(player);
  if (offer == nullptr || (offer->status == PackStatus::download_failed && take_resend(player))) {
    push(*edition, player);
  }
}

void Courier::hear(const rampart::PackStatusChanged& change) {
  if (!is_edition(change.pack) || change.status != PackStatus::download_failed) return;
  Player& player = change.player;
  player.keep("packs.resend",
              player.world().after(before_resend, [this, &player] { deliver(player); }));
}

bool Courier::take_resend(const Player& player) {
  const std::scoped_lock lock{mutex_};
  int& resends = resends_[std::string{player.name()}];
  if (resends == most_resends) {
    host_.log(
        rampart::LogLevel::warning,
        fmt::format("{} cannot download the pack; check `address` in config.yml", player.name()));
  }
  resends = std::min(resends, most_resends) + 1;
  return resends <= most_resends;
}

}  // namespace packs
