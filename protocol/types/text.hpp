#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/types/color.hpp"
#include "protocol/types/gradient.hpp"

namespace rampart {

/// What is unset is inherited from the enclosing text.
struct Style {
  std::optional<TextColor> color;
  std::optional<bool> bold, italic, underlined, strikethrough, obfuscated;

  bool operator==(const Style&) const = default;
};

struct Phrase;
struct TextArgument;

/// A text component. A string converts to one that shows exactly that string. What a player types
/// is therefore safe to pass on. A text that is too long or too deep for a client is cut.
struct Text {
  enum class Kind : std::uint8_t {
    literal,
    /// `content` is a key of the client's own language files, filled with `arguments` in order.
    vanilla,
    /// `phrase` in the reader's language, its placeholders filled from `arguments` by name.
    phrase,
    /// Inside a phrase, this stands for the argument that is named `content`.
    placeholder,
    /// The key that the reader has bound to the action `content`, such as `key.jump`.
    keybind,
  };
  struct Actions;

  Kind kind = Kind::literal;
  Style style;
  std::string content;
  std::shared_ptr<const Phrase> phrase;
  std::shared_ptr<const Actions> actions;
  std::vector<TextArgument> arguments;
  std::vector<Text> children;

  Text();
  Text(std::string literal, std::optional<TextColor> color = {});
  Text(const char* literal, std::optional<TextColor> color = {});
  Text(std::string_view literal, std::optional<TextColor> color = {});
  template <std::integral Number>
  Text(Number number) : Text(std::to_string(number)) {}

  static Text vanilla(std::string key);
  static Text vanilla(std::string key, std::vector<Text> arguments);
  static Text keybind(std::string action);
  /// Reads MiniMessage's tags, and the codes `&a`, `§a`, `&#rrggbb` and `&x&r&r&g&g&b&b`. Anything
  /// else stays text. Use it for what operators write, never for what players type.
  /// markup/markup.hpp lists the tags.
  static Text formatted(std::string_view source);
  /// Reads a line of a language file: as `formatted` does, but `{name}` becomes a placeholder.
  static Text pattern(std::string_view source);

  Text colored(TextColor color) &&;
  /// A part that has a colour of its own keeps it.
  Text with_gradient(Gradient gradient) &&;
  Text rainbow() &&;
  /// An opacity of 0 leaves no shadow. Vanilla's own is opaque, and a quarter as bright as the
  /// text.
  Text with_shadow(Rgb color, float opacity = 1) &&;
  /// Throws std::invalid_argument unless `font` is an identifier, such as `uniform` or
  /// `pack:icons`.
  Text in_font(std::string font) &&;

  Text runs_command(std::string command) &&;
  Text suggests_command(std::string command) &&;
  /// Throws std::invalid_argument unless `is_web_url(url)`.
  Text opens_url(std::string url) &&;
  Text copies_to_clipboard(std::string value) &&;
  Text shows_on_hover(Text tooltip) &&;
  Text& operator+=(Text next);

  /// The same text with every phrase, placeholder and gradient resolved. `language` is a client's
  /// locale such as `pt_br`; a phrase that lacks it falls back to `pt`, then to its first
  /// translation.
  Text localized(std::string_view language) const;
  /// Returns the characters without their styles, as the console shows them.
  std::string plain(std::string_view language = {}) const;

  bool operator==(const Text& other) const;
};

/// Joins two texts. Neither inherits the other's style.
Text operator+(Text first, Text second);

struct TextArgument {
  std::string name;
  Text value;

  bool operator==(const TextArgument&) const = default;
};

// These are defined outside the class, because Clang would need TextArgument there before it is
// complete.
inline Text::Text() = default;

/// Holds what few texts have, so that the others stay small: what the mouse does, and the rarer
/// parts of a style. Children inherit all of it. A click does the first thing that is set.
struct Text::Actions {
  std::string run_command;
  std::string suggest_command;
  std::optional<Text> tooltip;
  std::string open_url;
  std::string copy_to_clipboard;
  /// A click in a book turns to this page, counted from 1.
  int change_page = 0;
  /// A click with the shift key adds this to the chat box.
  std::string insertion;
  /// In a phrase, each `{name}` in the strings above is filled with that argument's characters.
  bool has_placeholders = false;

  std::string font;
  /// The colour is 0xAARRGGBB.
  std::optional<std::uint32_t> shadow;
  std::optional<Gradient> gradient;

  bool operator==(const Actions&) const = default;
};

/// A phrase is one message in every language that has it. It is immutable, so all threads share it.
struct Phrase {
  struct Translation {
    std::string language;
    Text pattern;
  };
  std::vector<Translation> translations;
};

}  // namespace rampart
