#pragma once

#include <bit>

#include "saved_world.hpp"

namespace rampart::test {

/// Reads NBT as commands write it, such as `{Pos:[1.5d,2d,0d],NoAI:1b,id:"pig",at:[I;1,2,3]}`.
/// Strings are in either kind of quotes, and have no escapes.
class Snbt {
 public:
  static Value parse(std::string_view source) { return Snbt{source}.value(); }

 private:
  using Tag = protocol::Tag;

  explicit Snbt(std::string_view source) : rest_(source) {}

  bool take(std::string_view start) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \n,"), rest_.size()));
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }
  std::string take_until(std::string_view ends) {
    std::string word{rest_.substr(0, rest_.find_first_of(ends))};
    rest_.remove_prefix(word.size());
    return word;
  }
  std::string quoted(std::string_view quote) {
    std::string text = take_until(quote);
    rest_.remove_prefix(1);
    return text;
  }

  Value value() {
    if (take("\"")) return quoted("\"");
    if (take("'")) return quoted("'");
    if (take("{")) {
      Members members;
      while (!take("}")) {
        std::string key = take("\"") ? quoted("\"") : take_until(":");
        take(":");
        members.emplace_back(std::move(key), value());
      }
      return compound(members);
    }
    if (take("[I;")) {
      std::vector<std::int32_t> numbers;
      while (!take("]")) numbers.push_back(std::stoi(take_until(",]")));
      return int_array(numbers);
    }
    if (!take("[")) return number(take_until(",]} \n"));
    std::vector<Value> elements;
    while (!take("]")) elements.push_back(value());
    return list(elements);
  }

  static Value number(const std::string& word) {
    if (word.ends_with('b')) return {Tag::byte, std::string(1, static_cast<char>(std::stoi(word)))};
    if (word.ends_with('s')) return {Tag::int16, big_endian(std::stoi(word)).substr(2)};
    if (word.ends_with('f')) {
      return {Tag::float32, big_endian(std::bit_cast<std::uint32_t>(std::stof(word)))};
    }
    if (!word.ends_with('d')) return std::stoi(word);
    const auto bits = std::bit_cast<std::uint64_t>(std::stod(word));
    return {Tag::float64, big_endian(bits >> 32) + big_endian(static_cast<std::uint32_t>(bits))};
  }

  std::string_view rest_;
};

}  // namespace rampart::test
