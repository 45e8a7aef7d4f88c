#include "server/admin/console/console.hpp"

#include <future>

#include "protocol/types/split.hpp"
#include "protocol/types/strings.hpp"
#include "server/admin/console/line_editor.hpp"
#include "server/host/command/dispatch.hpp"
#include "server/host/travel/directory.hpp"

namespace rampart::server {
namespace {

constexpr std::size_t longest_line = 32767;

ConsoleSender console_sender() {
  return {"Server", log_message};
}

}  // namespace

void Console::submit(std::string line) const {
  if (line.size() > longest_line) {
    return log::warning("Ignored a console line of over {} bytes", longest_line);
  }
  control_.post([this, line = std::move(line)] {
    ConsoleSender console = console_sender();
    run(console, line);
  });
}

std::vector<std::string> Console::names_online() const {
  std::packaged_task query{[&directory = directory_] {
    std::vector<std::string> names;
    for (const auto& [id, entry] : directory.entries()) names.push_back(entry.claim.name);
    return names;
  }};
  auto names = query.get_future();
  control_.post(std::move(query));
  if (names.wait_for(std::chrono::seconds{1}) != std::future_status::ready) return {};
  return names.get();
}

void Console::read_terminal(StandardInput& input, log::Output& output) const {
  LineEditor editor{input, output, folder_ / ".console_history", [this](std::string_view typed) {
                      return complete(console_sender(), *registry_.current(), typed,
                                      names_online());
                    }};
  while (auto line = editor.read_line()) submit(std::move(*line));
}

void Console::read_pipe(StandardInput& input, const std::stop_token& stop) const {
  std::string line;
  while (const auto letter = input.next()) {
    if (letter == '\n') {
      submit(std::exchange(line, {}));
    } else if (line.size() <= longest_line) {
      line += *letter;
    }
  }
  if (!stop.stop_requested()) submit(line);
}

void log_message(const Text& message) {
  const std::string text = message.plain();
  for (const std::string_view line : split(text, '\n')) log::write(log::Level::info, line);
}

void Console::run(ConsoleSender& sender, std::string_view line) const {
  line = trimmed(line);
  if (line.starts_with('/')) line.remove_prefix(1);
  if (line.empty()) return;
  try {
    run_command({sender, nullptr, say_}, *registry_.current(), line);
  } catch (...) {
    log::error("/{} failed: {}", line, log::current_failure());
  }
}

std::jthread Console::read(log::Output& output) const {
  return std::jthread{[this, &output](const std::stop_token& stop) {
    StandardInput input{stop};
    LineEditor::has_terminal() ? read_terminal(input, output) : read_pipe(input, stop);
  }};
}

}  // namespace rampart::server
