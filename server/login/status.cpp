#include "server/login/status.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "plugins/api/files.hpp"
#include "protocol/codec/numbers.hpp"
#include "protocol/types/utf8.hpp"
#include "server/base/crypto.hpp"
#include "server/base/log.hpp"
#include "server/host/travel/directory.hpp"
#include "server/login/motd.hpp"

namespace rampart::server {
namespace {

using Json = nlohmann::json;
using namespace std::string_view_literals;

constexpr std::size_t sample_size = 12;
// The icon must fit the answer's one string of 32,767 characters, and base 64 makes it a third
// larger.
constexpr std::size_t largest_icon = 18000;

std::string version_name() {
  return "Rampart " + release_range();
}

std::string read_icon(const std::filesystem::path& file) try {
  if (!std::filesystem::exists(file)) return {};
  if (std::filesystem::file_size(file) > largest_icon) {
    throw std::runtime_error(fmt::format(
        "it must be 64 by 64 pixels, in at most {} bytes; save it without metadata", largest_icon));
  }
  const std::string png = read_file(file);
  // These bytes are PNG's signature, then its first chunk up to a width and a height of 64.
  if (!png.starts_with("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x40\0\0\0\x40"sv)) {
    throw std::runtime_error("it must be a PNG image of 64 by 64 pixels");
  }
  return "data:image/png;base64," + base64(png);
} catch (const std::exception& failure) {
  log::warning("Skipped {}: {}", file.string(), failure.what());
  return {};
}

Json sample_of(const Directory& directory) {
  const auto& online = directory.entries();
  // UUIDs are spread evenly, so the players after a random UUID are a fair sample.
  auto next = online.lower_bound(random_uuid());
  Json sample = Json::array();
  for (; sample.size() < std::min(directory.shown_count(), sample_size); ++next) {
    if (next == online.end()) next = online.begin();
    if (directory.is_vanished(next->first)) continue;
    const Directory::Entry& player = next->second;
    sample.push_back({{"id", (player.allows_listing ? player.claim.id : Uuid{}).to_string()},
                      {"name", player.allows_listing ? player.claim.name : "Anonymous Player"}});
  }
  return sample;
}

void append_utf16(protocol::Buffer& out, std::string_view text) {
  const auto unit = [&](std::size_t value) {
    protocol::append_number(out, static_cast<std::uint16_t>(value));
  };
  unit(utf16_length(text));
  while (!text.empty()) {
    const char32_t character = take_character(text).value_or(U'?');
    if (character > 0xFFFF) unit(0xD800 + ((character - 0x10000) >> 10));
    unit(character > 0xFFFF ? 0xDC00 + (character & 0x3FF) : character);
  }
}

}  // namespace

std::string served_releases() {
  std::vector<std::string_view> releases;
  for (const protocol::Version& version : protocol::versions()) {
    releases.insert(releases.end(), version.releases.begin(), version.releases.end());
  }
  return fmt::to_string(fmt::join(releases, ", "));
}

std::string release_range() {
  const auto served = protocol::versions();
  return fmt::format("{}-{}", served.front().releases.front(), served.back().releases.back());
}

ServerList::ServerList(const std::filesystem::path& folder, const Settings& settings,
                       Directory& directory)
    : settings_(settings), directory_(directory), icon_(read_icon(folder / "server-icon.png")) {}

std::string ServerList::json(const protocol::Version& version) const {
  Json status{
      {"version", {{"name", version_name()}, {"protocol", version.protocol}}},
      {"players", {{"max", settings_.max_players}, {"online", directory_.shown_count()}}},
      {"description", motd_description(settings_.motd)},
  };
  if (!settings_.hide_online_players && directory_.shown_count() > 0) {
    status["players"]["sample"] = sample_of(directory_);
  }
  if (!icon_.empty()) status["favicon"] = icon_;
  return status.dump(-1, ' ', false, Json::error_handler_t::replace);
}

protocol::Buffer ServerList::legacy_answer(bool with_version) const {
  constexpr std::uint8_t kick_packet = 0xFF;
  std::vector fields{plain_motd(settings_.motd), std::to_string(directory_.shown_count()),
                     std::to_string(settings_.max_players)};
  // No old client has protocol 127, so each shows the version's name as that of another release.
  if (with_version) fields.insert(fields.begin(), {"§1", "127", version_name()});
  protocol::Buffer answer;
  answer.push_back(kick_packet);
  append_utf16(answer, fmt::to_string(fmt::join(fields, with_version ? "\0"sv : code_mark)));
  return answer;
}

}  // namespace rampart::server
