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
  const std::string name = log.filename().string();
  if (!fs::exists(database) || fs::is_empty(database)) {
    throw std::runtime_error(
        fmt::format("it is missing or empty, but {0} has saves for it; restore a backup, or delete "
                    "{0} to start afresh",
                    name));
  }
  if (!is_sound(header)) {
    throw std::runtime_error(fmt::format(
        "{0} is damaged; restore a backup, or delete {0} to go on without the latest saves", name));
  }
}

}  // namespace rampart::server
