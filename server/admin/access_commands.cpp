#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/admin/commands.hpp"
#include "server/admin/player_lookup.hpp"
#include "server/base/settings/properties.hpp"
#include "server/host/access/access.hpp"
#include "server/host/moderation/history.hpp"
#include "server/host/moderation/terms.hpp"
#include "server/net/addresses.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {
namespace {

/// The commands that change a list use all of these.
struct AccessCommandParts {
  const Messages& say;
  Loop& control;
  Access& access;
  const Settings& settings;
  Storage& storage;
  PlayerLookup players;
};
using AccessRequest = Request<AccessCommandParts>;

using Entries = AccessList::Entries;

/// An answer lists at most this many entries, so that chat can show it.
constexpr std::size_t most_listed = 1000;

/// Runs `change`, which may write a file, and answers with its error if it throws. Then it enforces
/// the lists.
void attempt(const AccessRequest& request, const std::function<void(Access&)>& change) {
  try {
    change(request.parts.access);
  } catch (const std::exception& failure) {
    request.answer("command.not_saved", {{"cause", failure.what()}});
  }
  request.parts.access.enforce();
}

/// A list's file has been written by now, but a network's database has not.
void confirm_listed(const AccessRequest& request, const Text& outcome) {
  request.parts.storage.is_shared() ? request.confirm(outcome) : request.reply(outcome);
}

ListEntry entry_for(const AccessRequest& request, const Profile& player,
                    const std::string& reason = {}) {
  return {.id = player.id,
          .name = player.name,
          .level = request.parts.settings.op_permission_level,
          .created = list_date(std::chrono::system_clock::now()),
          .source = request.sender,
          .reason = reason.empty() ? request.parts.say("ban.reason").plain() : reason};
}

/// Answers with `topic`.added or `topic`.already.
void add(const AccessRequest& request, AccessList Access::* list, const std::string& topic,
         const Profile& player) {
  attempt(request, [&](Access& access) {
    const bool added = (access.*list).change(player, [&](Entries& entries) {
      entries.push_back(entry_for(request, player));
      return (access.*list).find(player) == nullptr;
    });
    confirm_listed(request, request.parts.say(topic + (added ? ".added" : ".already"),
                                              {{"player", name_or_id(player)}}));
  });
}

/// A ban replaces one that ends sooner, but none that ends later: that takes the right to pardon.
void add_ban(const AccessRequest& request, AccessList Access::* list, const std::string& topic,
             const Profile& banned, const Sentence& sentence) {
  const Date end = end_after(sentence.duration);
  ListEntry ban = entry_for(request, banned, sentence.reason);
  if (end != no_end) ban.expires = list_date(end);
  const Messages& say = request.parts.say;
  attempt(request, [&](Access& access) {
    std::optional<Date> later_end;
    (access.*list).change(banned, [&](Entries& entries) {
      const auto is_theirs = [&](const ListEntry& old) { return old.is_for(banned); };
      for (const ListEntry& old : entries) {
        if (is_theirs(old)) later_end = std::max(later_end, {old.end().value_or(no_end)});
      }
      if (later_end < end) later_end.reset();
      if (later_end) return false;
      // A list from another server may know the account of a name that has never joined here.
      const auto old = std::ranges::find_if(entries, is_theirs);
      if (old != entries.end() && ban.id == Uuid{}) ban.id = old->id;
      std::erase_if(entries, is_theirs);
      entries.push_back(ban);
      return true;
    });
    const TextArgument player{"player", name_or_id(banned)};
    if (later_end) {
      const char* key = *later_end == end ? ".already" : ".already_longer";
      return confirm_listed(request,
                            say(topic + key, {player, {"term", term_in_words(say, *later_end)}}));
    }
    if (list == &Access::banned_players) {
      add_to_history(request.parts.storage, banned,
                     {"ban", request.author(), sentence.reason, end});
    }
    Text outcome =
        say(topic + (end == no_end ? ".added" : ".added_until"), {player, {"date", ban.expires}});
    if (sentence.may_be_mistaken()) outcome = outcome + Text{"\n"} + say("ban.has_no_end");
    confirm_listed(request, outcome);
  });
}

/// Answers with `topic`.removed or `topic`.absent.
void remove(const AccessRequest& request, AccessList Access::* list, const std::string& topic,
            const std::string& name) {
  const auto id = Uuid::parse(name);
  const Profile as_typed = id ? Profile{*id} : Profile{.name = name};
  const Profile by_account = request.parts.players.online(name).value_or(as_typed);
  const AccessList& before = request.parts.access.*list;
  const Profile player = before.find(by_account) != nullptr ? by_account : as_typed;
  const ListEntry* entry = before.find(player);
  const Profile listed = entry != nullptr ? Profile{entry->id, entry->name} : player;
  attempt(request, [&](Access& access) {
    const bool removed = (access.*list).change(player, [&](Entries& entries) {
      return std::erase_if(entries, [&](const auto& each) { return each.is_for(player); }) > 0;
    });
    if (removed && list == &Access::banned_players) {
      add_to_history(request.parts.storage, listed, {"pardon", request.author()});
    }
    confirm_listed(request,
                   request.parts.say(topic + (removed ? ".removed" : ".absent"),
                                     {{"player", listed.name.empty() ? name : listed.name}}));
  });
}

auto removing(const AccessCommandParts& parts, AccessList Access::* list, const char* topic) {
  return on_control(parts, [list, topic](const AccessRequest& request, const std::string& name) {
    for (const std::string& each : request.parts.players.expand(name)) {
      remove(request, list, topic, canonical_ip(each).value_or(each));
    }
  });
}

Command removal(const AccessCommandParts& parts, const std::string& name, const auto& argument,
                AccessList Access::* list, const char* topic) {
  Command command = vanilla_command(name);
  command.form(argument)(removing(parts, list, topic));
  return command;
}

Command op(const AccessCommandParts& parts) {
  Command command = vanilla_command("op");
  command.form(arg::PlayerName{})(
      on_control(parts, [](const AccessRequest& request, const std::string& name) {
        request.parts.players.find(name, [request](const Profile& player) {
          // A mistyped name would make an operator of whoever takes it.
          if (player.id == Uuid{}) return request.answer("op.unknown", {{"player", player.name}});
          add(request, &Access::operators, "op", player);
        });
      }));
  return command;
}

void ban_players(const AccessRequest& request, const std::string& name, const Sentence& sentence) {
  if (request.parts.players.expand(name).empty()) return request.answer("player.none_online");
  request.parts.players.find(name, [request, sentence](const Profile& player) {
    add_ban(request, &Access::banned_players, "ban", player, sentence);
  });
}

Command ban(const AccessCommandParts& parts) {
  const auto act = on_control(parts, [](const AccessRequest& request, const std::string& name,
                                        const std::string& rest = {}) {
    ban_players(request, name, parse_sentence(rest));
  });
  Command command = vanilla_command("ban");
  command.form(arg::PlayerName{})(act);
  command.form(arg::PlayerName{}, arg::Rest{"reason"})(act);
  return command;
}

Command ban_ip(const AccessCommandParts& parts) {
  const auto act = on_control(parts, [](const AccessRequest& request, const std::string& target,
                                        const std::string& reason = {}) {
    auto ip = canonical_ip(target);
    if (!ip) ip = request.parts.players.ip_of_online(target);
    if (!ip) return request.answer("ban_ip.unknown", {{"player", target}});
    add_ban(request, &Access::banned_ips, "ban_ip", {.name = *ip}, parse_sentence(reason));
  });
  Command command = vanilla_command("ban-ip");
  command.form(arg::Word{"target"})(act);
  command.form(arg::Word{"target"}, arg::Rest{"reason"})(act);
  return command;
}

auto listing_bans(const AccessCommandParts& parts, std::vector<AccessList Access::*> lists) {
  return on_control(parts, [lists = std::move(lists)](const AccessRequest& request) {
    std::vector<const ListEntry*> bans;
    for (const auto list : lists) {
      for (const ListEntry& ban : (request.parts.access.*list).entries()) {
        if (!ban.has_expired()) bans.push_back(&ban);
      }
    }
    request.answer("banlist.count", {{"count", bans.size()}});
    bans.resize(std::min(bans.size(), most_listed));
    for (const ListEntry* ban : bans) {
      request.answer(ban->expires == "forever" ? "banlist.line" : "banlist.line_until",
                     {{"player", name_or_id({ban->id, ban->name})},
                      {"source", ban->source},
                      {"reason", ban->reason},
                      {"date", ban->expires}});
    }
  });
}

Command banlist(const AccessCommandParts& parts) {
  Command command = vanilla_command("banlist");
  command.form()(listing_bans(parts, {&Access::banned_players, &Access::banned_ips}));
  command.form("players")(listing_bans(parts, {&Access::banned_players}));
  command.form("ips")(listing_bans(parts, {&Access::banned_ips}));
  return command;
}

void list_whitelist(const AccessRequest& request) {
  const Entries& entries = request.parts.access.whitelist.entries();
  std::vector<std::string> names;
  for (const ListEntry& entry : std::span{entries}.first(std::min(entries.size(), most_listed))) {
    names.push_back(name_or_id({entry.id, entry.name}));
  }
  request.answer("whitelist.list",
                 {{"count", entries.size()}, {"players", fmt::to_string(fmt::join(names, ", "))}});
}

auto switching_whitelist(const AccessCommandParts& parts, const SettingsFile& file, bool on) {
  return on_control(parts, [file, on](const AccessRequest& request) {
    attempt(request, [&](Access& access) {
      const std::scoped_lock lock{file.mutex};
      edit_properties(file.path,
                      [on](PropertyValues& values) { values["white-list"] = fmt::to_string(on); });
      access.whitelist_is_on = on;
      const Settings& settings = request.parts.settings;
      const bool fixed =
          settings.overrides.contains("white-list") || !settings.added_to_whitelist.empty();
      const std::string key = on ? "whitelist.on" : "whitelist.off";
      request.answer(fixed && on != settings.whitelist ? key + "_for_now" : key);
      if (request.parts.storage.is_shared()) request.answer("whitelist.here_only");
    });
  });
}

auto reloading(const AccessCommandParts& parts, Access::Files files, const char* done) {
  return on_control(parts, [files, done](const AccessRequest& request) {
    request.parts.access.read_again(files, request.parts.control, [=](const auto& apply) {
      attempt(request, [&](Access& /*access*/) {
        apply();
        request.answer(done);
      });
    });
  });
}

Command whitelist(const AccessCommandParts& parts, const SettingsFile& file) {
  Command command = vanilla_command("whitelist");
  command.form("on")(switching_whitelist(parts, file, true));
  command.form("off")(switching_whitelist(parts, file, false));
  command.form("list")(on_control(parts, &list_whitelist));
  command.form("add", arg::PlayerName{})(
      on_control(parts, [](const AccessRequest& request, const std::string& name) {
        request.parts.players.find(name, [request](const Profile& player) {
          add(request, &Access::whitelist, "whitelist", player);
        });
      }));
  command.form("remove", arg::PlayerName{})(removing(parts, &Access::whitelist, "whitelist"));
  command.form("reload")(reloading(parts, Access::Files::whitelist, "whitelist.reloaded"));
  return command;
}

Command permissions(const AccessCommandParts& parts) {
  Command command = rampart_command("permissions");
  command.form("reload")(reloading(parts, Access::Files::all, "permissions.reloaded"));
  return command;
}

}  // namespace

