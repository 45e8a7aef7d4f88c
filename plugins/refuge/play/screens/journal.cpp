#include "plugins/refuge/play/screens/journal.hpp"

#include "plugins/api/buttons.hpp"
#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/play/people/conversations.hpp"
#include "plugins/refuge/play/screens/skill_menu.hpp"

namespace rampart::refuge {

Journal::Journal(World& world, const Catalog& catalog, const WorldState& state, Crew& crew,
                 const Goals& goals, const Members& members, Enemies& enemies, Workshop& workshop,
                 Appearances& appearances)
    : world_(world),
      catalog_(catalog),
      words_(catalog.words()),
      state_(state),
      crew_(crew),
      goals_(goals),
      members_(members),
      enemies_(enemies),
      workshop_(workshop),
      appearances_(appearances),
      is_new_(world) {
  handles_ +=
      world.on({ListenerPriority::late, true}, [this](RightClick& click) { use_item(click); });
  handles_ += world.on([this](const MemberEntered& it) { is_new_[it.player] = it.is_new; });
  // A dialog that came sooner would be closed with the loading screen.
  handles_ += world.on([this](const PlayerReady& ready) {
    if (!std::exchange(is_new_[ready.player], false)) return;
    show_page(ready.player, words_, words_("name"), {catalog_.content().story.prologue},
              [this](Player& reader) { appearances_.show_choices(reader); });
  });
}

void Journal::use_item(RightClick& click) {
  const ItemKind* held = catalog_.kind_of(click.player.held_item(Hand::main));
  if (held == nullptr || !held->reading || held->reading == Reading::map) return;
  if (works_block(world_, click)) return;
  click.cancelled = true;
  if (held->reading == Reading::schematic) return workshop_.study(click.player);
  show_contents(click.player);
}

void Journal::open(Player& player, Page page) {
  // One who is dead or only watches may read, but not act.
  const bool acts = page == Page::craft || page == Page::take_apart || page == Page::skills;
  if (acts && player.game_mode() == GameMode::spectator) return;
  switch (page) {
    case Page::contents:
      return show_contents(player);
    case Page::goal:
      return show_goal(player);
    case Page::craft:
      return workshop_.show_recipes(player);
    case Page::take_apart:
      return workshop_.show_taking_apart(player);
    case Page::skills:
      return show_skills(player, catalog_, state_, crew_.character(player));
    case Page::bestiary:
      return enemies_.show_bestiary(player);
    case Page::survivors:
      return show_survivors(player);
    case Page::finds:
      return show_finds(player);
    case Page::appearance:
      return appearances_.show_choices(player);
    case Page::members:
      return show_page(player, words_, words_("journal.members.name"), {members_.list()});
  }
}

void Journal::show_contents(Player& player) {
  Menu menu{words_("journal.title"), 6};
  const auto add = [&](int slot, Item type, const std::string& key, Page page) {
    menu.buttons[slot] = {icon(words_, type, "journal." + key),
                          [this, page](Player& reader) { open(reader, page); }};
  };
  add(11, Item::crafting_table, "craft", Page::craft);
  add(13, Item::grindstone, "take_apart", Page::take_apart);
  add(15, Item::experience_bottle, "skills", Page::skills);
  add(28, Item::target, "goal", Page::goal);
  add(30, Item::lodestone, "finds", Page::finds);
  add(32, Item::zombie_head, "bestiary", Page::bestiary);
  add(34, Item::player_head, "survivors", Page::survivors);
  add(45, Item::armor_stand, "appearance", Page::appearance);
  add(49, Item::cake, "members", Page::members);
  menu.buttons[53] = {icon(words_, Item::oak_door, "journal.leave"),
                      [](Player& it) { it.send_home(); }};
  open_screen(player, std::move(menu));
}

void Journal::show_goal(Player& player) {
  const Goal goal = goals_.current();
  std::vector<Text> body = goals_.checklist(goal, player);
  body.insert(body.begin(), goal.hint);
  show_page(player, words_, goal.title, std::move(body));
}

void Journal::show_survivors(Player& player) {
  std::vector<Text> body;
  for (const Survivor& survivor : catalog_.content().survivors) {
    const Relation& relation = state_.relations.at(survivor.id);
    if (!relation.is_met) continue;
    Text text = Text{survivor.name}.colored(Color::gold) + "\n" + describe(words_, relation);
    if (const Survivor::Request* request = open_request(survivor, relation)) {
      text += Text{"\n"} + words_("talk.wants", {{"items", catalog_.list(request->wants)}});
    }
    body.push_back(std::move(text));
  }
  body.push_back(words_("trust.rules", {{"trade", trust_for::trade},
                                        {"help", trust_for::help},
                                        {"confession", trust_for::confession},
                                        {"settling", trust_for::settling}}));
  show_page(player, words_, words_("journal.survivors.name"), std::move(body));
}

void Journal::show_finds(Player& player) {
  const Story& story = catalog_.content().story;
  Dialog dialog{.title = words_("journal.finds.name")};
  const auto add = [&](const Text& title, const Text& text) {
    dialog.buttons.push_back({title, [this, title, text](Player& reader, const DialogAnswers&) {
                                show_page(reader, words_, title, {text},
                                          [this](Player& it) { show_finds(it); });
                              }});
  };
  add(words_("find.prologue"), story.prologue);
  for (const Step& step : story.steps) {
    if (!step.is_lesson && step.text && state_.steps_done.contains(step.id))
      add(step.title, *step.text);
  }
  if (const std::optional<Ending> ending = state_.ending()) {
    const Story::Finale& finale = story.finales[static_cast<std::size_t>(*ending)];
    add(finale.title, finale.text);
  }
  show_dialog(player, std::move(dialog));
}

}  // namespace rampart::refuge
