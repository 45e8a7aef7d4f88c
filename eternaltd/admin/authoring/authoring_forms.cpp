#include "eternaltd/admin/authoring/authoring_forms.hpp"

#include <algorithm>

#include "eternaltd/admin/authoring/editor.hpp"
#include "eternaltd/admin/authoring/floor_scan.hpp"
#include "eternaltd/admin/authoring/markers.hpp"
#include "eternaltd/content/arena/saved_arena.hpp"
#include "eternaltd/content/files/limits.hpp"
#include "eternaltd/content/files/spelling.hpp"
#include "eternaltd/play/game/match_game.hpp"
#include "eternaltd/play/match/permission.hpp"

namespace etd {
namespace {

namespace arg = rampart::arg;
using rampart::BlockPos;
using rampart::Host;
using rampart::Player;
using rampart::Vec3;

using Area = rampart::WorldFolder::Area;

/// An author gets at least this many blocks of the world on each side of the spawn.
constexpr int reach_from_spawn = 128;
/// Round any other place they get this many on each side, so that the largest floor fits.
constexpr int reach = content::limits::world_side * cell_size / 2 + cell_size;

/// Clamps the point to the size of a world, so that the distance between two blocks fits an int.
BlockPos block_at(Vec3 point) {
  const auto held = [](double value) { return std::clamp(value, -3e7, 3e7); };
  return rampart::block_containing({held(point.x), held(point.y), held(point.z)});
}

Area area_round(BlockPos middle, int distance) {
  return {middle.x - distance, middle.z - distance, middle.x + distance, middle.z + distance};
}

/// Returns the area round `arrival`, or else round the registered floor. Without either it is
/// empty, which stands for the area round the world's spawn.
std::optional<Area> area_to_edit(const content::FloorPlan& plan, std::optional<BlockPos> arrival) {
  if (arrival) return area_round(*arrival, reach);
  if (plan.floor.empty()) return std::nullopt;
  const auto [low, high] = corners_of(plan);
  return area_round({(low.x + high.x) / 2, low.y, (low.z + high.z) / 2}, reach);
}

std::shared_ptr<rampart::Map> map_to_edit(Host& host, const content::WorldLevel& level,
                                          std::optional<BlockPos> arrival) {
  const rampart::WorldFolder folder{host.data_folder() / "worlds" / level.world, level.environment,
                                    area_to_edit(level.plan, arrival)};
  const std::string name = level.id + " for editing";
  if (!folder.area) return host.add_map(name, folder, nullptr);

  const BlockPos feet = arrival ? *arrival : level.plan.floor[level.plan.floor.size() / 2];
  return host.add_map(name, folder, [feet](rampart::Blueprint& world) {
    world.spawn = hovering_over(world, feet, feet + BlockPos{0, 0, -2 * cell_size});
  });
}

/// Both file and world are read anew, so that an author needs no reload between two tries.
void open_editor(Host& host, rampart::JobQueue& writer, const std::string& id,
                 std::optional<BlockPos> arrival, const std::string& author,
                 const rampart::Reply& reply) try {
  const content::WorldLevel level = content::load_world_level(host.data_folder(), id);
  const auto make = [&host, &writer, level, arrival](rampart::World& world) {
    const Area round_spawn = area_round(block_at(world.spawn_point().position), reach_from_spawn);
    const Area loaded = area_to_edit(level.plan, arrival).value_or(round_spawn);
    return std::make_unique<Editor>(host, world, level, loaded, writer);
  };
  const auto enter = [&host, make, map = map_to_edit(host, level, arrival)](Player& player) {
    if (!player.world().is_hub() || !player.start_game(map, make)) {
      player.send_message(host.messages()("edit.busy"));
    }
  };
  host.with_player(author, enter, {});
} catch (const std::runtime_error& problem) {
  reply(host.messages()("edit.refused", {{"cause", problem.what()}}));
}

/// The level is read by the queue that writes it, and so after the author's earlier saves.
void edit(Host& host, rampart::JobQueue& writer, Player& author, const std::string& id,
          std::optional<BlockPos> arrival) {
  writer.add([&host, &writer, id, arrival, name = author.profile().name,
              reply = author.reply_later()](const std::stop_token& stop) {
    if (!stop.stop_requested()) open_editor(host, writer, id, arrival, name, reply);
  });
}

/// Calls `act` with the author's editor, and tells the author of any `EditError`.
void in_editor(const Host& host, Player& author, const std::function<void(Editor&)>& act) try {
  auto* editor = author.world().game_as<Editor>();
  if (editor == nullptr) throw EditError{"edit.none"};
  act(*editor);
} catch (const EditError& error) {
  author.send_message(host.messages()(error.key, error.arguments));
}

Editor& editing(Editor& editor, const std::string& id) {
  if (content::id_of(id) == editor.level_id()) return editor;
  throw EditError{"edit.other_level", {{"level", editor.level_id()}}};
}

content::FloorPlan plan_of(const content::LevelFile& level) {
  const Field& field = level.rules->field;
  const auto middles = [&](const std::vector<Cell>& cells) {
    std::vector<BlockPos> blocks;
    blocks.reserve(cells.size());
    for (const Cell cell : cells) blocks.push_back(content::middle_of(level.origin, cell));
    return blocks;
  };
  return {walkable_middles(field, level.origin), middles(field.starts()), middles(field.ends())};
}

void show_selection(const Host& host, const Catalog& catalog, Player& player,
                    const std::string& id) {
  const auto* editor = player.world().game_as<Editor>();
  const LevelContext* context = catalog.find(id);
  if (editor != nullptr && editor->level_id() == content::id_of(id)) {
    in_editor(host, player, &Editor::show_registered);
  } else if (context == nullptr) {
    player.send_message(host.messages()("levels.unknown", {{"id", id}}));
  } else {
    const content::FloorPlan plan = plan_of(context->level);
    player.send_message(summary_of(host.messages(), plan));
    const auto* session = session_of(player);
    if (session != nullptr && &session->level() == &context->level) mark_cells(player, plan);
  }
}

void add_selecting_forms(rampart::Command& etd, Host& host, rampart::JobQueue& writer,
                         const arg::Word& level) {
  const auto visit = [&host, &writer](Player& author, const std::string& id) {
    edit(host, writer, author, id, {});
  };
  const auto visit_at = [&host, &writer](Player& author, const std::string& id, Vec3 arrival) {
    edit(host, writer, author, id, block_at(arrival));
  };
  const auto toggle = [&](Player& author) {
    in_editor(host, author, [&](Editor& editor) { editor.toggle_selecting(author); });
  };
  const auto select = [&](Player& author, Vec3 corner, Vec3 opposite) {
    in_editor(host, author,
              [&](Editor& editor) { editor.select(author, block_at(corner), block_at(opposite)); });
  };
  etd.form("edit", level)(visit).needs(admin_permission);
  etd.form("edit", level, arg::Position{})(visit_at).needs(admin_permission);
  etd.form("selectfloor")(toggle).needs(admin_permission);
  etd.form("selectfloorcoordinates|selectfloorcoordinate", arg::Position{"corner"},
           arg::Position{"opposite"})(select)
      .needs(admin_permission);
}

void add_registering_forms(rampart::Command& etd, const Host& host, const arg::Word& level) {
  const auto marking = [&host](Mark mark) {
    return [&host, mark](Player& author) {
      in_editor(host, author, [&](Editor& editor) { editor.toggle_mark(author, mark); });
    };
  };
  const auto with_floor = [&host](void (Editor::*act)()) {
    return [&host, act](Player& author, const std::string& id) {
      in_editor(host, author, [&](Editor& editor) { (editing(editor, id).*act)(); });
    };
  };
  // The first form that fits is run, so the keywords come before the level.
  etd.form("register", "start")(marking(Mark::start)).needs(admin_permission);
  etd.form("register", "end")(marking(Mark::end)).needs(admin_permission);
  etd.form("register", level)(with_floor(&Editor::register_floor)).needs(admin_permission);
  etd.form("register", level, "test")(with_floor(&Editor::preview_floor)).needs(admin_permission);
}

}  // namespace

void add_authoring_forms(rampart::Command& etd, Host& host, const Catalog& catalog,
                         rampart::JobQueue& writer) {
  const arg::Word editable{"level", catalog.content().editable};
  add_selecting_forms(etd, host, writer, editable);
  add_registering_forms(etd, host, editable);
  etd.form("showselection", editable)(
      [&](Player& player, const std::string& id) { show_selection(host, catalog, player, id); });
}

}  // namespace etd
