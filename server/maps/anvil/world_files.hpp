#pragma once

#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "plugins/api/zip.hpp"

// These throw std::runtime_error with the cause, to which the caller adds the file's name.
namespace rampart::server::anvil {

/// A file on the disk, or the unpacked bytes of one.
class InputFile {
 public:
  explicit InputFile(const std::filesystem::path& path);
  explicit InputFile(std::string bytes) : size_(bytes.size()), bytes_(std::move(bytes)) {}

  std::uintmax_t size() const { return size_; }
  std::string read(std::size_t offset, std::size_t size);

 private:
  std::uintmax_t size_;
  std::ifstream stream_;
  std::string bytes_;
};

/// The files in a folder or a zip. Their paths are relative to that.
class WorldFiles {
 public:
  /// This many bytes of a zip are held for each file that is open.
  static constexpr std::size_t max_zipped_file = 128 * mebibyte;

  explicit WorldFiles(std::filesystem::path folder_or_zip);

  /// Returns the path that an operator knows the file by.
  std::filesystem::path shown(const std::filesystem::path& file) const;
  bool has(const std::filesystem::path& file) const;
  /// Returns nothing if the file is not there.
  std::optional<InputFile> open(const std::filesystem::path& file);
  /// Returns the sorted paths of the files that could be part of a map.
  std::vector<std::filesystem::path> list() const;

 private:
  std::filesystem::path root_;
  std::unique_ptr<ZipReader> zip_;
};

}  // namespace rampart::server::anvil
