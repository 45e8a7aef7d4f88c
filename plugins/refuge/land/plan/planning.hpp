#pragma once

#include <optional>
#include <span>
#include <vector>

#include "plugins/refuge/land/plan/plan.hpp"

// These are the steps of making a plan, and what they share.
namespace rampart::refuge::landgen {

/// Returns the crossings of its streets.
std::vector<Point> plan_streets(Plan& plan);
/// Places the landmarks and their cores, and joins them to each other and to the city.
void plan_story(Plan& plan, std::span<const Point> crossings);
/// Places the towns' streets, the laboratories and the other cores, each with a road to it.
void plan_branches(Plan& plan);
void plan_city_blocks(Plan& plan);
void plan_town_houses(Plan& plan);
void plan_roadsides(Plan& plan);
void plan_wilds(Plan& plan);

/// Returns the points of a road that winds from one point to the other.
std::vector<Point> winding_course(const Plan& plan, Point from, Point to);
void add_road(Plan& plan, std::span<const Point> course, Road::Kind kind);
void add_straight_road(Plan& plan, Point from, Point to, Road::Kind kind);
void add_town(Plan& plan, BlockPos crossroads, int turns);
void add_core(Plan& plan, Corruption kind, BlockPos ground);
/// Adds the piece, and levels the ground under and just round it.
void add_terraced(Plan& plan, const Piece& piece, int skirt);

bool is_free_of_pieces(const Plan& plan, const Area& area);
bool is_free_of_roads(const Plan& plan, const Area& area);
bool is_free_of_terraces(const Plan& plan, const Area& area);
int grade_level(const Plan& plan, Point point);
/// The marsh is level already, and a wide skirt would only drain it.
int skirt_at(const Plan& plan, Point point, int wanted);

/// A town's main street reaches this far from its crossroads, and its side street this far.
inline constexpr int town_length = 54, town_breadth = 36;

}  // namespace rampart::refuge::landgen
