#include "plugins/refuge/play/common/notices.hpp"

#include <algorithm>

#include "plugins/api/container.hpp"
#include "plugins/gameplay/building/acting.hpp"
#include "plugins/refuge/rules/progress.hpp"

namespace rampart::refuge {

bool works_block(const World& world, const RightClick& click) {
  return click.block && gameplay::works_block(click.player, world.block_at(*click.block));
}

void refuse(Player& player, const Text& reason) {
  player.show_action_bar(reason);
  player.play_sound({Sound::block_note_block_bass, 0.6F, 0.6F});
}

void announce(World& world, const Text& title, const Text& subtitle, SoundEffect sound) {
  for (Player* player : world.players()) {
    player->show_title({title, subtitle});
    player->play_sound(sound);
  }
}

void open_screen(Player& player, Menu menu) {
  Container* open = player.viewed_container();
  if (open != nullptr && open->is_menu()) return open->set_menu(std::move(menu));
  player.keep("refuge:menu", player.open_menu(std::move(menu)));
}

void show_dialog(Player& player, Dialog dialog) {
  player.keep("refuge:dialog", player.show_dialog(std::move(dialog)));
}

void show_page(Player& player, const Messages& words, Text title, std::vector<Text> body,
               std::function<void(Player&)> then) {
  const auto go_on = [then = std::move(then)](Player& reader, const DialogAnswers&) {
    if (then) then(reader);
  };
  show_dialog(player, {.title = std::move(title),
                       .body = std::move(body),
                       .buttons = {{words("button.go_on"), go_on}},
                       .columns = 1});
}

Text checked(const Messages& words, bool is_done, Text line) {
  return words(is_done ? "check.done" : "check.open", {{"line", std::move(line)}});
}

Text meter(double share, Color color) {
  const auto full = static_cast<std::size_t>(std::ceil(std::clamp(share, 0.0, 1.0) * 10));
  return Text{std::string(full * 2, '|'), color} +
         Text{std::string(20 - full * 2, '|'), Color::dark_gray};
}

void learn(World& world, const Catalog& catalog, WorldState& state,
           std::span<const std::string> recipes) {
  for (const std::string& id : recipes) {
    if (knows(state, *catalog.content().recipe(id))) continue;
    state.recipes.insert(id);
    world.broadcast(catalog.words()("craft.learnt", {{"name", catalog.content().name_of(id)}}));
    for (Player* player : world.players()) player->play_sound({Sound::item_book_page_turn});
  }
}

}  // namespace rampart::refuge
