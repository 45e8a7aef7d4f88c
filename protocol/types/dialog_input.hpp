#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/types/text.hpp"

// The fields of a dialog. Each has a `key`, by which the plugin asks for its answer.
namespace rampart {

/// The answer is within both limits, and has no `§` and no control character but line breaks.
struct TextInput {
  std::string key;
  Text label;
  std::string initial;
  /// In UTF-16 units, as a client counts.
  int max_length = 32;
  int lines = 1;
};

/// A slider.
struct NumberInput {
  std::string key;
  Text label;
  float least = 0, most = 100;
  /// It stops at whole steps from where it starts, or with 0 anywhere.
  float step = 1;
  /// Without one, it starts at `least`.
  std::optional<float> initial;
};

struct ToggleInput {
  std::string key;
  Text label;
  bool initial = false;
};

struct ChoiceInput {
  std::string key;
  Text label;
  std::vector<Text> options;
  int initial = 0;
};

using DialogInput = std::variant<TextInput, NumberInput, ToggleInput, ChoiceInput>;

}  // namespace rampart
