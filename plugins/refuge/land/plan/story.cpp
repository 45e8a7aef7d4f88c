#include "plugins/refuge/land/plan/planning.hpp"

namespace rampart::refuge::landgen {
namespace {

/// The road passes this far in front of a landmark.
constexpr int forecourt = 5;
/// No design digs deeper.
constexpr int deepest_cellar = 6;

/// The ends of the road in front of a stop.
struct Frontage {
  Point arrival, departure;
};

Site site_of(const Piece& piece, const Landmark& landmark) {
  const Area area = piece.area();
  const int side = static_cast<int>(landmark.visited_from);
  const BlockPos feet = piece.to_world(landmark.focus + turned({0, 0, 2}, side));
  const auto yaw = static_cast<float>((piece.turns + side) % 4 * 90 - 180);
  return {{area.low_x, std::max(piece.origin.y - deepest_cellar, 0), area.low_z},
          {area.high_x, piece.origin.y + landmark.height, area.high_z},
          piece.to_world(landmark.focus),
          {{feet.x + 0.5, static_cast<double>(feet.y), feet.z + 0.5}, {yaw, 10}}};
}

std::optional<Corruption> corruption_beside(Place place) {
  if (place == Place::data_center) return Corruption::jamming;
  if (place == Place::biolab) return Corruption::blight;
  if (place == Place::reactor) return Corruption::drift;
  return std::nullopt;
}

/// `back` and `on` point to the stops before and after it.
Frontage add_stop(Plan& plan, const Stop& stop, Point back, Point on) {
  const Landmark& landmark =
      std::visit([](auto what) -> const Landmark& { return landmark_of(what); }, stop.what);
  const Place* place = std::get_if<Place>(&stop.what);
  const bool is_first = place != nullptr && *place == Place::shelter;
  const bool is_urban = stop.region == Region::city;
  // It faces the inside of the road's bend, so the road misses it. The shelter faces the mast.
  const Piece piece{&landmark.design,
                    block_at(stop.middle, is_urban ? city_level : grade_level(plan, stop.middle)),
                    turns_towards(is_first ? on : back + on)};
  plan.pieces.add(piece);
  plan.terraces.add(
      {piece.area().grown(forecourt), piece.origin.y, skirt_at(plan, stop.middle, 22)});
  if (place != nullptr) {
    plan.places[static_cast<std::size_t>(*place)] = site_of(piece, landmark);
    if (const auto kind = corruption_beside(*place)) {
      add_core(plan, *kind, piece.to_world({landmark.design.half_width + core_gap, 0, 0}));
    }
  } else {
    plan.camps[static_cast<std::size_t>(std::get<Camp>(stop.what))] = site_of(piece, landmark);
  }

  const int reach = landmark.design.half_width + forecourt + 2;
  const int front = landmark.design.half_depth + forecourt;
  Frontage frontage{point_of(piece.to_world({-reach, 0, front})),
                    point_of(piece.to_world({reach, 0, front}))};
  if (dot(frontage.departure - frontage.arrival, is_first ? back * -1 : on - back) < 0) {
    std::swap(frontage.arrival, frontage.departure);
  }
  if (place != nullptr && *place == Place::clinic) {
    add_town(plan, piece.to_world({reach, 0, front}), piece.turns);
  }
  return frontage;
}

Point nearest_of(std::span<const Point> points, Point to) {
  return *std::ranges::min_element(points, {}, [&](Point point) { return length(point - to); });
}

}  // namespace

void plan_story(Plan& plan, std::span<const Point> crossings) {
  const std::vector<Stop>& stops = plan.layout.stops;
  const std::size_t count = stops.size();
  std::vector<Frontage> frontages;
  for (std::size_t index = 0; index < count; ++index) {
    const auto towards = [&](std::size_t other) {
      return unit(stops[other % count].middle - stops[index].middle);
    };
    frontages.push_back(
        add_stop(plan, stops[index], towards(index + count - 1), towards(index + 1)));
  }

  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t next = (index + 1) % count;
    const bool leaves_city = stops[index].region == Region::city;
    const bool enters_city = stops[next].region == Region::city;
    if (leaves_city && enters_city) continue;
    Point from = frontages[index].departure, to = frontages[next].arrival;
    if (leaves_city) from = nearest_of(crossings, to);
    if (enters_city) to = nearest_of(crossings, from);
    std::vector<Point> course = winding_course(plan, from, to);
    if (!leaves_city) course.insert(course.begin(), frontages[index].arrival);
    // A track closes the ring, as a short way home from the Refuge.
    add_road(plan, course, next == 0 ? Road::Kind::track : Road::Kind::highway);
  }
}

}  // namespace rampart::refuge::landgen
