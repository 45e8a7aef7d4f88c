#include "server/host/access/list_index.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "protocol/types/strings.hpp"

namespace rampart::server {
namespace {

constexpr std::uint32_t no_link = UINT32_MAX;

/// What lacks a UUID or a name is filed twice under the other.
std::array<std::size_t, 2> buckets_of(Uuid id, std::string_view name, std::size_t count) {
  constexpr std::uint64_t golden_ratio = 0x9e37'79b9'7f4a'7c15;
  std::uint64_t of_name = 0;
  for (const char letter : name)
    of_name = of_name * 131 + static_cast<unsigned char>(lower_case(letter));
  const std::uint64_t of_id = id.high * golden_ratio + id.low;
  const auto bucket = [&](std::uint64_t hash) { return (hash * golden_ratio >> 32) & (count - 1); };
  return {bucket(id == Uuid{} ? of_name : of_id), bucket(name.empty() ? of_id : of_name)};
}

}  // namespace

ListIndex::ListIndex(std::span<const ListEntry> entries)
    : buckets_(std::bit_ceil(2 * entries.size()), no_link) {
  earlier_.reserve(2 * entries.size());
  for (const ListEntry& entry : entries) {
    for (const std::size_t bucket : buckets_of(entry.id, entry.name, buckets_.size())) {
      earlier_.push_back(std::exchange(buckets_[bucket], earlier_.size()));
    }
  }
}

std::vector<std::size_t> ListIndex::places_of(const Profile& player,
                                              std::span<const ListEntry> entries) const {
  std::vector<std::size_t> places;
  for (const std::size_t bucket : buckets_of(player.id, player.name, buckets_.size())) {
    for (std::uint32_t link = buckets_[bucket]; link != no_link; link = earlier_[link]) {
      if (entries[link / 2].is_for(player)) places.push_back(link / 2);
    }
  }
  std::ranges::sort(places);
  places.erase(std::ranges::unique(places).begin(), places.end());
  return places;
}

}  // namespace rampart::server
