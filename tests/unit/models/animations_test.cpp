#include <random>

#include "plugins/models/convert/bbmodel.hpp"
#include "plugins/models/convert/rig.hpp"
#include "sample.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/failure.hpp"

namespace models {
namespace {

Json key(const char* channel, double time, const Json& x, const Json& y, const Json& z,
         const char* interpolation = "linear") {
  return {{"channel", channel},
          {"time", time},
          {"interpolation", interpolation},
          {"data_points", Json::array({Json{{"x", x}, {"y", y}, {"z", z}}})}};
}

Json lift(double time, const Json& height, const char* interpolation = "linear") {
  return key("position", time, 0, height, 0, interpolation);
}

/// The plain model's cube is in the group `hand`, which is in `arm`. The keyframes are the arm's.
Json arm_with(const std::vector<Json>& keyframes) {
  Json file = Json::parse(changed(R"({"/meta/format_version": "5.0", "/animations/0/name": "wave",
    "/outliner/0": {"uuid": "a", "name": "arm",
                    "children": [{"uuid": "h", "name": "hand", "children": ["e"]}]}})"));
  file["animations"][0]["animators"]["a"]["keyframes"] = keyframes;
  return file;
}

Vec3 where(const Json& file, double seconds, Vec3 point = {}) {
  const Model model = read_bbmodel(file.dump());
  return placements_at(model.bones, model.animations.at(0), seconds).back()(point);
}

bool is_near(Vec3 one, Vec3 other, double margin = 1e-3) {
  return (one - other).length() < margin;
}

struct Baked {
  explicit Baked(const Json& file)
      : model(read_bbmodel(file.dump())), rig(add_rig(pack, "m", model, model.left_out)) {}

  const Clip& clip() const { return rig.clips.at("wave"); }
  const Track& track() const { return clip().tracks.back(); }
  std::string warning() const { return model.left_out.text(); }

  /// Returns where a client shows the cube's corner (4, 6, 2), in the model's own axes.
  Vec3 corner_at(int tick) const {
    const auto half_round = [](Vec3 point) { return times(point, {-1, 1, -1}); };
    const Json item = Json::parse(pack.at("assets/freeminecraftmodels/models/m/0.json"));
    const Json& to = item["elements"][0]["to"];
    const Vec3 in_item = (Vec3{to[0], to[1], to[2]} - Vec3{8, 8, 8}) * (1.0 / 16);
    return half_round(placement_of(track().pose_at(tick))(half_round(in_item))) * 16;
  }

