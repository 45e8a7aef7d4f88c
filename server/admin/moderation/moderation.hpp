#pragma once

#include <filesystem>

#include "server/admin/commands.hpp"
#include "server/admin/player_lookup.hpp"
#include "server/host/moderation/history.hpp"
#include "server/host/moderation/reports.hpp"
#include "server/host/moderation/standings.hpp"

namespace rampart::server {

class Boards;

/// What the commands of ranks and moderation have in common.
struct ModerationParts {
  const std::filesystem::path& folder;
  const Messages& say;
  Loop& control;
  Storage& storage;
  Access& access;
  Directory& directory;
  Boards& boards;
  Standings& standings;
  Reports& reports;
  PlayerLookup players;
};
using ModerationRequest = Request<ModerationParts>;

/// Makes all of those below.
std::vector<Command> moderation_commands(const ModerationParts& parts);

Command rank_command(const ModerationParts& parts);
/// Makes mute, unmute, mutelist, ignore and unignore.
std::vector<Command> chat_commands(const ModerationParts& parts);
/// Makes report and reports.
std::vector<Command> report_commands(const ModerationParts& parts);
Command vanish_command(const ModerationParts& parts);
Command history_command(const ModerationParts& parts);
Command player_data_command(const ModerationParts& parts);

using PlayerAction = std::function<void(const Profile&)>;

/// Calls `act` for the player whom `name` stands for, or tells the sender why not. They must have
/// joined at some time.
void with_known_player(const ModerationRequest& request, const std::string& name, PlayerAction act);
/// The same, but it is enough that their UUID is known.
void with_player(const ModerationRequest& request, const std::string& name, PlayerAction act);
/// The same, and it takes `@a`.
void with_each_player(const ModerationRequest& request, const std::string& name,
                      const PlayerAction& act);

/// Notes in the player's history that the sender has done this.
void note(const ModerationRequest& request, const Profile& player, std::string action,
          std::string detail = {}, Date end = no_end);
/// If `reason` is too long, it tells the sender.
bool accepts_reason(const ModerationRequest& request, const std::string& reason);
/// Answers with one page of `lines`, and with a link to the next, which is `command` and its
/// number.
void answer_page(const ModerationRequest& request, const std::vector<Text>& lines, int page,
                 const std::string& command);

}  // namespace rampart::server
