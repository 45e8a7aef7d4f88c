#include "server/storage/write_ahead_log.hpp"

#include <endian.h>
#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <fstream>
#include <stdexcept>

namespace rampart::server {
namespace fs = std::filesystem;
namespace {

// As in section 4 of SQLite's file format: six big-endian words and their checksum.
using Header = std::array<std::uint32_t, 8>;
/// Its last bit is set if the checksum too takes the words as big-endian.
constexpr std::uint32_t magic = 0x377F0682;

bool is_sound(const Header& header) {
  const bool is_big_endian = (be32toh(header[0]) & 1) != 0;
  const auto word = [&](int at) {
    return is_big_endian ? be32toh(header[at]) : le32toh(header[at]);
  };
  std::uint32_t first = 0, second = 0;
  for (int at = 0; at < 6; at += 2) {
    first += word(at) + second;
    second += word(at + 1) + first;
  }
  return (be32toh(header[0]) & ~1U) == magic && be32toh(header[6]) == first &&
         be32toh(header[7]) == second;
}

}  // namespace

void check_write_ahead_log(const fs::path& database) {
  const fs::path log = fs::weakly_canonical(database).concat("-wal");
  std::ifstream stream{log, std::ios::binary};
  Header header{};
  stream.read(reinterpret_cast<char*>(header.data()), sizeof header);
  // The header is synced before any save follows it, so a power cut tears only that of an empty
  // log.
  if (stream.peek() == std::ifstream::traits_type::eof()) return;
  const bool is_orphan = !fs::exists(database) || fs::is_empty(database);
  if (!is_orphan && is_sound(header)) return;
  // Left where it is, it would be applied to a restored backup.
  throw std::runtime_error(
      fmt::format("{} {}; move it away, then restore a backup or go on without its saves",
                  log.filename().string(),
                  is_orphan ? "has saves, but the database is missing or empty" : "is damaged"));
}

}  // namespace rampart::server
