#pragma once

#include <functional>
#include <limits>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "plugins/api/player.hpp"

namespace rampart {

/// The kinds of argument. `Value` is what the handler receives.
namespace arg {

/// A word ends at the next space. `choices` are offered as completions, but not enforced.
struct Word {
  using Value = std::string;
  std::string name;
  std::vector<std::string> choices;
  /// Stands in for `choices` that change. It runs on any thread, even just after a reload, so it
  /// must own what it captures.
  std::function<std::vector<std::string>()> current_choices;
};
/// Takes the rest of the line.
struct Rest {
  using Value = std::string;
  std::string name;
};
struct Integer {
  using Value = int;
  std::string name;
  int min = std::numeric_limits<int>::min(), max = std::numeric_limits<int>::max();
};
struct Decimal {
  using Value = float;
  std::string name;
  float min = std::numeric_limits<float>::lowest(), max = std::numeric_limits<float>::max();
};
/// A valid player name, online or not. `@s` and `@p` stand for the sender. For a UUID the handler
/// gets that player's name, and for `@a` it runs once for each player; both come a little later.
struct PlayerName {
  using Value = std::string;
  std::string name = "player";
};
/// Takes three coordinates. `~` is relative to the sender.
struct Position {
  using Value = Vec3;
  std::string name = "position";
};
struct ItemType {
  using Value = Item;
  std::string name = "item";
};
struct Mode {
  using Value = GameMode;
  std::string name = "mode";
};
/// A word, without its slash if it has one. The commands that the sender may run are offered.
struct CommandName {
  using Value = std::string;
  std::string name = "command";
};

}  // namespace arg

/// One way to write a command.
struct CommandForm {
  /// A fixed word, and others that mean the same.
  struct Keyword {
    std::vector<std::string> spellings;
  };
  using Part =
      std::variant<Keyword, arg::Word, arg::Rest, arg::Integer, arg::Decimal, arg::PlayerName,
                   arg::Position, arg::ItemType, arg::Mode, arg::CommandName>;
  using Value = std::variant<std::string, int, float, Vec3, Item, GameMode>;

  std::vector<Part> parts;
  std::string permission;
  bool players_only = false;
  std::function<void(Sender&, std::span<const Value>)> run;
  /// What `/help` says of it. Without one it takes the phrase `about.<command>.<keyword>`, if the
  /// plugin's language files have that.
  Text description;

  CommandForm& needs(std::string node) {
    permission = std::move(node);
    return *this;
  }
  CommandForm& does(Text what) {
    description = std::move(what);
    return *this;
  }
};

/// A command and its forms, which clients get to complete and check as they type:
///
///     Command etd{.name = "etd", .aliases = {"eternaltd"}};
///     etd.form("join", arg::Word{"level"})([](Player& player, const std::string& level) { ... });
///     etd.form("quit|stop")([](Player& player) { ... });
///     etd.form("reload")([](Sender& sender) { ... }).needs("eternaltd.*");
///
/// A handler that takes a `Player&` is for players alone. It runs on the worker of the sender's
/// world, or on the control thread for the console, so several may run at once. The names `spawn`,
/// `lobby`, `leave` and `scores` are free for plugins, although the server has such commands.
struct Command {
  std::string name;
  std::vector<std::string> aliases;
  /// Every form of the command needs this permission.
  std::string permission;
  std::vector<CommandForm> forms;
  /// What `/help` says of it. Without one it takes the phrase `about.<name>` of the plugin's
  /// language files, or else a line that names the plugin or the game.
  Text description;

  template <class... Parts>
  auto form(Parts... parts) {
    using Values = decltype(std::tuple_cat(values_of(parts)...));
    return [this, all = std::vector<CommandForm::Part>{part_from(std::move(parts))...}](
               auto handler) -> CommandForm& {
      return add(all, std::move(handler), std::type_identity<Values>{});
    };
  }

 private:
  static std::tuple<> values_of(const char* keyword);
  template <class Argument>
  static std::tuple<typename Argument::Value> values_of(const Argument& argument);

  static CommandForm::Part part_from(const char* keyword);
  static CommandForm::Part part_from(CommandForm::Part argument) { return argument; }

  template <class Handler, class... Values>
  CommandForm& add(const std::vector<CommandForm::Part>& parts, Handler handler,
                   std::type_identity<std::tuple<Values...>> /*values*/) {
    constexpr bool for_anyone = std::is_invocable_v<const Handler&, Sender&, const Values&...>;
    using Who = std::conditional_t<for_anyone, Sender, Player>;
    auto run = [handler = std::move(handler)](Sender& sender,
                                              std::span<const CommandForm::Value> values) {
      [&]<std::size_t... index>(std::index_sequence<index...>) {
        handler(static_cast<Who&>(sender), std::get<Values>(values[index])...);
      }(std::index_sequence_for<Values...>{});
    };
    forms.push_back({.parts = parts, .players_only = !for_anyone, .run = std::move(run)});
    return forms.back();
  }
};

}  // namespace rampart
