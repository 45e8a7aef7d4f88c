#include "server/world/player/ignore_list.hpp"

#include "protocol/types/split.hpp"
#include "server/world/player/lasting_state.hpp"

namespace rampart::server {
namespace {

/// Its value has a line for each player: their UUID, a space and their name.
DataName ignore_list_name() {
  return {"server:chat", "ignored"};
}

}  // namespace

std::vector<Profile> ignored_players(const LastingState& state) {
  std::vector<Profile> players;
  const std::string* list = state.value(ignore_list_name());
  if (list == nullptr) return players;
  for (const std::string_view line : split(*list, '\n')) {
    const auto words = split(line, ' ');
    const auto id = words.size() == 2 ? Uuid::parse(words[0]) : std::nullopt;
    if (id) players.push_back({*id, std::string{words[1]}});
  }
  return players;
}

void set_ignored_players(LastingState& state, const std::vector<Profile>& players) {
  std::string list;
  for (const Profile& player : players) list += player.id.to_string() + ' ' + player.name + '\n';
  state.set_value(ignore_list_name(), std::move(list));
}

// No name is long enough to look like a UUID.
bool is_ignored(const LastingState& state, Uuid speaker) {
  const std::string* list = state.value(ignore_list_name());
  return list != nullptr && list->find(speaker.to_string()) != std::string::npos;
}

}  // namespace rampart::server
