#pragma once

#include <set>
#include <span>

#include "server/host/moderation/durations.hpp"
#include "server/host/network/mirrored_list.hpp"
#include "server/host/registry.hpp"

namespace rampart::server {

class Directory;

inline constexpr const char* reports_permission = "rampart.command.reports";

struct Report {
  /// Staff type it, so it is short.
  std::string id;
  Profile reporter, accused;
  std::string reason;
  Date date = date_now();
};

/// Returns the key of the phrase that says why `report` may not join the `open` ones, if it may
/// not.
std::optional<std::string_view> objection_to(const Report& report, std::span<const Report> open);

/// Keeps the open reports, and tells staff of each new one. For the control thread alone.
class Reports {
 public:
  Reports(const Messages& say, Loop& control, const Directory& directory, MirroredLists& lists,
          Registry& registry, const std::shared_ptr<const Owner>& owner);
  Reports(const Reports&) = delete;

  /// The oldest comes first.
  std::vector<Report> open() const;
  /// It chooses the id.
  void add(const Report& report);
  void remove(const std::string& id);
  Text describe(const Report& report) const;

 private:
  void announce_new();
  void remind(Uuid staff) const;

  const Messages& say_;
  const Directory& directory_;
  MirroredList& list_;
  std::set<std::string> announced_;
  Handle listener_;
};

}  // namespace rampart::server
