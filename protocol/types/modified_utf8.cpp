#include "protocol/types/modified_utf8.hpp"

namespace rampart::utf8 {
namespace {

/// Takes one UTF-16 code unit off `bytes`.
std::optional<char32_t> take_unit(std::string_view& bytes) {
  const auto unit = first_sequence(bytes);
  if (!unit || unit->size > 3 || unit->size != modified_size(unit->value)) return std::nullopt;
  bytes.remove_prefix(unit->size);
  return unit->value;
}

}  // namespace

std::optional<std::string> from_modified(std::string_view bytes) {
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

}  // namespace rampart::utf8
