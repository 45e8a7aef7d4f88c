#include "server/host/plugins.hpp"

#include <set>

#include "server/host/module_file.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/strings.hpp"
#include "server/world/travel.hpp"
#include "server/world/worker.hpp"

namespace rampart::server {
namespace fs = std::filesystem;

Plugins::Plugins(const Services& services, fs::path folder)
    : services_(services), folder_(std::move(folder)) {
  fs::create_directories(folder_);
  load_folder(folder_);
  const fs::path prefix = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
  if (const fs::path bundled = prefix / "lib/rampart/plugins"; fs::is_directory(bundled)) {
    load_folder(bundled);
  }
}

void Plugins::load_folder(const fs::path& folder) {
  const std::set<fs::path> files(fs::directory_iterator{folder}, {});
  for (const fs::path& file : files) {
    if (file.extension() == ".jar") {
      log::warning("Skipped {}: Rampart runs native plugins, not Java ones", file.string());
    }
    if (file.extension() != ".so") continue;
    try {
      const Module& module = load_module(file);
      if (find(module.name) == nullptr) {
        slots_.push_back({module});
      } else {
        log::warning("Skipped {}: {} is loaded already", file.string(), module.name);
      }
    } catch (const std::exception& failure) {
      log::error("Skipped {}: {}", file.string(), failure.what());
    }
  }
}

void Plugins::start() {
  for (Slot& slot : slots_) {
    try {
      build(slot);
    } catch (...) {
      throw std::runtime_error(fmt::format("{}: {}", slot.module.name, log::current_failure()));
    }
    log::info("Loaded {}", slot.module.name);
  }
}

void Plugins::stop() {
  for (Slot& slot : slots_) slot.running.reset();
}

std::vector<std::string> Plugins::names() const {
  std::vector<std::string> names;
  for (const Slot& slot : slots_) names.emplace_back(slot.module.name);
  return names;
}

Plugins::Slot* Plugins::find(std::string_view name) {
  for (Slot& slot : slots_) {
    if (lower_case(slot.module.name) == lower_case(name)) return &slot;
  }
  return nullptr;
}

void Plugins::build(Slot& slot) {
  slot.running =
      std::make_unique<PluginHost>(services_, *this, slot.module, folder_ / slot.module.name);
}

void Plugins::reload(std::string name, Reply report) {
  services_.control.post([this, name = std::move(name), report = std::move(report)] {
    Slot* slot = find(name);
    if (slot == nullptr) return report(services_.say("reload.unknown", {{"plugin", name}}));
    slot->reports.push_back(report);
    if (slot->reports.size() > 1) return;
    slot->running ? retire(*slot) : rebuild(*slot);
  });
}

void Plugins::retire(Slot& slot) {
  const auto owner = slot.running->owner();
  services_.registry.set_active(*owner, false);
  const auto& workers = services_.travel.workers();
  const auto remaining = std::make_shared<std::atomic<std::size_t>>(workers.size());
  for (const auto& worker : workers) {
    worker->retire(owner, [this, &slot, remaining] {
      if (--*remaining == 0) services_.control.post([this, &slot] { rebuild(slot); });
    });
  }
}

void Plugins::rebuild(Slot& slot) {
  slot.running.reset();
  Text outcome = services_.say("reload.done", {{"plugin", slot.module.name}});
  try {
    build(slot);
  } catch (...) {
    const std::string cause = log::current_failure();
    log::error("{} is off: {}", slot.module.name, cause);
    outcome = services_.say("reload.failed", {{"plugin", slot.module.name}, {"cause", cause}});
  }
  for (const Reply& report : std::exchange(slot.reports, {})) report(outcome);
}

}  // namespace rampart::server
