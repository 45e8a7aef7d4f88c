#include "protocol/codec/entity_data.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/codec/writer.hpp"

namespace rampart::protocol {
namespace {

constexpr std::uint8_t end_of_entries = 0xff;

/// Writes each alternative of MetaValue as its serializer does.
struct MetaValueWriter {
  Writer& out;
  const MetaSerializer& serializer;

  void operator()(const auto& value) const { out(value); }
  template <class T>
  void operator()(const Boxed<T>& value) const {
    (*this)(*value);
  }
  void operator()(std::int32_t number) const { out.var_int(number); }
  void operator()(std::int64_t number) const { out.var_long(number); }
  void operator()(meta::Angles angles) const { out(angles.x, angles.y, angles.z); }
  void operator()(MetaEnum choice) const {
    write_id(serializer.enum_ids.of(out.tables().meta_enum_ids), choice.value);
  }
  void operator()(meta::VillagerData villager) const {
    write_id(out.tables().villager_types, static_cast<std::size_t>(villager.type));
    write_id(out.tables().villager_professions, static_cast<std::size_t>(villager.profession));
    out.var_int(villager.level);
  }
  // These two optionals have no flag. They use 0 for no value.
  void operator()(std::optional<std::int32_t> number) const {
    out.var_int(number ? static_cast<std::uint32_t>(*number) + 1 : 0);
  }
  void operator()(std::optional<BlockState> state) const { out(state.value_or(BlockState{})); }

  void operator()(const ParticleEffect& effect) const { out.particle(effect); }
  void operator()(const std::vector<ParticleEffect>& effects) const { out.list(effects, *this); }
  void operator()(const Profile& profile) const {
    const bool has_name = !profile.name.empty(), has_id = profile.id != Uuid{};
    const bool needs_look_up = profile.properties.empty() && has_name != has_id;
    out(!needs_look_up);
    if (needs_look_up) {
      out(has_name);
      if (has_name) out.string(profile.name, 16);
      out(has_id ? std::optional(profile.id) : std::nullopt);
      out.var_int(/*properties*/ 0);
    } else {
      out(profile);
    }
    const Profile::PackSkin skin = profile.pack_skin.value_or({});
    for (const std::string& texture : {skin.body, skin.cape, skin.elytra}) {
      out(!texture.empty());
      if (!texture.empty()) out.identifier(texture);
    }
    out(skin.is_slim);
  }

  void write_id(std::span<const std::uint8_t> ids, std::size_t enumerator) const {
    Writer::require(enumerator < ids.size(), "a metadata value is not one of its enum");
    out.var_int(ids[enumerator]);
  }
};

}  // namespace

void write_entity_data(Writer& out, EntityType type, std::span<const MetaEntry> entries) {
  const Tables& tables = out.tables();
  const auto layout = tables.meta_layouts[static_cast<std::size_t>(type)].of(tables.meta_fields);
  for (const auto& [field, value] : entries) {
    const auto number = static_cast<std::uint16_t>(field);
    const MetaSerializer& serializer = tables.meta_serializers[tables.serializer_of_field[number]];
    if (!has_field(type, field) || value.index() != serializer.alternative) {
      throw std::invalid_argument(
          fmt::format("{} has no metadata field {} of that type", name_of(type), name_of(field)));
    }
    const auto found = std::ranges::find(layout, number);
    if (found == layout.end()) continue;
    out(static_cast<std::uint8_t>(found - layout.begin()), serializer.id);
    std::visit(MetaValueWriter{out, serializer}, value);
  }
  out(end_of_entries);
}

void write_attributes(Writer& out, std::span<const AttributeEntry> entries) {
  const auto id_of = [&](const AttributeEntry& entry) {
    return out.tables().attributes[static_cast<std::size_t>(entry.attribute)];
  };
  const auto is_known = [&](const AttributeEntry& entry) { return id_of(entry) != absent; };
  out.var_int(std::ranges::count_if(entries, is_known));
  for (const AttributeEntry& entry : entries) {
    if (!is_known(entry)) continue;
    out.var_int(id_of(entry));
    out(entry.base);
    out.list(entry.modifiers, [&](const AttributeModifier& modifier) {
      out.identifier(modifier.id);
      out(modifier.amount);
      out.var_int(modifier.operation);
    });
  }
}

}  // namespace rampart::protocol