  rampart::ZipFiles pack;
  Model model;
  Rig rig;
};

TEST_CASE("Blockbench 4 turns about x and y, and moves along x, the other way than 5") {
  const auto both = [](const Json& keyframe, Vec3 point) {
    Json file = arm_with({keyframe});
    const Vec3 five = where(file, 0, point);
    file["meta"]["format_version"] = "4.10";
    return std::pair{five, where(file, 0, point)};
  };
  const auto check = [&](const Json& keyframe, Vec3 point, Vec3 five, Vec3 four) {
    CHECK(is_near(both(keyframe, point).first, five));
    CHECK(is_near(both(keyframe, point).second, four));
  };
  check(key("position", 0, 1, "2", "1 + 2"), {}, {1, 2, 3}, {-1, 2, 3});
  check(key("rotation", 0, 90, 0, 0), {0, 1, 0}, {0, 0, 1}, {0, 0, -1});
  check(key("rotation", 0, 0, 90, 0), {0, 0, 1}, {1, 0, 0}, {-1, 0, 0});
  check(key("rotation", 0, 0, 0, 90), {1, 0, 0}, {0, 1, 0}, {0, 1, 0});
}

TEST_CASE("a keyframe's angles add to the group's own, which turns about its pivot") {
  Json file = arm_with({key("rotation", 0, 0, 90, 0)});
  file["outliner"][0].update({{"origin", {0, 10, 0}}, {"rotation", {90, 0, 0}}});
  CHECK(is_near(where(file, 0, {0, 11, 0}), {1, 10, 0}));
}

TEST_CASE("a bone that uses quaternions turns the shorter way") {
  Json file = arm_with({key("rotation", 0, 0, 0, 0), key("rotation", 1, 0, 0, 300)});
  CHECK(is_near(where(file, 0.5, {2, 0, 0}), {-std::sqrt(3), 1, 0}));
  file["animations"][0]["animators"]["a"]["quaternion_interpolation"] = true;
  CHECK(is_near(where(file, 0.5, {2, 0, 0}), {std::sqrt(3), -1, 0}));
}

TEST_CASE("a bone that turns globally moves with its parent, and does not turn with it") {
  Json file = arm_with({key("rotation", 0, 0, 0, 90)});
  file["outliner"][0]["children"][0]["origin"] = {5, 0, 0};
  file["animations"][0]["animators"]["h"]["rotation_global"] = true;
  CHECK(is_near(where(file, 0, {6, 0, 0}), {1, 5, 0}));
}

TEST_CASE("each kind of interpolation has its curve") {
  CHECK(where(arm_with({lift(1, 8), lift(0, 0)}), 0.25).y == Approx(2));
  CHECK(where(arm_with({lift(0, 1, "step"), lift(1, 8)}), 0.99).y == Approx(1));
  CHECK(where(arm_with({lift(0, 0), lift(1, 8, "step")}), 0.5).y == Approx(4));

  // Half way, a uniform spline is at (-p0 + 9 p1 + 9 p2 - p3) / 16.
  Json spline = arm_with({lift(0, 0, "catmullrom"), lift(1, 16), lift(2, 32), lift(5, 0)});
  CHECK(where(spline, 0.5).y == Approx(7));
  spline["animations"][0]["loop"] = "loop";
  CHECK(where(spline, 0.5).y == Approx(5));

  // With handles at the thirds, half way is (p0 + 3 p1 + 3 p2 + p3) / 8.
  Json from = lift(0, 0, "bezier"), to = lift(3, 8, "bezier");
  from.update({{"bezier_right_time", {1, 1, 1}}, {"bezier_right_value", {0, 16, 0}}});
  to.update({{"bezier_left_time", {-1, -1, -1}}});
  CHECK(where(arm_with({from, to}), 1.5).y == Approx(10));
}

TEST_CASE("a keyframe with two values is reached at the first, and left from the second") {
  Json jump = lift(1, 4);
  jump["data_points"].push_back({{"y", 20}});
  const Json file = arm_with({lift(0, 0), jump, lift(2, 10)});
  CHECK(where(file, 0.5).y == Approx(2));
  CHECK(where(file, 1.5).y == Approx(15));
  CHECK(where(file, 9).y == Approx(10));
}

TEST_CASE("Molang of time is evaluated, and all other Molang is named") {
  const auto value = [](const std::string& source) {
    return Molang{source, Molang::read_placeholders("v.two = 2\nbad\nv.six = v.two*3"), -7}.at(0.5);
  };
  CHECK(value("1 - 2 - 3 * -4 / 2") == 5);
  CHECK(value("return Math.Sin(q.anim_time * 60) * variable.six;") == Approx(3));
  CHECK(value("query.life_time > 1 ? 5 : math.clamp(9, 0, 1.5f)") == 1.5);
  CHECK(value("1 / 0 + math.sqrt(-1)") == 0);
  CHECK(value("3 + q.head_x_rotation") == 3);
  for (const std::string& source : std::vector<std::string>{
           "math.random(1, 2)", "math.sin(1, 2)", "(1", "v.a = 1; 2", std::string(100'000, '(')}) {
    CHECK(value(source) == -7);
  }
  CHECK(Baked{arm_with({lift(0, "q.ground_speed * 2")})}.warning() ==
        "Molang (wave: q.ground_speed * 2)");
}

TEST_CASE("an animation that Molang alone moves lasts until it repeats itself") {
  const Baked baked{arm_with({lift(0, "math.sin(q.anim_time * 120)")})};
  CHECK(baked.clip().length == 60);
  CHECK(baked.clip().ending == Ending::loop);
}

TEST_CASE("FreeMinecraftModels' names decide how an animation ends, and otherwise the file") {
  const auto ending = [](const char* name, const char* loop) {
    Json file = arm_with({lift(1, 1)});
    file["animations"][0].update({{"name", name}, {"loop", loop}});
    return Baked{file}.rig.clips.begin()->second.ending;
  };
  CHECK(ending("animation.golem.Walk", "once") == Ending::loop);
  CHECK(ending("attack", "loop") == Ending::once);
  CHECK(ending("death", "once") == Ending::hold);
  CHECK(ending("sit", "hold") == Ending::hold);
  CHECK(ending("dance", "loop") == Ending::loop);
}

TEST_CASE("a straight motion is one glide, standing is none, and a jump keeps its tick") {
  const Baked straight{arm_with({lift(0.3, 0), lift(1.5, 16), lift(3, 16)})};
  CHECK(straight.track().glides == std::vector<Glide>{{6, 6, 30, {.translation = {0, 1, 0}}}});
  const Baked jump{arm_with({lift(0, 0, "step"), lift(0.25, 16), lift(0.6, 16)})};
  CHECK(jump.track().glides == std::vector<Glide>{{3, 4, 5, {.translation = {0, 1, 0}}}});
  CHECK(jump.warning().empty());
}

TEST_CASE("a whole turn is made of glides of under half a turn") {
  Json file = arm_with({key("rotation", 0, 0, 0, 0), key("rotation", 3, 0, 360, 0)});
  file["animations"][0]["loop"] = "loop";
  const Baked baked{file};
  CHECK(baked.track().glides.size() == 3);
  CHECK(is_near(baked.corner_at(15), {2, 6, -4}));
  CHECK(baked.track().pose_at(60) == baked.track().first);
}

TEST_CASE("a client shows a cube within a quarter of a pixel, also in a stretched parent") {
  std::mt19937 random{23};
  const auto any = [&](double low, double high) {
    return std::uniform_real_distribution{low, high}(random);
  };
  for (int round = 0; round < 20; ++round) {
    const auto somewhere = [&](const char* channel, double time, double low, double high) {
      return key(channel, time, any(low, high), any(low, high), any(low, high), "catmullrom");
    };
    const double mirror = round % 2 == 0 ? 1 : -1;
    Json file =
        arm_with({somewhere("position", 0, -9, 9), somewhere("position", 3, -9, 9),
                  key("scale", 0, 1, 2 * mirror, 0.5), somewhere("rotation", 0, -180, 180)});
    file["outliner"][0]["children"][0]["origin"] = {any(-9, 9), any(-9, 9), any(-9, 9)};
    file["animations"][0]["length"] = 3;
    file["animations"][0]["animators"]["h"]["keyframes"] = {somewhere("rotation", 0, 20, 40),
                                                            somewhere("rotation", 3, 20, 40)};
    const Baked baked{file};
    CHECK(baked.track().glides.size() < 20);
    for (int tick = 0; tick <= 60; tick += 3) {
      REQUIRE(is_near(baked.corner_at(tick), where(file, tick / 20.0, {4, 6, 2}), 0.251));
    }
  }
}

TEST_CASE("cubes that always move together are one part") {
  Json file = arm_with({lift(1, 1)});
  for (const char* uuid : {"fixed", "on the arm"}) {
    file["elements"].push_back(file["elements"][0]);
    file["elements"].back()["uuid"] = uuid;
  }
  file["outliner"][0]["children"].push_back("on the arm");
  CHECK(Baked{file}.rig.parts ==
        std::vector<std::string>{"freeminecraftmodels:m/0", "freeminecraftmodels:m/1"});
  CHECK(Baked{plain_model()}.rig.parts == std::vector<std::string>{"freeminecraftmodels:m"});
}

TEST_CASE("what cannot be played is named with its cause, and the model still loads") {
  const auto warning = [](const char* changes) {
    Json file = arm_with({lift(0, 0), lift(1, 1)});
    file["animations"][0].merge_patch(Json::parse(changes));
    return Baked{file}.warning();
  };
  CHECK(warning("{}").empty());
  CHECK(warning(R"({"length": 301})") == "animations (wave: it is over 300 seconds long)");
  CHECK_MENTIONS(warning(R"({"length": "long"})"), "animations (wave: length: type must be");
  CHECK(warning(R"({"loop_delay": "2"})") == "settings of animations (wave: loop_delay)");
  CHECK(warning(R"({"animators": {"effects": {"keyframes": [{}]}}})") ==
        "sounds, particles and scripts of animations (wave)");
  CHECK_MENTIONS(warning(R"({"animators": {"n": {"type": "null_object", "keyframes": [{}]}}})"),
                 "inverse kinematics");
  CHECK(Baked{arm_with({lift(0, 0), lift(0.05, 16), lift(0.15, 0)})}.warning() ==
        "quickest motions (wave)");

  Json twice = arm_with({lift(1, 1)});
  twice["animations"].push_back(twice["animations"][0]);
  CHECK(Baked{twice}.warning() == "animations (wave: another has the same name)");
}

TEST_CASE("a model with too many parts or too much to bake does without") {
  Json file = arm_with({lift(300, 1)});
  for (std::size_t part = 0; part < max_parts; ++part) {
    const std::string uuid = std::to_string(part);
    file["outliner"].push_back({{"uuid", uuid}, {"children", Json::array({uuid})}});
  }
  file["animations"].push_back({{"name", "short"}, {"length", 1}});
  CHECK(Baked{file}.rig.clips.contains("short"));
  CHECK_MENTIONS(Baked{file}.warning(), "groups times the ticks of its animations are over");
  for (std::size_t part = 0; part < max_parts; ++part) {
    file["elements"].push_back(file["elements"][0]);
    file["elements"].back()["uuid"] = std::to_string(part);
    file["animations"][0]["animators"][std::to_string(part)]["keyframes"].push_back(lift(0, 1));
  }
  CHECK(Baked{file}.warning() == "animations (they move more than 256 parts)");
  CHECK(Baked{file}.rig.clips.empty());
}

}  // namespace
}  // namespace models
