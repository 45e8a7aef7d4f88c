#include "protocol/codec/unicode.hpp"

#include <bit>

#include "protocol/codec/numbers.hpp"

namespace rampart::protocol {
namespace {

constexpr char32_t high_surrogates = 0xd800, low_surrogates = 0xdc00, after_surrogates = 0xe000;
constexpr char32_t first_paired = 0x10000, last_character = 0x10ffff;

constexpr std::size_t utf8_size(char32_t value) {
  return value < 0x80 ? 1 : value < 0x800 ? 2 : value < first_paired ? 3 : 4;
}

constexpr bool is_surrogate(char32_t value) {
  return value >= high_surrogates && value < after_surrogates;
}

/// NUL takes two bytes, so that no byte of a string is 0.
constexpr std::size_t modified_size(char32_t unit) {
  return unit == 0 ? 2 : utf8_size(unit);
}

/// The start of `text` that is one byte to a character in both encodings: usually all of it.
std::string_view ascii_prefix(std::string_view text) {
  const auto is_ascii = [](char byte) { return static_cast<signed char>(byte) > 0; };
  return {text.begin(), std::ranges::find_if_not(text, is_ascii)};
}

struct Sequence {
  char32_t value;
  std::size_t size;
};

/// The bits of the first sequence, whether or not UTF-8 allows them.
std::optional<Sequence> first_sequence(Bytes bytes) {
  const auto size = static_cast<std::size_t>(std::countl_one(bytes[0]));
  if (size == 0) return Sequence{bytes[0], 1};
  if (size == 1 || size > 4 || size > bytes.size()) return std::nullopt;
  char32_t value = bytes[0] & 0x7fU >> size;
  for (const std::uint8_t byte : bytes.subspan(1, size - 1)) {
    if ((byte & 0xc0) != 0x80) return std::nullopt;
    value = value << 6 | (byte & 0x3fU);
  }
  return Sequence{value, size};
}

template <class Output>
void append_sequence(Output& out, char32_t value, std::size_t size) {
  const auto push = [&](char32_t byte) { out.push_back(static_cast<std::uint8_t>(byte)); };
  push(size == 1 ? value : 0xff00U >> size | value >> 6 * (size - 1));
  while (--size > 0) push(0x80 | (value >> 6 * (size - 1) & 0x3f));
}

/// Takes one UTF-16 code unit off `bytes`.
std::optional<char32_t> take_unit(Bytes& bytes) {
  const auto unit = bytes.empty() ? std::nullopt : first_sequence(bytes);
  if (!unit || unit->size > 3 || unit->size != modified_size(unit->value)) return std::nullopt;
  bytes = bytes.subspan(unit->size);
  return unit->value;
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
  const auto first = first_sequence(bytes_of(text));
  const bool valid = first && first->size == utf8_size(first->value) &&
                     !is_surrogate(first->value) && first->value <= last_character;
  text.remove_prefix(valid ? first->size : 1);
  return valid ? std::optional(first->value) : std::nullopt;
}

void append_utf8(std::string& out, char32_t character) {
  append_sequence(out, character, utf8_size(character));
}

bool is_utf8(std::string_view text) {
  text.remove_prefix(ascii_prefix(text).size());
  while (!text.empty()) {
    if (!take_character(text)) return false;
  }
  return true;
}

std::size_t utf16_length(std::string_view text) {
  std::size_t length = 0;
  while (!text.empty()) length += take_character(text).value_or(0) < first_paired ? 1 : 2;
  return length;
}

void append_nbt_string(Buffer& out, std::string_view text) {
  constexpr std::size_t max_size = 65535;
  const std::size_t start = out.size() + sizeof(std::uint16_t);
  out.extend(sizeof(std::uint16_t));

  const std::string_view ascii = ascii_prefix(text.substr(0, max_size));
  out.append(bytes_of(ascii));
  text.remove_prefix(ascii.size());

  while (!text.empty()) {
    const char32_t character = take_character(text).value_or(replacement_character);
    const std::size_t size = character < first_paired ? modified_size(character) : 6;
    if (out.size() - start + size > max_size) break;
    if (character < first_paired) {
      append_sequence(out, character, size);
    } else {
      append_sequence(out, high_surrogates + ((character - first_paired) >> 10), 3);
      append_sequence(out, low_surrogates + (character & 0x3ff), 3);
    }
  }
  store(out.data() + start - sizeof(std::uint16_t), static_cast<std::uint16_t>(out.size() - start));
}

std::optional<std::string> from_modified_utf8(Bytes bytes) {
  std::string text;
  while (!bytes.empty()) {
    auto character = take_unit(bytes);
    if (!character) return std::nullopt;
    if (is_surrogate(*character)) {
      const char32_t low = take_unit(bytes).value_or(0);
      if (*character >= low_surrogates || !is_surrogate(low) || low < low_surrogates) {
        return std::nullopt;
      }
      character = first_paired + ((*character - high_surrogates) << 10) + (low - low_surrogates);
    }
    append_utf8(text, *character);
  }
  return text;
}

}  // namespace rampart::protocol
