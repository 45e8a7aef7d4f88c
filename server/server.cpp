#include "server/server.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "plugins/api/files.hpp"
#include "server/admin/commands.hpp"
#include "server/admin/console.hpp"
#include "server/admin/operators.hpp"
#include "server/command/dispatch.hpp"
#include "server/host/defaults.hpp"
#include "server/host/languages.hpp"
#include "server/host/plugins.hpp"
#include "server/login/gate.hpp"
#include "server/login/status.hpp"
#include "server/net/farewells.hpp"
#include "server/player/directory.hpp"
#include "server/storage/storage.hpp"
#include "server/world/travel.hpp"

namespace rampart::server {
namespace fs = std::filesystem;
namespace {

Settings load_settings(const fs::path& folder, std::span<const EmbeddedFile> defaults) {
  constexpr std::string_view name = "server.properties";
  write_defaults(folder, defaults);
  const std::string text = read_file(folder / name);
  try {
    return parse_settings(std::ranges::find(defaults, name, &EmbeddedFile::path)->content, text);
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format("{}: {}", (folder / name).string(), failure.what()));
  }
}

/// Owns the parts. Each is declared after those that it needs.
class Server {
 public:
  Server(const fs::path& folder, std::span<const EmbeddedFile> defaults, bool checking)
      : folder_(folder),
        settings_(load_settings(folder, defaults)),
        say_(load_messages(defaults, folder)),
        operators_(folder / "ops.json"),
        storage_(folder / "rampart.db"),
        plugins_(services_, checking) {
    add(server_commands(services_, plugins_, [this] { stop(); }));
    add(player_commands(services_));
    owner_->name = "Rampart";
    registry_.set_active(*owner_, true);
  }

  ~Server() {
    travel_.join();
    plugins_.stop();
    storage_.finish();
  }

  void run(Clock::time_point launched) {
    control_.on_termination_signal([this] { stop(); });
    gate_.emplace(services_, codecs_);
    plugins_.start();
    travel_.prepare_hub();
    report_settings();
    const std::jthread console = read_console([this](std::string line) {
      control_.post([this, line = std::move(line)] { run_console_command(line); });
    });
    log::info("Listening on {} for Minecraft {}", gate_->address(), served_releases());
    log::info(R"(Done ({:.3f}s)! For help, type "help")",
              std::chrono::duration<double>{Clock::now() - launched}.count());
    control_.run();
  }

  void check() { plugins_.start(); }

 private:
  void add(std::vector<Command> commands) {
    for (Command& command : commands) commands_ += registry_.add(owner_, std::move(command));
  }

  void report_settings() const {
    if (!settings_.unused_keys.empty()) {
      log::warning("server.properties: these keys have no effect: {}",
                   fmt::to_string(fmt::join(settings_.unused_keys, ", ")));
    }
    if (!settings_.online_mode) log::warning("online-mode is off: anyone can join under any name");
  }

  void run_console_command(const std::string& line) try {
    ConsoleSender console;
    run_command({console, nullptr, say_}, *registry_.current(), line);
  } catch (...) {
    log::error("/{} failed: {}", line, log::current_failure());
  }

  /// Ends the control loop when every player is saved and has been told.
  void stop() {
    if (std::exchange(stopping_, true)) return;
    log::info("Stopping");
    const Text reason = say_("kick.stopping");
    gate_->close(reason);
    directory_.empty(reason, [this] { farewells_.when_done([this] { control_.stop(); }); });
  }

  const fs::path folder_;
  const Settings settings_;
  const Messages say_;
  const Services services_{folder_,   settings_,  say_,       control_,   storage_,
                           registry_, operators_, directory_, farewells_, travel_};
  const std::shared_ptr<Owner> owner_ = std::make_shared<Owner>();
  Registry registry_;
  Loop control_;
  Codecs codecs_;
  Operators operators_;
  Directory directory_{control_, say_};
  Farewells farewells_{control_, codecs_};
  std::optional<Gate> gate_;
  Travel travel_{services_, owner_};
  Storage storage_;
  Plugins plugins_;
  Handles commands_;
  bool stopping_ = false;
};

}  // namespace

void run_server(const fs::path& folder, std::span<const EmbeddedFile> defaults,
                Clock::time_point launched) {
  std::make_unique<Server>(folder, defaults, false)->run(launched);
  log::info("Stopped");
}

void check_server(const fs::path& folder, std::span<const EmbeddedFile> defaults) {
  std::make_unique<Server>(folder, defaults, true)->check();
}

}  // namespace rampart::server
