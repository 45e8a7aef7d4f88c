#include "server/admin/console.hpp"

#include <poll.h>
#include <sys/eventfd.h>

#include <array>
#include <cerrno>
#include <ranges>

#include "server/runtime/descriptor.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/strings.hpp"

namespace rampart::server {
namespace {

constexpr std::size_t longest_line = 32767;

void print(const Text& message) {
  const std::string text = message.plain();
  for (const auto line : std::views::split(text, '\n')) {
    log::write(log::Level::info, {line.begin(), line.end()});
  }
}

/// Empty at the end of the input, or once `stopped` is signalled.
std::string next_input(const Descriptor& stopped) {
  for (std::array<char, 4096> buffer{};;) {
    std::array sources{pollfd{STDIN_FILENO, POLLIN}, pollfd{stopped.get(), POLLIN}};
    if (poll(sources.data(), sources.size(), -1) < 0) continue;
    if (sources[1].revents != 0) return {};
    const auto size = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (size >= 0) return {buffer.begin(), buffer.begin() + size};
    if (errno != EINTR && errno != EAGAIN) return {};
  }
}

void submit(std::string_view line, const std::function<void(std::string)>& on_command) {
  if (line.size() > longest_line) {
    log::warning("Ignored a console line of over {} bytes", longest_line);
    return;
  }
  line = trimmed(line);
  if (line.starts_with('/')) line.remove_prefix(1);
  if (!line.empty()) on_command(std::string{line});
}

}  // namespace

void ConsoleSender::send_message(const Text& message) {
  print(message);
}

Reply ConsoleSender::reply_later() {
  return print;
}

std::jthread read_console(std::function<void(std::string)> on_command) {
  return std::jthread{[on_command = std::move(on_command)](const std::stop_token& stop) {
    const Descriptor stopped{eventfd(0, EFD_CLOEXEC)};
    const std::stop_callback wake{stop, [&] { eventfd_write(stopped.get(), 1); }};
    std::string line;
    for (auto input = next_input(stopped); !input.empty(); input = next_input(stopped)) {
      for (const char letter : input) {
        if (letter == '\n') {
          submit(std::exchange(line, {}), on_command);
        } else if (line.size() <= longest_line) {
          line += letter;
        }
      }
    }
    if (!stop.stop_requested()) submit(line, on_command);
  }};
}

}  // namespace rampart::server
