#include "server/host/hub/hub.hpp"

#include "plugins/api/files.hpp"
#include "plugins/api/hub_events.hpp"
#include "server/base/settings/operator_files.hpp"
#include "server/host/hub/commands/commands.hpp"
#include "server/host/hub/doubts.hpp"
#include "server/host/hub/file/layout_reader.hpp"
#include "server/host/hub/file/yaml_rewrite.hpp"
#include "server/host/hub/furniture.hpp"
#include "server/host/hub/level.hpp"
#include "server/host/scores/boards.hpp"
#include "server/host/travel/travel.hpp"
#include "server/host/travel/worker.hpp"

namespace rampart::server {
namespace {

std::string in_hub_file(std::string_view fault) {
  return fmt::format("{}: {}", hub_file, fault);
}

void log_doubt(const Text& doubt) {
  log::warning("{}", doubt.plain());
}

/// Throws Hub::Refusal if the file has a fault already, and else the cause of one that is new.
HubLayout checked_layout(const Messages& say, const std::string& before, const std::string& after) {
  if (after.size() > largest_operator_file) {
    throw std::runtime_error(in_hub_file("it would be larger than 1 MiB"));
  }
  HubLayout layout = read_layout(after);
  if (layout.faults.empty()) return layout;
  if (const auto old = read_layout(before).faults; !old.empty()) {
    throw Hub::Refusal{say("hub.fix_first", {{"cause", in_hub_file(old.front())}})};
  }
  // The line is one of a text that is not saved.
  const std::string& fault = layout.faults.front();
  throw std::runtime_error(fault.substr(fault.find(": ") + 2));
}

}  // namespace

template <class Event>
void Hub::tell_copies() const {
  for (const auto& worker : parts_.travel.workers()) {
    worker->post_to_hubs([](World& copy) { copy.emit(Event{}); });
  }
}

Hub::Hub(const HubParts& parts, std::shared_ptr<const Owner> owner)
    : parts_(parts),
      owner_(std::move(owner)),
      spawn_(parts.travel.background(), [this] { tell_copies<HubLayoutChanged>(); }),
      skins_(parts.control, parts.settings, parts.folder / "cache/skins",
             [this] { publish(log_doubt); }) {
  publish(log_doubt);
  parts.boards.on_shown_change([this] { tell_copies<HubScoresChanged>(); });
  registrations_ +=
      parts.registry.add<GameFactory>(owner_, &Registrations::hub_furnishers,
                                      [this](World& copy) { return furnish_copy(*this, copy); });
  registrations_ += parts.registry.add(owner_, hub_command(*this));
  for (Command& command : fixture_commands(*this)) {
    registrations_ +=
        parts.registry.add(owner_, &Registrations::yielding_commands, std::move(command));
  }
}

void Hub::start(Console console) {
  console_ = std::move(console);
  written_ = read();
  for (const std::string& fault : written_.faults) log::error("{}", fault);
  if (written_.faults.empty() && written_.source.is_empty()) {
    log::info("hub.yml is empty, so the hub has only what the games put there");
  }
  publish(log_doubt);
  if (auto level = level_map(parts_, owner_, written_, /*is_checking=*/!console_)) {
    registrations_ += parts_.registry.add(owner_, &Registrations::hubs, std::move(level));
  }
}

void Hub::finish_start() {
  for (const std::string& doubt : doubts_about(parts_, written_)) log_doubt(in_hub_file(doubt));
  const auto map = parts_.travel.hub();
  parts_.travel.prepare(map);
  if (!written_.spawn) return;
  parts_.travel.in_background([this, map, wanted = *written_.spawn] {
    if (map->is_prepared()) spawn_.in(map, wanted);
  });
}

bool Hub::reload(const Reply& report) {
  HubLayout layout = read();
  for (const std::string& fault : layout.faults) {
    report(parts_.say("hub.not_reloaded", {{"cause", fault}}));
  }
  if (!layout.faults.empty()) return false;
  for (const std::string& doubt : doubts_about(parts_, layout)) {
    report(parts_.say("hub.doubt", {{"cause", in_hub_file(doubt)}}));
  }
  adopt(std::move(layout), report);
  return true;
}

std::shared_ptr<const HubLayout> Hub::layout() const {
  const std::scoped_lock lock{mutex_};
  return layout_;
}

void Hub::edit(Change change, Text done, Reply report) {
  parts_.control.post(
      [this, change = std::move(change), done = std::move(done), report = std::move(report)] {
        const std::filesystem::path file = parts_.folder / hub_file;
        HubLayout layout;
        try {
          // This refuses a file that is too large or has been emptied.
          read_text();
          edit_file(file, [&](const std::string& before) {
            std::string after = rewrite_yaml(before, change);
            layout = checked_layout(parts_.say, before, after);
            return after;
          });
        } catch (const Refusal& refusal) {
          return report(refusal.message);
        } catch (const LineFault& fault) {
          return report(parts_.say("hub.fix_first", {{"cause", in_hub_file(fault.what())}}));
        } catch (const std::exception& failure) {
          return report(parts_.say("command.not_saved", {{"cause", failure.what()}}));
        }
        const std::vector<std::string> doubts = doubts_about(parts_, layout);
        const bool has_new_doubts = doubts.size() > doubts_about(parts_, written_).size();
        adopt(std::move(layout), report);
        report(done);
        for (const std::string& doubt : has_new_doubts ? doubts : std::vector<std::string>{}) {
          report(parts_.say("hub.doubt", {{"cause", in_hub_file(doubt)}}));
        }
      });
}

void Hub::run_as_console(std::string line) {
  parts_.control.post([this, line = std::move(line)] {
    if (console_) console_(line);
  });
}

std::string Hub::read_text() const {
  std::string text = read_operator_file(parts_.folder / hub_file);
  // A write that failed leaves such a file, and what the hub shows may be the last copy.
  if (is_blank(text) && !written_.source.is_empty()) {
    throw std::runtime_error("hub.yml is empty or missing; restore it, or write {} to start anew");
  }
  return text;
}

HubLayout Hub::read() const try {
  HubLayout layout = read_layout(read_text());
  for (std::string& fault : layout.faults) fault = in_hub_file(fault);
  return layout;
} catch (const std::exception& failure) {
  return {.faults = {failure.what()}};
}

void Hub::adopt(HubLayout layout, const Reply& report) {
  const auto corners = [](const HubLayout& each) {
    const auto [low_x, low_z, high_x, high_z] = each.area.value_or(WorldFolder::Area{});
    return std::array{low_x, low_z, high_x, high_z};
  };
  if (corners(layout) != corners(written_)) report(parts_.say("hub.area_at_start"));
  written_ = std::move(layout);
  skins_.forget_failures();
  publish(report);
}

void Hub::publish(const Reply& report) {
  auto next = std::make_shared<HubLayout>(written_);
  for (Fixture& fixture : next->fixtures) {
    if (fixture.skin_owner.empty() || !console_) continue;
    const Skin& skin = skins_.get(fixture.skin_owner, [this, report](std::string cause) {
      report(parts_.say("hub.doubt", {{"cause", std::move(cause)}}));
    });
    fixture.texture = skin.texture;
    fixture.signature = skin.signature;
  }
  parts_.travel.set_hub_capacity(next->players_per_copy);
  {
    const std::scoped_lock lock{mutex_};
    layout_ = std::move(next);
  }
  tell_copies<HubLayoutChanged>();
}

}  // namespace rampart::server
