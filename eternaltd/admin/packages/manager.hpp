#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "eternaltd/admin/packages/background_job.hpp"
#include "eternaltd/admin/packages/importer.hpp"
#include "eternaltd/admin/packages/state.hpp"

namespace etd::packages {

/// Does one thing to the installed content and reloads what that concerns: this plugin, the models,
/// or neither. It reads the disk afresh, and blocks.
class Manager {
 public:
  explicit Manager(BackgroundJob job) : job_(std::move(job)), folders_{job_.host.data_folder()} {}

  std::vector<PackageStatus> examine_all() const;
  void list();

  /// Logs what is wrong with the package files and the zips, and changes nothing.
  void check();
  /// Logs what is wrong and imports the zips in `imports/`. Call it as the plugin starts.
  void start();
  /// Takes in `imports/`, then restarts the plugin in any case.
  void reload();

  void download_all();
  void update_all();
  /// Downloads or updates these packages. One that fails does not hold up the others.
  void obtain(const std::vector<PackageStatus>& wanted);
  void switch_to(const Package& package, bool enabled);
  /// Puts the shipped tower models that are missing in place, and enables the plugin `models`.
  void turn_on_models();

 private:
  std::vector<Package> library() const;
  void log_problems() const;
  /// Calls `use` for each zip in `imports/`, and reports those that fail.
  void for_each_import(const std::function<void(ImportOrder)>& use) const;
  void take_in_imports();
  void obtain_where(bool (*is_due)(const PackageStatus&), const char* if_none);
  rampart::ZipFiles fetch(const Package& package) const;
  /// Warns of what the plan ignores, and returns it.
  ImportPlan reported(const rampart::Text& name, ImportPlan plan) const;
  void install(const rampart::Text& name, const ImportOrder& order);
  void reload_what_changed() const;

  BackgroundJob job_;
  Folders folders_;
  bool content_changed_ = false;
  bool models_changed_ = false;
};

/// Says how many models have really loaded, which a package's marker does not tell.
rampart::Text describe_models(const rampart::Host& host);

/// Runs `action` in the background, and tells `sender` how it goes.
void manage(rampart::Host& host, rampart::Sender& sender, std::function<void(Manager&)> action);

}  // namespace etd::packages
