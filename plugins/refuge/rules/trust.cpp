#include "plugins/refuge/rules/trust.hpp"

#include <algorithm>
#include <cstdlib>

namespace rampart::refuge {

void Relation::remember(Deed deed) {
  constexpr std::size_t memory = 5;
  trust = std::clamp(trust + deed.trust, -100, 100);
  if (trust < trust_for::trade) is_settled = false;
  deeds.push_back(std::move(deed));
  if (deeds.size() <= memory) return;
  const auto weight = [](const Deed& each) { return std::abs(each.trust); };
  deeds.erase(std::ranges::min_element(deeds.begin(), deeds.end() - 1, {}, weight));
}

const Survivor::Request* open_request(const Survivor& survivor, const Relation& relation) {
  for (const Survivor::Request& request : survivor.requests) {
    if (!relation.requests_met.contains(request.id)) return &request;
  }
  return nullptr;
}

}  // namespace rampart::refuge
