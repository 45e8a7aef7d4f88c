#include "plugins/refuge/enemies/memory.hpp"

#include "plugins/api/json.hpp"

namespace rampart::refuge {

using namespace creatures;

namespace {

using nlohmann::json;

constexpr int memory_format = 1;
constexpr int farthest = 30'000'000;

void require(bool holds, const char* cause) {
  if (!holds) throw std::runtime_error(cause);
}

template <class Number>
Number within(const json& value, Number lowest, Number highest) {
  require(std::is_integral_v<Number> ? value.is_number_integer() : value.is_number(),
          "a number is missing");
  const auto number = value.get<double>();
  require(number >= lowest && number <= highest, "a number is out of range");
  return static_cast<Number>(number);
}

template <class Point>
Point point_from(const json& axes) {
  using Axis = decltype(Point::x);
  const auto read = [&](std::size_t axis) {
    return within<Axis>(axes.at(axis), -farthest, farthest);
  };
  return {read(0), read(1), read(2)};
}

json axes_of(const auto& point) {
  return {point.x, point.y, point.z};
}

Harm harm_named(const std::string& name) {
  const auto found = std::ranges::find(harm_names, name);
  require(found != harm_names.end(), "a kind of harm is unknown");
  return static_cast<Harm>(found - harm_names.begin());
}

KindRecord record_from(const json& stored) {
  KindRecord record;
  for (std::size_t stage = 0; stage < record.met.size(); ++stage) {
    record.met.at(stage) = stored.at("met").at(stage).get<bool>();
    record.kills.at(stage) = within(stored.at("kills").at(stage), 0, EnemyMemory::most_kills);
  }
  return record;
}

Raid raid_from(const json& stored) {
  const int total = within(stored.at("total"), 1, EnemyMemory::most_raiders);
  return {.target = point_from<Vec3>(stored.at("target")),
          .yaw = within(stored.at("yaw"), 0.0F, 360.0F),
          .total = total,
          .left = within(stored.at("left"), 0, total),
          .has_met_walls = stored.at("has_met_walls").get<bool>(),
          .has_got_in = stored.at("has_got_in").get<bool>()};
}

EnemyMemory memory_from(const json& stored) {
  require(stored.at("format") == memory_format, "its format is of another release");
  EnemyMemory memory{
      .stage = within(stored.at("stage"), 1, 3),
      .day = within(stored.at("day"), 1, std::numeric_limits<int>::max()),
      .walls_held = within(stored.at("walls_held"), 0, EnemyMemory::most_walls_held)};
  const json &kinds = stored.at("kinds"), &places = stored.at("deadly_places");
  require(kinds.is_object() && kinds.size() <= EnemyMemory::most_records && places.is_array() &&
              places.size() <= EnemyMemory::most_places,
          "a list is missing or too long");
  for (const auto& [kind, record] : kinds.items()) memory.records[kind] = record_from(record);
  for (const json& place : places) {
    memory.deadly_places.push_back(
        {point_from<BlockPos>(place.at("at")), within(place.at("weight"), 0.0, 100.0)});
  }
  for (std::size_t harm = 0; harm < harm_names.size(); ++harm) {
    memory.recent_kills.at(harm) =
        within(stored.at("recent_kills").at(std::string{harm_names.at(harm)}), 0.0, 100.0);
  }
  if (stored.contains("plating")) memory.plating = harm_named(stored["plating"].get<std::string>());
  if (stored.contains("raid")) memory.raid = raid_from(stored["raid"]);
  return memory;
}

}  // namespace

std::string encode(const EnemyMemory& memory) {
  json stored{{"format", memory_format}, {"stage", memory.stage},
              {"day", memory.day},       {"walls_held", memory.walls_held},
              {"kinds", json::object()}, {"deadly_places", json::array()}};
  for (const auto& [kind, record] : memory.records) {
    stored["kinds"][kind] = {{"met", record.met}, {"kills", record.kills}};
  }
  for (const auto& [position, weight] : memory.deadly_places) {
    stored["deadly_places"].push_back({{"at", axes_of(position)}, {"weight", weight}});
  }
  for (std::size_t harm = 0; harm < harm_names.size(); ++harm) {
    stored["recent_kills"][std::string{harm_names.at(harm)}] = memory.recent_kills.at(harm);
  }
  if (memory.plating) stored["plating"] = harm_names.at(static_cast<std::size_t>(*memory.plating));
  if (const auto& raid = memory.raid) {
    stored["raid"] = {{"target", axes_of(raid->target)},
                      {"yaw", raid->yaw},
                      {"total", raid->total},
                      {"left", raid->left},
                      {"has_met_walls", raid->has_met_walls},
                      {"has_got_in", raid->has_got_in}};
  }
  return stored.dump();
}

EnemyMemory decode_enemy_memory(std::string_view text) {
  try {
    return memory_from(parse_json(text));
  } catch (const std::exception& fault) {
    throw std::runtime_error(std::string{"the creatures' memory is damaged: "} + fault.what());
  }
}

}  // namespace rampart::refuge
