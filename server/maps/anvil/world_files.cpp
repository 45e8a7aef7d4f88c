#include "server/maps/anvil/world_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <stdexcept>

#include "server/maps/anvil/decompressor.hpp"

namespace rampart::server::anvil {
namespace fs = std::filesystem;
namespace {

constexpr ZipLimits world_zip_limits{.unpacked_bytes = 2048 * mebibyte};
/// This reaches the regions of `<wrapper>/<world>/dimensions/minecraft/<name>/region`.
constexpr int deepest_folder = 6;
constexpr std::size_t max_listed_files = 200'000;

/// These may have very many files, or files that look like those of a map.
bool is_passed_over(const fs::path& name) {
  constexpr std::string_view names[] = {"__MACOSX",  "advancements", "data",
                                        "datapacks", "entities",     "playerdata",
                                        "players",   "poi",          "stats"};
  return name.native().starts_with('.') || std::ranges::count(names, name.native()) != 0;
}

/// Paper names a dimension's folder after its world, which may well be called `stats`.
bool is_passed_over(const fs::path& folder, const fs::path& name) {
  return is_passed_over(name) && folder.filename() != "minecraft";
}

bool is_listed(const fs::path& file) {
  fs::path folder;
  for (const fs::path& name : file) {
    if (is_passed_over(folder, name)) return false;
    folder /= name;
  }
  return std::distance(file.begin(), file.end()) <= deepest_folder + 1;
}

void list_folder(const fs::path& root, const fs::path& folder, std::vector<fs::path>& files,
                 std::size_t& seen) {
  for (const fs::directory_entry& entry :
       fs::directory_iterator{root / folder, fs::directory_options::skip_permission_denied}) {
    if (++seen > max_listed_files) {
      throw std::runtime_error(fmt::format("it has more than {} files", max_listed_files));
    }
    const fs::path path = folder / entry.path().filename();
    if (!is_listed(path)) continue;
    if (std::error_code counts_as_a_file; entry.is_directory(counts_as_a_file)) {
      list_folder(root, path, files, seen);
    } else {
      files.push_back(path);
    }
  }
}

}  // namespace

InputFile::InputFile(const fs::path& path)
    : size_(fs::file_size(path)), stream_(path, std::ios::binary) {
  if (!stream_) throw std::system_error(errno, std::generic_category(), "it cannot be opened");
}

std::string InputFile::read(std::size_t offset, std::size_t size) {
  if (offset + size > size_) throw std::runtime_error("the file is cut short");
  if (!stream_.is_open()) return bytes_.substr(offset, size);
  std::string bytes(size, '\0');
  stream_.clear();
  stream_.seekg(static_cast<std::streamoff>(offset));
  if (!stream_.read(bytes.data(), std::ssize(bytes))) throw std::runtime_error("reading failed");
  return bytes;
}

WorldFiles::WorldFiles(fs::path folder_or_zip) : root_(std::move(folder_or_zip)) {
  if (!fs::is_directory(root_)) zip_ = std::make_unique<ZipReader>(root_, world_zip_limits);
}

fs::path WorldFiles::shown(const fs::path& file) const {
  return file.empty() ? root_ : root_ / file;
}

bool WorldFiles::has(const fs::path& file) const {
  return zip_ ? zip_->sizes().contains(file.native()) : fs::exists(root_ / file);
}

std::optional<InputFile> WorldFiles::open(const fs::path& file) {
  if (!has(file)) return std::nullopt;
  if (!zip_) return InputFile{root_ / file};
  check_data_size(zip_->sizes().at(file.native()), max_zipped_file);
  return InputFile{zip_->read(file.native())};
}

std::vector<fs::path> WorldFiles::list() const {
  std::vector<fs::path> files;
  if (zip_) {
    for (const auto& [path, size] : zip_->sizes()) {
      if (is_listed(path)) files.emplace_back(path);
    }
  } else {
    std::size_t seen = 0;
    list_folder(root_, {}, files, seen);
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace rampart::server::anvil
