#include "plugins/api/bungeecord.hpp"

#include <stdexcept>

#include "protocol/types/modified_utf8.hpp"

namespace rampart {
namespace {

// Proxies read a payload's size as a signed number.
constexpr std::size_t most_payload_bytes = 32767;

void append_sized(std::string& out, std::string_view bytes) {
  out.push_back(static_cast<char>(bytes.size() >> 8));
  out.push_back(static_cast<char>(bytes.size()));
  out.append(bytes);
}

template <class Number>
std::optional<Number> big_endian(std::optional<std::string_view> bytes) {
  if (!bytes) return std::nullopt;
  std::uint32_t value = 0;
  for (const unsigned char byte : *bytes) value = value << 8 | byte;
  return static_cast<Number>(value);
}

}  // namespace

std::string bungeecord_request(std::initializer_list<std::string_view> texts,
                               std::optional<std::string_view> payload) {
  std::string data;
  for (const std::string_view text : texts) {
    std::string encoded;
    if (!utf8::append_modified(encoded, text, utf8::most_modified_bytes).empty()) {
      throw std::length_error("a text for the proxy is over 65,535 bytes");
    }
    append_sized(data, encoded);
  }
  if (payload && payload->size() > most_payload_bytes) {
    throw std::length_error("a payload for the proxy is over 32,767 bytes");
  }
  if (payload) append_sized(data, *payload);
  return data;
}

std::optional<std::string> BungeeCordAnswer::text() {
  const auto bytes = payload();
  return bytes ? utf8::from_modified(*bytes) : std::nullopt;
}

std::optional<std::int32_t> BungeeCordAnswer::integer() {
  return big_endian<std::int32_t>(take(sizeof(std::int32_t)));
}

std::optional<std::uint16_t> BungeeCordAnswer::unsigned_short() {
  return big_endian<std::uint16_t>(take(sizeof(std::uint16_t)));
}

std::optional<std::string_view> BungeeCordAnswer::payload() {
  const auto size = unsigned_short();
  return size ? take(*size) : std::nullopt;
}

std::optional<std::string_view> BungeeCordAnswer::take(std::size_t size) {
  if (size > rest_.size()) {
    // What is left must not be read as a later field.
    rest_ = {};
    return std::nullopt;
  }
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return taken;
}

}  // namespace rampart
