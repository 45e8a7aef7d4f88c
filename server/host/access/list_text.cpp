#include "server/host/access/list_text.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/types/strings.hpp"

namespace rampart::server {
namespace {

/// The keys are in vanilla's order.
nlohmann::ordered_json json_of(const ListEntry& entry, ListKind kind) {
  nlohmann::ordered_json json;
  if (kind != ListKind::banned_ips) json["uuid"] = entry.id.to_string();
  json[kind == ListKind::banned_ips ? "ip" : "name"] = entry.name;
  if (kind == ListKind::operators) {
    json["level"] = entry.level;
    json["bypassesPlayerLimit"] = entry.bypasses_player_limit;
  }
  if (kind == ListKind::banned_players || kind == ListKind::banned_ips) {
    json["created"] = entry.created;
    json["source"] = entry.source;
    json["expires"] = entry.expires;
    json["reason"] = entry.reason;
  } else if (entry.end()) {
    json["expires"] = entry.expires;
  }
  return json;
}

std::string dumped(const nlohmann::ordered_json& json, int indent) {
  return json.dump(indent, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Writes an entry as vanilla does inside a list, with the line break before it.
std::string indented(const nlohmann::ordered_json& entry) {
  const std::string list = dumped(nlohmann::ordered_json::array({entry}), 2);
  return list.substr(1, list.rfind('}'));
}

bool is_same_player(const nlohmann::ordered_json& old, const ListEntry& entry) {
  const auto names_them = [&](const nlohmann::ordered_json& value) {
    if (!value.is_string()) return false;
    const std::string_view text = trimmed(value.get_ref<const std::string&>());
    return entry.id != Uuid{} && Uuid::parse(text) ? Uuid::parse(text) == entry.id
                                                   : same_in_any_case(text, entry.name);
  };
  return std::any_of(old.begin(), old.end(), names_them);
}

/// Writes an entry in place of `old`. The comments before that stay, and so do an operator's own
/// keys if it is about the same player.
std::string rewritten(std::string_view old, const ListEntry& entry, ListKind kind) {
  // The comments may have such characters too.
  for (auto at = old.find_first_of("{\""); at != old.npos; at = old.find_first_of("{\"", at + 1)) {
    const auto before = nlohmann::ordered_json::parse(old.substr(at), nullptr,
                                                      /*allow_exceptions=*/false,
                                                      /*ignore_comments=*/true);
    if (before.is_discarded()) continue;
    nlohmann::ordered_json json = json_of(entry, kind);
    if (before.is_object() && is_same_player(before, entry)) {
      for (const auto& item : before.items()) {
        if (!is_known_list_key(item.key())) json[item.key()] = item.value();
      }
    }
    const std::string fresh = indented(json);
    return std::string{old.substr(0, at)} + fresh.substr(fresh.find('{'));
  }
  return indented(json_of(entry, kind));
}

}  // namespace

ListText ListText::with(const ListChange& change, ListKind kind) const {
  constexpr std::size_t usual_entry_size = 1000;
  ListText changed{json.substr(0, body.begin), body};
  changed.json.reserve(json.size() + usual_entry_size);
  changed.spans.reserve(spans.size() + change.added.size());
  const auto append = [&](std::string_view entry) {
    if (!changed.spans.empty()) changed.json += ',';
    changed.spans.push_back({changed.json.size(), changed.json.size() + entry.size()});
    changed.json += entry;
  };
  for (std::size_t place = 0; place < spans.size(); ++place) {
    const auto [begin, end] = spans[place];
    const std::string_view old = std::string_view{json}.substr(begin, end - begin);
    const auto replacement = change.replaced.find(place);
    if (replacement == change.replaced.end()) {
      append(old);
    } else if (replacement->second) {
      append(rewritten(old, *replacement->second, kind));
    }
  }
  for (const ListEntry& entry : change.added) append(indented(json_of(entry, kind)));
  changed.body.end = changed.json.size();

  std::string_view rest = std::string_view{json}.substr(body.end);
  if (changed.spans.empty() && rest.starts_with("\n]")) rest.remove_prefix(1);
  if (!change.added.empty() && rest.starts_with(']')) changed.json += '\n';
  changed.json += rest;
  return changed;
}

std::string compact_json(const ListEntry& entry, ListKind kind) {
  return dumped(json_of(entry, kind), -1);
}

}  // namespace rampart::server
