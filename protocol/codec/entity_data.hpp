#pragma once

#include <span>

#include "protocol/types/metadata.hpp"

namespace rampart::protocol {

class Writer;

struct MetaEntry {
  MetaField field;
  MetaValue value;

  bool operator==(const MetaEntry&) const = default;
};

/// Throws std::invalid_argument for a field that `type` lacks or a value of another type than the
/// field's, since either disconnects a client.
void write_entity_data(Writer& out, EntityType type, std::span<const MetaEntry> entries);

}  // namespace rampart::protocol
