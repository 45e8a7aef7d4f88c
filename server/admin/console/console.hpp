#pragma once

#include <filesystem>
#include <string>
#include <thread>

#include "plugins/api/messages.hpp"
#include "server/base/log.hpp"
#include "server/base/loop.hpp"
#include "server/host/command/console_sender.hpp"
#include "server/host/registry.hpp"

namespace rampart::server {

class Directory;
class StandardInput;

/// Writes each line of `message` to the log.
void log_message(const Text& message);

/// Runs operators' commands on the control thread.
class Console {
 public:
  Console(const std::filesystem::path& folder, const Messages& say, Loop& control,
          Registry& registry, Directory& directory)
      : folder_(folder), say_(say), control_(control), registry_(registry), directory_(directory) {}

  /// Call it on the control thread. The line may have a slash, or be blank.
  void run(ConsoleSender& sender, std::string_view line) const;
  /// Runs each line of standard input, until that ends or the thread is stopped. On a terminal,
  /// lines can be edited. It reads on a thread because an event loop would make the terminal
  /// non-blocking, for the log and the shell too.
  std::jthread read(log::Output& output) const;

 private:
  void submit(std::string line) const;
  /// Returns no names if the control thread is too busy to answer.
  std::vector<std::string> names_online() const;
  void read_terminal(StandardInput& input, log::Output& output) const;
  void read_pipe(StandardInput& input, const std::stop_token& stop) const;

  const std::filesystem::path& folder_;
  const Messages& say_;
  Loop& control_;
  Registry& registry_;
  Directory& directory_;
};

}  // namespace rampart::server
