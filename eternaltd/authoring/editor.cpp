#include "eternaltd/authoring/editor.hpp"

#include <algorithm>

#include "eternaltd/authoring/markers.hpp"
#include "eternaltd/authoring/survey.hpp"
#include "plugins/api/events.hpp"
#include "plugins/api/files.hpp"

namespace etd {
namespace {

using content::coordinates_of;
using content::FloorPlan;
using rampart::BlockPos;
using rampart::Player;
using rampart::Text;

bool has(const std::vector<BlockPos>& cells, BlockPos cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

Text next_step(const rampart::Messages& words, const FloorPlan& plan) {
  if (plan.floor.empty()) return words("next.select").runs_command("/etd selectfloor");
  if (plan.starts.empty()) return words("next.start").runs_command("/etd register start");
  if (plan.ends.empty()) return words("next.end").runs_command("/etd register end");
  try {
    field_of(plan);
    return words("next.reload").suggests_command("/etd reload");
  } catch (const FieldError& error) {
    const BlockPos start = content::middle_of(corners_of(plan).low, error.cell.value());
    return words("next.path", {{"at", coordinates_of(start)}});
  }
}

}  // namespace

Editor::Editor(rampart::Host& host, rampart::World& world, content::WorldLevel level,
               rampart::WorldFolder::Area loaded, Scribe& scribe)
    : host_(host),
      words_(host.messages()),
      world_(world),
      level_(std::move(level)),
      loaded_(loaded),
      scribe_(scribe) {
  handles_ += world.on([this](const rampart::PlayerEntered& entered) { welcome(entered.player); });
  handles_ +=
      world.on([this](const rampart::RightClick& right) { click(right.player, right.block); });
  handles_ += world.on([this](const rampart::LeftClick& left) { click(left.player, left.block); });
}

void Editor::welcome(Player& author) {
  author.set_flight({.allowed = true, .flying = true, .speed = 0.2F});
  author.send_message(words_("edit.welcome", {{"level", level_.id}, {"world", level_.world}}));
  if (!level_.unread.empty())
    author.send_message(words_("edit.unread", {{"cause", level_.unread}}));
  if (!level_.plan.floor.empty()) show(author, level_.plan);
  author.send_message(next_step(words_, level_.plan));
}

void Editor::toggle_selecting(Player& author) {
  selecting_ = !selecting_;
  first_corner_.reset();
  author.send_message(words_(selecting_ ? "select.on" : "select.off"));
}

void Editor::click(Player& author, std::optional<BlockPos> block) {
  if (!selecting_ || !block) return;
  const BlockPos corner = *block + BlockPos{0, 1, 0};
  // A key that is held down clicks again.
  if (corner == first_corner_) return;
  const std::optional<BlockPos> first = std::exchange(first_corner_, std::nullopt);
  if (!first) {
    first_corner_ = corner;
    author.send_message(words_("select.first", {{"at", coordinates_of(corner)}}));
    return;
  }
  try {
    select(author, *first, corner);
  } catch (const Objection& objection) {
    author.send_message(words_(objection.key, objection.arguments));
  }
}

void Editor::select(Player& author, BlockPos corner, BlockPos opposite) {
  // So that a bad measurement does not leave an older one to be registered.
  selection_.reset();
  const content::Corners box = measured(corner, opposite);
  check_loaded(box, loaded_);
  selection_ = box;
  selecting_ = false;
  const auto [low, high] = *selection_;
  author.send_message(words_("select.done", {{"columns", (high.x - low.x + 1) / cell_size},
                                             {"rows", (high.z - low.z + 1) / cell_size},
                                             {"level", level_.id}})
                          .runs_command("/etd register " + level_.id + ".yml test"));
}

FloorPlan Editor::surveyed(Player& author) const {
  if (!selection_) throw Objection{"select.none"};
  FloorPlan plan = with_floor(level_.plan, survey_floor(world_, *selection_));
  for (std::vector<BlockPos>* marks : {&plan.starts, &plan.ends}) {
    std::erase_if(*marks, [&](BlockPos mark) {
      if (has(plan.floor, mark)) return false;
      author.send_message(words_("mark.dropped", {{"at", coordinates_of(mark)}}));
      return true;
    });
  }
  return plan;
}

void Editor::preview_floor(Player& author) {
  show(author, surveyed(author));
  author.send_message(words_("floor.previewed", {{"level", level_.id}})
                          .runs_command("/etd register " + level_.id + ".yml"));
}

void Editor::register_floor(Player& author) {
  save(author, surveyed(author));
}

void Editor::toggle_mark(Player& author, Mark mark) {
  if (level_.plan.floor.empty()) throw Objection{"plan.none", {{"level", level_.id}}};
  FloorPlan plan = level_.plan;
  const BlockPos cell = cell_round(plan, block_containing(author.location().position));
  const std::vector<rampart::TextArgument> where{{"at", coordinates_of(cell)}};
  const bool is_start = mark == Mark::start;
  std::vector<BlockPos>& marks = is_start ? plan.starts : plan.ends;
  if (std::erase(marks, cell) > 0) {
    author.send_message(words_("mark.removed", where));
  } else {
    if (!has(plan.floor, cell)) throw Objection{"mark.off_floor"};
    if (has(is_start ? plan.ends : plan.starts, cell)) throw Objection{"mark.both"};
    marks.push_back(cell);
    author.send_message(words_(is_start ? "mark.start" : "mark.end", where));
  }
  save(author, std::move(plan));
}

void Editor::show_registered(Player& author) {
  if (level_.plan.floor.empty()) throw Objection{"plan.none", {{"level", level_.id}}};
  show(author, level_.plan);
}

void Editor::show(Player& author, const FloorPlan& plan) {
  author.send_message(summary_of(words_, plan));
  const auto mark = [&author, plan] { mark_cells(author, plan); };
  mark();
  author.keep("etd.markers", world_.every(marker_life, mark));
}

void Editor::save(Player& author, FloorPlan plan) {
  level_.plan = std::move(plan);
  show(author, level_.plan);
  scribe_.write([&host = host_, level = level_, reply = author.reply_later()] {
    const rampart::Messages& words = host.messages();
    const std::filesystem::path file = host.data_folder() / level.file;
    try {
      rampart::replace_file(file, content::with_keys_set(rampart::read_file(file),
                                                         entries_of(level.plan, level.world)));
      reply(words("register.done", {{"file", level.file.string()}}));
      reply(next_step(words, level.plan));
    } catch (const std::exception& failure) {
      reply(words("register.failed", {{"file", level.file.string()}, {"cause", failure.what()}}));
    }
  });
}

}  // namespace etd
