#pragma once

#include <vector>

#include "server/maps/box.hpp"

namespace rampart::server {

/// Has a bit for each chunk of the square that a client keeps round its centre.
class HeldChunks {
 public:
  bool contains(ChunkPos chunk) const {
    return kept_.contains(chunk) && bits_[kept_.index_of(chunk)];
  }
  void for_each(const auto& visit) const {
    kept_.for_each([&](ChunkPos chunk) {
      if (contains(chunk)) visit(chunk);
    });
  }
  /// The chunk must be in the square.
  void set(ChunkPos chunk, bool is_held) { bits_[kept_.index_of(chunk)] = is_held; }
  /// Forgets what lies outside the new square, as the client does.
  void move_to(ChunkArea kept) {
    std::vector<bool> bits(kept.count());
    kept.within(kept_).for_each(
        [&](ChunkPos chunk) { bits[kept.index_of(chunk)] = contains(chunk); });
    kept_ = kept;
    bits_ = std::move(bits);
  }

 private:
  ChunkArea kept_{{0, 0}, {-1, -1}};
  std::vector<bool> bits_;
};

}  // namespace rampart::server
