#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/types/strings.hpp"
#include "server/admin/moderation/moderation.hpp"
#include "server/host/travel/directory.hpp"
#include "server/world/player/ignore_list.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

std::vector<TextArgument> about_mute(const Messages& say, Uuid player, const Term& mute) {
  return {{"player", name_or_id({player, mute.player_name})},
          {"term", term_in_words(say, mute.end)},
          {"reason", reason_in_words(say, mute.reason)}};
}

void mute_players(const ModerationRequest& request, const std::string& name,
                  const Sentence& sentence) {
  if (!accepts_reason(request, sentence.reason)) return;
  with_each_player(request, name, [request, sentence](const Profile& player) {
    const ModerationParts& parts = request.parts;
    const Term mute{end_after(sentence.duration), player.name, sentence.reason};
    parts.standings.set_mute(player.id, mute);
    note(request, player, "mute", mute.reason, mute.end);
    const Text outcome = parts.say("mute.done", about_mute(parts.say, player.id, mute));
    request.confirm(sentence.may_be_mistaken() ? outcome + Text{"\n"} + parts.say("mute.has_no_end")
                                               : outcome);
  });
}

void unmute_players(const ModerationRequest& request, const std::string& name) {
  // One whose data is erased is known by their name only here.
  std::string who = name;
  for (const auto& [id, mute] : request.parts.standings.mutes().find_all()) {
    if (mute.player_name == name && !request.parts.players.online(name)) who = id;
  }
  with_each_player(request, who, [request](const Profile& player) {
    const bool was_muted = request.parts.standings.set_mute(player.id, {});
    if (was_muted) note(request, player, "unmute");
    request.confirm(was_muted ? "mute.lifted" : "mute.absent", {{"player", name_or_id(player)}});
  });
}

void list_mutes(const ModerationRequest& request, int page) {
  const Messages& say = request.parts.say;
  std::vector<Text> lines;
  for (const auto& [id, mute] : request.parts.standings.mutes().find_all()) {
    lines.push_back(say("mute.line", about_mute(say, Uuid::parse(id).value_or(Uuid{}), mute)));
  }
  request.answer("mute.count", {{"count", lines.size()}});
  answer_page(request, lines, page, "/mutelist");
}

Text start_ignoring(WorldPlayer& reader, const Profile& speaker) {
  if (speaker.id == reader.profile().id) return reader.say()("ignore.yourself");
  std::vector<Profile> ignored = ignored_players(reader.state());
  std::erase_if(ignored, [&](const Profile& each) { return each.id == speaker.id; });
  if (ignored.size() >= most_ignored) return reader.say()("ignore.full", {{"most", most_ignored}});
  ignored.push_back(speaker);
  set_ignored_players(reader.state(), ignored);
  return reader.say()("ignore.added", {{"player", speaker.name}});
}

void ignore_player(const ModerationRequest& request, const std::string& name) {
  with_known_player(request, name, [request](const Profile& speaker) {
    request.parts.directory.deliver(request.sender_id, [speaker](WorldPlayer& reader) {
      reader.send_message(start_ignoring(reader, speaker));
    });
  });
}

void stop_ignoring(Player& player, const std::string& name) {
  auto& reader = static_cast<WorldPlayer&>(player);
  std::vector<Profile> ignored = ignored_players(reader.state());
  const auto removed = std::erase_if(ignored, [&](const Profile& each) {
    return same_in_any_case(each.name, name) || each.id == Uuid::parse(name);
  });
  if (removed > 0) set_ignored_players(reader.state(), ignored);
  reader.send_message(
      reader.say()(removed > 0 ? "ignore.removed" : "ignore.absent", {{"player", name}}));
}

void list_ignored(Player& player) {
  auto& reader = static_cast<WorldPlayer&>(player);
  std::vector<std::string> names;
  for (const Profile& each : ignored_players(reader.state())) names.push_back(each.name);
  reader.send_message(reader.say()(names.empty() ? "ignore.none" : "ignore.list",
                                   {{"players", fmt::to_string(fmt::join(names, ", "))}}));
}

}  // namespace

std::vector<Command> chat_commands(const ModerationParts& parts) {
  Command mute = rampart_command("mute");
  const auto silence = on_control(parts, [](const ModerationRequest& request,
                                            const std::string& name, const std::string& rest = {}) {
    mute_players(request, name, parse_sentence(rest));
  });
  mute.form(arg::PlayerName{})(silence);
  mute.form(arg::PlayerName{}, arg::Rest{"duration_and_reason"})(silence);

  Command unmute{.name = "unmute", .permission = mute.permission};
  unmute.form(arg::PlayerName{})(on_control(parts, &unmute_players));

  Command mutelist{.name = "mutelist", .permission = mute.permission};
  const auto list = on_control(
      parts, [](const ModerationRequest& request, int page = 1) { list_mutes(request, page); });
  mutelist.form()(list);
  mutelist.form(arg::Integer{"page", 1})(list);

  Command ignore = rampart_command("ignore");
  ignore.form()(&list_ignored);
  ignore.form(arg::PlayerName{})(for_players(on_control(parts, &ignore_player)));

  Command unignore{.name = "unignore", .permission = ignore.permission};
  unignore.form(arg::PlayerName{})(&stop_ignoring);
  return {mute, unmute, mutelist, ignore, unignore};
}

}  // namespace rampart::server
