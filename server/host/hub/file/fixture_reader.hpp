#pragma once

#include <span>

#include "server/host/hub/file/layout.hpp"

namespace rampart::server {

std::vector<std::string> keys_of(FixtureKind kind);
/// Returns the keys that may have several lines.
std::vector<std::string> list_keys_of(FixtureKind kind);

/// Throws LineFault unless the key of `child` is one of `known`, and the first such of `parent`.
/// Returns its index in `known`.
std::size_t known_key(const YamlTree& parent, const YamlTree& child,
                      std::span<const std::string> known);

/// Throws LineFault at the first fault. An unknown key is one too, since a misspelt `permission`
/// would let everybody in.
Fixture read_fixture(FixtureKind kind, const YamlTree& entry);

}  // namespace rampart::server
