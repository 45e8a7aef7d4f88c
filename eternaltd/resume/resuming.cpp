#include "eternaltd/resume/resuming.hpp"

#include "eternaltd/match/match_game.hpp"
#include "eternaltd/resume/appraisal.hpp"
#include "plugins/api/buttons.hpp"

namespace etd {
namespace {

using rampart::Player;
using rampart::Text;
using Entries = Archive::Entries;

constexpr rampart::Ticks before_trying_again{2};
/// Each menu reads and restores all of the player's saves.
constexpr std::int64_t ticks_between_menus = 10;

class Reception : public rampart::Game {
 public:
  struct Guest {
    rampart::Handle listed;
    /// Kept at hand, so that resuming waits neither for the disk nor for another tick.
    Archive::Listing saves;
    /// As the hub's age.
    std::int64_t next_menu = 0;
  };

  Reception(const Catalog& catalog, rampart::World& hub) : catalog_(catalog) {
    // After a reload, those who were sent home are here before the plugin is.
    for (Player* player : hub.players()) receive(*player);
    handles_ += hub.on([this](const rampart::PlayerEntered& entered) { receive(entered.player); });
    handles_ += hub.on([this](const rampart::PlayerLeft& left) { guests_.erase(&left.player); });
  }

  /// Null unless the player is in the hub.
  static Guest* guest(Player& player) {
    auto* reception = player.world().game_as<Reception>();
    return reception != nullptr ? &reception->guests_[&player] : nullptr;
  }

 private:
  void receive(Player& player);

