// Logs every event of EternalTD. It cancels the placing of a Gold Mine, and the upgrade and the
// sale of a Sugar Tower.
#include <fmt/core.h>

#include <array>

#include "eternaltd/api/events.hpp"
#include "plugins/api/host.hpp"
#include "plugins/api/module.hpp"

namespace {

using namespace etd::api;

std::string describe(const TowerInfo& tower, std::int64_t gold) {
  return fmt::format("{} level {} at {} {} {} for {}", tower.kind, tower.level, tower.position.x,
                     tower.position.y, tower.position.z, gold);
}

std::string describe(const EnemyInfo& enemy) {
  return fmt::format("{}{}", name_of(enemy.type), enemy.boss ? " boss" : "");
}

class Observer : public rampart::Plugin {
 public:
  explicit Observer(rampart::Host& host) : host_(host) {
    watch<MatchStarted>("MatchStarted", [](auto&) { return "now"; });
    watch<MatchEnded>("MatchEnded", [](auto& end) {
      constexpr std::array outcomes{"won", "lost", "abandoned"};
      return fmt::format("{} after {}", outcomes[static_cast<std::size_t>(end.outcome)],
                         end.last_wave_cleared);
    });
    watch<WaveStarted>("WaveStarted", [](auto& start) { return start.wave; });
    watch<WaveEnded>("WaveEnded", [](auto& end) { return end.wave; });
    watch<EnemyKilled>("EnemyKilled", [](auto& kill) { return describe(kill.enemy); });
    watch<EnemyLeaked>("EnemyLeaked", [](auto& leak) { return describe(leak.enemy); });
    watch<TowerPlace>("TowerPlace", [](auto& place) {
      place.cancelled = place.tower.kind == "gold_mine";
      return describe(place.tower, place.price);
    });
    watch<TowerUpgrade>("TowerUpgrade", [](auto& upgrade) {
      upgrade.cancelled = upgrade.tower.kind == "sugar";
      return describe(upgrade.tower, upgrade.price);
    });
    watch<TowerSell>("TowerSell", [](auto& sale) {
      sale.cancelled = sale.tower.kind == "sugar";
      return describe(sale.tower, sale.refund);
    });
  }

 private:
  template <class Event>
  void watch(const char* name, auto react) {
    handles_ += host_.on([this, name, react](Event& event) {
      host_.log(rampart::LogLevel::info, fmt::format("{} on {}: {} {}", event.match.player.name(),
                                                     event.match.level, name, react(event)));
    });
  }

  rampart::Host& host_;
  rampart::Handles handles_;
};

}  // namespace

RAMPART_PLUGIN(Observer, "EtdObserver");
