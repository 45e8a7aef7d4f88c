#pragma once

#include <fmt/core.h>

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "plugins/api/log_level.hpp"

namespace rampart::server::log {

class Writer;

/// While it lives, a thread of its own writes the log, so that no tick waits for the terminal.
class Output {
 public:
  Output();
  Output(const Output&) = delete;
  ~Output();

  /// From now on also writes to `folder`/latest.log, after setting the last one aside. Older logs
  /// are kept for `max_days`, or for ever if that is 0.
  void keep_in(const std::filesystem::path& folder, int max_days);
  /// From now on each line is printed through `printer`, which can so clear and redraw a prompt
  /// around it. Once this returns, the previous printer is no longer running.
  using Printer = std::function<void(const std::function<void()>& print)>;
  void print_through(Printer printer);

  /// Returns how many warnings and errors have been logged.
  int faults() const { return *faults_; }

 private:
  std::shared_ptr<Writer> writer_;
  std::shared_ptr<std::atomic<int>> faults_ = std::make_shared<std::atomic<int>>();
};

using Level = LogLevel;

/// Writes one line. Control characters are escaped, so that a player's text cannot forge another.
void write(Level level, std::string_view line);

template <class... Arguments>
void info(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  write(Level::info, fmt::format(format, std::forward<Arguments>(arguments)...));
}

template <class... Arguments>
void warning(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  write(Level::warning, fmt::format(format, std::forward<Arguments>(arguments)...));
}

template <class... Arguments>
void error(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  write(Level::error, fmt::format(format, std::forward<Arguments>(arguments)...));
}

/// Returns the message of the current exception. Call it inside a `catch`.
std::string current_failure();

}  // namespace rampart::server::log
