// What all the players of a world read, hear and see.
#include <algorithm>

#include "protocol/packets/play/display.hpp"
#include "protocol/packets/play/world.hpp"
#include "server/world/hosted_world.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

std::vector<Connection*> readers_of(const HostedWorld& world, const auto& reads) {
  std::vector<Connection*> readers;
  for (WorldPlayer* player : world.present()) {
    if (reads(*player)) readers.push_back(&player->connection());
  }
  return readers;
}

}  // namespace

void HostedWorld::broadcast(const Text& message) {
  const auto reads = [](WorldPlayer& reader) { return reader.client().reads_messages(); };
  Viewers{readers_of(*this, reads)}.send(protocol::SystemChat{message});
}

void HostedWorld::broadcast_chat(const Player& speaker, const Text& line) {
  const auto reads = [&](WorldPlayer& reader) {
    return reader.client().reads_chat() && !reader.ignores(speaker.profile().id);
  };
  Viewers{readers_of(*this, reads)}.send(protocol::DisguisedChat{line, speaker.name()});
}

void HostedWorld::play_sound(const SoundEffect& sound, Vec3 position, const Player* except) {
  Viewers listeners = viewers();
  if (const auto found = std::ranges::find(players_, except); found != players_.end()) {
    listeners.except = &static_cast<WorldPlayer&>(**found).connection();
  }
  listeners.send(protocol::PlaySound{sound, position, sound_seed()});
}

void HostedWorld::show_particles(const ParticleEffect& effect, Vec3 position) {
  viewers().send(protocol::ShowParticles{effect, position});
}

std::unique_ptr<BossBar> HostedWorld::show_boss_bar(Text title, BossBarColor color) {
  return boss_bars_.add(*this, std::move(title), color, BossBars::Audience::everyone);
}

std::unique_ptr<BossBar> HostedWorld::add_boss_bar(Text title, BossBarColor color) {
  return boss_bars_.add(*this, std::move(title), color, BossBars::Audience::chosen);
}

}  // namespace rampart::server
