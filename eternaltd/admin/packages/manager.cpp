#include "eternaltd/admin/packages/manager.hpp"

#include <algorithm>
#include <set>

#include "eternaltd/admin/packages/library.hpp"
#include "eternaltd/content/files/content.hpp"
#include "eternaltd/content/files/spelling.hpp"
#include "plugins/models/api/service.hpp"

namespace etd::packages {
namespace {

namespace fs = std::filesystem;
using rampart::Text;

/// A download is reported at each quarter, or at these steps if its size is unknown.
constexpr std::size_t progress_step = 8 * rampart::mebibyte;
constexpr std::size_t most_named_backups = 5;

std::string id_of(const fs::path& file) {
  return content::lower_case(file.stem().string());
}

void report_progress(const BackgroundJob& job, const Text& name, std::size_t before,
                     std::size_t now, std::optional<std::size_t> total) {
  if (!total && before / progress_step != now / progress_step) {
    job.say("download.size", {{"package", name}, {"size", now / rampart::mebibyte}});
  } else if (total > 0U && before * 4 / *total != now * 4 / *total) {
    job.say("download.share", {{"package", name}, {"percent", now * 100 / *total}});
  }
}

void report_backup(const BackgroundJob& job, const Folders& folders, const Imported& imported) {
  const std::size_t count = imported.replaced.size();
  if (count == 0) return;
  std::string names;
  for (std::size_t index = 0; index < std::min(count, most_named_backups); ++index) {
    names += (index > 0 ? ", " : "") + folders.shown(imported.replaced[index]);
  }
  if (count > most_named_backups) names += ", ...";
  job.warn("import.replaced",
           {{"count", count}, {"names", names}, {"folder", folders.shown(imported.backup)}});
}

}  // namespace

std::vector<Package> Manager::library() const {
  std::vector<content::Problem> logged_at_start;
  return read_library(folders_, logged_at_start);
}

std::vector<PackageStatus> Manager::examine_all() const {
  std::vector<PackageStatus> statuses;
  for (Package& package : library()) statuses.push_back(examine(job_.host, std::move(package)));
  return statuses;
}

void Manager::list() {
  for (const PackageStatus& status : examine_all()) {
    job_.say("package.line", {{"package", status.package.name},
                              {"id", status.package.id},
                              {"version", status.package.version},
                              {"state", status.label(job_.host.messages())}});
  }
  job_.reply(describe_models(job_.host));
}

void Manager::log_problems() const {
  std::vector<content::Problem> problems;
  read_library(folders_, problems);
  for (const content::Problem& problem : problems) {
    const bool skipped = problem.severity == content::Problem::Severity::error;
    job_.host.log(skipped ? rampart::LogLevel::error : rampart::LogLevel::warning,
                  problem.to_string());
  }
}

void Manager::check() {
  log_problems();
  for_each_import([](const ImportOrder&) {});
}

void Manager::start() {
  log_problems();
  fs::create_directories(folders_.imports());
  take_in_imports();
  // Examining the packages also writes their markers.
  for (const auto& [package, state, obtainable] : examine_all()) {
    if (state != State::outdated || !obtainable) continue;
    job_.say("update.available", {{"package", package.name}, {"version", package.version}});
  }
  reload_what_changed();
}

void Manager::reload() {
  take_in_imports();
  content_changed_ = true;
  reload_what_changed();
}

void Manager::for_each_import(const std::function<void(ImportOrder)>& use) const {
  if (!fs::is_directory(folders_.imports())) return;
  for (const fs::path& zip : std::set<fs::path>(fs::directory_iterator{folders_.imports()}, {})) {
    const std::string name = zip.filename();
    if (name.starts_with('.') || job_.stop.stop_requested()) continue;
    try {
      if (fs::is_regular_file(zip) && fs::file_size(zip) > progress_step) {
        job_.host.log(rampart::LogLevel::info, "Reading the large file imports/" + name);
      }
      use({.plan = reported(name, plan_dropped_file(folders_, zip)), .used_up = zip});
    } catch (const std::exception& failure) {
      job_.warn("import.failed", {{"name", name}, {"cause", failure.what()}});
    }
  }
}

void Manager::take_in_imports() {
  for_each_import([this](const ImportOrder& order) {
    install(order.used_up.filename().string(), order);
    for (const Package& package : library()) {
      if (package.id != id_of(order.used_up)) continue;
      mark_present(job_.host, package);
      note_version(job_.host, package);
    }
  });
}

void Manager::download_all() {
  obtain_where([](const PackageStatus& status) { return status.is_lacking(); }, "download.none");
}

void Manager::update_all() {
  obtain_where([](const PackageStatus& status) { return status.state == State::outdated; },
               "update.none");
}

void Manager::obtain_where(bool (*is_due)(const PackageStatus&), const char* if_none) {
  std::vector<PackageStatus> due = examine_all();
  std::erase_if(due, std::not_fn(is_due));
  if (due.empty()) return job_.say(if_none);
  obtain(due);
}

void Manager::obtain(const std::vector<PackageStatus>& wanted) {
  std::size_t number = 0, done = 0;
  for (const auto& [package, state, obtainable] : wanted) {
    if (!obtainable) {
      job_.warn("download.no_link", {{"package", package.name}, {"id", package.id}});
      ++number;
      continue;
    }
    job_.say(package.download_link.empty() ? "download.restoring" : "download.starting",
             {{"number", ++number}, {"total", wanted.size()}, {"package", package.name}});
    try {
      const bool is_repair = state == State::incomplete;
      install(package.name, {.plan = reported(package.name, plan_import(folders_, fetch(package))),
                             .existing = is_repair ? Existing::keep : Existing::set_aside});
      mark_present(job_.host, package);
      if (!is_repair) note_version(job_.host, package);
      if (examine(job_.host, package).is_lacking()) {
        throw std::runtime_error("its zip lacks some of what the package file names");
      }
      ++done;
    } catch (const std::exception& failure) {
      job_.warn("download.failed", {{"package", package.name}, {"cause", failure.what()}});
    }
    if (job_.stop.stop_requested()) break;
  }
  job_.say("download.done", {{"done", done}, {"total", wanted.size()}});
  reload_what_changed();
}

void Manager::switch_to(const Package& package, bool enabled) {
  set_enabled(folders_, package, enabled);
  job_.say(enabled ? "package.switched_on" : "package.switched_off", {{"package", package.name}});
  content_changed_ = true;
  reload_what_changed();
}

void Manager::turn_on_models() {
  const Text name = job_.host.messages()("setup.models");
  install(name, {.plan = reported(name, plan_import(folders_, shipped_files(models_package))),
                 .existing = Existing::keep});
  reload_what_changed();
  if (!job_.host.service<models::Service>()) job_.host.enable_plugin("models", job_.reply);
}

rampart::ZipFiles Manager::fetch(const Package& package) const {
  if (package.download_link.empty()) return shipped_files(package.id);
  std::string zip;
  job_.download(package.download_link, [&](std::string_view bytes, auto total) {
    report_progress(job_, package.name, zip.size(), zip.size() + bytes.size(), total);
    zip += bytes;
  });
  return rampart::read_zip(zip);
}

ImportPlan Manager::reported(const Text& name, ImportPlan plan) const {
  if (!plan.ignored.empty()) {
    job_.warn("import.ignored", {{"name", name},
                                 {"count", plan.ignored.size()},
                                 {"first", content::quote(*plan.ignored.begin())}});
  }
  return plan;
}

void Manager::install(const Text& name, const ImportOrder& order) {
  const Imported imported = carry_out(folders_, order, job_.stop);
  for (const fs::path& target : imported.written) {
    (order.plan.parts.at(target).for_models ? models_changed_ : content_changed_) = true;
    // A package file that comes in a zip describes the content that it comes with.
    if (*target.lexically_relative(folders_.data).begin() == "content_packages") {
      forget_version(folders_, id_of(target));
    }
  }
  job_.say("import.done", {{"name", name}, {"count", imported.written.size()}});
  report_backup(job_, folders_, imported);
}

void Manager::reload_what_changed() const {
  const auto models = job_.host.service<models::Service>();
  if (models && models_changed_) models->reload(job_.reply);
  if (!content_changed_ || job_.stop.stop_requested()) return;
  try {
    // The content is checked first, since a failed restart would leave no /etd to try again with.
    content::load_content(folders_.data);
  } catch (const content::ConfigError& error) {
    return job_.warn("reload.refused", {{"cause", error.what()}});
  }
  if (job_.reply) return job_.host.reload(job_.reply);
  job_.say("import.restarting");
  job_.host.reload([](const Text&) {});
}

Text describe_models(const rampart::Host& host) {
  const auto models = host.service<models::Service>();
  if (!models) return host.messages()("setup.models.off");
  return host.messages()("setup.models.loaded", {{"count", models->count()}});
}

void manage(rampart::Host& host, rampart::Sender& sender, std::function<void(Manager&)> action) {
  run_job(host, sender, [action = std::move(action)](const BackgroundJob& job) {
    Manager manager{job};
    action(manager);
  });
}

}  // namespace etd::packages
