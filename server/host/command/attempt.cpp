#include "server/host/command/attempt.hpp"

#include <fmt/core.h>

#include <cmath>

#include "protocol/types/strings.hpp"
#include "server/base/game_modes.hpp"
#include "server/base/player_names.hpp"
#include "server/host/command/grammar.hpp"

namespace rampart::server {

Attempt::Attempt(const Caller& caller, const CommandForm& form, std::string_view line)
    : caller_(&caller), form_(&form), rest_(line) {
  for (const auto& part : form.parts) {
    if (trimmed(rest_).empty() ||
        !std::visit([this](const auto& each) { return read(each); }, part)) {
      return;
    }
  }
  fits_ = trimmed(rest_).empty();
}

bool Attempt::read(const CommandForm::Keyword& keyword) {
  word_ = take_word(rest_);
  if (!answers_to(keyword, word_)) {
    missed_keyword_ = &keyword;
    return false;
  }
  ++progress_.words;
  ++progress_.keywords;
  return true;
}

bool Attempt::read(const arg::Word& /*argument*/) {
  return accept(std::string{next_word()});
}

bool Attempt::read(const arg::CommandName& /*argument*/) {
  std::string_view name = next_word();
  if (name.starts_with('/')) name.remove_prefix(1);
  return accept(std::string{name});
}

bool Attempt::read(const arg::Rest& /*argument*/) {
  ++progress_.words;
  return accept(std::string{trimmed(std::exchange(rest_, {}))});
}

template <class Argument>
bool Attempt::read_number(const Argument& argument, std::string_view complaint) {
  const auto number = parse_number<typename Argument::Value>(next_word());
  if (number && *number >= argument.min && *number <= argument.max) return accept(*number);
  return refuse(complaint, {{"min", fmt::format("{}", argument.min)},
                            {"max", fmt::format("{}", argument.max)}});
}

bool Attempt::read(const arg::Integer& argument) {
  return read_number(argument, "command.bad_integer");
}

bool Attempt::read(const arg::Decimal& argument) {
  return read_number(argument, "command.bad_number");
}

bool Attempt::read(const arg::PlayerName& /*argument*/) {
  const std::string_view name = next_word();
  if ((name == "@s" || name == "@p") && caller_->player != nullptr) {
    return accept(std::string{caller_->sender.name()});
  }
  if (caller_->takes_selectors) {
    if (const auto id = Uuid::parse(name); id && *id != Uuid{}) return accept(id->to_string());
    if (name == every_player && caller_->sender.has_permission("minecraft.command.selector")) {
      return accept(std::string{name});
    }
  }
  if (!is_player_name(name)) return refuse("command.bad_player");
  return accept(std::string{name});
}

bool Attempt::read(const arg::ItemType& /*argument*/) {
  const auto item = find_id<Item>(lower_case(next_word()));
  return item && item != Item::air ? accept(*item) : refuse("command.bad_item");
}

bool Attempt::read(const arg::Mode& /*argument*/) {
  const auto mode = find_game_mode(lower_case(next_word()));
  return mode ? accept(*mode) : refuse("command.bad_mode");
}

bool Attempt::read(const arg::Position& /*argument*/) {
  const Player* player = caller_->player;
  Vec3 position = player != nullptr ? player->location().position : Vec3{};
  for (double* coordinate : {&position.x, &position.y, &position.z}) {
    std::string_view text = next_word();
    if (text.empty()) return false;
    const bool relative = text.starts_with('~') && player != nullptr;
    if (relative) text.remove_prefix(1);
    const auto number = text.empty() ? 0.0 : parse_number<double>(text);
    if (!number || !std::isfinite(*number)) return refuse("command.bad_coordinate");
    // As in vanilla, a whole x or z means the middle of that block.
    const bool centered = coordinate != &position.y && text.find('.') == std::string_view::npos;
    *coordinate = relative ? *coordinate + *number : *number + (centered ? 0.5 : 0);
  }
  return accept(position);
}

std::string_view Attempt::next_word() {
  word_ = take_word(rest_);
  if (!word_.empty()) ++progress_.words;
  return word_;
}

bool Attempt::accept(CommandForm::Value value) {
  values_.push_back(std::move(value));
  return true;
}

bool Attempt::refuse(std::string_view key, std::vector<TextArgument> arguments) {
  arguments.push_back({"word", shortened(word_)});
  complaint_ = caller_->say(key, std::move(arguments));
  return false;
}

}  // namespace rampart::server
