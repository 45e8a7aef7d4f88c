#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/codec/buffer.hpp"

namespace rampart::protocol {

inline constexpr char32_t replacement_character = 0xfffd;

/// Takes the first character off `text`, which is not empty. If that is not valid UTF-8, it takes
/// one byte and gives nothing.
std::optional<char32_t> take_character(std::string_view& text);
void append_utf8(std::string& out, char32_t character);

bool is_utf8(std::string_view text);
/// The length as Java counts it. A byte that is not valid UTF-8 counts as one.
std::size_t utf16_length(std::string_view text);

/// Appends a string as NBT has it: a 16-bit length, then Java's modified UTF-8. What is not valid
/// UTF-8 is replaced, and what is past 65,535 bytes is cut between two characters.
void append_nbt_string(Buffer& out, std::string_view text);
/// Nothing if `bytes` is not modified UTF-8, or holds half of a surrogate pair.
std::optional<std::string> from_modified_utf8(Bytes bytes);

}  // namespace rampart::protocol
