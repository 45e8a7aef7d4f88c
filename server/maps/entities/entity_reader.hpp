#pragma once

#include <map>
#include <optional>
#include <vector>

#include "plugins/api/static_entity.hpp"
#include "server/maps/box.hpp"
#include "server/maps/entities/map_pictures.hpp"
#include "server/maps/entities/values.hpp"

namespace rampart::server::saved {

/// Turns the entities that 1.8 to 26.3 saved into a map's static ones. It refuses nothing: what
/// cannot be shown, or is past a limit, is left out and counted.
class EntityReader {
 public:
  static constexpr int most_entities = 50'000;
  /// These limit the bytes that the entities were saved in, with the pictures in their frames
  /// and the memory that the parts of their texts take.
  static constexpr std::size_t most_bytes = 128 << 20, most_bytes_in_chunk = 6 << 20;

  /// Entities that are not above or below a column of `area` are passed over.
  EntityReader(Box area, anvil::Warnings& warnings, DataFiles files = {});

  /// Reads an entity and its passengers. `data_version` is 0 for 1.8.
  void read(const Nbt& entity, std::int64_t data_version);
  /// Does the same for a schematic, which has the id and the position beside the entity's data.
  void read(const Nbt& entity, std::int64_t data_version, std::string_view id, Vec3 position);
  /// Returns what has been read. The limits then start afresh.
  std::vector<StaticEntity> take();
  /// Warns of the decoration that was left out since the last call. The lines that it returns
  /// count the rest, such as cows, which most worlds have and which are no fault.
  std::vector<std::string> report_left_out();

 private:
  struct Load {
    int entities = 0;
    std::size_t bytes = 0;

    void add(const StaticEntity& stack);
  };
  /// Says where the entity of one call of `read` is, with all that ride it.
  struct Site {
    Vec3 position;
    /// This turns their saved positions into the map's.
    Vec3 shift;
    std::int64_t data_version;
  };

  /// Returns the entity with its passengers, or these alone if it is not shown.
  std::vector<StaticEntity> read_stack(const Nbt& tag, std::string_view id, const Site& site,
                                       std::vector<StaticEntity> riders = {});
  std::optional<StaticEntity> read_one(const Nbt& tag, std::string_view id, const Site& site);
  /// Counts an entity and its passengers against the limits, unless they are past one.
  bool admits(const StaticEntity& stack, std::size_t saved_bytes);

  Box area_;
  anvil::Warnings& warnings_;
  anvil::Names names_;
  MapPictures pictures_;
  LeftOut left_out_, undecorative_;
  std::vector<StaticEntity> entities_;
  std::size_t text_parts_ = 0;
  Load total_;
  std::map<ChunkPos, Load> loads_;
};

}  // namespace rampart::server::saved
