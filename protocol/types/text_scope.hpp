#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "protocol/types/text.hpp"

namespace rampart {

using PhraseList = std::vector<const Phrase*>;

/// Where a part of a text stands, so that it can be read in a language without being copied.
struct TextScope {
  std::string_view language;
  /// If it is there, it gets each phrase that is read.
  PhraseList* phrases_read = nullptr;
  /// The phrase whose pattern the part is in, and where that phrase stands.
  const Text* phrase = nullptr;
  const TextScope* outer = nullptr;
};

/// What a phrase or a placeholder stands for. It inherits the style of what it replaces and comes
/// before its children.
struct Substitute {
  const Text& text;
  TextScope scope;
};

/// Nothing for other kinds of text, and for a placeholder that has no argument. The result points
/// to `text` and `scope`.
std::optional<Substitute> substitute_for(const Text& text, const TextScope& scope);

/// Whether the two locales get the same translation of each.
bool read_alike(const PhraseList& phrases, std::string_view one, std::string_view other);

/// A placeholder without an argument shows as `{name}`, so that the gap is noticed.
inline std::string unfilled(const Text& placeholder) {
  return "{" + placeholder.content + "}";
}

/// `style` with what it leaves unset taken from `outer`.
Style inherited(Style style, const Style& outer);

Text localize(const Text& text, const TextScope& scope);

}  // namespace rampart
