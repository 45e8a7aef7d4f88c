#pragma once

#include "plugins/api/handle.hpp"
#include "plugins/api/sky.hpp"
#include "server/net/viewers.hpp"
#include "server/world/sky/glide.hpp"

namespace rampart::server {

class HostedWorld;

/// A world's time and weather. It exists only once a plugin has asked for it.
class HostedSky final : public WorldSky {
 public:
  explicit HostedSky(HostedWorld& world);
  virtual ~HostedSky() = default;

  /// For a client that has just been given a new level.
  void show_to(Connection& newcomer) const;

  Ticks time() const override;
  void set_time(Ticks time) override;
  void set_time_rate(float rate) override;
  Weather weather() const override;
  void set_weather(Weather weather, Ticks fade) override;
  void set_biome(std::optional<Biome> biome) override;
  std::optional<Biome> biome() const override { return biome_; }

 private:
  void restart_clock(Ticks time, float rate);
  void send_time(const Viewers& viewers) const;
  void send_weather(const Viewers& viewers, Weather held) const;
  void follow_weather();

  HostedWorld& world_;
  /// The time was `time_` when the world's age was `since_`.
  Ticks time_, since_;
  float rate_ = 0;
  Glide rain_, thunder_;
  Weather shown_;
  std::optional<Biome> biome_;
  Handle clock_, fading_;
};

}  // namespace rampart::server
