#pragma once

#include "plugins/refuge/enemies/memory.hpp"

// These are the rules by which creatures learn. They know no world.
namespace rampart::refuge::creatures {

/// Counts a kill, and returns whether that has changed the plating.
bool learn_harm(EnemyMemory& memory, Harm harm, int day);
/// Counts a death by a trap or a turret, and returns whether they shun the place from now on.
bool learn_place(EnemyMemory& memory, BlockPos position);
/// Judges a raid that is over, and returns whether more climbers will come to the next.
bool learn_walls(EnemyMemory& memory, const Raid& raid);
/// Lets the deadly places fade, if a new day has begun.
void pass_days(EnemyMemory& memory, int day);

bool is_shunned(const DeadlyPlace& place);
/// Returns how many blocks they would rather walk than enter the cell.
float toll_at(const EnemyMemory& memory, BlockPos cell);
/// Returns how much they fear the places on one side of a base.
double fear_of_side(const EnemyMemory& memory, Vec3 base, Vec3 direction);
/// Returns the share of raiders that are climbers because walls have held.
double climber_share(const EnemyMemory& memory);

}  // namespace rampart::refuge::creatures
