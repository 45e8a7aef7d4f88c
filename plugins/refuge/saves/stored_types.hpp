#pragma once

#include <nlohmann/json.hpp>

#include "plugins/refuge/saves/save_format.hpp"

// This file says how each type of a save becomes JSON. Enums are stored by name, and a name or a
// field that is missing throws, so that a damaged world is refused and never overwritten.

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& out, const std::optional<Value>& value) {
    out = value ? json(*value) : json();
  }
  static void from_json(const json& in, std::optional<Value>& value) {
    value = in.is_null() ? std::nullopt : std::optional{in.get<Value>()};
  }
};

template <std::size_t size>
struct nlohmann::adl_serializer<std::bitset<size>> {
  /// It is stored as the lengths of its runs, of which the first is of zeros.
  static void to_json(json& out, const std::bitset<size>& bits) {
    std::vector<int> runs{0};
    for (std::size_t index = 0; index < size; ++index) {
      if (bits[index] == (runs.size() % 2 == 1)) runs.push_back(0);
      ++runs.back();
    }
    out = runs;
  }
  static void from_json(const json& in, std::bitset<size>& bits) {
    std::size_t index = 0;
    for (std::size_t run = 0; run < in.size(); ++run) {
      for (int left = in.at(run); left > 0; --left) bits.set(index++, run % 2 == 1);
    }
  }
};

namespace rampart {

template <class Value>
Value known_or_throw(const std::optional<Value>& value, const nlohmann::json& name) {
  if (!value) throw std::runtime_error("it names " + name.dump() + ", which is unknown");
  return *value;
}

inline void to_json(nlohmann::json& out, const Uuid& id) {
  out = id.to_string();
}
inline void from_json(const nlohmann::json& in, Uuid& id) {
  id = known_or_throw(Uuid::parse(in.get<std::string>()), in);
}
inline void to_json(nlohmann::json& out, Block block) {
  out = name_of(block);
}
inline void from_json(const nlohmann::json& in, Block& block) {
  block = known_or_throw(find_id<Block>(in.get<std::string>()), in);
}
inline void to_json(nlohmann::json& out, const BlockPos& block) {
  out = {block.x, block.y, block.z};
}
inline void from_json(const nlohmann::json& in, BlockPos& block) {
  block = {in.at(0), in.at(1), in.at(2)};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ticks, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Vec3, x, y, z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rotation, yaw, pitch)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Location, position, rotation)

}  // namespace rampart

namespace rampart::refuge {

constexpr const auto& stored_names(Quality /*value*/) {
  return quality_names;
}
constexpr const auto& stored_names(Trait /*value*/) {
  return trait_names;
}
constexpr const auto& stored_names(Skill /*value*/) {
  return skill_names;
}
constexpr const auto& stored_names(DeedKind /*value*/) {
  return deed_names;
}
constexpr const auto& stored_names(Ending /*value*/) {
  return ending_names;
}

template <class Enum>
concept StoredByName = requires(Enum value) { stored_names(value); };

}  // namespace rampart::refuge

template <rampart::refuge::StoredByName Enum>
struct nlohmann::adl_serializer<Enum> {
  static void to_json(json& out, Enum value) { out = name_in(stored_names(value), value); }
  static void from_json(const json& in, Enum& value) {
    value = rampart::known_or_throw(
        rampart::refuge::value_in<Enum>(stored_names(value), in.get<std::string>()), in);
  }
};

namespace rampart::refuge {

inline void to_json(nlohmann::json& out, const Goods& goods) {
  out = nlohmann::json::array({goods.id, goods.count, goods.quality, goods.trait, goods.damage});
}
inline void from_json(const nlohmann::json& in, Goods& goods) {
  goods = {in.at(0), in.at(1), in.at(2), in.at(3), in.at(4)};
  // What does not fit a slot is dropped stack by stack, so a damaged count could stall a worker.
  constexpr int most = 999;
  if (goods.count < 1 || goods.count > most) throw std::runtime_error("it has a damaged stack");
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Appearance, height, coat, trousers, emblem, metal, name_color)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Vitals, water, warmth)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Character, name, is_member, appearance, skills, vitals, health,
                                   saturation, food, items, location, bed, place_of_death,
                                   day_of_second_wind)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Deed, kind, doer, day, trust)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DailyCount, day, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Relation, trust, deeds, requests_met, is_met, is_answered,
                                   is_settled, helps, gifts, trades)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Machine, item, quality, stored, progress, output, sees_sky)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LyingGoods, goods, position)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Broadcast, ending, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WorldState, seed, generator, owner, time, characters, steps_done,
                                   recipes, steps_unguarded, tallies, relations, cleansed,
                                   broadcast, explored, day_of_raid, raid_target, machines, drops)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ChunkState::Stash, block, items)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ChunkState, is_edited, walls, stashes, looted)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WorldSummary, owner, owner_name, day, percent)

}  // namespace rampart::refuge
