#include "eternaltd/rules/rules.hpp"

#include "eternaltd/rules/building.hpp"
#include "eternaltd/rules/seats.hpp"
#include "eternaltd/rules/shooting.hpp"
#include "eternaltd/rules/waves.hpp"

namespace etd {

Verdict judge(const Match& match, const Command& command) {
  if (is_over(match)) return {Refusal::match_over};
  return std::visit([&](const auto& kind) { return detail::check(match, kind); }, command);
}

Verdict perform(Match& match, const Command& command, Events& events) {
  const Verdict verdict = judge(match, command);
  if (!verdict.refusal) {
    std::visit([&](const auto& kind) { detail::carry_out(match, kind, events); }, command);
  }
  return verdict;
}

void step(Match& match, std::span<const Command> commands, Events& events) {
  for (std::size_t index = 0; index < commands.size(); ++index) {
    const auto refusal = perform(match, commands[index], events).refusal;
    if (refusal) events.emplace_back(event::Refused{index, *refusal});
  }
  if (is_over(match)) return;
  ++match.now.count;
  if (match.phase == Phase::fighting) {
    detail::fight(match, events);
  } else {
    // Towers keep their rhythm between waves, so those placed at different times do not fire as
    // one.
    detail::fire_towers(match, events);
  }
}

}  // namespace etd
