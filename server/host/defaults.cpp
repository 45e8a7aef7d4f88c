#include "server/host/defaults.hpp"

#include <algorithm>
#include <vector>

#include "plugins/api/files.hpp"
#include "server/host/languages.hpp"

namespace rampart::server {
namespace fs = std::filesystem;

void write_defaults(const fs::path& folder, std::span<const EmbeddedFile> defaults) {
  std::vector<EmbeddedFile> missing;
  std::ranges::copy_if(defaults, std::back_inserter(missing), [&](const EmbeddedFile& file) {
    const fs::path top = file.path.substr(0, file.path.find('/'));
    return top != "lang" && top != "builtin" && !fs::exists(folder / top);
  });
  for (const EmbeddedFile& file : missing) write_file(folder / file.path, file.content);
  write_language_references(defaults, folder);
}

}  // namespace rampart::server
