#include "eternaltd/versus/lobby/computer_game.hpp"

#include "eternaltd/versus/play/contest_session.hpp"
#include "plugins/api/party.hpp"

namespace etd::versus {
namespace {

using rampart::Player;

constexpr Ticks results_time{300};

class ComputerGame final : public ContestGame {
 public:
  ComputerGame(Setting& setting, rampart::World& world, const Member& player, Difficulty strength)
      : words_(setting.host.messages()),
        world_(world),
        player_(player.id),
        session_(setting, world, {.teams = {{{player}, {}}}, .computer = strength},
                 {.gives_up = [this](Player&) { session_.resign(player_); },
                  .decided = [this](const Outcome& outcome) { conclude(outcome); }}) {
    handles_ += world.on([this](const rampart::PlayerEntered& entered) { greet(entered.player); });
    handles_ += world.on([this](const rampart::PlayerLeft& left) {
      if (left.player.profile().id == player_) world_.close();
    });
    handles_ += world.on([link = world.link()](rampart::PartyFollows& party) {
      party.bring = [link](Player& member) { member.join(link, {}); };
    });
  }

  const ContestSession& session() const override { return session_; }

 private:
  void greet(Player& player) {
    if (player.profile().id == player_) return session_.welcome(player);
    player.set_watching(true);
    player.set_game_mode(rampart::GameMode::spectator);
  }

  void conclude(const Outcome& outcome) {
    handles_ += world_.after(results_time, [this] { world_.close(); });
    Player* player = world_.find_player(player_);
    if (player == nullptr) return;
    const bool has_won = outcome.winner == SideId::west;
    const std::string strength{key_of(*session_.lineup().computer)};
    player->set_watching(true);
    player->show_title({words_(has_won ? "versus.victory" : "versus.game_over")});
    if (has_won) player->play_sound({.sound = rampart::Sound::ui_toast_challenge_complete});
    player->send_message(words_("versus.again").runs_command("/etd versus computer " + strength));
  }

  const rampart::Messages& words_;
  rampart::World& world_;
  rampart::Uuid player_;
  ContestSession session_;
  rampart::Handles handles_;
};

}  // namespace

void start_computer_game(Setting& setting, Player& player, Difficulty strength) {
  const Member member{player.profile().id, player.profile().name};
  const bool sets_out =
      player.start_game(setting.map, [&setting, member, strength](rampart::World& world) {
        return std::make_unique<ComputerGame>(setting, world, member, strength);
      });
  if (!sets_out) player.send_message(setting.host.messages()("match.already"));
}

}  // namespace etd::versus
