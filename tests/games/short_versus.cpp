// Versus alone, with rounds of five seconds, and with gold and lives enough for all of them.
#include "eternaltd/versus/lobby/versus.hpp"
#include "plugins/api/module.hpp"

namespace etd::versus {
namespace {

Terms short_terms() {
  Terms terms = standard_terms();
  terms.opening = terms.round_length = Ticks{100};
  terms.balance.starting_gold = Gold{100'000};
  terms.balance.lives = 10'000;
  return with_level(std::move(terms));
}

struct ShortVersus : rampart::Plugin {
  explicit ShortVersus(rampart::Host& host) : versus(host, settings, short_terms()) {}

  content::Settings settings;
  Versus versus;
};

}  // namespace
}  // namespace etd::versus

RAMPART_PLUGIN(etd::versus::ShortVersus, .name = "ShortVersus");
