#include "protocol/types/text_scope.hpp"

#include <algorithm>

namespace rampart {
namespace {

const Text& pattern_in(const Phrase& phrase, std::string_view locale) {
  for (const std::string_view language : {locale, locale.substr(0, locale.find('_'))}) {
    const auto found =
        std::ranges::find(phrase.translations, language, &Phrase::Translation::language);
    if (found != phrase.translations.end()) return found->pattern;
  }
  return phrase.translations.front().pattern;
}

}  // namespace

Style inherited(Style style, const Style& outer) {
  if (!style.color) style.color = outer.color;
  for (const auto flag : {&Style::bold, &Style::italic, &Style::underlined, &Style::strikethrough,
                          &Style::obfuscated}) {
    if (!(style.*flag)) style.*flag = outer.*flag;
  }
  return style;
}

std::optional<Substitute> substitute_for(const Text& text, const TextScope& scope) {
  if (text.kind == Text::Kind::phrase && text.phrase && !text.phrase->translations.empty()) {
    if (scope.phrases_read != nullptr) scope.phrases_read->push_back(text.phrase.get());
    return Substitute{pattern_in(*text.phrase, scope.language),
                      {scope.language, scope.phrases_read, &text, &scope}};
  }
  if (text.kind == Text::Kind::placeholder && scope.phrase != nullptr) {
    const auto& arguments = scope.phrase->arguments;
    const auto found = std::ranges::find(arguments, text.content, &TextArgument::name);
    if (found != arguments.end()) return Substitute{found->value, *scope.outer};
  }
  return std::nullopt;
}

bool read_alike(const PhraseList& phrases, std::string_view one, std::string_view other) {
  return one == other || std::ranges::all_of(phrases, [&](const Phrase* phrase) {
           return &pattern_in(*phrase, one) == &pattern_in(*phrase, other);
         });
}

Text localize(const Text& text, const TextScope& scope) {
  Text result;
  if (const auto substitute = substitute_for(text, scope)) {
    Text replacement = localize(substitute->text, substitute->scope);
    if (text.children.empty() && !text.actions) {
      replacement.style = inherited(replacement.style, text.style);
      return replacement;
    }
    result.children.push_back(std::move(replacement));
  } else if (text.kind == Text::Kind::vanilla) {
    result = Text::vanilla(text.content);
    for (const TextArgument& argument : text.arguments) {
      result.arguments.push_back({argument.name, localize(argument.value, scope)});
    }
  } else {
    result.content = text.kind == Text::Kind::placeholder ? unfilled(text) : text.content;
  }
  result.style = text.style;
  result.actions = text.actions;
  for (const Text& child : text.children) result.children.push_back(localize(child, scope));
  if (!text.actions || !text.actions->tooltip) return result;
  return std::move(result).shows_on_hover(localize(*text.actions->tooltip, scope));
}

}  // namespace rampart
