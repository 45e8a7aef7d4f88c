#pragma once

#include <functional>
#include <string>
#include <thread>

#include "plugins/api/sender.hpp"

namespace rampart::server {

/// The operator at standard input, who is answered in the log.
class ConsoleSender final : public Sender {
 public:
  virtual ~ConsoleSender() = default;

  std::string_view name() const override { return "Server"; }
  bool has_permission(std::string_view /*permission*/) const override { return true; }
  void send_message(const Text& message) override;
  Reply reply_later() override;
};

/// Calls `on_command` for each line of standard input, until that ends or the thread is stopped.
/// It has a thread because a loop would make the terminal non-blocking, for the log and the shell.
std::jthread read_console(std::function<void(std::string)> on_command);

}  // namespace rampart::server
