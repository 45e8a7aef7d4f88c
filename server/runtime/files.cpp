#include "server/runtime/files.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <vector>

#include "server/runtime/descriptor.hpp"

namespace rampart::server {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void fail(const std::string& action, const fs::path& path) {
  throw std::system_error(errno, std::generic_category(), "cannot " + action + " " + path.string());
}

Descriptor write_file(const fs::path& path, std::string_view content) {
  Descriptor file{open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)};
  if (!file) fail("write", path);
  while (!content.empty()) {
    const auto written = write(file.get(), content.data(), content.size());
    if (written < 0) fail("write", path);
    content.remove_prefix(written);
  }
  return file;
}

}  // namespace

std::string read_file(const fs::path& path) {
  std::ifstream file{path, std::ios::binary};
  if (!file) fail("read", path);
  std::string content(fs::file_size(path), '\0');
  if (!file.read(content.data(), std::ssize(content))) fail("read", path);
  return content;
}

void replace_file(const fs::path& path, std::string_view content) {
  const fs::path draft = path.string() + ".new";
  if (fsync(write_file(draft, content).get()) != 0) fail("write", draft);
  fs::rename(draft, path);
}

void write_defaults(const fs::path& folder, std::span<const EmbeddedFile> defaults) {
  std::vector<EmbeddedFile> missing;
  std::ranges::copy_if(defaults, std::back_inserter(missing), [&](const EmbeddedFile& file) {
    const fs::path top = file.path.substr(0, file.path.find('/'));
    return top != "lang" && !fs::exists(folder / top);
  });
  for (const EmbeddedFile& file : missing) {
    fs::create_directories((folder / file.path).parent_path());
    write_file(folder / file.path, file.content);
  }
}

}  // namespace rampart::server
