#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plugins/api/player.hpp"

namespace rampart::refuge {

/// The ways to hurt a creature, which creatures learn to answer.
enum class Harm : std::uint8_t { blade, blunt, arrow, trap, turret };
inline constexpr std::array<std::string_view, 5> harm_names{"blade", "blunt", "arrow", "trap",
                                                            "turret"};

/// What the creatures need to know of the rest of the game, and what they do to it.
class Surroundings {
 public:
  /// It counts from 1.
  virtual int day() const = 0;
  virtual bool is_night() const = 0;
  virtual bool is_foggy() const = 0;
  /// Returns how far the story has come, from 0 to 1.
  virtual double progress() const = 0;

  /// Returns `blade` or `blunt`, by what the player holds.
  virtual Harm blow_of(const Player& player) const = 0;
  /// This multiplies the distances at which the player is seen and heard.
  virtual double notice_factor(const Player& player) const = 0;
  /// Nothing appears in a survivor's camp, or near a fire or a lamp.
  virtual bool may_appear_at(Vec3 position) const = 0;

  /// Returns the damage that breaks a block, or nothing if none does.
  virtual std::optional<double> strength_at(BlockPos position) const = 0;
  virtual void destroy(BlockPos position) = 0;
  /// Empties the batteries and stops the machines within `radius`, for a few seconds.
  virtual void cut_power(Vec3 position, double radius) = 0;

  /// `table` is one of `loot.yml`. `killer` may be null.
  virtual std::vector<ItemStack> roll_loot(const std::string& table, Player* killer) = 0;

 protected:
  ~Surroundings() = default;
};

}  // namespace rampart::refuge
