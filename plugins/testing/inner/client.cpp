#include "plugins/testing/inner/client.hpp"

#include <algorithm>
#include <stdexcept>

#include "plugins/testing/inner/map_reader.hpp"
#include "plugins/testing/inner/status_reader.hpp"
#include "plugins/testing/inner/text_reader.hpp"

namespace rampart::testing {
namespace {

using protocol::Clientbound;
using protocol::Reader;

void read_boss_bar(std::map<Uuid, SeenBossBar>& bars, Reader& in) {
  enum Action : std::uint8_t { add, remove, progress, title };
  Uuid id;
  std::uint8_t action = 0;
  in(id, action);
  if (action == add) {
    const std::string text = read_text(in);
    bars[id] = {text, in.number<float>()};
  }
  if (action == remove) bars.erase(id);
  if (action == progress) bars.at(id).progress = in.number<float>();
  if (action == title) bars.at(id).title = read_text(in);
}

/// The server names a line's owner by its place from the top, as one hexadecimal digit.
std::size_t read_sidebar_place(Reader& in) {
  std::string owner;
  in(owner);
  return std::stoul(owner, nullptr, 16);
}

void read_sidebar_line(std::vector<std::string>& sidebar, Reader& in) {
  const std::size_t place = read_sidebar_place(in);
  in(/*objective*/ std::string{});
  in.var_int(/*rank*/ 0);
  in(/*has a text*/ true);
  sidebar.resize(std::max(sidebar.size(), place + 1));
  sidebar[place] = read_text(in);
}

bool removes_objective(Reader& in) {
  in(/*objective*/ std::string{});
  return in.number<std::uint8_t>() == 1;
}

Sound read_sound(Reader& in) {
  const auto sounds = in.tables().sounds;
  return static_cast<Sound>(std::ranges::find(sounds, in.unsigned_var_int() - 1) - sounds.begin());
}

SeenParticles read_particles(Reader& in) {
  const auto ids = in.tables().particles;
  SeenParticles seen{
      static_cast<Particle>(std::ranges::find(ids, in.unsigned_var_int()) - ids.begin())};
  const auto has_option = [&](auto option) {
    return is_complete({.particle = seen.particle, .option = option});
  };
  if (has_option(Dust{})) in(/*colour*/ std::int32_t{}, /*scale*/ float{});
  if (has_option(Trail{})) in(/*target*/ Vec3{}, /*colour*/ std::int32_t{});
  if (has_option(Trail{}) || has_option(BlockState{})) in.unsigned_var_int();
  in(/*long distance*/ true, /*always show*/ false, seen.position);
  return seen;
}

/// A client reddens the screen by how far it is inside the world border's warning distance.
float read_tint(Reader& in) {
  constexpr double to_border = 3e7;
  const double warning = in.unsigned_var_int();
  return warning > to_border ? static_cast<float>(1 - to_border / warning) : 0;
}

/// A compass spins if its target is in another level.
std::optional<BlockPos> read_compass(Reader& in, const std::string& level) {
  std::string name;
  BlockPos target;
  in(name, target);
  return name == level ? std::optional{target} : std::nullopt;
}

/// The packet does not say whether its biomes are the true ones, so `shown` must tell.
std::optional<Biome> read_biome(Reader& in, std::optional<Biome> shown) {
  in.var_int(/*chunks*/ 0);
  in(/*position*/ std::int64_t{});
  in.var_int(/*length*/ 0);
  const bool is_one_biome = in.number<std::uint8_t>() == 0;
  if (shown && is_one_biome && in.unsigned_var_int() == in.tables().wire_id(*shown)) return shown;
  return std::nullopt;
}

void show(Screen& screen, Clientbound packet, Reader& in) {
  using enum Clientbound;
  if (packet == system_chat || packet == disguised_chat) {
    screen.chat.push_back(read_text(in, &screen.chat_buttons));
  }
  if (packet == level_particles) screen.particles.push_back(read_particles(in));
  if (packet == set_border_warning_distance) screen.tint = read_tint(in);
  if (packet == set_title_text) screen.titles.push_back(read_text(in));
  if (packet == set_subtitle_text) screen.subtitles.push_back(read_text(in));
  if (packet == set_action_bar_text) screen.action_bar = read_text(in);
  if (packet == sound || packet == sound_entity) screen.sounds.push_back(read_sound(in));
  if (packet == boss_event) read_boss_bar(screen.boss_bars, in);
  if (packet == set_score) read_sidebar_line(screen.sidebar, in);
  if (packet == reset_score) {
    screen.sidebar.resize(std::min(screen.sidebar.size(), read_sidebar_place(in)));
  }
  if (packet == set_objective && removes_objective(in)) screen.sidebar.clear();
  if (packet == map_item_data) read_map(screen.maps, in);
  if (packet == disconnect) screen.kick_reason = read_text(in);
}

}  // namespace

void FakePlayer::State::end_tick() {
  if (mailbox.expired()) return;
  send(protocol::TickEnd{});
  under_way.push_back(std::exchange(unsent, {}));
  while (Ticks{std::ssize(under_way)} > delay) {
    wire.to_server.append(under_way.front().bytes());
    under_way.pop_front();
  }
}

void FakePlayer::State::receive() {
  while (const auto frame = wire.to_client.next(codecs.inflater)) {
    Reader in{*frame, version, protocol::State::play};
    const std::span ids{in.tables().clientbound_ids[static_cast<int>(protocol::State::play)]};
    read(static_cast<Clientbound>(std::ranges::find(ids, in.unsigned_var_int()) - ids.begin()), in);
  }
  if (std::exchange(is_loading, false)) send(protocol::PlayerLoaded{});
}

void FakePlayer::State::read(Clientbound packet, Reader& in) {
  read_status(status, packet, in);
  if (packet == Clientbound::login) {
    is_loading = true;
    level = session->client().level_name();
  } else if (packet == Clientbound::respawn) {
    is_loading = true;
    in.var_int(/*dimension type*/ 0);
    std::string name;
    in(name);
    if (std::exchange(level, name) != name) {
      screen.tint = 0;
      screen.biome.reset();
    }
  } else if (packet == Clientbound::set_default_spawn_position) {
    screen.compass = read_compass(in, level);
  } else if (packet == Clientbound::chunks_biomes && !mailbox.expired()) {
    screen.biome = read_biome(in, online_player().world().shown_biome());
  } else if (packet == Clientbound::player_combat_kill) {
    in(/*player*/ EntityId{});
    status.death_screen = read_text(in);
  } else if (packet == Clientbound::player_position) {
    send(protocol::AcceptTeleport{static_cast<std::int32_t>(in.unsigned_var_int())});
  } else if (packet == Clientbound::keep_alive) {
    send(protocol::KeepAliveReply{in.number<std::int64_t>()});
  } else if (packet == Clientbound::ping) {
    send(protocol::Pong{in.number<std::int32_t>()});
  } else {
    show(screen, packet, in);
  }
}

server::WorldPlayer& FakePlayer::State::online_player() const {
  if (mailbox.expired()) {
    throw std::logic_error("the player is offline: " + screen.kick_reason.value_or(""));
  }
  return session->player();
}

}  // namespace rampart::testing
