#include "plugins/api/player_data.hpp"
#include "plugins/api/rampart.hpp"
#include "plugins/gameplay/building/building.hpp"
#include "plugins/gameplay/projectiles/projectiles.hpp"
#include "plugins/spleef/arena.hpp"

using namespace rampart;
using namespace rampart::gameplay;
using namespace spleef;

constexpr Ticks before_digging{40}, before_melting{1200}, between_rings{40}, most_hover{20};

struct Stats {
  std::int64_t games = 0, wins = 0, blocks = 0;
};
RAMPART_STORED(Stats, games, wins, blocks)

class Spleef : public Game {
 public:
  Spleef(Host& host, QueuedMatch& match) : host_(host), match_(match) {
    for (const Contestant& each : match.roster()) {
      each.player->teleport(starting_place(each.team, match.roster().size()));
      each.player->show_title({say_("start.title"), say_("start.hint"), Ticks{0}, before_digging});
      stats_.edit(*each.player, [](Stats& it) { ++it.games; });
    }
    handles_ += world_.after(before_digging, [this] { start_digging(); });
    handles_ += world_.after(before_melting, [this] { melt(radius); });
    handles_ += world_.every(Ticks{1}, [this] { eliminate_fallen(); });
    handles_ += world_.on([this](const MatchDecided& result) {
      if (!result.winning_team) return;
      Player& winner = *match_.roster()[*result.winning_team].player;
      stats_.edit(winner, [](Stats& it) { ++it.wins; });
      host_.add_score("spleef", winner, 1);
    });
  }

 private:
  void start_digging() {
    for (Player* player : match_.playing()) {
      player->set_game_mode(GameMode::survival);
      player->set_item(player->selected_slot(), {Item::diamond_shovel, 1, say_("shovel")});
    }
    gameplay_.enable<Building>({.breakable = BlockSet{Block::snow_block}, .drops = false});
    gameplay_.enable<Projectiles>();
    handles_ += world_.on([this](const BlockBreak& dug) {
      dug.player.inventory().add_to(off_hand_slot, {Item::snowball});
      stats_.edit(dug.player, [](Stats& it) { ++it.blocks; });
    });
    handles_ += world_.on([this](const ProjectileHit& hit) {
      if (hit.block) gameplay_.require<Building>().destroy(hit.block->block);
    });
  }

  void eliminate_fallen() {
    for (const Player* player : match_.playing()) {
      if (checks_.hover_time(*player) > most_hover) checks_.put_down(*player);
      if (player->location().position.y < lowest_floor) match_.eliminate(*player);
    }
  }

  void melt(int distance) {
    if (distance < 0 || match_.playing().empty()) return match_.finish(std::nullopt);
    if (distance == radius) world_.broadcast(say_("melting"));
    for (const BlockPos block : snow_ring(distance)) world_.set_block(block, Block::air);
    handles_ += world_.after(between_rings, [this, distance] { melt(distance - 1); });
  }

  Host& host_;
  const Messages& say_ = host_.messages();
  const PlayerData<Stats> stats_{host_, "stats"};
  QueuedMatch& match_;
  World& world_ = match_.world();
  Gameplay gameplay_{match_, {.checks = {.longest_wait = Ticks{40}}}};
  Checks& checks_ = gameplay_.checks();
  Handles handles_;
};

struct SpleefPlugin : Plugin {
  explicit SpleefPlugin(Host& host) {
    const Messages& say = host.messages();
    Command command{.name = "spleef"};
    command.form("stats")([&](Player& player) {
      const auto [games, wins, blocks] = PlayerData<Stats>{host, "stats"}.get(player);
      player.send_message(say("stats", {{"games", games}, {"wins", wins}, {"blocks", blocks}}));
    });
    game = host.add_game({
        .command = std::move(command),
        .icon = Item::diamond_shovel,
        .name = say("name"),
        .description = {say("about")},
        .map = host.add_map("Spleef", draw_arena),
        .show_score = [&](std::int64_t wins) { return say("score", {{"wins", wins}}); },
        .queue = {.least = 2, .most = 8},
        .make_match = [&](QueuedMatch& match) { return std::make_unique<Spleef>(host, match); },
    });
  }
  Handle game;
};

RAMPART_PLUGIN(SpleefPlugin, .name = "Spleef");
