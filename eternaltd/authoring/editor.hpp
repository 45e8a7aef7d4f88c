#pragma once

#include <optional>

#include "eternaltd/authoring/scribe.hpp"
#include "eternaltd/content/world_level.hpp"
#include "plugins/api/host.hpp"

namespace etd {

/// An author's visit to a level's saved world. What they register goes to the level's file, and the
/// world is never changed. A request that cannot be met throws Objection.
class Editor : public rampart::Game {
 public:
  enum class Mark : std::uint8_t { start, end };

  Editor(rampart::Host& host, rampart::World& world, content::WorldLevel level,
         rampart::WorldFolder::Area loaded, Scribe& scribe);

  const std::string& level_id() const { return level_.id; }

  /// While it is on, clicks on the floor pick its corners in turn.
  void toggle_selecting(rampart::Player& author);
  void select(rampart::Player& author, rampart::BlockPos corner, rampart::BlockPos opposite);
  void preview_floor(rampart::Player& author);
  void register_floor(rampart::Player& author);
  /// Marks the cell under the author, or takes that mark away.
  void toggle_mark(rampart::Player& author, Mark mark);
  void show_registered(rampart::Player& author);

 private:
  void welcome(rampart::Player& author);
  void click(rampart::Player& author, std::optional<rampart::BlockPos> block);
  /// The selection's floor, with those starts and ends that lie on it. Tells of the others.
  content::FloorPlan surveyed(rampart::Player& author) const;
  /// Keeps its markers in view, in place of the last plan's.
  void show(rampart::Player& author, const content::FloorPlan& plan);
  void save(rampart::Player& author, content::FloorPlan plan);

  rampart::Host& host_;
  const rampart::Messages& words_;
  rampart::World& world_;
  content::WorldLevel level_;
  rampart::WorldFolder::Area loaded_;
  Scribe& scribe_;
  bool selecting_ = false;
  std::optional<rampart::BlockPos> first_corner_;
  std::optional<content::Corners> selection_;
  rampart::Handles handles_;
};

}  // namespace etd
