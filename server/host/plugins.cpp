#include "server/host/plugins.hpp"

#include <algorithm>
#include <set>

#include "protocol/types/split.hpp"
#include "protocol/types/strings.hpp"
#include "server/base/log.hpp"
#include "server/base/settings/properties.hpp"
#include "server/host/command/descriptions.hpp"
#include "server/host/game_menu.hpp"
#include "server/host/module_file.hpp"
#include "server/host/scores/scores_command.hpp"
#include "server/host/travel/travel.hpp"
#include "server/host/travel/worker.hpp"

namespace rampart::server {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view choices_file = "plugins/enabled.properties";

std::vector<std::string_view> words_of(std::string_view list) {
  auto words = split(trimmed(list), ' ');
  std::erase(words, std::string_view{});
  return words;
}

/// The operator's, then the bundled ones.
std::vector<fs::path> installed_files(const fs::path& server_folder) {
  fs::create_directories(server_folder / "plugins");
  const fs::path prefix = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
  std::vector<fs::path> files;
  for (const fs::path& folder : {server_folder / "plugins", prefix / "lib/rampart/plugins"}) {
    if (!fs::is_directory(folder)) continue;
    const std::set<fs::path> sorted(fs::directory_iterator{folder}, {});
    files.insert(files.end(), sorted.begin(), sorted.end());
  }
  return files;
}

}  // namespace

Plugins::Plugins(const PluginHost::Parts& parts, bool checking)
    : Plugins(parts, checking, installed_files(parts.folder)) {}

Plugins::Plugins(const PluginHost::Parts& parts, bool checking, const std::vector<fs::path>& files)
    : parts_(parts), checking_(checking) {
  for (const fs::path& file : files) {
    if (file.extension() == ".so") load(file);
    if (file.extension() == ".jar") {
      log::warning("Skipped {}: Rampart runs native plugins, not Java ones", file.string());
    }
  }
  read_choices();
  sort_by_dependencies();
  for (const Slot& slot : slots_) ids_.push_back(slot.id);
  game_menu_ = add_game_menu(parts.registry, parts.say, owner_);
  scores_command_ = parts.registry.add(
      owner_, &Registrations::yielding_commands,
      described(scores_command(parts.say, parts.storage, parts.boards), parts.say));
  parts.registry.set_active(*owner_, true);
}

void Plugins::load(const fs::path& file) try {
  const Module& module = load_module(file);
  if (find(module.manifest.name) == nullptr) {
    slots_.push_back({lower_case(file.stem().string()), file, &module, !module.manifest.optional});
  } else {
    log::warning("Skipped {}: {} is loaded already", file.string(), module.manifest.name);
  }
} catch (const std::exception& failure) {
  log::error("Skipped {}: {}", file.string(), failure.what());
}

void Plugins::read_choices() {
  edit_properties(parts_.folder / choices_file, [this](const PropertyValues& choices) {
    for (const auto& [name, value] : choices) {
      const std::string choice = lower_case(trimmed(value));
      if (choice != "true" && choice != "false") {
        throw std::runtime_error(
            fmt::format("{}: {} is '{}', but must be true or false", choices_file, name, value));
      }
      if (Slot* slot = find(name)) slot->enabled = choice == "true";
    }
  });
}

void Plugins::sort_by_dependencies() {
  std::vector<const Slot*> order;
  std::set<const Slot*> seen;
  // If `uses` and `needs` form a cycle, `needs` sets the order.
  const auto closes_cycle = [&](Slot& slot) {
    return std::ranges::any_of(chain_of(slot, false), [&](const Slot* needed) {
      return seen.contains(needed) && std::ranges::count(order, needed) == 0;
    });
  };
  const auto place = [&](const auto& self, const Slot* slot) -> void {
    if (slot == nullptr || !seen.insert(slot).second) return;
    for (const std::string_view name : words_of(slot->module->manifest.needs)) {
      self(self, find(name));
    }
    for (const std::string_view name : words_of(slot->module->manifest.uses)) {
      if (Slot* used = find(name); used != nullptr && !closes_cycle(*used)) self(self, used);
    }
    order.push_back(slot);
  };
  for (const Slot& slot : slots_) place(place, &slot);
  slots_.sort([&](const Slot& first, const Slot& second) {
    return std::ranges::find(order, &first) < std::ranges::find(order, &second);
  });
}

Plugins::Slot* Plugins::find(std::string_view name) {
  const std::string wanted = lower_case(name);
  for (Slot& slot : slots_) {
    if (slot.id == wanted || lower_case(slot.module->manifest.name) == wanted) return &slot;
  }
  return nullptr;
}

std::vector<Plugins::Slot*> Plugins::chain_of(Slot& slot, bool dependents) {
  const auto needs = [this](const Slot* user, const Slot* used) {
    return std::ranges::any_of(words_of(user->module->manifest.needs),
                               [&](std::string_view name) { return find(name) == used; });
  };
  std::vector<Slot*> chain{&slot};
  for (std::size_t index = 0; index < chain.size(); ++index) {
    for (Slot& other : slots_) {
      const bool linked = dependents ? needs(&other, chain[index]) : needs(chain[index], &other);
      if (linked && std::ranges::count(chain, &other) == 0) chain.push_back(&other);
    }
  }
  return chain;
}

std::optional<std::string> Plugins::unmet_need(Slot& slot) {
  for (const std::string_view name : words_of(slot.module->manifest.needs)) {
    Slot* needed = find(name);
    if (needed != nullptr && needed->running) continue;
    const std::string lack = fmt::format("it needs the plugin {}, which", name);
    if (needed == nullptr) {
      return fmt::format("{} is missing; put {}.so in plugins/ and restart", lack, name);
    }
    if (std::ranges::count(chain_of(*needed, false), &slot) > 0) {
      return lack + " needs it in turn; one of the two must have the other under `uses` instead";
    }
    if (!needed->enabled) return fmt::format("{} is off; run /plugins enable {}", lack, slot.id);
    return lack + " did not start; the log has the cause";
  }
  return std::nullopt;
}

