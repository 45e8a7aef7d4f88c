#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

// These take time, so a tick calls none. Each throws std::runtime_error with the cause; the caller
// knows the zip's name, and adds it.
namespace rampart {

/// Contents by path. A path is relative, has `/` between its parts, and none is empty, `.` or `..`.
using ZipFiles = std::map<std::string, std::string, std::less<>>;

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// Checked against the zip's index before anything is unpacked.
struct ZipLimits {
  std::size_t entries = 65'535;
  std::size_t unpacked_bytes = 512 * mebibyte;
};

/// All files or none: refuses a zip that is damaged, encrypted or past the limits, or that has a
/// path that could leave the folder it is unpacked in. Folders' own entries are left out.
ZipFiles read_zip(std::string_view bytes, ZipLimits limits = {});
ZipFiles read_zip_file(const std::filesystem::path& path, ZipLimits limits = {});

/// The same files give the same bytes, at any time and in any time zone. There must be some.
std::string write_zip(const ZipFiles& files);

}  // namespace rampart
