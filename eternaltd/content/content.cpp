#include "eternaltd/content/content.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "eternaltd/content/config_reader.hpp"
#include "eternaltd/content/level_reader.hpp"
#include "eternaltd/content/limits.hpp"
#include "eternaltd/content/spelling.hpp"

namespace etd::content {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view extension = ".yml";

std::string id_of(std::string_view file_name) {
  std::string id = lower_case(trimmed(file_name));
  if (id.ends_with(extension)) id.resize(id.size() - extension.size());
  return id;
}

/// Players type the id as one word of a command.
void check_level_id(const std::string& id) {
  const bool is_word = std::ranges::all_of(
      id, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-' || c == '.'; });
  if (is_word && id.size() <= limits::id_length) return;
  throw Fault(0, fmt::format("rename it: a level's file name has at most {} of a-z, 0-9, '_', '-' "
                             "and '.'",
                             limits::id_length));
}

/// One pass over a data folder. A waves file is read once, however many levels name it.
class Loader {
 public:
  explicit Loader(fs::path folder) : folder_(std::move(folder)), wave_files_(list("waves")) {}

  Content take_content() { return std::move(content_); }

  /// The `.yml` files of a subfolder, by id.
  std::map<std::string, fs::path> list(const fs::path& subfolder) {
    std::error_code error;
    std::vector<fs::path> paths{fs::directory_iterator{folder_ / subfolder, error}, {}};
    if (error) report_on(subfolder).fail({0, "cannot be read: " + error.message()});
    std::ranges::sort(paths);

    std::map<std::string, fs::path> files;
    for (const fs::path& path : paths) {
      const std::string name = path.filename();
      const std::string ending = lower_case(path.extension().string());
      if (name.starts_with('.')) continue;
      const Report report = report_on(subfolder / name);
      if (ending == ".yaml" || ending == ".txt") report.warn(0, "is not read: only .yml files are");
      if (ending != extension) continue;
      if (const auto [first, is_new] = files.emplace(id_of(name), subfolder / name); !is_new) {
        report.fail({0, fmt::format("differs from {} in letter case only; rename one",
                                    quote(first->second.filename().string()))});
      }
    }
    return files;
  }

  void load_config() {
    const Report report = report_on("config.yml");
    try {
      balance_ = read_config(read_document(folder_ / report.file), report);
    } catch (const Fault& fault) {
      report.fail(fault);
      throw ConfigError(content_.problems.back());
    }
  }

  /// False if the level is disabled, which is no problem.
  bool load_level(const fs::path& file) {
    const Report report = report_on(file);
    try {
      const std::string id = id_of(file.filename().string());
      check_level_id(id);
      const FindWaves find = [this](const YamlNode& name) -> auto& { return waves_named(name); };
      std::optional<LevelFile> level =
          read_level(id, read_document(folder_ / file), balance_, find, report);
      if (!level) return false;
      content_.levels.push_back(std::move(*level));
    } catch (const Fault& fault) {
      report.fail(fault);
    }
    return true;
  }

  Report report_on(const fs::path& file) { return {file.string(), content_.problems}; }

 private:
  const WavesFile& waves_named(const YamlNode& name) {
    const std::string id = id_of(text_of(name));
    const auto file = wave_files_.find(id);
    if (file == wave_files_.end()) {
      std::vector<std::string_view> ids;
      for (const auto& [known, path] : wave_files_) ids.push_back(known);
      throw Fault(name.line,
                  "there is no " + quote(name.text) + " in waves/" + suggestion(id, ids));
    }
    const auto [waves, is_new] = waves_.try_emplace(id);
    if (is_new) waves->second = load_waves(file->second);
    if (!waves->second)
      throw Fault(name.line, "skipped, as " + file->second.string() + " is broken");
    return *waves->second;
  }

  std::optional<WavesFile> load_waves(const fs::path& file) {
    const Report report = report_on(file);
    try {
      return read_waves(read_document(folder_ / file), report);
    } catch (const Fault& fault) {
      report.fail(fault);
      return std::nullopt;
    }
  }

  fs::path folder_;
  Content content_;
  Balance balance_;
  std::map<std::string, fs::path> wave_files_;
  /// Empty for a file that is broken.
  std::map<std::string, std::optional<WavesFile>> waves_;
};

}  // namespace

const LevelFile* Content::find(std::string_view id) const {
  const auto found = std::ranges::find(levels, id_of(id), &LevelFile::id);
  return found == levels.end() ? nullptr : &*found;
}

Content load_content(const fs::path& folder) {
  Loader loader{folder};
  loader.load_config();
  for (const auto& [id, file] : loader.list("levels")) loader.load_level(file);
  return loader.take_content();
}

Content load_level(const fs::path& file) {
  const fs::path whole = fs::absolute(file).lexically_normal();
  const fs::path folder = whole.parent_path().parent_path();
  const fs::path within = whole.lexically_relative(folder);
  Loader loader{folder};
  if (fs::exists(folder / "config.yml")) loader.load_config();
  if (!loader.load_level(within)) {
    loader.report_on(within).fail({0, "this level or its waves file has 'isEnabled: false'"});
  }
  return loader.take_content();
}

}  // namespace etd::content
