#include "server/maps/entities/left_out.hpp"

#include <fmt/format.h>

#include <utility>

#include "server/maps/anvil/warnings.hpp"

namespace rampart::server::saved {

void LeftOut::add(std::string_view kind, std::string_view name) {
  constexpr std::size_t most_names = 40;
  auto& names = counts_[std::string(kind)];
  const std::string shown = name.empty() ? "unnamed" : anvil::printable(name);
  ++names[names.size() < most_names || names.contains(shown) ? shown : "others"];
}

std::vector<std::string> LeftOut::take_lines() {
  std::vector<std::string> lines;
  for (const auto& [kind, names] : std::exchange(counts_, {})) {
    std::vector<std::string> counted;
    for (const auto& [name, count] : names) counted.push_back(fmt::format("{} ({})", name, count));
    lines.push_back(fmt::format("{} are left out: {}", kind, fmt::join(counted, ", ")));
  }
  return lines;
}

}  // namespace rampart::server::saved
