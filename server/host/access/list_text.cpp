#include "server/host/access/list_text.hpp"

#include <nlohmann/json.hpp>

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
std::string indented_json(const ListEntry& entry, ListKind kind) {
  const std::string list = dumped(nlohmann::ordered_json::array({json_of(entry, kind)}), 2);
  return list.substr(1, list.rfind('}'));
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
    const auto replacement = change.replaced.find(place);
    if (replacement == change.replaced.end()) {
      append(std::string_view{json}.substr(begin, end - begin));
    } else if (replacement->second) {
      append(indented_json(*replacement->second, kind));
    }
  }
  for (const ListEntry& entry : change.added) append(indented_json(entry, kind));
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
