#include "server/runtime/log.hpp"

#include <spdlog/async.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <array>

namespace rampart::server::log {
namespace {

constexpr std::size_t queued_lines = 1024;

std::string without_controls(std::string_view line) {
  std::string safe;
  unsigned char previous = 0;
  for (const unsigned char byte : line) {
    const bool c1_control = previous == 0xC2 && byte >= 0x80 && byte < 0xA0;
    if (c1_control) safe.pop_back();
    if (c1_control || byte < 0x20 || byte == 0x7F) {
      safe += fmt::format("\\x{:02x}", byte);
    } else {
      safe += static_cast<char>(byte);
    }
    previous = byte;
  }
  return safe;
}

/// Counts faults on the thread that logs them, and passes every line on.
class Counter final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
 public:
  Counter(std::shared_ptr<spdlog::logger> next, std::shared_ptr<std::atomic<int>> faults)
      : next_(std::move(next)), faults_(std::move(faults)) {}

 private:
  void sink_it_(const spdlog::details::log_msg& line) override {
    if (line.level >= spdlog::level::warn) ++*faults_;
    next_->log(line.level, line.payload);
  }
  void flush_() override {}

  std::shared_ptr<spdlog::logger> next_;
  std::shared_ptr<std::atomic<int>> faults_;
};

}  // namespace

Output::Output() {
  spdlog::init_thread_pool(queued_lines, 1);
  const auto writer = spdlog::stdout_color_mt<spdlog::async_factory>("writer");
  spdlog::set_default_logger(
      std::make_shared<spdlog::logger>("rampart", std::make_shared<Counter>(writer, faults_)));
  spdlog::set_pattern("[%H:%M:%S %^%l%$] %v");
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
