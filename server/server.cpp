#include "server/server.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/file.h>

#include <algorithm>
#include <array>
#include <climits>
#include <csignal>

#include "server/admin/backups.hpp"
#include "server/admin/commands.hpp"
#include "server/admin/console/console.hpp"
#include "server/admin/copying.hpp"
#include "server/admin/drain.hpp"
#include "server/admin/metrics/monitor.hpp"
#include "server/admin/metrics/watchdog.hpp"
#include "server/admin/moderation/moderation.hpp"
#include "server/admin/moderation/watch_command.hpp"
#include "server/admin/ping.hpp"
#include "server/admin/player_lookup.hpp"
#include "server/admin/query/query_server.hpp"
#include "server/admin/rcon/rcon.hpp"
#include "server/admin/saving.hpp"
#include "server/admin/waiting_limit.hpp"
#include "server/base/descriptor.hpp"
#include "server/base/settings/operator_files.hpp"
#include "server/host/access/access.hpp"
#include "server/host/command/descriptions.hpp"
#include "server/host/defaults.hpp"
#include "server/host/hub/compass.hpp"
#include "server/host/languages.hpp"
#include "server/host/network/invitation_network.hpp"
#include "server/host/network/mirrored_list.hpp"
#include "server/host/network/player_loader.hpp"
#include "server/host/network/roster.hpp"
#include "server/host/party/party_network.hpp"
#include "server/host/plugins.hpp"
#include "server/host/queue/queue_network.hpp"
#include "server/host/scores/board_upkeep.hpp"
#include "server/host/scores/remote_scores.hpp"
#include "server/host/tab_list_count.hpp"
#include "server/host/travel/directory.hpp"
#include "server/host/travel/travel.hpp"
#include "server/login/login_server.hpp"
#include "server/net/disconnect_queue.hpp"
#include "server/storage/postgres/shared_database.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {
namespace fs = std::filesystem;
namespace {

std::optional<std::string> variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value != nullptr ? std::optional<std::string>{value} : std::nullopt;
}

Settings read_settings(const fs::path& folder, std::span<const EmbeddedFile> defaults) {
  const fs::path file = folder / settings_file;
  return parse_settings(std::ranges::find(defaults, settings_file, &EmbeddedFile::path)->content,
                        read_operator_file(file), variable, folder);
}

Settings load_settings(const fs::path& folder, std::span<const EmbeddedFile> defaults) {
  write_defaults(folder, defaults);
  return read_settings(folder, defaults);
}

/// Two servers in one folder would overwrite each other's players. The lock ends with the process.
Descriptor lock_folder(const fs::path& folder) {
  fs::create_directories(folder);
  Descriptor lock{open(folder.c_str(), O_RDONLY | O_CLOEXEC)};
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw std::runtime_error(fmt::format("another server is running in {}", folder.string()));
  }
  return lock;
}

std::optional<Membership> membership_in(const Settings& settings) {
  if (!settings.database_url) return std::nullopt;
  std::array<char, HOST_NAME_MAX + 1> host{};
  gethostname(host.data(), HOST_NAME_MAX);
  const std::string name = settings.network_name.empty() ? host.data() : settings.network_name;
  if (!settings.network_address.empty() && !settings.accepts_transfers) {
    log::warning("network-address has no effect without accepts-transfers=true");
  }
  return Membership{
      *settings.database_url,
      {new_server_id(), name, settings.accepts_transfers ? settings.network_address : ""},
      settings.database_lease};
}

std::unique_ptr<Backend> open_database(const fs::path& folder,
                                       const std::optional<Membership>& membership) {
  if (!membership) return std::make_unique<DatabaseFile>(folder / database_file);
  // A player who joined now would get an empty save, which a later copy would take for the newer.
  if (fs::exists(fs::symlink_status(folder / database_file))) {
    throw std::runtime_error(fmt::format(
        "{} is here, but database-url would leave its data out; run rampart "
        "--copy-to-database first, or move the file away. If --copy-from-database made "
        "it, empty database-url instead: copying it back would restore what has been removed since",
        database_file));
  }
  return std::make_unique<SharedDatabase>(*membership);
}

/// Owns the parts. The storage comes after the workers, so that it ends first: its last jobs may
/// hold players who are on their way to one.
class Server {
 public:
  Server(const fs::path& folder, std::span<const EmbeddedFile> defaults, bool checking)
      : folder_(folder),
        settings_(load_settings(folder, defaults)),
        say_(load_messages(defaults, folder)),
        storage_(open_database(folder, membership_)),
        plugins_(
            {folder_, settings_, say_, control_, storage_, registry_, directory_, travel_, boards_},
            checking) {
    if (membership_) span_network();
    add(help_commands(say_, registry_));
    add(tick_commands(say_, travel_));
    add(plugin_commands(plugins_));
    add({backup_command(control_, backups_)});
    add(online_commands(say_, control_, directory_, peers_, roster_, storage_,
                        settings_.max_players));
    add(saving_.commands());
    add(shutdown_commands(control_, drain_, [this] { stop(); }));
    add({connect_command(settings_, say_, control_, directory_)});
    add(access_commands(say_, control_, access_, settings_, storage_, players_,
                        {folder_ / settings_file, plugins_.settings_mutex()}));
    add(player_commands(directory_));
    add_moderation();
    if (settings_.hub_compass) {
      compass_ =
          registry_.add(owner_, &Registrations::hub_furnishers, hub_compass(registry_, say_));
    }
    if (settings_.tab_list_count)
      tab_list_count_.emplace(say_, control_, directory_, registry_, owner_);
    owner_->name = "Rampart";
    registry_.set_active(*owner_, true);
  }

