#include "server/host/moderation/reports.hpp"

#include "plugins/api/events.hpp"
#include "server/base/crypto.hpp"
#include "server/host/access/access_list.hpp"
#include "server/host/moderation/fields.hpp"
#include "server/host/travel/directory.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

constexpr std::chrono::minutes time_between_reports{1};
constexpr int most_reports_of_one = 5;
constexpr std::size_t most_open_reports = 1000;

Profile profile_in(const std::string& id, const std::string& name) {
  return {Uuid::parse(id).value_or(Uuid{}), name};
}

}  // namespace

// The limits follow from the stored reports, so they hold through a login and on every server.
std::optional<std::string_view> objection_to(const Report& report, std::span<const Report> open) {
  if (report.reporter.id == report.accused.id) return "report.yourself";
  int own = 0;
  for (const Report& other : open) {
    if (other.reporter.id != report.reporter.id) continue;
    if (other.accused.id == report.accused.id) return "report.repeated";
    if (report.date < other.date + time_between_reports) return "report.too_soon";
    ++own;
  }
  if (own >= most_reports_of_one) return "report.too_many";
  if (open.size() >= most_open_reports) return "report.full";
  return std::nullopt;
}

Reports::Reports(const Messages& say, Loop& control, const Directory& directory,
                 MirroredLists& lists, Registry& registry,
                 const std::shared_ptr<const Owner>& owner)
    : say_(say), directory_(directory), list_(lists.open("reports")) {
  for (const auto& [id, stored] : list_.entries()) announced_.insert(id);
  list_.on_change([this] { announce_new(); });
  const auto on_join = [this, &control](const PlayerJoined& joined) {
    if (!joined.player.has_permission(reports_permission)) return;
    control.post([this, staff = joined.player.profile().id] { remind(staff); });
  };
  listener_ = registry.add(owner, &Registrations::listeners, detail::listener_for(on_join));
}

std::vector<Report> Reports::open() const {
  std::vector<Report> reports;
  for (const auto& [id, stored] : list_.entries()) {
    const auto fields = split_fields<6>(stored);
    reports.push_back({id, profile_in(fields[0], fields[1]), profile_in(fields[2], fields[3]),
                       fields[5], date_in(fields[4])});
  }
  std::ranges::stable_sort(reports, {}, &Report::date);
  return reports;
}

void Reports::add(const Report& report) {
  std::string id;
  while (id.empty() || list_.entries().contains(id)) id = random_uuid().to_string().substr(0, 6);
  list_.change({{id, join_fields({report.reporter.id.to_string(), report.reporter.name,
                                  report.accused.id.to_string(), report.accused.name,
                                  date_field(report.date), report.reason})}});
  announce_new();
}

void Reports::remove(const std::string& id) {
  list_.change({{id, std::nullopt}});
}

Text Reports::describe(const Report& report) const {
  return say_("reports.line", {{"id", report.id},
                               {"date", list_date(report.date)},
                               {"reporter", report.reporter.name},
                               {"player", report.accused.name},
                               {"reason", report.reason}})
      .suggests_command("/reports close " + report.id + ' ');
}

void Reports::announce_new() {
  const auto known = std::exchange(announced_, {});
  for (const Report& report : open()) {
    announced_.insert(report.id);
    if (known.contains(report.id)) continue;
    const auto line = std::make_shared<const Text>(describe(report));
    for (const auto& [id, entry] : directory_.entries()) {
      directory_.deliver(id, [line](WorldPlayer& reader) {
        if (reader.has_permission(reports_permission)) reader.send_message(*line);
      });
    }
  }
}

void Reports::remind(Uuid staff) const {
  if (list_.entries().empty()) return;
  directory_.tell(
      staff, say_("reports.waiting", {{"count", list_.entries().size()}}).runs_command("/reports"));
}

}  // namespace rampart::server