void Plugins::build(Slot& slot) {
  if (const auto lack = unmet_need(slot)) throw std::runtime_error(*lack);
  slot.running = std::make_unique<PluginHost>(parts_, *this, *slot.module);
}

void Plugins::update_module(Slot& slot, const Reply& report) {
  const std::string_view name = slot.module->manifest.name;
  try {
    const Module& module = load_module(slot.file);
    if (module.manifest.name != name) {
      throw std::runtime_error(
          fmt::format("it is now called {}, which takes a restart", module.manifest.name));
    }
    if (std::exchange(slot.module, &module) != &module) {
      log::info("Loaded a new build of {} from {}", name, slot.file.string());
    }
  } catch (const std::exception& failure) {
    const std::string cause = fmt::format("{}: {}", slot.file.string(), failure.what());
    log::warning("Kept the loaded build of {}: {}", name, cause);
    report(parts_.say("reload.kept", {{"plugin", name}, {"cause", cause}}));
  }
}

void Plugins::start() {
  for (Slot& slot : slots_) {
    if (!slot.enabled) continue;
    const char* name = slot.module->manifest.name;
    if (const auto lack = unmet_need(slot)) {
      log::error("Skipped {}: {}", name, *lack);
      continue;
    }
    try {
      build(slot);
    } catch (...) {
      throw std::runtime_error(fmt::format("{}: {}", name, log::current_failure()));
    }
    log::info("Loaded {}", name);
  }
}

void Plugins::stop() {
  for (auto slot = slots_.rbegin(); slot != slots_.rend(); ++slot) slot->running.reset();
}

void Plugins::list(Reply report) {
  parts_.control.post([this, report = std::move(report)] {
    for (const Slot& slot : slots_) {
      const char* key = slot.running   ? "plugins.on"
                        : slot.enabled ? "plugins.failed"
                                       : "plugins.off";
      report(parts_.say(key, {{"id", slot.id}, {"plugin", slot.module->manifest.name}}));
    }
  });
}

void Plugins::reload(std::string name, Reply report) {
  parts_.control.post([this, name = std::move(name), report = std::move(report)] {
    Change change{.message = "reload.done", .report = report};
    if (name.empty()) {
      hub_.reload(report);
      for (Slot& slot : slots_) change.slots.push_back(&slot);
    } else if (Slot* slot = find(name); slot == nullptr || !slot->enabled) {
      return report(
          parts_.say(slot != nullptr ? "reload.off" : "reload.unknown", {{"plugin", name}}));
    } else {
      change.slots = chain_of(*slot, true);
    }
    std::erase_if(change.slots, [](const Slot* slot) { return !slot->enabled; });
    request(std::move(change));
  });
}

void Plugins::set_enabled(std::string name, bool enabled, Reply report) {
  parts_.control.post([this, name = std::move(name), enabled, report = std::move(report)] {
    Slot* slot = find(name);
    if (slot == nullptr) return report(parts_.say("reload.unknown", {{"plugin", name}}));
    auto slots = chain_of(*slot, !enabled);
    std::erase_if(slots, [&](const Slot* each) {
      return enabled ? each->enabled && each->running : !each->enabled;
    });
    if (slots.empty()) return report(parts_.say("plugins.unchanged", {{"plugin", name}}));
    try {
      edit_properties(parts_.folder / choices_file, [&](PropertyValues& choices) {
        for (const Slot* each : slots) choices[each->id] = enabled ? "true" : "false";
      });
    } catch (const std::exception& failure) {
      return report(parts_.say("command.not_saved", {{"cause", failure.what()}}));
    }
    for (Slot* each : slots) each->enabled = enabled;
    request({std::move(slots), enabled ? "plugins.enabled" : "plugins.disabled", report});
  });
}

void Plugins::request(Change change) {
  changes_.push_back(std::move(change));
  if (changes_.size() == 1) retire(changes_.front());
}

void Plugins::retire(const Change& change) {
  interim_hub_ = parts_.registry.add(owner_, &Registrations::hubs, parts_.travel.hub());

  // Each thread that may be in a plugin's code holds this. The last to drop it starts the rebuild.
  const std::shared_ptr<Plugins> barrier{
      this,
      [](Plugins* plugins) { plugins->parts_.control.post([plugins] { plugins->rebuild(); }); }};
  for (const Slot* slot : change.slots) {
    if (!slot->running) continue;
    slot->running->retire([barrier] {});
    for (const auto& worker : parts_.travel.workers()) {
      worker->retire(slot->running->owner(), [barrier] {});
    }
  }
}

void Plugins::rebuild() {
  const auto& [slots, message, report] = changes_.front();
  for (Slot* slot : slots) slot->running.reset();
  for (Slot* slot : slots) {
    if (slot->enabled) update_module(*slot, report);
  }
  sort_by_dependencies();
  for (Slot& slot : slots_) {
    if (std::ranges::count(slots, &slot) == 0) continue;
    const char* name = slot.module->manifest.name;
    try {
      if (slot.enabled) build(slot);
      report(parts_.say(message, {{"plugin", name}}));
    } catch (...) {
      const std::string cause = log::current_failure();
      log::error("{} is off: {}", name, cause);
      report(parts_.say("reload.failed", {{"plugin", name}, {"cause", cause}}));
    }
  }
  interim_hub_ = {};
  changes_.pop_front();
  if (!changes_.empty()) retire(changes_.front());
}

}  // namespace rampart::server
