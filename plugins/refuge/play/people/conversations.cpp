#include "plugins/refuge/play/people/conversations.hpp"

#include <algorithm>

#include "plugins/refuge/play/common/exploring.hpp"
#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/rules/crafting.hpp"
#include "plugins/refuge/rules/progress.hpp"

namespace rampart::refuge {
namespace {

std::vector<Amount> one_of_each(const std::vector<std::string>& items) {
  std::vector<Amount> amounts;
  amounts.reserve(items.size());
  for (const std::string& item : items) amounts.push_back({item});
  return amounts;
}

bool has_found_refuge(const Story& story, const WorldState& state) {
  return std::ranges::none_of(story.steps, [&](const Step& step) {
    return step.place == Place::refuge && !state.steps_done.contains(step.id);
  });
}

}  // namespace

Text describe(const Messages& words, const Relation& relation) {
  Text text = words("trust.level", {{"trust", relation.trust},
                                    {"meter", meter(relation.trust / 100.0, Color::green)}});
  for (const Deed& deed : relation.deeds) {
    text += "\n";
    text +=
        words("deed." + name_in(deed_names, deed.kind), {{"day", deed.day}, {"player", deed.doer}})
            .colored(deed.trust < 0 ? Color::red : Color::gray);
  }
  return text;
}

Conversations::Conversations(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
                             WorldState& state, const Crew& crew, Survivors& survivors)
    : gameplay_(gameplay),
      catalog_(catalog),
      words_(catalog.words()),
      land_(land),
      state_(state),
      crew_(crew),
      survivors_(survivors),
      addressed_(gameplay.world().on(
          [this](const SurvivorAddressed& it) { open(it.player, it.survivor); })) {}

Dialog::Button Conversations::button(Text label, const Survivor& survivor, Topic topic) {
  return {std::move(label), [this, &survivor, topic](Player& player, const DialogAnswers&) {
            (this->*topic)(player, survivor);
          }};
}

// A client can keep a dialog open while it walks away.
bool Conversations::is_within_earshot(const Player& player, const Survivor& survivor) const {
  return (player.location().position - survivors_.position_of(survivor)).length() <= 8;
}

void Conversations::open(Player& player, const Survivor& survivor) {
  if (!is_within_earshot(player, survivor)) return;
  Relation& relation = state_.relations.at(survivor.id);
  relation.is_met = true;
  Dialog dialog{.title = survivor.name,
                .body = {relation.trust < 0 ? survivor.coldness : survivor.greeting,
                         describe(words_, relation)}};
  const auto offer = [&](const char* key, Topic topic) {
    dialog.buttons.push_back(button(words_(key), survivor, topic));
  };
  if (open_request(survivor, relation) != nullptr) offer("talk.errand", &Conversations::errand);
  if (!relation.is_answered) offer("talk.question", &Conversations::question);
  offer("talk.gift", &Conversations::gift);
  offer("talk.trade", &Conversations::trade);
  offer("talk.help", &Conversations::help);
  offer("talk.confession", &Conversations::confession);
  if (!relation.is_settled && has_found_refuge(catalog_.content().story, state_)) {
    offer("talk.settle", &Conversations::settle);
  }
  show_dialog(player, std::move(dialog));
}

void Conversations::say(Player& player, const Survivor& survivor, Text line) {
  show_page(player, words_, survivor.name, {std::move(line)},
            [this, &survivor](Player& listener) { open(listener, survivor); });
}

bool Conversations::trusts(Player& player, const Survivor& survivor, int least) {
  if (!is_within_earshot(player, survivor)) return false;
  if (state_.relations.at(survivor.id).trust >= least) return true;
  say(player, survivor, words_("talk.distrust", {{"trust", least}}));
  return false;
}

void Conversations::errand(Player& player, const Survivor& survivor) {
  const Survivor::Request* request = open_request(survivor, state_.relations.at(survivor.id));
  if (request == nullptr || !trusts(player, survivor, trust_for::talk)) return;
  const auto hand_over = [this, &survivor, request](Player& giver, const DialogAnswers&) {
    Relation& relation = state_.relations.at(survivor.id);
    if (relation.requests_met.contains(request->id) || !trusts(giver, survivor, trust_for::talk))
      return;
    if (!catalog_.take(giver.inventory(), request->wants)) {
      return say(giver, survivor,
                 words_("talk.missing", {{"items", catalog_.list(request->wants)}}));
    }
    relation.requests_met.insert(request->id);
    survivors_.remember(survivor, giver, DeedKind::errand);
    learn(gameplay_.world(), catalog_, state_, request->teaches);
    say(giver, survivor, request->thanks);
  };
  show_dialog(player, {.title = survivor.name,
                       .body = {request->asks,
                                words_("talk.wants", {{"items", catalog_.list(request->wants)}})},
                       .buttons = {{words_("talk.hand_over"), hand_over},
                                   button(words_("button.back"), survivor, &Conversations::open)}});
}

void Conversations::question(Player& player, const Survivor& survivor) {
  if (!trusts(player, survivor, trust_for::talk)) return;
  Dialog dialog{.title = survivor.name, .body = {survivor.question}, .columns = 1};
  for (const Survivor::Answer& each : survivor.answers) {
    dialog.buttons.push_back(
        {each.says, [this, &survivor, &each](Player& speaker, const DialogAnswers&) {
           answer(speaker, survivor, each);
         }});
  }
  show_dialog(player, std::move(dialog));
}

void Conversations::answer(Player& player, const Survivor& survivor,
                           const Survivor::Answer& answer) {
  if (std::exchange(state_.relations.at(survivor.id).is_answered, true)) return;
  for (const auto& [id, change] : answer.trust) {
    survivors_.remember(*catalog_.content().survivor(id), player,
                        id == survivor.id ? DeedKind::answer : DeedKind::word, change);
  }
  say(player, survivor, answer.reply);
}

void Conversations::gift(Player& player, const Survivor& survivor) {
  Relation& relation = state_.relations.at(survivor.id);
  if (!is_within_earshot(player, survivor)) return;
  if (relation.gifts.on(state_.day()) >= Relation::gifts_in_a_day)
    return say(player, survivor, words_("talk.enough"));
  const std::vector<Amount> likes = one_of_each(survivor.likes);
  for (const Amount& liked : likes) {
    if (!catalog_.take(player.inventory(), {&liked, 1})) continue;
    relation.gifts.add(state_.day());
    survivors_.remember(survivor, player, DeedKind::gift);
    return say(player, survivor,
               words_("talk.thanks", {{"item", catalog_.content().name_of(liked.what)}}));
  }
  say(player, survivor, words_("talk.likes", {{"items", catalog_.list(likes)}}));
}

void Conversations::trade(Player& player, const Survivor& survivor) {
  if (!trusts(player, survivor, trust_for::trade)) return;
  Menu menu{survivor.name, static_cast<int>(survivor.trades.size()) / 9 + 1};
  for (const Survivor::Trade& each : survivor.trades) {
    const Goods ware{each.ware.what, each.ware.count};
    const Text price = words_("trade.price", {{"items", catalog_.list({&each.price, 1})}});
    const auto buy = [this, &survivor, &each, ware, price](Player& buyer) {
      if (!trusts(buyer, survivor, trust_for::trade)) return;
      DailyCount& trades = state_.relations.at(survivor.id).trades;
      if (trades.on(state_.day()) >= Relation::trades_in_a_day) {
        return say(buyer, survivor, words_("trade.sold_out"));
      }
      if (!catalog_.take(buyer.inventory(), {&each.price, 1})) return refuse(buyer, price);
      trades.add(state_.day());
      crew_.give(buyer, ware);
      buyer.play_sound({Sound::entity_item_pickup});
    };
    menu.buttons[static_cast<int>(menu.buttons.size())] = {catalog_.icon_of(ware, {price}), buy};
  }
  open_screen(player, std::move(menu));
}

void Conversations::help(Player& player, const Survivor& survivor) {
  if (!trusts(player, survivor, trust_for::help)) return;
  DailyCount& helps = state_.relations.at(survivor.id).helps;
  if (helps.on(state_.day()) > 0) return say(player, survivor, words_("help.tomorrow"));
  helps.add(state_.day());
  const Content& content = catalog_.content();
  gameplay::Creature& body = gameplay_.creature(player);
  switch (survivor.help) {
    case Help::supplies:
      crew_.give(player, roll(content, content.loot.at(survivor.supplies), 1, gameplay_.random()));
      break;
    case Help::repair:
      for (int slot = 0; slot < inventory_slots; ++slot) {
        ItemStack item = player.item(slot);
        item.damage = 0;
        player.set_item(slot, std::move(item));
      }
      break;
    case Help::healing:
      body.clear_effects();
      body.heal(body.max_health());
      body.add_effect({Effect::resistance, 180 * Ticks::per_second});
      break;
    case Help::scouting:
      scout();
  }
  say(player, survivor, words_("help." + name_in(help_names, survivor.help)));
}

void Conversations::scout() {
  for (const Core& core : land_.cores()) explore(state_, core.position, 150);
  for (const Survivor& each : catalog_.content().survivors) {
    explore(state_, land_.site(each.camp).focus, 150);
  }
}

void Conversations::confession(Player& player, const Survivor& survivor) {
  if (trusts(player, survivor, trust_for::confession)) say(player, survivor, survivor.confession);
}

void Conversations::settle(Player& player, const Survivor& survivor) {
  if (!trusts(player, survivor, trust_for::settling)) return;
  state_.relations.at(survivor.id).is_settled = true;
  gameplay_.world().broadcast(words_("talk.settled", {{"name", survivor.name}}));
}

}  // namespace rampart::refuge
