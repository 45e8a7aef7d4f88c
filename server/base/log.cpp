#include "server/base/log.hpp"

#include <spdlog/async.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <array>
#include <chrono>
#include <thread>

#include "protocol/types/utf8.hpp"
#include "server/base/log_folder.hpp"

namespace rampart::server::log {
namespace {

constexpr std::size_t queued_lines = 1024;

/// Returns true for control characters, line separators, and what reorders text on the screen.
bool is_unsafe(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
         (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

std::string without_controls(std::string_view line) {
  std::string safe;
  while (!line.empty()) {
    const auto first_byte = static_cast<unsigned char>(line.front());
    const auto character = take_character(line);
    const std::uint32_t code = character.value_or(first_byte);
    if (character && !is_unsafe(code)) {
      append_utf8(safe, code);
    } else {
      safe += code > 0xFF ? fmt::format("\\u{:04x}", code) : fmt::format("\\x{:02x}", code);
    }
  }
  return safe;
}

/// Puts lines into the queue, on the thread that logs. A burst of lines waits for the writer. But a
/// terminal that nobody reads must not stop the games, so then lines are dropped until it catches
/// up.
class QueueSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
 public:
  QueueSink(const spdlog::sink_ptr& writer, std::shared_ptr<std::atomic<int>> faults)
      : next_(std::make_shared<spdlog::async_logger>(
            "writer", writer, queue_, spdlog::async_overflow_policy::overrun_oldest)),
        faults_(std::move(faults)) {}

 private:
  void sink_it_(const spdlog::details::log_msg& line) override {
    if (line.level >= spdlog::level::warn) ++*faults_;
    if (!has_room()) {
      ++dropped_;
      return;
    }
    if (const std::size_t dropped = dropped_.exchange(0)) {
      next_->warn("Dropped {} lines of the log, since standard output was not being read", dropped);
    }
    next_->log(line.level, line.payload);
  }
  void flush_() override {}

  bool has_room() {
    using namespace std::chrono;
    if (dropped_ > 0) return queue_->queue_size() == 0;
    // The last quarter of the queue is kept for other threads that pass this check at the same
    // time.
    if (queue_->queue_size() < queued_lines * 3 / 4) return true;
    const auto deadline = steady_clock::now() + milliseconds{500};
    while (queue_->queue_size() > queued_lines / 4) {
      if (steady_clock::now() > deadline) return false;
      std::this_thread::sleep_for(milliseconds{1});
    }
    return true;
  }

  std::shared_ptr<spdlog::details::thread_pool> queue_ =
      std::make_shared<spdlog::details::thread_pool>(queued_lines, 1);
  std::shared_ptr<spdlog::logger> next_;
  std::shared_ptr<std::atomic<int>> faults_;
  std::atomic<std::size_t> dropped_ = 0;
};

}  // namespace

/// Takes lines from the queue, and writes them to the terminal and, once it is open, to the file.
class Writer final : public spdlog::sinks::base_sink<std::mutex> {
 public:
  Writer() { screen_.set_pattern("[%H:%M:%S %^%l%$] %v"); }

  void keep_in(const std::filesystem::path& folder, int max_days) {
    const std::scoped_lock lock{mutex_};
    folder_.emplace(folder, max_days, std::chrono::system_clock::now());
    for (const auto& line : std::exchange(early_lines_, {})) keep(line);
  }
  void print_through(Output::Printer printer) {
    const std::scoped_lock lock{mutex_};
    printer_ = std::move(printer);
  }

 private:
  void sink_it_(const spdlog::details::log_msg& line) override {
    printer_ ? printer_([&] { screen_.log(line); }) : screen_.log(line);
    keep(line);
  }
  void keep(const spdlog::details::log_msg& line) {
    if (!folder_) {
      early_lines_.emplace_back(line);
      return;
    }
    spdlog::memory_buf_t text;
    file_format_.format(line, text);
    folder_->append({text.data(), text.size()}, line.time);
  }
  void flush_() override {}

  spdlog::sinks::stdout_color_sink_st screen_;
  spdlog::pattern_formatter file_format_{"[%Y-%m-%d %H:%M:%S %l] %v"};
  std::optional<Folder> folder_;
  std::vector<spdlog::details::log_msg_buffer> early_lines_;
  Output::Printer printer_;
};

Output::Output() : writer_(std::make_shared<Writer>()) {
  spdlog::set_default_logger(
      std::make_shared<spdlog::logger>("rampart", std::make_shared<QueueSink>(writer_, faults_)));
}

void Output::keep_in(const std::filesystem::path& folder, int max_days) {
  writer_->keep_in(folder, max_days);
}

void Output::print_through(Printer printer) {
  writer_->print_through(std::move(printer));
}

Output::~Output() {
  spdlog::shutdown();
}

void write(Level level, std::string_view line) {
  constexpr std::array levels{spdlog::level::info, spdlog::level::warn, spdlog::level::err};
  spdlog::log(levels.at(static_cast<std::size_t>(level)), without_controls(line));
}

std::string current_failure() {
  try {
    throw;
  } catch (const std::exception& failure) {
    return failure.what();
  } catch (...) {
    return "an exception of an unknown type";
  }
}

}  // namespace rampart::server::log
