#include "eternaltd/packages/folders.hpp"

#include "eternaltd/content/spelling.hpp"

namespace etd::packages {
namespace fs = std::filesystem;

fs::path Folders::models() const {
  const fs::path old = models_plugin() / "Models";
  return fs::is_directory(old) ? old : models_plugin() / "models";
}

std::string Folders::shown(const fs::path& path) const {
  return path.lexically_relative(server());
}

fs::path in_any_case(const fs::path& path) {
  if (fs::exists(path) || !fs::is_directory(path.parent_path())) return path;
  const std::string wanted = content::lower_case(path.filename().string());
  for (const fs::path& sibling : fs::directory_iterator{path.parent_path()}) {
    if (content::lower_case(sibling.filename().string()) == wanted) return sibling;
  }
  return path;
}

}  // namespace etd::packages