Command tempban_command(const Messages& say, Loop& control, Access& access,
                        const Settings& settings, Storage& storage, const PlayerLookup& players) {
  const AccessCommandParts parts{say, control, access, settings, storage, players};
  const auto act = on_control(parts, [](const AccessRequest& request, const std::string& name,
                                        const std::string& time, const std::string& reason = {}) {
    const auto duration = parse_duration(time);
    if (!duration) return request.answer("term.bad_duration");
    ban_players(request, name, {duration, reason});
  });
  Command command = rampart_command("tempban");
  command.form(arg::PlayerName{}, arg::Word{"duration"})(act);
  command.form(arg::PlayerName{}, arg::Word{"duration"}, arg::Rest{"reason"})(act);
  return command;
}

std::vector<Command> access_commands(const Messages& say, Loop& control, Access& access,
                                     const Settings& settings, Storage& storage,
                                     const PlayerLookup& players, const SettingsFile& file) {
  const AccessCommandParts parts{say, control, access, settings, storage, players};
  return {op(parts),
          removal(parts, "deop", arg::PlayerName{}, &Access::operators, "op"),
          whitelist(parts, file),
          ban(parts),
          ban_ip(parts),
          removal(parts, "pardon", arg::PlayerName{}, &Access::banned_players, "ban"),
          removal(parts, "pardon-ip", arg::Word{"address"}, &Access::banned_ips, "ban_ip"),
          banlist(parts),
          permissions(parts)};
}

}  // namespace rampart::server
