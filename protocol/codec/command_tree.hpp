#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace rampart::protocol {

class Writer;

/// How the client reads and completes an argument.
enum class Parser : std::uint8_t {
  /// Letters, digits and `_-.+`.
  word,
  /// The rest of the line.
  greedy_string,
  integer,
  real,
  vec3,
  /// One player, by name or selector.
  player,
  /// As `player`, but it need not be online.
  game_profile,
  item,
  game_mode,
};

struct CommandNode {
  enum class Kind : std::uint8_t { root, literal, argument };

  Kind kind = Kind::literal;
  std::string name;
  /// Whether a command may end here.
  bool executable = false;
  std::vector<std::int32_t> children;
  /// The node whose children follow this one, as for an alias.
  std::optional<std::int32_t> redirect;

  Parser parser = Parser::word;
  /// For `integer` and `real`.
  std::optional<double> min, max;
  /// The client completes the argument by sending SuggestionRequest.
  bool asks_server = false;
};

/// The first node is the root. Throws std::invalid_argument for an index that is out of range.
void write_command_tree(Writer& out, std::span<const CommandNode> nodes);

}  // namespace rampart::protocol
