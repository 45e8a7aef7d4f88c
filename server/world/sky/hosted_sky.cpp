#include "server/world/sky/hosted_sky.hpp"

#include <stdexcept>

#include "protocol/packets/play/world.hpp"
#include "server/world/hosted_world.hpp"
#include "server/world/player/session.hpp"

namespace rampart::server {
namespace {

/// A client runs its own clock, which drifts when either side lags.
constexpr Ticks between_clock_corrections{20};
constexpr float fastest_time = 1000;

}  // namespace

HostedSky::HostedSky(HostedWorld& world) : world_(world) {
  // A map's time may be negative, which `time_of_day` does not allow for.
  const Ticks start{world.terrain().base().blueprint().time_of_day};
  time_ = start >= Ticks{} ? start : (start % day_length + day_length);
}

void HostedSky::show_to(Connection& newcomer) const {
  Connection* const alone[] = {&newcomer};
  send_time({alone});
  send_weather({alone}, {});
}

Ticks HostedSky::time() const {
  return time_ +
         Ticks{static_cast<std::int64_t>(static_cast<double>(world_.age() - since_) * rate_)};
}

void HostedSky::set_time(Ticks time) {
  if (time < Ticks{}) throw std::invalid_argument("a world's time cannot be negative");
  restart_clock(time, rate_);
}

void HostedSky::set_time_rate(float rate) {
  if (!(rate >= 0 && rate <= fastest_time)) {
    throw std::invalid_argument("the rate of time goes from 0 to 1,000");
  }
  if (rate != rate_) restart_clock(time(), rate);
}

void HostedSky::restart_clock(Ticks time, float rate) {
  time_ = time;
  since_ = world_.age();
  rate_ = rate;
  const auto send = [this] { send_time(world_.viewers()); };
  send();
  clock_ = rate > 0 ? world_.every(between_clock_corrections, send) : Handle{};
}

void HostedSky::send_time(const Viewers& viewers) const {
  viewers.send(protocol::SetTime{time().count, world_.age().count, rate_});
}

Weather HostedSky::weather() const {
  return {static_cast<float>(rain_.at(world_.age())),
          static_cast<float>(thunder_.at(world_.age()))};
}

void HostedSky::set_weather(Weather weather, Ticks fade) {
  for (const float level : {weather.rain, weather.thunder}) {
    if (!(level >= 0 && level <= 1)) throw std::invalid_argument("weather goes from 0 to 1");
  }
  rain_.head_for(weather.rain, world_.age(), fade);
  thunder_.head_for(weather.thunder, world_.age(), fade);
  // A client does not fade the weather by itself.
  if (fade > Ticks{}) fading_ = world_.every(Ticks{1}, [this] { follow_weather(); });
  follow_weather();
}

void HostedSky::follow_weather() {
  send_weather(world_.viewers(), std::exchange(shown_, weather()));
  if (world_.age() >= rain_.end) fading_ = {};
}

// It sends the levels that differ from those which the viewers hold.
void HostedSky::send_weather(const Viewers& viewers, Weather held) const {
  if (shown_.rain != held.rain) viewers.send(protocol::RainLevel{shown_.rain});
  if (shown_.thunder != held.thunder) viewers.send(protocol::ThunderLevel{shown_.thunder});
}

void HostedSky::set_biome(std::optional<Biome> biome) {
  biome_ = biome;
  for (const auto& session : world_.sessions()) session->player().body().chunks().show_biome(biome);
}

}  // namespace rampart::server