  ~Server() {
    if (!has_finished_) finish();
  }

  /// Returns whether all was saved.
  bool run(Clock::time_point launched, log::Output& output) {
    control_.on_termination_signal([this](int signal) {
      const bool drains = signal == SIGTERM && settings_.drain_on_sigterm;
      if (!drains || travel_.is_draining()) return stop();
      drain_.begin();
    });
    login_server_.emplace(LoginParts{settings_, say_, control_, storage_, admission_, directory_,
                                     disconnects_, travel_},
                          folder_, registry_, codecs_);
    if (settings_.query_port) {
      query_.emplace(settings_, control_, directory_, login_server_->address());
    }
    if (settings_.rcon) rcon_.emplace(settings_, control_, console_);
    if (settings_.metrics) {
      monitor_.emplace(control_, directory_, travel_, *settings_.metrics, watchdog_, peers_,
                       login_server_->tally(), codecs_);
    }
    const bool is_first_start = !fs::exists(folder_ / "logs");
    // The log file opens after the ports, so that a start that cannot listen rotates no log away.
    output.keep_in(folder_ / "logs", settings_.max_log_days);
    if (membership_) peers_.join(*membership_);
    end_games_past(settings_.max_waiting_bytes, say_, control_, storage_, directory_);
    storage_.start_upkeep();
    access_.add_from_settings();
    board_upkeep_.start();
    plugins_.hub().start([this](std::string_view line) {
      ConsoleSender sender{"Server", log_message};
      console_.run(sender, line);
    });
    plugins_.start();
    plugins_.hub().finish_start();
    report_files(is_first_start ? log::Level::info : log::Level::warning);
    report_settings(log::Level::warning);
    serve(launched, output);
    return finish();
  }

  void check() {
    report_files(log::Level::info);
    report_settings(log::Level::info);
    const ServerList with_its_icon{folder_, settings_, directory_};
    plugins_.hub().start(nullptr);
    plugins_.start();
    plugins_.hub().finish_start();
  }

 private:
  void serve(Clock::time_point launched, log::Output& output) {
    const std::jthread console = console_.read(output);
    if (query_) log::info("Query on {}", query_->address());
    if (rcon_) log::info("RCON on {}", rcon_->address());
    if (monitor_) log::info("Metrics on http://{}/metrics", monitor_->address());
    log::info("Listening on {} for Minecraft {}", login_server_->address(), served_releases());
    log::info(R"(Done ({:.3f}s)! For help, type "help")",
              std::chrono::duration<double>{Clock::now() - launched}.count());
    control_.run();
  }

  void span_network() {
    access_.share(lists_);
    Relocation& relocation =
        relocation_.emplace(settings_, say_, control_, directory_, peers_, registry_, owner_);
    party_network_.emplace(plugins_.party_service(), say_, control_, directory_, peers_, roster_,
                           lists_, relocation);
    queue_network_.emplace(control_, registry_, peers_, relocation);
    invitation_network_.emplace(plugins_.invitations(), say_, control_, directory_, peers_, roster_,
                                relocation, registry_, owner_);
  }

  /// A plugin that has a command of one of these names keeps it.
  void add_moderation() {
    std::vector<Command> commands =
        moderation_commands({folder_, say_, control_, storage_, access_, directory_, boards_,
                             standings_, reports_, players_});
    commands.push_back(tempban_command(say_, control_, access_, settings_, storage_, players_));
    commands.push_back(watch_command(
        {say_, control_, directory_, peers_, roster_, relocation_ ? &*relocation_ : nullptr}));
    for (Command& command : commands) {
      commands_ += registry_.add(owner_, &Registrations::yielding_commands,
                                 described(std::move(command), say_));
    }
  }

  void add(std::vector<Command> commands) {
    for (Command& command : commands) {
      commands_ += registry_.add(owner_, described(std::move(command), say_));
    }
  }

  /// The worlds and the plugins save as they end, so the storage comes last.
  bool finish() {
    has_finished_ = true;
    travel_.join();
    plugins_.stop();
    const std::vector<std::string> losses = storage_.finish();
    peers_.leave();
    for (const std::string& loss : losses) log::error("Lost {}", loss);
    return losses.empty();
  }

