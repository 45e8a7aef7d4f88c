#include "eternaltd/versus/play/contest_session.hpp"

#include <random>
#include <sstream>

#include "eternaltd/content/files/spelling.hpp"
#include "eternaltd/play/view/wording.hpp"
#include "eternaltd/versus/arena/tournament.hpp"
#include "plugins/api/buttons.hpp"
#include "plugins/api/rules/dispatch.hpp"

namespace etd::versus {
namespace {

using rampart::Item;
using rampart::ItemStack;
using rampart::Player;

constexpr Ticks between_updates{10};

void replace_tool(Player& player, const ItemStack& tool, const ItemStack& replacement) {
  for (int slot = 0; slot < rampart::inventory_slots; ++slot) {
    if (player.item(slot).tag == tool.tag) player.set_item(slot, replacement);
  }
}

}  // namespace

ContestSession::ContestSession(Setting& setting, rampart::World& world, Lineup lineup,
                               Callbacks callbacks)
    : setting_(setting),
      words_(setting.host.messages()),
      world_(world),
      lineup_(std::move(lineup)),
      callbacks_(std::move(callbacks)),
      contest_(new_contest(setting.terms, static_cast<int>(lineup_.teams.front().size()),
                           std::random_device{}())),
      sides_{{{setting, world, contest_, happenings_, SideId::west, lineup_.teams.front()},
              {setting, world, contest_, happenings_, SideId::east, lineup_.teams.back()}}},
      view_(world, words_, contest_, lineup_) {
  if (lineup_.computer) {
    computer_.emplace(SideId::east, style_of(*lineup_.computer), std::random_device{}());
  }
  handles_ += world.every(Ticks{1}, [this] { tick(); });
  handles_ += world.on({.priority = rampart::ListenerPriority::early, .skip_cancelled = true},
                       [this](rampart::RightClick& click) { use_item(click); });
  handles_ += world.on([this](rampart::CommandRequest& request) { answer_command(request); });
  handles_ += world.on([this](const rampart::PlayerLeft& left) { release(left.player); });
}

void ContestSession::welcome(Player& player) {
  const auto [side, seat] = lineup_.place_of(player.profile().id).value();
  player.teleport(overlook_of(side, seat));
  admit(player);
  player.show_title({words_(side == SideId::west ? "versus.west.yours" : "versus.east.yours"),
                     words_("versus.opening", {{"seconds", seconds(contest_.terms->opening)}})});
  tell_rules(player);
  view_.update();
}

void ContestSession::admit(Player& player) {
  const auto [side, seat] = lineup_.place_of(player.profile().id).value();
  SideSession& session = session_of(side);
  // A player who returns has their old items, which may lie anywhere.
  for (int slot = 0; slot < rampart::inventory_slots; ++slot) player.set_item(slot, {});
  session.admit(player, seat);
  const ToolItems& tools = session.context().tools;
  replace_tool(player, tools.item_of({Tool::Use::next_wave}), setting_.send_item);
  replace_tool(player, tools.item_of({Tool::Use::menu}), setting_.menu_item);
  send_menus_.try_emplace(&player, words_, contest_, happenings_, side, *session.find(player));
}

bool ContestSession::is_playing(const Player& player) const {
  return !contest_.outcome && send_menus_.contains(&player);
}

void ContestSession::release(const Player& player) {
  send_menus_.erase(&player);
  for (SideSession& side : sides_) side.release(player);
}

void ContestSession::resign(rampart::Uuid player) {
  const auto [side, seat] = lineup_.place_of(player).value();
  if (const Player* present = world_.find_player(player)) release(*present);
  versus::resign(contest_, side, seat, happenings_);
  tell_news();
}

void ContestSession::tick() {
  if (computer_) computer_->play(contest_, happenings_);
  // The views read the match as they show an event, so a move is shown before the next step.
  for (SideSession& side : sides_) side.show_events();
  step(contest_, happenings_);
  for (SideSession& side : sides_) side.tick();
  tell_news();
  if (world_.age() % between_updates != Ticks{}) return;
  view_.update();
  for (auto& [player, menu] : send_menus_) menu.update();
}

void ContestSession::tell_news() {
  for (const News& item : std::exchange(happenings_.news, {})) {
    rampart::dispatch(item, view_);
    if (std::holds_alternative<news::Decided>(item)) callbacks_.decided(*contest_.outcome);
  }
}

void ContestSession::use_item(rampart::RightClick& click) {
  const auto menu = send_menus_.find(&click.player);
  if (menu == send_menus_.end()) return;
  const std::string& tag = click.player.held_item(rampart::Hand::main).tag;
  if (tag == setting_.send_item.tag) {
    menu->second.open();
  } else if (tag == setting_.menu_item.tag) {
    open_menu(click.player);
  } else {
    return;
  }
  click.cancelled = true;
}

void ContestSession::open_menu(Player& player) {
  rampart::Menu menu{.title = words_("versus.menu")};
  menu.buttons[0] = {icon(words_, Item::book, "versus.help"),
                     [this](Player& reader) { tell_rules(reader); }};
  menu.buttons[8] = {icon(words_, Item::white_banner, "versus.give_up"), callbacks_.gives_up};
  show_menu(player, std::move(menu));
}

// The other forms that need a match, or that would take a player away, refuse by themselves.
void ContestSession::answer_command(rampart::CommandRequest& request) {
  Player& player = request.player;
  std::string command, form, argument;
  std::istringstream{content::lower_case(request.line)} >> command >> form >> argument;
  if (request.cancelled || (command != "etd" && command != "eternaltd")) return;
  const bool has_tools = send_menus_.contains(&player);
  if (form == "quit" || form == "stop" || form == "leave") {
    player.send_home();
  } else if (has_tools && form == "menu") {
    open_menu(player);
  } else if (has_tools && form == "status" && argument.empty()) {
    player.send_message(view_.status(*lineup_.place_of(player.profile().id)));
  } else {
    if (form == "labels") handles_ += world_.after(Ticks{1}, [this] { follow_label_choices(); });
    return;
  }
  request.cancelled = true;
}

void ContestSession::follow_label_choices() {
  for (SideSession& side : sides_) {
    for (const Participant& builder : side.participants()) {
      side.find(builder.player)->labels = remembered_label_choice(setting_.host, builder.player);
    }
  }
}

void ContestSession::tell_rules(Player& player) const {
  const Terms& terms = *contest_.terms;
  for (const char* key : {"versus.rules.goal", "versus.rules.income", "versus.rules.rounds"}) {
    player.send_message(words_(key, {{"lives", terms.balance.lives},
                                     {"payday", seconds(terms.between_paydays)},
                                     {"round", seconds(terms.round_length)},
                                     {"rounds", terms.normal_rounds}}));
  }
}

}  // namespace etd::versus
