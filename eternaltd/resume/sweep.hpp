#pragma once

#include <map>

namespace etd {

/// Erases the values that are over, but only once the map has doubled since it last did. So the
/// sweeps cost a constant for each entry.
template <class Key, class Value>
void sweep(std::map<Key, Value>& map, std::size_t& size_after_sweep, auto is_over) {
  if (map.size() <= 2 * size_after_sweep) return;
  std::erase_if(map, [&](const auto& entry) { return is_over(entry.second); });
  size_after_sweep = map.size();
}

}  // namespace etd
