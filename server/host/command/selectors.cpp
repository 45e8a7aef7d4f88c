#include "server/host/command/selectors.hpp"

#include <algorithm>

#include "server/base/blame.hpp"
#include "server/base/player_names.hpp"
#include "server/host/command/caller.hpp"
#include "server/host/command/console_sender.hpp"
#include "server/host/travel/directory.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// One use of a form, on the control thread, while the players that it names are found.
struct SelectorCall {
  std::string& player_at(std::size_t place) { return std::get<std::string>(values[place]); }

  SelectorParts parts;
  decltype(CommandForm::run) run;
  /// The places in `values` that may still hold a selector.
  std::vector<std::size_t> places;
  std::vector<CommandForm::Value> values;
  Profile sender;
  Reply reply;
};

bool is_selector(const std::string& player) {
  return player == every_player || Uuid::parse(player);
}

std::vector<std::size_t> places_of_players(const CommandForm& form) {
  std::vector<std::size_t> places;
  std::size_t place = 0;
  for (const CommandForm::Part& part : form.parts) {
    if (std::holds_alternative<arg::PlayerName>(part)) places.push_back(place);
    if (!std::holds_alternative<CommandForm::Keyword>(part)) ++place;
  }
  return places;
}

void run_resolved(const SelectorCall& call) {
  if (call.sender.id == Uuid{}) {
    ConsoleSender console{call.sender.name, call.reply};
    return call.parts.executor.call([&] { call.run(console, call.values); });
  }
  const auto& online = call.parts.directory.entries();
  const auto sender = online.find(call.sender.id);
  if (sender == online.end()) return;
  // It does not go through `deliver`, which would drop some of a large `@a`.
  sender->second.mailbox->post([call](WorldPlayer& player) {
    if (!call.parts.executor.owner().active || player.is_observer()) return;
    call_with_blame(call.run, player, call.values);
  });
}

void resolve_next(SelectorCall call);

void resolve_as(SelectorCall call, std::size_t place, const std::string& name) {
  call.player_at(place) = name;
  resolve_next(std::move(call));
}

void resolve_everyone(const SelectorCall& call, std::size_t place) {
  const Directory& directory = call.parts.directory;
  if (directory.entries().empty()) return call.reply(call.parts.say("player.none_online"));
  for (const auto& [id, entry] : directory.entries()) {
    if (!directory.hides(id, call.sender.id)) resolve_as(call, place, entry.claim.name);
  }
}

void resolve_stored(const SelectorCall& call, std::size_t place, Uuid id) {
  const auto read = [id](Database& database) -> std::optional<Profile> {
    const auto player = database.find_player(id);
    // A name that has changed hands would have the plugin act on somebody else.
    const auto holder = player ? database.find_player(player->name) : std::nullopt;
    return holder && holder->id == id ? player : std::nullopt;
  };
  const auto go_on = [call, place, id](const std::optional<std::optional<Profile>>& found) {
    const Messages& say = call.parts.say;
    if (!found) return call.reply(say("player.lookup_failed"));
    const auto holder = *found ? call.parts.directory.find_anywhere((*found)->name) : std::nullopt;
    if (!*found || (holder && holder->id != id)) {
      return call.reply(say("player.nameless", {{"player", id.to_string()}}));
    }
    resolve_as(call, place, (*found)->name);
  };
  call.parts.storage.ask("look up " + id.to_string(), read, call.parts.control, go_on);
}

void resolve_next(SelectorCall call) {
  if (call.places.empty()) return run_resolved(call);
  const std::size_t place = call.places.back();
  call.places.pop_back();
  const std::string selector = call.player_at(place);
  if (selector == every_player) return resolve_everyone(call, place);
  // A quicker answer would give a vanished player away.
  const Directory& directory = call.parts.directory;
  if (const auto online = directory.find_anywhere(selector);
      online && !directory.hides(online->id, call.sender.id)) {
    return resolve_as(std::move(call), place, online->name);
  }
  resolve_stored(call, place, Uuid::parse(selector).value());
}

}  // namespace

void resolve_selectors_of(Command& command, const SelectorParts& parts) {
  for (CommandForm& form : command.forms) {
    auto players = places_of_players(form);
    if (players.empty()) continue;
    form.run = [parts, run = std::move(form.run), players = std::move(players)](
                   Sender& sender, std::span<const CommandForm::Value> values) {
      const auto text_at = [&](std::size_t place) { return std::get<std::string>(values[place]); };
      std::vector<std::size_t> places = players;
      std::erase_if(places, [&](std::size_t place) { return !is_selector(text_at(place)); });
      if (places.empty()) return run(sender, values);
      if (std::ranges::count(places, every_player, text_at) > 1) {
        return sender.send_message(parts.say("player.only_one"));
      }
      parts.control.post([call = SelectorCall{parts,
                                              run,
                                              places,
                                              {values.begin(), values.end()},
                                              {id_of(sender), std::string{sender.name()}},
                                              sender.reply_later()}] { resolve_next(call); });
    };
  }
}

}  // namespace rampart::server
