#include "protocol/codec/command_tree.hpp"

#include <algorithm>
#include <limits>

#include "protocol/codec/writer.hpp"

namespace rampart::protocol {
namespace {

template <class Bound>
void write_range(Writer& out, const CommandNode& node) {
  using Limits = std::numeric_limits<Bound>;
  out.flags(node.min.has_value(), node.max.has_value());
  for (const std::optional<double>& bound : {node.min, node.max}) {
    if (bound) out(static_cast<Bound>(std::clamp<double>(*bound, Limits::lowest(), Limits::max())));
  }
}

void write_parser(Writer& out, const CommandNode& node) {
  out.var_int(out.tables().parsers[static_cast<std::size_t>(node.parser)]);
  switch (node.parser) {
    case Parser::word:
      return out.var_int(0);
    case Parser::greedy_string:
      return out.var_int(2);
    case Parser::integer:
      return write_range<std::int32_t>(out, node);
    case Parser::real:
      return write_range<float>(out, node);
    case Parser::player:
      return out.flags(/*only one*/ true, /*only players*/ true);
    case Parser::vec3:
    case Parser::game_profile:
    case Parser::item:
    case Parser::game_mode:
      return;
  }
}

}  // namespace

void write_command_tree(Writer& out, std::span<const CommandNode> nodes) {
  using Kind = CommandNode::Kind;
  Writer::require(!nodes.empty() && nodes[0].kind == Kind::root, "a command tree needs its root");
  const auto write_index = [&](std::int32_t index) {
    Writer::require(index >= 0 && index < std::ssize(nodes), "a command node is not in its tree");
    out.var_int(index);
  };
  out.list(nodes, [&](const CommandNode& node) {
    const bool is_argument = node.kind == Kind::argument;
    const bool asks_server = is_argument && node.asks_server;
    out.flags(node.kind == Kind::literal, is_argument, node.executable, node.redirect.has_value(),
              asks_server);
    out.list(node.children, write_index);
    if (node.redirect) write_index(*node.redirect);
    if (node.kind != Kind::root) out(node.name);
    if (is_argument) write_parser(out, node);
    if (asks_server) out.identifier("minecraft:ask_server");
  });
  out.var_int(/*root*/ 0);
}

}  // namespace rampart::protocol
