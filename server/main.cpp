#include <fcntl.h>
#include <sys/resource.h>

#include <CLI/CLI.hpp>
#include <clocale>
#include <csignal>

#include "server/admin/crash/crash_report.hpp"
#include "server/base/heap.hpp"
#include "server/base/log.hpp"
#include "server/base/signal_stack.hpp"
#include "server/server.hpp"

namespace {

/// A start that fails exits with 1.
constexpr int lost_data_status = 2;

void prepare_process() {
  // A closed standard stream's number would go to a socket, which would then be read or logged to.
  for (int stream = 0; stream <= 2; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  std::signal(SIGPIPE, SIG_IGN);
  // A write past `ulimit -f` then fails as on a full disk, and does not end the server.
  std::signal(SIGXFSZ, SIG_IGN);
  // Reading the terminal from the background then ends the console, and does not halt the server.
  std::signal(SIGTTIN, SIG_IGN);
  // A terminal that closes must not cost players their data. Under nohup the server runs on.
  if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN) {
    std::signal(SIGHUP, SIG_IGN);
  }
  rampart::server::keep_heaps_short();
  // For libedit. The log is UTF-8, whatever the environment says.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  // The usual soft limit of 1,024 descriptors is fewer than a server's players.
  if (rlimit descriptors{}; getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
  }
}

}  // namespace

int main(int argc, char** argv) {
  using namespace rampart::server;
  const auto launched = Clock::now();

  std::string folder = ".";
  CLI::App flags{"A small, fast Minecraft Java Edition server for native minigames.", "rampart"};
  flags.add_option("--dir", folder, "The folder with the server's settings and data")
      ->option_text("DIR [.]")
      ->take_last();
  bool check = false, ping = false, copy_to = false, copy_from = false;
  flags.add_flag("--check", check, "Validate all settings and content, without opening a port");
  flags.add_flag("--ping", ping, "Exit with 0 if the server of this folder answers, else with 1")
      ->excludes("--check");
  flags
      .add_flag("--copy-to-database", copy_to, "Merge this folder's data into that of database-url")
      ->excludes("--check", "--ping");
  flags
      .add_flag("--copy-from-database", copy_from,
                "Replace this folder's data by that of database-url")
      ->excludes("--check", "--ping", "--copy-to-database");
  flags.add_flag("--nogui")->description("Ignored; start scripts for Java servers pass it");
  flags.add_option("java-word")->check(CLI::IsMember({"nogui"}))->group("");
  flags.set_version_flag("--version", "Rampart " RAMPART_VERSION);
  CLI11_PARSE(flags, argc, argv);

  prepare_process();
  const SignalStack for_crash_reports;
  report_crashes(std::filesystem::path{folder} / "logs");
  log::Output output;
  const bool copies = copy_to || copy_from;
  try {
    if (ping) {
      ping_server(folder, rampart::embedded_files());
      return 0;
    }
    if (copies) {
      copy_data(folder, rampart::embedded_files(),
                copy_to ? CopyDirection::to_database : CopyDirection::from_database);
      return 0;
    }
    if (!check) {
      return run_server(folder, rampart::embedded_files(), launched, output) ? 0 : lost_data_status;
    }
    check_server(folder, rampart::embedded_files());
    const int faults = output.faults();
    log::info("Checked {}: {} faults", folder, faults);
    return faults == 0 ? 0 : 1;
  } catch (const std::exception& failure) {
    const char* failed_run = copies ? "Copy failed" : "Cannot start";
    log::error("{}: {}", ping ? "Ping failed" : failed_run, failure.what());
    return 1;
  }
}
