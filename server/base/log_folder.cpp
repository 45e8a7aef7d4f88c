#include "server/base/log_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <cstring>
#include <ctime>
#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "protocol/types/strings.hpp"
#include "server/base/descriptor.hpp"

namespace rampart::server::log {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_file = 10 << 20;
constexpr std::string_view archive_ending = ".log.gz";

/// Such dates sort as texts.
std::string local_date(Folder::Time time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  localtime_r(&seconds, &local);
  return fmt::format("{:04}-{:02}-{:02}", local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

struct Archive {
  fs::path path;
  std::string day;
  std::uint32_t number;
};

std::optional<Archive> archive_at(const fs::path& path) {
  constexpr std::string_view shape = "0000-00-00-";
  const std::string name = path.filename();
  if (name.size() <= shape.size() + archive_ending.size() || !name.ends_with(archive_ending)) {
    return std::nullopt;
  }
  const auto fits = [](char wanted, char letter) {
    return wanted == '0' ? letter >= '0' && letter <= '9' : letter == wanted;
  };
  const auto number = parse_number<std::uint32_t>(std::string_view{name}.substr(
      shape.size(), name.size() - shape.size() - archive_ending.size()));
  if (!number || !std::equal(shape.begin(), shape.end(), name.begin(), fits)) return std::nullopt;
  return Archive{path, name.substr(0, shape.size() - 1), *number};
}

std::vector<Archive> archives_in(const fs::path& folder) {
  std::vector<Archive> archives;
  for (const fs::path& path : fs::directory_iterator{folder}) {
    if (auto archive = archive_at(path)) archives.push_back(std::move(*archive));
  }
  return archives;
}

fs::path next_archive(const fs::path& folder, const std::string& day) {
  std::uint64_t last = 0;
  for (const Archive& archive : archives_in(folder)) {
    if (archive.day == day) last = std::max<std::uint64_t>(last, archive.number);
  }
  return folder / fmt::format("{}-{}{}", day, last + 1, archive_ending);
}

/// Returns once `target` is whole and on disk.
void write_gzip(const fs::path& source, const fs::path& target) {
  const auto check = [](bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
  };
  std::ifstream in{source, std::ios::binary};
  check(in.is_open());
  // The level is a low one, since lines wait meanwhile.
  std::unique_ptr<gzFile_s, int (*)(gzFile)> out{gzopen(target.c_str(), "wbe3"), gzclose};
  check(out != nullptr);
  std::vector<char> piece(64 << 10);
  while (in.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    check(gzwrite(out.get(), piece.data(), static_cast<unsigned>(in.gcount())) > 0);
  }
  check(!in.bad() && gzclose(out.release()) == Z_OK);
  check(fsync(Descriptor{open(target.c_str(), O_RDONLY | O_CLOEXEC)}.get()) == 0);
}

}  // namespace

Folder::Folder(fs::path path, int max_days, Time now)
    : path_(std::move(path)), max_days_(max_days) {
  fs::create_directories(path_);
  file_.open(latest(), std::ios::app);
  if (!file_) {
    throw std::runtime_error(
        fmt::format("cannot write {}: {}", latest().string(), std::strerror(errno)));
  }
  day_ = local_date(std::chrono::time_point_cast<Time::duration>(
      std::chrono::file_clock::to_sys(fs::last_write_time(latest()))));
  set_aside(now);
}

void Folder::append(std::string_view line, Time time) {
  // Lines of several threads may come slightly out of order, so only a later date counts.
  if (size_ + line.size() > largest_file || local_date(time) > day_) set_aside(time);
  size_ += line.size();
  file_.clear();
  file_ << line << std::flush;
}

void Folder::set_aside(Time now) {
  const std::string day = std::exchange(day_, local_date(now));
  const fs::path partial = path_ / "latest.log.gz.part";
  size_ = 0;
  try {
    fs::create_directories(path_);
    if (fs::is_regular_file(latest()) && !fs::is_empty(latest())) {
      write_gzip(latest(), partial);
      fs::rename(partial, next_archive(path_, day));
      fs::remove(latest());
    }
    file_ = std::ofstream{latest(), std::ios::app};
    delete_old(now);
  } catch (const std::exception& failure) {
    // The lines stay where they are, and go into the next archive.
    std::error_code ignored;
    fs::remove(partial, ignored);
    file_.clear();
    file_ << "Could not put the logs in order: " << failure.what() << '\n' << std::flush;
  }
}

void Folder::delete_old(Time now) const {
  if (max_days_ == 0) return;
  const std::string oldest_kept = local_date(now - std::chrono::days{max_days_});
  for (const Archive& archive : archives_in(path_)) {
    if (archive.day < oldest_kept) fs::remove(archive.path);
  }
}

}  // namespace rampart::server::log
