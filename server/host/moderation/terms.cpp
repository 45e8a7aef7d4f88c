#include "server/host/moderation/terms.hpp"

#include "server/host/access/access_list.hpp"
#include "server/host/moderation/fields.hpp"
#include "server/host/network/mirrored_list.hpp"
#include "server/storage/data/keys.hpp"

namespace rampart::server {
namespace {

// Removing a term as it ends could undo another server's renewal, so that waits this long.
constexpr std::chrono::days time_until_pruned{1};

Date end_of_term(std::string_view stored) {
  return date_in(stored.substr(0, stored.find('\n')));
}

std::optional<Term> term_in_force(std::string_view stored) {
  const Date end = end_of_term(stored);
  if (end <= date_now()) return std::nullopt;
  const auto fields = split_fields<3>(stored);
  return Term{end, fields[1], fields[2]};
}

}  // namespace

Text term_in_words(const Messages& say, Date end) {
  return end == no_end ? say("term.for_good") : say("term.until", {{"date", list_date(end)}});
}

Text reason_in_words(const Messages& say, const std::string& reason) {
  return reason.empty() ? say("term.no_reason") : Text{reason};
}

std::optional<Term> Terms::find(const std::string& key) const {
  const auto found = list_.entries().find(key);
  return found != list_.entries().end() ? term_in_force(found->second) : std::nullopt;
}

std::map<std::string, Term> Terms::find_all(const std::string& prefix) const {
  std::map<std::string, Term> terms;
  for (const auto& [key, stored] : under_prefix(list_.entries(), prefix)) {
    if (auto term = term_in_force(stored)) terms[key.substr(prefix.size())] = std::move(*term);
  }
  return terms;
}

Date Terms::next_end(Date date) const {
  Date next = no_end;
  for (const auto& [key, stored] : list_.entries()) {
    if (const Date end = end_of_term(stored); end > date) next = std::min(next, end);
  }
  return next;
}

void Terms::put(const std::string& key, const Term& term) {
  MirroredList::Changes changes;
  const Date long_ago = date_now() - time_until_pruned;
  for (const auto& [old_key, stored] : list_.entries()) {
    if (end_of_term(stored) < long_ago) changes[old_key].reset();
  }
  changes[key] = join_fields({date_field(term.end), term.player_name, term.reason});
  list_.change(changes);
}

bool Terms::remove(const std::string& key) {
  const bool was_in_force = find(key).has_value();
  if (list_.entries().contains(key)) list_.change({{key, std::nullopt}});
  return was_in_force;
}

void Terms::remove_if(const std::function<bool(const std::string&)>& matches) {
  MirroredList::Changes changes;
  for (const auto& [key, stored] : list_.entries()) {
    if (matches(key)) changes[key].reset();
  }
  list_.change(changes);
}

}  // namespace rampart::server
