#pragma once

#include <limits>

#include "eternaltd/content/files/level_file.hpp"
#include "eternaltd/content/files/settings.hpp"
#include "eternaltd/play/match/generated_level.hpp"
#include "eternaltd/play/saves/fingerprint.hpp"
#include "eternaltd/play/tools/tool_items.hpp"
#include "plugins/api/host.hpp"

namespace etd {

/// A board that takes a level's solo scores in place of the level's lists, as a daily challenge's
/// does. A co-op match on such a level sets no record.
struct OwnBoard {
  /// It picks the day of each score: see `ScoreChange::earned`.
  std::optional<rampart::UtcTime> earned;
  /// Returns the list that has the level's scores now. It is empty once they are dropped.
  std::function<std::optional<rampart::BoardList>()> list;
  /// The replays are stored under this name.
  std::string replays;
  /// A score is this much for each wave cleared, plus the lives that were left after the last.
  int points_per_wave = 1;
  /// It shows the board.
  std::string top_command;
  /// These two answer in place of `tell_high_score` and `tell_top_scores`.
  std::function<void(rampart::Sender&)> tell_best, tell_top;
};

/// What all the matches of a level share. The plugin owns it, and outlives them.
struct LevelContext {
  rampart::Host& host;
  const ToolItems& tools;
  const content::Settings& settings;
  const content::LevelFile& level;
  std::shared_ptr<rampart::Map> map;
  /// A tower further than this from a viewer has no full label under `auto`, unless it is aimed at.
  double full_label_range = std::numeric_limits<double>::infinity();
  std::optional<OwnBoard> own_board;
  GeneratedLevel generated;
  std::uint64_t fingerprint = fingerprint_of(*level.rules);
};

}  // namespace etd
