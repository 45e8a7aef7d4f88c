#include "plugins/api/module.hpp"
#include "plugins/api/party.hpp"
#include "plugins/refuge/lobby/command.hpp"
#include "plugins/refuge/lobby/trial_forms.hpp"
#include "plugins/refuge/lobby/world_menu.hpp"
#include "plugins/refuge/play/game/refuge_game.hpp"

namespace rampart::refuge {
namespace {

class RefugePlugin final : public Plugin {
 public:
  explicit RefugePlugin(Host& host)
      : data_(read_game_data(host.data_folder())),
        catalog_(data_.content, host.messages()),
        worlds_(host, data_, catalog_) {
    const Messages& words = host.messages();
    Command command = refuge_command(host, worlds_);
    add_trial_forms(command, catalog_);
    handles_ += host.add_command(std::move(command));
    handles_ += host.add_to_menu(
        {.icon = Item::campfire,
         .name = words("name"),
         .description = {words("about"), words("about_players")},
         .permission = play_permission,
         .on_click = [this, &words](Player& player) { show_worlds(player, words, worlds_); }});
    // Of a party, those who are members or invited follow. The others are told why they cannot.
    handles_ += host.on([this](PartyFollows& party) {
      const auto* game = party.leader.world().game_as<RefugeGame>();
      if (game == nullptr) return;
      party.permission = play_permission;
      party.bring = [this, id = game->id()](Player& member) { worlds_.enter(member, id); };
    });
  }

 private:
  const GameData data_;
  const Catalog catalog_;
  const Worlds worlds_;
  Handles handles_;
};

}  // namespace
}  // namespace rampart::refuge

RAMPART_PLUGIN(rampart::refuge::RefugePlugin, .name = "Refuge");
