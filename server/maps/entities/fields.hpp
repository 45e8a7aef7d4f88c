#pragma once

#include "plugins/api/static_entity.hpp"
#include "server/maps/entities/values.hpp"

namespace rampart::server::saved {

/// Copies the fields of one saved entity into its metadata. A field that its type lacks, or that
/// has the value which a client assumes, is passed over.
struct Fields {
  const Nbt& tag;
  const Source& source;
  StaticEntity& entity;

  bool has(auto key) const { return has_field(entity.type, key.field); }

  template <class T>
  void set(MetaKey<T> key, std::type_identity_t<std::optional<T>> value,
           const std::type_identity_t<std::optional<T>>& assumed = {}) const {
    if (value && value != assumed && has(key)) entity.set(key, std::move(*value));
  }
  void flag(MetaKey<bool> key, const Nbt& saved, bool assumed = false) const {
    if (saved) set(key, is_true(saved), assumed);
  }
  void number(MetaKey<float> key, const Nbt& saved, float assumed) const {
    if (const auto value = number_of(saved)) set(key, static_cast<float>(*value), assumed);
  }
  /// Sets a byte to the sum of those bits whose condition holds.
  void bits(MetaKey<std::uint8_t> key, std::initializer_list<std::pair<bool, int>> conditions,
            std::uint8_t assumed = 0) const {
    int sum = 0;
    for (const auto& [holds, bit] : conditions) sum |= holds ? bit : 0;
    set(key, static_cast<std::uint8_t>(sum), assumed);
  }
  /// Sets an enum or a number to the place of a saved name among `names`.
  template <class T>
  void choice(MetaKey<T> key, const Nbt& saved, std::span<const std::string_view> names) const {
    if (!saved || !has(key)) return;
    if (const auto place = place_of(saved.id(), names)) return set(key, static_cast<T>(*place));
    source.left_out.add("unknown variants", saved.id());
  }
};

/// These are a name, a glow and the like, and the item of a type that shows one.
void read_common_fields(const Fields& fields);

// Each of these reads the fields of one family of types, and does nothing for the others.

void read_display_fields(const Fields& fields);
/// These are equipment and size, and what armor stands and mannequins have.
void read_living_fields(const Fields& fields);
void read_mob_fields(const Fields& fields);
/// Also moves a frame or a painting into the block that it hangs in. `trusts_block` says that the
/// entity is still where it was saved. Returns false for a painting that clients do not have.
bool read_hanging_fields(const Fields& fields, bool trusts_block);

}  // namespace rampart::server::saved
