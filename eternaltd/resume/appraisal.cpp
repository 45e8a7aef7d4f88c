#include "eternaltd/resume/appraisal.hpp"

#include <fmt/core.h>

#include <array>

#include "eternaltd/rules/restore.hpp"

namespace etd {
namespace {

/// Indexed by Misfit.
constexpr std::array misfit_keys{"save.misfit_towers", "save.misfit_paths", "save.misfit_waves"};

rampart::Text describe(const Catalog& catalog, const Venue& venue, const Save& save) {
  std::string players;
  for (const Member& member : save.members) players += (players.empty() ? "" : ", ") + member.name;
  return catalog.commons().host.messages()(is_coop(save.match) ? "save.coop" : "save.solo",
                                           {{"level", venue.level.name},
                                            {"wave", save.match.wave},
                                            {"lives", save.match.lives},
                                            {"players", players}});
}

}  // namespace

std::optional<Appraisal> appraise(const Catalog& catalog, const Archive::Entry& entry) {
  const rampart::Host& host = catalog.commons().host;
  const std::optional<std::string> text = catalog.commons().archive.text_of(entry);
  if (!text) return std::nullopt;
  Appraisal it{.id = entry.id};
  const auto reject = [&](const char* key) {
    it.description = host.messages()(key, {{"id", entry.id}, {"level", it.save.level}});
    return std::move(it);
  };
  try {
    it.save = decode(*text);
  } catch (const UnreadableSave& fault) {
    host.log(rampart::LogLevel::warning,
             fmt::format("The save {} is kept, but cannot be read: {}", entry.id, fault.what()));
    return reject(dynamic_cast<const NewerSave*>(&fault) != nullptr ? "save.newer"
                                                                    : "save.damaged");
  }
  const Venue* venue = catalog.find(it.save.level);
  if (venue == nullptr) return reject("save.no_level");
  if (const auto misfit = restore(it.save.match, venue->level.rules)) {
    return reject(misfit_keys[slot_of(*misfit)]);
  }
  it.venue = venue;
  it.description = describe(catalog, *venue, it.save);
  return it;
}

}  // namespace etd
