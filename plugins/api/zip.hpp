#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

// These functions are slow, so do not call them in a tick. Each throws std::runtime_error with the
// cause, to which the caller adds the zip's name.
namespace rampart {

/// Maps each path to its content. A path is relative and has `/` between its parts, of which none
/// is empty, `.` or `..`.
using ZipFiles = std::map<std::string, std::string, std::less<>>;

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// The limits are checked against the zip's index before anything is unpacked.
struct ZipLimits {
  std::size_t entries = 65'535;
  std::size_t unpacked_bytes = 512 * mebibyte;
};

/// Returns all of the zip's files, without the entries of folders. Refuses a zip that is damaged,
/// encrypted or past the limits, or that has a path which could leave the folder that it is
/// unpacked in.
ZipFiles read_zip(std::string_view bytes, ZipLimits limits = {});
ZipFiles read_zip_file(const std::filesystem::path& path, ZipLimits limits = {});

/// A zip whose files are unpacked one at a time, as they are needed. It refuses what `read_zip`
/// does, though a damaged file only when that is read.
class ZipReader {
 public:
  /// The keys are paths, as in `ZipFiles`.
  using Sizes = std::map<std::string, std::size_t, std::less<>>;

  explicit ZipReader(const std::filesystem::path& path, ZipLimits limits = {});
  ZipReader(const ZipReader&) = delete;
  ~ZipReader();

  /// Returns the size that each file unpacks to.
  const Sizes& sizes() const { return sizes_; }
  /// `path` must be among those of `sizes`.
  std::string read(const std::string& path);

 private:
  struct Opened;

  std::unique_ptr<Opened> opened_;
  Sizes sizes_;
};

/// The same files give the same bytes, at any time and in any time zone. `files` must not be empty.
std::string write_zip(const ZipFiles& files);

}  // namespace rampart
