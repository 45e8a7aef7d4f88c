#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "plugins/api/host.hpp"

/// Makes a struct fit for `PlayerData`. Put it after the struct, in the same namespace. A field
/// that was added since a value was stored gets its default.
#define RAMPART_STORED(Type, ...) NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Type, __VA_ARGS__)

namespace rampart {

/// A `T` for each player, which is loaded with their login and saved with their inventory:
///
///     struct Stats { int games = 0, wins = 0; };
///     RAMPART_STORED(Stats, games, wins)
///
///     PlayerData<Stats> stats{host, "stats"};
///     stats.edit(player, [](Stats& it) { ++it.wins; });
///
/// `T` is any type that nlohmann's library converts to and from JSON. All threads may share this
/// object, each with the players of its own worlds.
///
/// No call waits. A change is saved within a second, and in the same transaction as the inventory,
/// so a crash never keeps a purchase and loses its price. The JSON may have a megabyte, and the key
/// 1,000 bytes. Only a player who is here can be edited, so keep what an absent player must not
/// miss in a score or a record.
template <class T>
class PlayerData {
 public:
  PlayerData(Host& host, std::string key) : host_(host), key_(std::move(key)) {}

  /// A newcomer has `T{}`. Each call decodes the value, so keep a copy of what every tick needs.
  T get(const Player& player) const { return decode(player).value_or(T{}); }

  /// Calls `change` with the player's value, stores what it made of it, and returns that. A stored
  /// value that is no `T` is logged and counts as `T{}`, but is never overwritten. Throws
  /// std::invalid_argument for what JSON cannot hold, such as an infinite number.
  template <std::invocable<T&> Change>
  T edit(Player& player, Change change) const {
    std::optional<T> stored = decode(player);
    const bool is_readable = stored.has_value();
    T value = std::move(stored).value_or(T{});
    change(value);
    if (is_readable) host_.set_player_value(player, key_, encode(value));
    return value;
  }

 private:
  /// JSON has no infinity and no NaN, and a value that was stored with one could never be read.
  std::string encode(const T& value) const try {
    std::string text = nlohmann::json(value).dump();
    static_cast<void>(nlohmann::json::parse(text).get<T>());
    return text;
  } catch (const nlohmann::json::exception& failure) {
    throw std::invalid_argument("the data '" + key_ +
                                "' cannot be stored as JSON: " + failure.what());
  }

  std::optional<T> decode(const Player& player) const try {
    const std::string* text = host_.player_value(player, key_);
    return text != nullptr ? nlohmann::json::parse(*text).get<T>() : T{};
  } catch (const nlohmann::json::exception& failure) {
    host_.log(LogLevel::warning, "The data '" + key_ + "' of " + player.profile().name +
                                     " cannot be read, and is kept as it is: " + failure.what());
    return std::nullopt;
  }

  Host& host_;
  std::string key_;
};

}  // namespace rampart