  const Catalog& catalog_;
  std::map<const Player*, Guest> guests_;
  rampart::Handles handles_;
};

Text say(const Catalog& catalog, const char* key, std::vector<rampart::TextArgument> facts = {}) {
  return catalog.commons().host.messages()(key, std::move(facts));
}

/// Reads the player's saves, and calls `then` on their worker if they are in the hub by then.
void with_saves(const Catalog& catalog, Player& player,
                std::function<void(Player&, const Entries&)> then) {
  if (!player.world().is_hub()) return player.send_message(say(catalog, "match.already"));
  auto deliver = [&catalog, name = player.profile().name, id = player.profile().id,
                  then = std::move(then)](const Archive::Listing& saves) {
    auto hand_over = [&catalog, id, saves, then](Player& owner) {
      Reception::Guest* guest = Reception::guest(owner);
      if (guest == nullptr || owner.profile().id != id) return;
      guest->saves = saves;
      saves ? then(owner, *saves) : owner.send_message(say(catalog, "saves.unavailable"));
    };
    catalog.commons().host.with_player(name, std::move(hand_over), {});
  };
  catalog.commons().archive.list(player.profile().id, deliver);
}

std::vector<Appraisal> appraise_all(const Catalog& catalog, const Entries& saves) {
  std::vector<Appraisal> all;
  for (const auto& entry : saves) {
    if (auto it = appraise(catalog, *entry)) all.push_back(std::move(*it));
  }
  return all;
}

/// The save called `id`, or else the newest. Null, and the player is told, if there is none.
const Archive::Entry* pick(const Catalog& catalog, Player& player, const Entries& saves,
                           const std::optional<MatchId>& id) {
  for (const auto& entry : saves) {
    if ((!id || entry->id == id) && catalog.commons().archive.text_of(*entry)) return entry.get();
  }
  player.send_message(say(catalog, id ? "saves.unknown" : "saves.none"));
  return nullptr;
}

void go_back(const Catalog& catalog, Player& player, const Archive::Entry& entry) {
  // The claim comes first: until then, a partner could still play on from the save.
  auto [claim, world] = catalog.commons().claims.take(entry.id);
  if (world) {
    enter_match(std::move(world), player, Role::builder);
  } else if (!claim) {
    auto retry = [&catalog, &player, id = entry.id] { resume(catalog, player, id); };
    player.keep("eternaltd:resume", player.world().after(before_trying_again, std::move(retry)));
  } else if (auto it = appraise(catalog, entry); it && it->venue != nullptr) {
    open_match(*it->venue, player, std::move(claim), std::move(it->save));
  } else {
    player.send_message(it ? it->description : say(catalog, "saves.unknown"));
  }
}

void add_buttons(rampart::Menu& menu, int slot, const Catalog& catalog, const Appraisal& it) {
  using rampart::Item;
  const rampart::Messages& words = catalog.commons().host.messages();
  const std::vector<rampart::TextArgument> about{{"save", it.description}};
  const Item type = it.venue != nullptr ? it.venue->level.icon : Item::barrier;
  menu.buttons[slot] = {icon(words, type, "saves.resume", about),
                        [&catalog, id = it.id](Player& player) { resume(catalog, player, id); }};
  const Text question = words(
      "saves.confirm", {{"save", it.description},
                        {"discard", words("saves.yes").runs_command("/etd discard " + it.id)}});
  menu.buttons[slot + 2 * rampart::menu_columns] = {
      icon(words, Item::lava_bucket, "saves.discard", about),
      [question](Player& player) { player.send_message(question); }};
}

void offer(const Catalog& catalog, Player& player, const Appraisal& it) {
  if (it.venue == nullptr) return player.send_message(it.description);
  it.venue->host.prepare(it.venue->map);
  const Text button = say(catalog, "saves.button").runs_command("/etd resume " + it.id);
  player.send_message(say(catalog, "saves.offer", {{"save", it.description}, {"resume", button}}));
}

void Reception::receive(Player& player) {
  guests_[&player].listed = catalog_.commons().in_hub.add(player.profile().name);
  with_saves(catalog_, player, [&catalog = catalog_](Player& owner, const Entries& saves) {
    // Oldest first, so that the newest is lowest in the chat.
    for (const Appraisal& it : appraise_all(catalog, {saves.rbegin(), saves.rend()})) {
      offer(catalog, owner, it);
    }
  });
}

}  // namespace

void open_saves_menu(const Catalog& catalog, Player& player) {
  if (Reception::Guest* guest = Reception::guest(player)) {
    const auto now = static_cast<std::int64_t>(player.world().age());
    if (now < guest->next_menu) {
      auto retry = [&catalog, &player] { open_saves_menu(catalog, player); };
      return player.keep("eternaltd:saves",
                         player.world().after(rampart::Ticks{guest->next_menu - now}, retry));
    }
    guest->next_menu = now + ticks_between_menus;
  }
  with_saves(catalog, player, [&catalog](Player& owner, const Entries& saves) {
    rampart::Menu menu{.title = say(catalog, "saves.title")};
    for (int slot = 0; const Appraisal& it : appraise_all(catalog, saves)) {
      if (slot < rampart::menu_columns) add_buttons(menu, slot++, catalog, it);
    }
    if (menu.buttons.empty()) return owner.send_message(say(catalog, "saves.none"));
    show_menu(owner, std::move(menu));
  });
}

void resume(const Catalog& catalog, Player& player, const std::optional<MatchId>& id) {
  const auto choose = [&catalog, id](Player& owner, const Entries& saves) {
    if (const auto* entry = pick(catalog, owner, saves, id)) go_back(catalog, owner, *entry);
  };
  const Reception::Guest* guest = Reception::guest(player);
  if (guest != nullptr && guest->saves) return choose(player, *guest->saves);
  with_saves(catalog, player, choose);
}

void discard(const Catalog& catalog, Player& player, const MatchId& id) {
  with_saves(catalog, player, [&catalog, id](Player& owner, const Entries& saves) {
    const Archive::Entry* entry = pick(catalog, owner, saves, id);
    const auto it = entry != nullptr ? appraise(catalog, *entry) : std::nullopt;
    if (!it) return;
    std::vector<rampart::Uuid> members;
    for (const Member& member : it->save.members) members.push_back(member.id);
    catalog.commons().archive.discard(owner.profile().id, id, std::move(members));
    Reception::guest(owner)->saves.reset();
    owner.send_message(say(catalog, "saves.discarded"));
  });
}

std::unique_ptr<rampart::Game> make_reception(const Catalog& catalog, rampart::World& hub) {
  return std::make_unique<Reception>(catalog, hub);
}

}  // namespace etd
