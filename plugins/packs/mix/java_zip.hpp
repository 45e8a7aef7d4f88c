#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plugins/api/zip.hpp"

namespace packs {

struct JavaZip {
  /// A path may have any form, even one that leads out of a folder, so never unpack these to disk.
  rampart::ZipFiles files;
  /// Java would fail on these entries alone.
  std::vector<std::string> unreadable;
  /// These files have a wrong CRC although most others' is right, which no protection explains.
  std::vector<std::string> suspect;
};

/// Reads a zip as Java's ZipFile, and so a client, does. "Protected" packs lie in every field that
/// Java ignores: CRCs, unpacked sizes, counts, disk numbers and nearly all of the local headers.
/// Throws std::runtime_error if neither Java nor `read_zip` could open it, or past the limits.
JavaZip read_like_java(std::string_view bytes, rampart::ZipLimits limits);

}  // namespace packs
