#pragma once

#include <fmt/core.h>

#include <array>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "plugins/api/json.hpp"
#include "plugins/models/convert/model.hpp"

// These read the values of a model's file. They throw, with the key, for one of the wrong kind.
namespace models {

using Json = nlohmann::json;

inline void require(bool holds, const char* cause) {
  if (!holds) throw std::runtime_error(cause);
}

/// Runs `read`, and starts the cause of its failure with `where`.
template <class Failure = std::exception>
auto reading(std::string_view where, const auto& read) {
  constexpr std::size_t longest_cause = 300;
  try {
    return read();
  } catch (const Failure& failure) {
    std::string_view cause = failure.what();
    if (cause.starts_with("[json.")) cause.remove_prefix(cause.find(' ') + 1);
    throw std::runtime_error(fmt::format("{}: {}", where, cause).substr(0, longest_cause));
  }
}

/// Returns a JSON null if the key is missing. Unlike `Json::value`, it copies nothing.
inline const Json& field(const Json& object, const char* key) {
  static const Json null;
  const auto found = object.find(key);
  return found == object.end() ? null : *found;
}

inline std::string_view text(const Json& object, const char* key) {
  const Json& value = field(object, key);
  return value.is_string() ? std::string_view{value.get_ref<const std::string&>()} : "";
}

inline bool flag(const Json& object, const char* key, bool otherwise) {
  const Json& value = field(object, key);
  return value.is_null() ? otherwise : reading(key, [&] { return value.get<bool>(); });
}

inline double number(const Json& value) {
  const double number = value.get<double>();
  require(std::abs(number) <= max_number, "a number is out of range");
  return number;
}

inline double number(const Json& object, const char* key, double otherwise) {
  const Json& value = field(object, key);
  return value.is_null() ? otherwise : reading(key, [&] { return number(value); });
}

template <std::size_t count>
std::array<double, count> numbers(const Json& list, const char* key) {
  return reading(key, [&] {
    require(list.is_array() && list.size() == count, "it is not a list of the right length");
    std::array<double, count> values{};
    for (std::size_t index = 0; index < count; ++index) values[index] = number(list[index]);
    return values;
  });
}

inline Vec3 point(const Json& object, const char* key, std::optional<Vec3> otherwise = {}) {
  if (otherwise && field(object, key).is_null()) return *otherwise;
  const auto [x, y, z] = numbers<3>(field(object, key), key);
  return {x, y, z};
}

}  // namespace models
