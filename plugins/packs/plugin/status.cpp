#include "plugins/packs/plugin/status.hpp"

#include <algorithm>

namespace packs {
namespace {

rampart::Text line_for(const rampart::Messages& say, const MergedPack& merged, int rank,
                       const std::string& name) {
  const auto source = std::ranges::find(merged.sources, name, &Source::name);
  if (source == merged.sources.end()) return say("status.file", {{"rank", rank}, {"name", name}});
  return say(source->reload_command.empty() ? "status.source" : "status.source_with_command",
             {{"rank", rank},
              {"name", name},
              {"location", source->location},
              {"command", source->reload_command}});
}

}  // namespace

void tell_outcome(const rampart::Messages& say, const MergedPack& merged,
                  const rampart::Reply& reply) {
  if (merged.sha1.empty()) {
    reply(say("pack.none"));
  } else {
    reply(say("pack.built", {{"kib", (merged.size + 1023) / 1024},
                             {"collisions", merged.collisions},
                             {"sha1", merged.sha1}}));
  }
  for (const Mix::Part& part : merged.parts) {
    for (const std::string& warning : part.warnings) {
      reply(say("pack.warning", {{"name", part.name}, {"cause", warning}}));
    }
    if (part.failure.empty()) continue;
    reply(say("pack.skipped", {{"name", part.name}, {"cause", part.failure}}));
  }
}

void tell_status(const rampart::Messages& say, const MergedPack* merged, rampart::Sender& sender) {
  if (merged == nullptr) return sender.send_message(say("status.not_built"));
  tell_outcome(say, *merged, [&](const rampart::Text& line) { sender.send_message(line); });
  if (merged->sha1.empty()) return;
  int rank = 0;
  for (const Mix::Part& part : merged->parts) {
    if (part.failure.empty()) sender.send_message(line_for(say, *merged, ++rank, part.name));
  }
  if (const auto* player = dynamic_cast<const rampart::Player*>(&sender)) {
    sender.send_message(say(merged->is_loaded_by(*player) ? "status.loaded" : "status.not_loaded",
                            {{"url", merged->url_for(*player)}}));
  } else {
    const std::string& address = merged->settings.address;
    sender.send_message(say(address.empty() ? "status.own_address" : "status.address",
                            {{"url", address + download_path}}));
  }
}

}  // namespace packs
