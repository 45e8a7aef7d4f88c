#include "server/admin/metrics/monitor.hpp"

#include <fmt/core.h>

#include "server/admin/metrics/watchdog.hpp"
#include "server/host/network/peers.hpp"
#include "server/host/travel/directory.hpp"
#include "server/host/travel/travel.hpp"
#include "server/host/travel/worker.hpp"
#include "server/login/login_tally.hpp"
#include "server/net/addresses.hpp"

namespace rampart::server {
namespace {

using Workers = std::vector<std::unique_ptr<Worker>>;

/// Writes version 0.0.4 of Prometheus's text format.
class Exposition {
 public:
  void family(std::string_view name, std::string_view type, std::string_view help) {
    name_ = fmt::format("rampart_{}", name);
    text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name_, help, type);
  }
  /// `rest` is what follows the metric's name, which is a suffix, labels or both.
  void sample(auto value, std::string_view rest = {}) {
    text_ += fmt::format("{}{} {}\n", name_, rest, value);
  }
  void each(const Workers& workers, const auto& value_of) {
    for (const auto& worker : workers) {
      sample(value_of(*worker), fmt::format(R"({{worker="{}"}})", worker->index()));
    }
  }
  void histograms(const Workers& workers, Histogram WorkerMeter::* member) {
    for (const auto& worker : workers) histogram(worker->index(), worker->meter().*member);
  }
  std::string text() && { return std::move(text_); }

 private:
  void histogram(int worker, const Histogram& histogram) {
    const auto& bounds = Histogram::bounds;
    std::uint64_t count = 0;
    for (std::size_t bucket = 0; bucket <= bounds.size(); ++bucket) {
      count += histogram.count(bucket);
      sample(count,
             fmt::format(R"(_bucket{{worker="{}",le="{}"}})", worker,
                         bucket < bounds.size() ? fmt::format("{}", bounds[bucket]) : "+Inf"));
    }
    sample(histogram.total_seconds(), fmt::format(R"(_sum{{worker="{}"}})", worker));
    sample(count, fmt::format(R"(_count{{worker="{}"}})", worker));
  }

  std::string name_, text_;
};

}  // namespace

Monitor::Monitor(Loop& control, Directory& directory, Travel& travel,
                 const Settings::Metrics& settings, const Watchdog& watchdog, const Peers& peers,
                 const LoginTally& logins, const Codecs& control_codecs)
    : directory_(directory),
      travel_(travel),
      watchdog_(watchdog),
      peers_(peers),
      logins_(logins),
      control_codecs_(control_codecs),
      web_([this](std::string_view path) { return answer(path); }),
      acceptor_(control, {settings.ip, settings.port, "metrics.ip", "metrics.port"},
                [this](Descriptor socket, const std::string& address) {
                  web_.adopt(std::move(socket), network_of(ip_of(address)));
                }) {}

WebAnswer Monitor::answer(std::string_view path) const {
  if (path == "/metrics") {
    return {.file = {"text/plain; version=0.0.4; charset=utf-8",
                     std::make_shared<std::string>(metrics())}};
  }
  if (path == "/readyz" && travel_.is_draining()) return plain_answer(503, "draining\n");
  if (path == "/readyz" && !peers_.is_reachable())
    return plain_answer(503, "the database is away\n");
  if (path == "/readyz" || path == "/healthz") return health();
  return plain_answer(404, "Try /metrics, /healthz or /readyz\n");
}

WebAnswer Monitor::health() const {
  const auto stuck = watchdog_.stuck_parts();
  return stuck.empty() ? plain_answer(200, "ok\n")
                       : plain_answer(503, *stuck.begin() + " is stuck\n");
}

std::string Monitor::metrics() const {
  const Workers& workers = travel_.workers();
  const auto all_threads = [&](std::atomic<std::uint64_t> Codecs::* bytes) {
    std::uint64_t sum = control_codecs_.*bytes;
    for (const auto& worker : workers) sum += worker->codecs().*bytes;
    return sum;
  };
  Exposition out;
  out.family("build_info", "gauge", "The release, as a label.");
  out.sample(1, R"({version=")" RAMPART_VERSION R"("})");
  out.family("tick_duration_seconds", "histogram", "The time to tick a group of worlds.");
  out.histograms(workers, &WorkerMeter::tick_time);
  out.family("tick_lateness_seconds", "histogram", "How long after it was due a tick began.");
  out.histograms(workers, &WorkerMeter::lateness);
  out.family("players", "gauge", "Players online.");
  out.sample(directory_.count());
  out.family("matches", "gauge", "Game worlds that are open.");
  out.each(workers, [](Worker& worker) { return worker.games().count(); });
  out.family("worker_load", "gauge", "The share of a worker's time that is spoken for.");
  out.each(workers, [](const Worker& worker) { return worker.expected_load(); });
  out.family("matches_refused_total", "counter", "Games that a full server did not start.");
  out.sample(travel_.games_refused());
  out.family("entities", "gauge", "Entities in all worlds, players too.");
  out.each(workers, [](const Worker& worker) { return worker.meter().entities.load(); });
  out.family("sent_bytes_total", "counter", "Bytes of the game protocol that were sent.");
  out.sample(all_threads(&Codecs::sent));
  out.family("received_bytes_total", "counter", "Bytes of the game protocol that were received.");
  out.sample(all_threads(&Codecs::received));
  out.family("logins_total", "counter", "Logins by how they ended.");
  for (const std::string_view outcome : LoginTally::outcomes) {
    out.sample(logins_.count(outcome), fmt::format(R"({{outcome="{}"}})", outcome));
  }
  out.family("draining", "gauge", "1 once the server takes no new matches.");
  out.sample(travel_.is_draining() ? 1 : 0);
  return std::move(out).text();
}

}  // namespace rampart::server
