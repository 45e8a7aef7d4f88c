#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

// The plugin messages that BungeeCord, Velocity and Gate answer. Each begins with the name of its
// subchannel, and has its fields as Java's DataOutput writes them.
namespace rampart {

inline constexpr std::string_view bungeecord_channel = "bungeecord:main";

/// Makes the data of a request, such as `bungeecord_request({"PlayerCount", "lobby"})`. `Forward`
/// and `ForwardToPlayer` end in a `payload`. Throws std::length_error for a text of over 65,535
/// bytes, or a payload of over 32,767.
std::string bungeecord_request(std::initializer_list<std::string_view> texts,
                               std::optional<std::string_view> payload = std::nullopt);

/// Takes the fields of an answer one by one. A call returns nothing if its field is not there.
class BungeeCordAnswer {
 public:
  /// `data` must outlive the answer.
  explicit BungeeCordAnswer(std::string_view data) : rest_(data) {}

  std::optional<std::string> text();
  std::optional<std::int32_t> integer();
  /// A port, in the answer to `ServerIP`.
  std::optional<std::uint16_t> unsigned_short();
  /// What another server has forwarded.
  std::optional<std::string_view> payload();

 private:
  std::optional<std::string_view> take(std::size_t size);

  std::string_view rest_;
};

}  // namespace rampart
