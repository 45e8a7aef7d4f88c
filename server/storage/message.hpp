#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rampart::server {

/// Names one run of one server of a network.
using ServerId = std::int64_t;

/// What one server tells the others. A later release may add topics and fields, so a reader ignores
/// those that it does not know.
struct Message {
  std::string topic;
  /// Each is UTF-8 text.
  std::vector<std::string> fields;
  ServerId sender = 0;

  /// A field that is missing is empty.
  std::string operator[](std::size_t index) const {
    return index < fields.size() ? fields[index] : "";
  }
  bool operator==(const Message&) const = default;
};

/// The topics that the storage itself announces, with their fields.
namespace topics {
/// A player's UUID and name.
inline constexpr const char* player_taken = "player-taken";
/// A player's UUID.
inline constexpr const char* player_released = "player-released";
/// A plugin and its board, or nothing for all boards.
inline constexpr const char* scores = "scores";
/// A shared list and the keys that have changed. Without keys, any may have.
inline constexpr const char* list = "list";
}  // namespace topics

/// This is PostgreSQL's limit for a notification.
inline constexpr std::size_t largest_message = 7999;

std::string encode(const Message& message);
std::optional<Message> decode_message(std::string_view text);

}  // namespace rampart::server
