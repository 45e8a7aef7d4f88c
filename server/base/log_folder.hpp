#pragma once

#include <chrono>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace rampart::server::log {

/// Writes `latest.log`. Each start, each new day and each 10 MiB set that aside as
/// `2027-01-31-1.log.gz`, as on Paper.
class Folder {
 public:
  using Time = std::chrono::system_clock::time_point;

  /// Deletes what was set aside more than `max_days` ago, unless that is 0. Throws
  /// std::runtime_error if the log cannot be opened.
  Folder(std::filesystem::path path, int max_days, Time now);

  /// What the disk refuses is lost.
  void append(std::string_view line, Time time);

 private:
  std::filesystem::path latest() const { return path_ / "latest.log"; }
  void set_aside(Time now);
  void delete_old(Time now) const;

  std::filesystem::path path_;
  int max_days_;
  std::ofstream file_;
  /// The local date of the lines in `latest.log`.
  std::string day_;
  /// What has been written since the last attempt to set the file aside.
  std::size_t size_ = 0;
};

}  // namespace rampart::server::log