  /// An empty file is accepted, since Paper and hosting panels write such, but it may be a mishap.
  void report_files(log::Level notice) {
    for (const std::string& line : storage_.notices()) log::write(notice, line);
    access_.warn_of_foreign_ids();
    if (is_blank(read_operator_file(folder_ / settings_file))) {
      log::write(notice, "server.properties is empty, so every setting has its default");
    }
    if (is_blank(read_operator_file(folder_ / permissions_file))) {
      log::write(notice, "permissions.yml is empty, so it grants and takes away nothing");
    }
  }

  /// `notice` is the level of what is no fault, but may come as a surprise.
  void report_settings(log::Level notice) const {
    for (const std::string& warning : settings_.warnings) log::write(log::Level::warning, warning);
    if (!settings_.unused_keys.empty()) {
      log::write(notice, fmt::format("server.properties: these keys have no effect: {}",
                                     fmt::join(settings_.unused_keys, ", ")));
    }
    if (settings_.is_offline()) {
      log::write(notice, "online-mode is off: anyone can join under any name");
    }
    if (membership_) log::info("Sharing a PostgreSQL database, as {}", membership_->self.name);
    if (settings_.forwarding_secret) log::info("Only players from the proxy can join");
  }

  /// Ends the control loop when every player is saved and has been told.
  void stop() {
    if (std::exchange(stopping_, true)) return;
    log::info("Stopping");
    drain_.give_way_to_stop();
    const Text reason = say_("kick.stopping");
    login_server_->close(reason);
    directory_.empty(reason, [this] { disconnects_.when_done([this] { control_.stop(); }); });
  }

  const fs::path folder_;
  const Settings settings_;
  const std::optional<Membership> membership_ = membership_in(settings_);
  const Messages say_;
  const std::shared_ptr<Owner> owner_ = std::make_shared<Owner>();
  Registry registry_;
  Loop control_;
  Codecs codecs_;
  Directory directory_{control_, say_};
  Access access_{folder_, settings_, say_, directory_};
  DisconnectQueue disconnects_{control_, codecs_};
  Admission admission_{settings_, control_, access_, directory_, loader_};
  std::optional<LoginServer> login_server_;
  Travel travel_{settings_, say_, control_, storage_, registry_, disconnects_, owner_};
  Storage storage_;
  Peers peers_{control_, storage_};
  Roster roster_{peers_, directory_};
  MirroredLists lists_{control_, storage_, peers_};
  PlayerLoader loader_{settings_, say_, control_, storage_, directory_, peers_};
  PlayerLookup players_{settings_, control_, directory_, storage_};
  Standings standings_{say_, control_, access_, directory_, lists_};
  Reports reports_{say_, control_, directory_, lists_, registry_, owner_};
  Boards boards_{storage_};
  RemoteScores remote_scores_{control_, peers_, boards_};
  BoardUpkeep board_upkeep_{control_, storage_, access_, boards_};
  Plugins plugins_;
  std::optional<Relocation> relocation_;
  std::optional<PartyNetwork> party_network_;
  std::optional<QueueNetwork> queue_network_;
  std::optional<InvitationNetwork> invitation_network_;
  Backups backups_{folder_, registry_, say_, storage_, access_};
  Saving saving_{say_, control_, storage_, directory_};
  Handles commands_;
  Handle compass_;
  std::optional<TabListCount> tab_list_count_;
  Console console_{folder_, say_, control_, registry_, directory_};
  Watchdog watchdog_{control_, settings_, storage_, travel_};
  std::optional<Rcon> rcon_;
  std::optional<Monitor> monitor_;
  std::optional<QueryServer> query_;
  Drain drain_{{settings_, say_, control_, directory_, travel_, storage_, registry_, owner_,
                [this] { stop(); },
                [this](bool drains) {
                  if (relocation_) relocation_->set_draining(drains);
                }}};
  bool stopping_ = false, has_finished_ = false;
};

}  // namespace

bool run_server(const fs::path& folder, std::span<const EmbeddedFile> defaults,
                Clock::time_point launched, log::Output& output) {
  const Descriptor lock = lock_folder(folder);
  const bool is_saved = std::make_unique<Server>(folder, defaults, false)->run(launched, output);
  if (is_saved) {
    log::info("Stopped");
  } else {
    log::error("Stopped, with the losses that are named above");
  }
  return is_saved;
}

void ping_server(const fs::path& folder, std::span<const EmbeddedFile> defaults) {
  ping(read_settings(folder, defaults));
}

void copy_data(const fs::path& folder, std::span<const EmbeddedFile> defaults,
               CopyDirection direction) {
  const Settings settings = read_settings(folder, defaults);
  const auto membership = membership_in(settings);
  if (!membership) throw std::runtime_error("database-url is not set");
  const Descriptor lock = lock_folder(folder);
  SharedDatabase shared{*membership};
  if (direction == CopyDirection::to_database) return copy_to_database(folder, settings, shared);
  copy_from_database(folder, shared);
}

void check_server(const fs::path& folder, std::span<const EmbeddedFile> defaults) {
  std::make_unique<Server>(folder, defaults, true)->check();
}

}  // namespace rampart::server
