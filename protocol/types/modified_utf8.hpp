#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/types/utf8.hpp"

// Java's modified UTF-8, in which NBT and the BungeeCord channel hold their strings.
namespace rampart::utf8 {

/// A string is preceded by its size in 16 bits.
inline constexpr std::size_t most_modified_bytes = 65535;

/// NUL takes two bytes, so that no byte of a string is 0.
constexpr std::size_t modified_size(char32_t value) {
  return value == 0 ? 2 : value < first_paired ? size_of(value) : 6;
}

/// Appends as many characters as fit `room`, and returns the rest of `text`. What is not valid
/// UTF-8 is replaced.
std::string_view append_modified(auto& out, std::string_view text, std::size_t room) {
  while (!text.empty()) {
    std::string_view rest = text;
    const char32_t character = take_character(rest).value_or(replacement_character);
    const std::size_t size = modified_size(character);
    if (size > room) break;
    if (character < first_paired) {
      append_sequence(out, character, size);
    } else {
      append_sequence(out, high_surrogates + ((character - first_paired) >> 10), 3);
      append_sequence(out, low_surrogates + (character & 0x3ff), 3);
    }
    room -= size;
    text = rest;
  }
  return text;
}

/// Returns nothing if `bytes` is not modified UTF-8, or holds half of a surrogate pair.
std::optional<std::string> from_modified(std::string_view bytes);

}  // namespace rampart::utf8
