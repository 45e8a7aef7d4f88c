#include "server/host/moderation/fields.hpp"
#include "server/host/moderation/ranks.hpp"
#include "tests/fuzz/target.hpp"

namespace rampart::fuzz {

// The input is tried as what follows the player in `/ban`, and as a stored key and its value.
bool accepts(std::string_view input) {
  const server::Sentence sentence = server::parse_sentence(input);
  const auto duration = sentence.duration.value_or(std::chrono::seconds{1});
  expect(duration.count() > 0 && duration <= server::longest_duration, "a duration is in range");
  expect(input.find(sentence.reason) != std::string_view::npos, "a reason is what was typed");

  const auto [key, value] = server::split_fields<2>(input);
  expect(server::join_fields({key, value}).starts_with(input), "fields lose nothing");
  const server::Ranks ranks{{{key, value}}};
  const server::Grants grants = ranks.grants_of(server::Permissions{}, {}, 0, {"vip"});
  expect(grants.allow("group.default"), "everyone is in the default group");
  return sentence.duration || !ranks.groups().empty();
}

std::vector<std::string> seeds() {
  return {"1d12h cheating", "vip prefix\n&6[VIP]", "vip weight\n10", "vip color\ngold",
          "vip node group.vip\n+"};
}

}  // namespace rampart::fuzz
