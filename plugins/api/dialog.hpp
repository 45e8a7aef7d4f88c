#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/types/dialog_input.hpp"

namespace rampart {

class Player;

/// What a player entered. Each value is one that its input allows. Asking for a key that the dialog
/// lacks, or has as another kind of input, throws std::invalid_argument.
class DialogAnswers {
 public:
  using Value = std::variant<std::string, float, bool, int>;
  explicit DialogAnswers(std::map<std::string, Value> values) : values_(std::move(values)) {}

  const std::string& text(const std::string& key) const;
  float number(const std::string& key) const;
  bool toggle(const std::string& key) const;
  /// The index of the option.
  int choice(const std::string& key) const;

 private:
  std::map<std::string, Value> values_;
};

/// A screen with text, inputs and buttons. A button closes it, so it is answered at most once.
///
/// It may have 64 inputs, whose texts may take 4,096 characters in all. If a client sends an answer
/// that the inputs do not allow, the plugin hears nothing and the dialog is shown again.
struct Dialog {
  struct Button {
    Text label;
    std::function<void(Player&, const DialogAnswers&)> on_click;
    std::optional<Text> tooltip;
  };

  Text title;
  /// The paragraphs above the inputs.
  std::vector<Text> body;
  std::vector<DialogInput> inputs;
  std::vector<Button> buttons;
  int columns = 2;
  /// Without this, it has no button to cancel it and ignores the escape key.
  bool may_cancel = true;
  /// Runs only if the player cancels the dialog, and not if it ends in another way.
  std::function<void(Player&)> on_cancel;
};

}  // namespace rampart
