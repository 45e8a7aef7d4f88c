#include "plugins/models/plugin/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "plugins/models/plugin/preview.hpp"
#include "protocol/types/strings.hpp"

namespace models {
namespace {

using rampart::Messages;
using rampart::Player;
using rampart::Sender;

void spawn(rampart::Host& host, const Catalog& catalog, Player& player, const std::string& id,
           const std::optional<std::string>& animation) {
  const Messages& say = host.messages();
  if (!catalog.contains(id)) return player.send_message(say("spawn.unknown", {{"id", id}}));
  show_preview(host, player, id, animation);
  player.send_message(say("spawn.done", {{"id", id}}));
  if (!catalog.is_visible_to(player)) player.send_message(say("pack.missing"));
}

std::set<std::string> animations_of(const Rig& rig) {
  std::set<std::string> names;
  for (const auto& [name, clip] : rig.clips) names.insert(name);
  return names;
}

void spawn_playing(rampart::Host& host, const Catalog& catalog, Player& player,
                   const std::string& id, const std::string& animation) {
  const auto found = catalog.library().rigs.find(id);
  if (found == catalog.library().rigs.end() || found->second->clips.contains(animation)) {
    return spawn(host, catalog, player, id, animation);
  }
  const std::string names = fmt::to_string(fmt::join(animations_of(*found->second), ", "));
  player.send_message(host.messages()(names.empty() ? "spawn.still" : "spawn.no_animation",
                                      {{"id", id}, {"animation", animation}, {"names", names}}));
}

void tell_stats(const Messages& say, const Library& library, Sender& sender) {
  sender.send_message(say("stats", {{"models", library.rigs.size()},
                                    {"cubes", library.cubes},
                                    {"textures", library.textures},
                                    {"skipped", library.skipped.size()}}));
}

void tell_setup(const Messages& say, const Catalog& catalog, Sender& sender) {
  tell_stats(say, catalog.library(), sender);
  for (const auto& [file, cause] : catalog.library().skipped) {
    sender.send_message(say("setup.skipped", {{"file", file}, {"cause", cause}}));
  }
  for (const auto& [file, parts] : catalog.library().incomplete) {
    sender.send_message(say("setup.incomplete", {{"file", file}, {"parts", parts}}));
  }
  if (const auto* player = dynamic_cast<const Player*>(&sender); player && catalog.count() > 0) {
    sender.send_message(say(catalog.is_visible_to(*player) ? "pack.loaded" : "pack.missing"));
  }
  sender.send_message(say("setup.how").runs_command("/fmm reload"));
}

}  // namespace

rampart::Command fmm_command(rampart::Host& host, const std::shared_ptr<Catalog>& catalog) {
  rampart::arg::Word model{"id"};
  for (const auto& [id, rig] : catalog->library().rigs) model.choices.push_back(id);

  rampart::Command fmm{
      .name = "fmm", .aliases = {"freeminecraftmodels"}, .permission = "freeminecraftmodels.*"};
  fmm.form("reload")([catalog](Sender& sender) { catalog->reload(sender.reply_later()); });
  fmm.form("spawn", "static", model)([&host, catalog](Player& player, const std::string& id) {
    spawn(host, *catalog, player, id, std::nullopt);
  });
  fmm.form("spawn", "dynamic", model)([&host, catalog](Player& player, const std::string& id) {
    spawn(host, *catalog, player, id, "idle");
  });
  fmm.form("spawn", "dynamic", model, rampart::arg::Rest{"animation"})(
      [&host, catalog](Player& player, const std::string& id, const std::string& animation) {
        spawn_playing(host, *catalog, player, id, rampart::lower_case(animation));
      });
  fmm.form("stats")([&host, catalog](Sender& sender) {
    tell_stats(host.messages(), catalog->library(), sender);
  });
  fmm.form("setup")(
      [&host, catalog](Sender& sender) { tell_setup(host.messages(), *catalog, sender); });
  return fmm;
}

}  // namespace models
