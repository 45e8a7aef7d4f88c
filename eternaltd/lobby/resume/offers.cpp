#include "eternaltd/lobby/resume/offers.hpp"

#include <ranges>

#include "eternaltd/play/view/wording.hpp"
#include "plugins/api/buttons.hpp"

namespace etd {
namespace {

using rampart::Player;
using rampart::Text;

/// Returns the summary of the state that resuming the save leads to.
const SaveSummary& resumed_summary(const ListedSave& save) {
  return save.is_only_a_copy() ? save.own : save.latest;
}

Text describe(const rampart::Messages& words, const Catalog& catalog, const MatchId& id,
              const SaveSummary& summary) {
  if (summary.members.empty()) return words("save.unnamed", {{"id", id}});
  const std::optional<LevelTitle> title = catalog.title_of(summary.level);
  if (!title) return words("save.no_level", {{"id", id}, {"level", summary.level}});
  const std::string players = names_of(summary.members);
  const Text save =
      words(summary.members.size() > 1 ? "save.coop" : "save.solo", {{"level", title->name},
                                                                     {"wave", summary.wave},
                                                                     {"lives", summary.lives},
                                                                     {"players", players}});
  return words("save.on_difficulty",
               {{"save", save}, {"difficulty", difficulty_name(words, summary.difficulty)}});
}

void offer(const rampart::Messages& words, const Catalog& catalog, Player& player,
           const ListedSave& save) {
  const SaveSummary& summary = resumed_summary(save);
  const Text description = describe(words, catalog, save.id, summary);
  const LevelContext* context = catalog.find(summary.level);
  if (!catalog.title_of(summary.level) && !summary.members.empty())
    return player.send_message(description);
  if (context != nullptr) context->host.prepare(context->map);

  const Text button = words("saves.button").runs_command("/etd resume " + save.id);
  player.send_message(words("saves.offer", {{"save", description}, {"resume", button}}));
  if (save.was_removed) {
    player.send_message(words("remove.own_copy"));
  } else if (save.latest.has_ended) {
    player.send_message(
        words(save.latest.lives > 0 ? "saves.finished_without" : "saves.lost_without",
              {{"wave", save.latest.wave}}));
  } else if (has_moved_on(save)) {
    const Text back = words("saves.rewind_button").runs_command("/etd rewind " + save.id);
    player.send_message(
        words(save.own.ranked && !save.latest.ranked ? "saves.forfeited_without" : "saves.moved_on",
              {{"wave", save.own.wave}, {"lives", save.own.lives}, {"rewind", back}}));
  }
}

void add_buttons(rampart::Menu& menu, int slot, const rampart::Messages& words,
                 const Catalog& catalog, const ListedSave& save, const ResumeSave& resume) {
  using rampart::Item;
  const Text description = describe(words, catalog, save.id, resumed_summary(save));
  const std::vector<rampart::TextArgument> about{{"save", description}};
  const std::optional<LevelTitle> title = catalog.title_of(save.own.level);
  menu.buttons[slot] = {icon(words, title ? title->icon : Item::barrier, "saves.resume", about),
                        [resume, id = save.id](Player& player) { resume(player, id); }};
  const Text question = words(
      "saves.confirm", {{"save", description},
                        {"discard", words("saves.yes").runs_command("/etd discard " + save.id)}});
  menu.buttons[slot + 2 * rampart::menu_columns] = {
      icon(words, Item::lava_bucket, "saves.discard", about),
      [question](Player& player) { player.send_message(question); }};
}

}  // namespace

bool has_moved_on(const ListedSave& save) {
  return save.latest.has_ended || save.own.progress != save.latest.progress;
}

void offer_saves(const rampart::Messages& words, const Catalog& catalog, Player& player,
                 const std::vector<ListedSave>& saves) {
  // The oldest comes first, so that the newest is lowest in the chat.
  for (const ListedSave& save : std::views::reverse(saves)) offer(words, catalog, player, save);
}

void show_saves_menu(const rampart::Messages& words, const Catalog& catalog, Player& player,
                     const std::vector<ListedSave>& saves, const ResumeSave& resume) {
  if (saves.empty()) return player.send_message(words("saves.none"));
  rampart::Menu menu{.title = words("saves.title")};
  for (int slot = 0; const ListedSave& save : saves) {
    if (slot < rampart::menu_columns) add_buttons(menu, slot++, words, catalog, save, resume);
  }
  show_menu(player, std::move(menu));
}

}  // namespace etd
