#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "protocol/types/block_state.hpp"
#include "server/maps/anvil/nbt.hpp"
#include "server/maps/anvil/warnings.hpp"

namespace rampart::server::anvil {

/// Returns today's name for a block or an item that may have been renamed.
std::string_view current_name(std::string_view name);

/// Until 1.16 a wire that joined one side alone was drawn across its block, and one that joined
/// none as a cross. Returns the state that looks so today.
BlockState wire_as_drawn(BlockState wire);

/// Finds today's blocks and biomes for those of any version, and replaces what it does not know.
class Names {
 public:
  Names(Biome default_biome, Warnings& warnings)
      : default_biome_(default_biome), warnings_(warnings) {}

  /// Takes an entry of a chunk's palette.
  BlockState block(const Nbt& entry, std::int64_t data_version);
  /// Takes a text such as `minecraft:oak_log[axis=x]`.
  BlockState block(std::string_view text, std::int64_t data_version);
  /// Until 1.13 a block was an id of 12 bits and a data value of 4. The result lacks what
  /// neighbours and block entities added to those.
  BlockState numbered_block(int id, int data) {
    if (numbered_blocks_.empty()) numbered_blocks_.resize(1 << 16);
    std::optional<BlockState>& known = numbered_blocks_[id << 4 | data];
    if (!known) known = find_numbered_block(id, data);
    return *known;
  }

  Biome biome(std::string_view name);
  /// Biomes were saved by number until 1.18.
  Biome numbered_biome(std::int32_t number);

 private:
  using Properties = std::vector<std::pair<std::string_view, std::string_view>>;

  BlockState find_block(std::string_view name, const Properties& properties,
                        std::int64_t data_version);
  BlockState find_numbered_block(int id, int data);
  BlockState unknown_block(std::string_view name);
  Biome unknown_biome(std::string_view name);

  Biome default_biome_;
  Warnings& warnings_;
  /// The results are cached by the version and the entry's bytes, since the same few entries fill
  /// every palette.
  std::map<std::int64_t, std::map<std::string, BlockState, std::less<>>> blocks_;
  std::vector<std::optional<BlockState>> numbered_blocks_;
};

}  // namespace rampart::server::anvil
