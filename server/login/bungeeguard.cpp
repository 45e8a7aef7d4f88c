#include "server/login/bungeeguard.hpp"

#include <algorithm>

#include "plugins/api/json.hpp"
#include "protocol/codec/error.hpp"
#include "protocol/types/split.hpp"
#include "protocol/types/strings.hpp"
#include "server/base/crypto.hpp"
#include "server/login/profile_json.hpp"
#include "server/net/addresses.hpp"

namespace rampart::server {
namespace {

constexpr std::string_view token_property = "bungeeguard-token";

struct BungeeCordHost {
  std::string ip;
  Uuid id;
  /// In JSON. BungeeCord leaves them out if there are none.
  std::string_view properties;
};

std::optional<BungeeCordHost> fields_of(std::string_view host) {
  const auto fields = split(host, '\0');
  if (fields.size() != 3 && fields.size() != 4) return std::nullopt;
  auto ip = canonical_ip(fields[1]);
  const auto id = Uuid::parse(fields[2]);
  if (!ip || !id) return std::nullopt;
  return BungeeCordHost{std::move(*ip), *id, fields.size() == 4 ? fields[3] : "[]"};
}

std::vector<Profile::Property> forwarded_properties(std::string_view json) try {
  return read_properties(parse_json(json));
} catch (const std::exception&) {
  // The parser's own words could quote the token.
  throw protocol::Error("the player's properties are malformed or too large");
}

bool is_among(std::string_view token, std::string_view tokens) {
  return !token.empty() && std::ranges::any_of(split(tokens, '\n'), [token](std::string_view line) {
    return secrets_match(token, trimmed(line));
  });
}

}  // namespace

bool has_bungeecord_forwarding(std::string_view host) {
  return fields_of(host).has_value();
}

ForwardedPlayer read_bungeeguard(std::string_view host, std::string_view tokens) {
  auto fields = fields_of(host);
  if (!fields || fields->id == Uuid{}) throw protocol::Error("it names no player");
  auto properties = forwarded_properties(fields->properties);
  const auto token = std::ranges::find(properties, token_property, &Profile::Property::name);
  if (token == properties.end()) {
    throw protocol::Error("it has no token; the proxy needs the BungeeGuard plugin");
  }
  if (!is_among(token->value, tokens)) {
    throw protocol::Error("the token is wrong; bungeeguard-token must equal the proxy's token");
  }
  // Every client is sent the properties of the others.
  if (std::erase_if(properties, [](const auto& each) { return each.name == token_property; }) > 1) {
    throw protocol::Error("it has more than one token");
  }
  return {std::move(fields->ip), {.id = fields->id, .properties = std::move(properties)}};
}

}  // namespace rampart::server
