#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "eternaltd/admin/packages/folders.hpp"
#include "plugins/api/zip.hpp"

namespace etd::packages {

/// What is put in place as a whole: a file, or a world's folder, since old and new chunks must not
/// mix.
struct Part {
  /// The keys are paths inside the part. A part that is a single file has one empty key.
  rampart::ZipFiles files;
  /// It belongs to the plugin `models`.
  bool for_models = false;
};

struct ImportPlan {
  /// The keys are the paths at which the parts will be installed.
  std::map<std::filesystem::path, Part> parts;
  /// The names at the zip's top that mean nothing here.
  std::set<std::string> ignored;
};

/// Finds the place of each file of a zip, and changes nothing. Throws std::runtime_error with the
/// cause if the zip is for another plugin, has nothing for this one, or oversteps its folders.
ImportPlan plan_import(const Folders& folders, rampart::ZipFiles files);
/// Does the same for a file in `imports/`. A schematic, or a zip of a world alone, goes to
/// `worlds/` under the file's name.
ImportPlan plan_dropped_file(const Folders& folders, const std::filesystem::path& file);

}  // namespace etd::packages
