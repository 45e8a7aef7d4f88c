#pragma once

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

#include "game.hpp"

// Random play, for property tests.
namespace etd::test {

/// Each number is one move: a command, then up to 31 ticks.
using Script = std::vector<std::uint32_t>;

inline Command command_in(std::uint32_t move) {
  const Cell cell{static_cast<int>(move / 32 % 7), static_cast<int>(move / 224 % 5)};
  const std::uint32_t action = move / 1120 % 32;
  if (action < 11) return PlaceTower{static_cast<TowerKind>(action), cell};
  if (action < 16) return PlaceTower{basic, cell};
  if (action < 21) return UpgradeTower{cell};
  if (action < 28) return SellTower{cell};
  return StartWave{};
}

inline Match small_match(std::uint64_t seed, Gold gold = {20'000}) {
  Level level = plain_level({"S.....E",  //
                             ".......",  //
                             "...#...",  //
                             ".......",  //
                             "S....E."});
  level.waves.assign(12, {{.element = Element::air, .amount = 3}, {.fast = true}, {.air = true}});
  level.balance.starting_gold = gold;
  level.balance.base_health = 4;
  level.balance.spawn_interval = {7};
  level.balance.speed = 4.7;
  return Game(level, seed).match;
}

template <class Inspector>
Events play(Match& match, std::span<const std::uint32_t> script, Inspector inspect) {
  Events events;
  for (const std::uint32_t move : script) {
    const Command command = command_in(move);
    step(match, {&command, 1}, events);
    inspect(events);
    for (std::uint32_t tick = 0; tick < move % 32; ++tick) step(match, {}, events);
    inspect(events);
  }
  return events;
}

inline Events play(Match& match, std::span<const std::uint32_t> script) {
  return play(match, script, [](const Events&) {});
}

/// Tries the property on the same 60 scripts in every run.
template <class Property>
void for_all_scripts(Property property) {
  rc::detail::TestParams params;
  params.seed = 2027;
  params.maxSuccess = 60;
  rc::detail::TestListenerAdapter silence;
  const auto scripts = rc::gen::scale(
      2.5, rc::gen::container<Script>(rc::gen::resize(100, rc::gen::inRange(0U, 1120U * 32))));
  const auto result = rc::detail::checkTestable([&] { property(*scripts); },
                                                rc::detail::TestMetadata{}, params, silence);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  INFO(report.str());
  CHECK(result.template is<rc::detail::SuccessResult>());
}

}  // namespace etd::test
