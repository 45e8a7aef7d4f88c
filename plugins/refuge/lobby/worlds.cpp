#include "plugins/refuge/lobby/worlds.hpp"

#include <algorithm>
#include <random>

#include "plugins/refuge/play/game/refuge_game.hpp"

namespace rampart::refuge {
namespace {

LandLook register_look(Host& host) {
  LandLook look{.environment = host.add_dimension("land", land_dimension()),
                .toxic_fog = host.add_biome("toxic_fog", toxic_fog_biome()),
                .energy_storm = host.add_biome("energy_storm", energy_storm_biome())};
  for (std::size_t index = 0; index < region_names.size(); ++index) {
    look.regions[index] =
        host.add_biome(region_names[index], region_biome(static_cast<Region>(index)));
  }
  return look;
}

std::uint64_t random_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

}  // namespace

Worlds::Worlds(Host& host, const GameData& data, const Catalog& catalog)
    : host_(host),
      data_(data),
      catalog_(catalog),
      words_(catalog.words()),
      look_(register_look(host)) {}

void Worlds::list(Player& player, WithList then) const {
  auto sort = [this, then = std::move(then)](Player& asker,
                                             std::optional<std::vector<RecordInfo>> records) {
    if (!records) return asker.send_message(words_("worlds.unreadable"));
    const Uuid id = asker.profile().id;
    std::ranges::stable_sort(*records, std::greater{},
                             [&](const RecordInfo& it) { return it.owners.at(id); });
    std::vector<ListedWorld> worlds;
    for (const RecordInfo& record : *records) {
      worlds.push_back({record.id, decode_summary(record.summary).value_or(WorldSummary{})});
    }
    then(asker, worlds);
  };
  host_.records().list_owned(player.profile().id, {player, std::move(sort)});
}

void Worlds::create(Player& player, std::optional<std::uint64_t> seed) const {
  list(player, [this, seed](Player& owner, const std::vector<ListedWorld>& worlds) {
    const int limit = data_.limits.worlds_per_player;
    const auto is_own = [&](const ListedWorld& it) {
      return it.summary.owner == owner.profile().id;
    };
    if (std::ranges::count_if(worlds, is_own) >= limit) {
      return owner.send_message(words_("limit.worlds", {{"limit", limit}}));
    }
    start(owner, host_.records().create(world_prefix),
          [seed = seed.value_or(random_seed()), profile = owner.profile()] {
            return new_world(seed, profile);
          });
  });
}

void Worlds::enter(Player& player, const std::string& id) const {
  const auto held = [this](Player& asker, std::optional<Hold> hold) {
    if (!hold) return asker.send_message(words_("worlds.unreadable"));
    if (hold->world) return join(asker, hold->world);
    if (!hold->server.empty()) {
      asker.send_message(words_("worlds.elsewhere", {{"server", hold->server}}));
      asker.send_to_server(hold->server);
      return;
    }
    if (!hold->record) return asker.send_message(words_("worlds.busy"));
    if (hold->values.empty()) return asker.send_message(words_("members.not_invited"));
    start(asker, std::move(hold->record),
          [values = std::move(hold->values)]() mutable { return decode_world(std::move(values)); });
  };
  host_.records().hold(id, "", {player, held});
}

void Worlds::start(Player& player, std::shared_ptr<Record> record,
                   std::function<SavedWorld()> load) const {
  using Token = std::shared_ptr<void>;
  const auto take_turn = [this, id = player.profile().id]() -> Token {
    std::erase_if(loading_, [](const auto& each) { return each.second.expired(); });
    Token token = std::make_shared<bool>();
    return loading_.try_emplace(id, token).second ? token : nullptr;
  };
  auto load_in_turn = [this, record = std::move(record), load = std::move(load)](
                          Player& asker, const std::optional<Token>& token) mutable {
    if (!token || !*token) return;
    auto loaded = [this, token, record = std::move(record)](
                      Player& opener, std::optional<OpenedWorld> world) mutable {
      if (!world) return opener.send_message(words_("worlds.damaged"));
      begin(opener, std::move(record), std::move(*world));
    };
    host_.compute([load = std::move(load)] { return open_world(load()); },
                  {asker, std::move(loaded)});
  };
  host_.ask(take_turn, {player, std::move(load_in_turn)});
}

void Worlds::begin(Player& player, std::shared_ptr<Record> record, OpenedWorld world) const {
  if (!player.world().is_hub()) return player.send_message(words_("busy"));
  const auto& characters = world.saved.state.characters;
  const auto own = characters.find(player.profile().id);
  if (own == characters.end() || !own->second.is_member) {
    return player.send_message(words_("members.not_invited"));
  }
  const Location spawn = own->second.location.value_or(world.land->site(Place::shelter).stand);
  const auto draw = [land = world.land, look = look_, spawn] { return map_of(land, look, spawn); };
  auto make_game = [this, record = std::move(record),
                    world = std::move(world)](World& opened) mutable {
    return std::make_unique<RefugeGame>(host_, opened, data_, catalog_, look_, std::move(record),
                                        std::move(world));
  };
  player.start_game(host_.add_map("The Last Refuge", draw), std::move(make_game));
}

void Worlds::join(Player& player, const std::shared_ptr<const WorldLink>& world) const {
  const Reply reply = player.reply_later();
  const auto ask = [this, world, reply, profile = player.profile()](World& open) {
    if (std::optional<Text> refusal = open.game_as<RefugeGame>()->members().admit(profile)) {
      return reply(std::move(*refusal));
    }
    const auto go = [this, world](Player& guest) {
      if (!guest.world().is_hub()) return guest.send_message(words_("busy"));
      guest.join(world, {});
    };
    host_.with_player(profile.name, go, reply);
  };
  host_.post(world, ask, [this, reply] { reply(words_("worlds.busy")); });
}

void Worlds::give_up(Player& player, const ListedWorld& world) const {
  const auto tell = [this](Player& asker, bool is_done) {
    asker.send_message(words_(is_done ? "worlds.gone" : "worlds.unreadable"));
  };
  if (world.summary.owner != player.profile().id) {
    return host_.records().disown(world.id, player.profile().id, {player, tell});
  }
  // Of all the values, this prefix reads only the smallest.
  host_.records().hold(
      world.id, "enemies",
      {player, [this, tell](Player& owner, std::optional<Hold> hold) {
         if (!hold || !hold->record)
           return owner.send_message(words_(hold ? "worlds.in_use" : "worlds.unreadable"));
         hold->record->remove({owner, tell});
       }});
}

}  // namespace rampart::refuge
