#include "server/host/defaults.hpp"

#include <set>

#include "plugins/api/files.hpp"
#include "protocol/types/strings.hpp"
#include "server/host/languages.hpp"

namespace rampart::server {
namespace fs = std::filesystem;

void write_defaults(const fs::path& folder, std::span<const EmbeddedFile> defaults) {
  std::set<std::string> skipped{"lang", "builtin"};
  if (fs::exists(folder)) {
    for (const fs::path& entry : fs::directory_iterator{folder}) {
      // An operator's `Levels/` stands for `levels/`, but their `Server.properties` is not read.
      const std::string name = entry.filename().string();
      skipped.insert(fs::is_directory(entry) ? lower_case(name) : name);
    }
  }
  std::set<std::string> begun;
  try {
    for (const EmbeddedFile& file : defaults) {
      const std::string top{file.path.substr(0, file.path.find('/'))};
      if (skipped.contains(top)) continue;
      begun.insert(top);
      write_file(folder / file.path, file.content);
    }
  } catch (const std::exception&) {
    // The next start would take what a full disk has cut short for the operator's own.
    std::error_code ignored;
    for (const std::string& top : begun) fs::remove_all(folder / top, ignored);
    throw;
  }
  write_language_references(defaults, folder);
}

}  // namespace rampart::server
