#pragma once

#include <map>
#include <optional>
#include <string>

#include "plugins/api/messages.hpp"
#include "server/host/moderation/durations.hpp"

namespace rampart::server {

class MirroredList;

/// Something that holds for a player until a date, such as a mute or a rank.
struct Term {
  Date end = no_end;
  std::string player_name{}, reason{};
};

/// Says "until" and the date, or "for good".
Text term_in_words(const Messages& say, Date end);
/// Says so if there is none.
Text reason_in_words(const Messages& say, const std::string& reason);

/// A mirrored list of terms. Those that have ended are never found. For the control thread alone.
class Terms {
 public:
  explicit Terms(MirroredList& list) : list_(list) {}

  std::optional<Term> find(const std::string& key) const;
  /// By what follows `prefix` in their keys.
  std::map<std::string, Term> find_all(const std::string& prefix = {}) const;
  /// The first end that is later than `date`.
  Date next_end(Date date) const;

  void put(const std::string& key, const Term& term);
  /// Returns whether it was in force.
  bool remove(const std::string& key);
  /// Those that have ended go too.
  void remove_if(const std::function<bool(const std::string& key)>& matches);

 private:
  MirroredList& list_;
};

}  // namespace rampart::server
