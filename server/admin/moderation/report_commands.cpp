#include "protocol/types/strings.hpp"
#include "server/admin/moderation/moderation.hpp"
#include "server/base/log.hpp"
#include "server/host/travel/directory.hpp"

namespace rampart::server {
namespace {

void file_report(const ModerationRequest& request, const std::string& name,
                 const std::string& reason) {
  if (!accepts_reason(request, reason)) return;
  with_known_player(request, name, [request, reason](const Profile& accused) {
    Reports& reports = request.parts.reports;
    const Report report{.reporter = request.author(), .accused = accused, .reason = reason};
    if (const auto objection = objection_to(report, reports.open())) {
      return request.answer(*objection, {{"player", accused.name}});
    }
    reports.add(report);
    note(request, accused, "report", reason);
    log::info("{} reported {}: {}", request.sender, accused.name, reason);
    request.confirm("report.sent", {{"player", accused.name}});
  });
}

void list_reports(const ModerationRequest& request, int page) {
  std::vector<Text> lines;
  for (const Report& report : request.parts.reports.open()) {
    lines.push_back(request.parts.reports.describe(report));
  }
  request.answer("reports.count", {{"count", lines.size()}});
  answer_page(request, lines, page, "/reports");
}

void close_report(const ModerationRequest& request, const std::string& id,
                  const std::string& remark) {
  if (!accepts_reason(request, remark)) return;
  const ModerationParts& parts = request.parts;
  const std::vector<Report> open = parts.reports.open();
  const auto report = std::ranges::find(open, lower_case(id), &Report::id);
  if (report == open.end()) return request.answer("reports.unknown");
  parts.reports.remove(report->id);
  note(request, report->accused, "close", remark);
  const std::vector<TextArgument> about{{"id", report->id}, {"player", report->accused.name}};
  parts.directory.tell(report->reporter.id, parts.say("report.handled", about));
  request.confirm("reports.closed", about);
}

}  // namespace

std::vector<Command> report_commands(const ModerationParts& parts) {
  Command report = rampart_command("report");
  report.form(arg::PlayerName{}, arg::Rest{"reason"})(for_players(on_control(parts, &file_report)));

  const auto list = on_control(
      parts, [](const ModerationRequest& request, int page = 1) { list_reports(request, page); });
  const auto close =
      on_control(parts, [](const ModerationRequest& request, const std::string& id,
                           const std::string& remark = {}) { close_report(request, id, remark); });
  Command reports{.name = "reports", .permission = reports_permission};
  reports.form()(list);
  reports.form(arg::Integer{"page", 1})(list);
  reports.form("close", arg::Word{"id"})(close);
  reports.form("close", arg::Word{"id"}, arg::Rest{"remark"})(close);
  return {report, reports};
}

}  // namespace rampart::server
