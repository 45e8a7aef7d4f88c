#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "plugins/api/blueprint.hpp"
#include "server/maps/arrival/footing.hpp"

namespace rampart::server {

/// Tells where a player can stand among some sections of blocks, which it reads only as it needs
/// them. A place is the block that holds the player's feet.
class FootingGrid {
 public:
  using SectionReader = std::function<Blueprint::Section(BlockPos section)>;
  /// These count in sections, and both are included.
  struct Heights {
    int bottom, top;
  };

  /// All but `sections` is air.
  FootingGrid(const std::vector<BlockPos>& sections, SectionReader read);

  const std::map<ChunkPos, Heights>& chunks() const { return chunks_; }
  BlockState at(BlockPos position);
  Footing footing_at(BlockPos position);

  bool has_room(BlockPos feet);
  bool can_stand(BlockPos feet);
  std::vector<BlockPos> places_in(ChunkPos chunk);
  /// Returns the place on which a player would land, if that is a safe one.
  std::optional<BlockPos> landing_below(BlockPos feet);
  /// Returns whether the sky or a lamp is straight above the place, or a lamp is in its floor.
  bool is_lit(BlockPos feet);

 private:
  const Blueprint::Section* section_at(BlockPos section);

  SectionReader read_;
  std::map<ChunkPos, Heights> chunks_;
  /// A section is null until it has been read.
  std::map<BlockPos, std::unique_ptr<Blueprint::Section>> sections_;
  std::optional<BlockPos> last_position_;
  const Blueprint::Section* last_section_ = nullptr;
  /// These are indexed by the state's index.
  std::vector<std::optional<Footing>> footings_;
};

}  // namespace rampart::server
