#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include "plugins/api/files.hpp"
#include "plugins/models/convert/bbmodel.hpp"
#include "plugins/models/convert/item_model.hpp"
#include "plugins/models/convert/library.hpp"
#include "sample.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/failure.hpp"
#include "tests/unit/support/scratch_folder.hpp"

namespace models {
namespace {

namespace fs = std::filesystem;
using rampart::write_file;
using rampart::test::failure_of;
using rampart::test::ScratchFolder;

std::string with_texture(const std::string& source) {
  return changed(Json{{"/textures/0/source", source}}.dump().c_str());
}

struct Converted {
  explicit Converted(const std::string& file)
      : scale(add_item_model(pack, "m", read_bbmodel(file))),
        model(Json::parse(pack.at("assets/freeminecraftmodels/models/m.json"))) {}

  const Json& cube() const { return model.at("elements").at(0); }
  std::string uv(const char* side) const { return cube().at("faces").at(side).at("uv").dump(); }

  rampart::ZipFiles pack;
  float scale;
  Json model;
};

using Scales = std::map<std::string, float>;

Scales scales_of(const Library& library) {
  Scales scales;
  for (const auto& [id, rig] : library.rigs) scales[id] = rig->scale;
  return scales;
}

std::string refusal(const std::string& file) {
  return failure_of([&] { read_bbmodel(file); });
}

Vec3 vector_of(const Json& list) {
  return {list.at(0), list.at(1), list.at(2)};
}

/// Right-handed turns about x, then y, then z, one at a time.
Vec3 turned(Vec3 point, Vec3 pivot, Vec3 degrees) {
  const auto turn = [](double& first, double& second, double angle) {
    const double sine = std::sin(angle * rampart::radians_per_degree);
    const double cosine = std::cos(angle * rampart::radians_per_degree);
    std::tie(first, second) =
        std::pair{first * cosine - second * sine, first * sine + second * cosine};
  };
  point = point - pivot;
  turn(point.y, point.z, degrees.x);
  turn(point.z, point.x, degrees.y);
  turn(point.x, point.y, degrees.z);
  return point + pivot;
}

TEST_CASE("a model becomes an item definition, a model about the item's centre, and a texture") {
  const Converted plain{changed("{}")};
  CHECK(plain.pack.at("assets/freeminecraftmodels/items/m.json") ==
        R"({"model":{"type":"minecraft:model","model":"freeminecraftmodels:m"}})");
  CHECK(plain.model["textures"].dump() ==
        R"({"0":"freeminecraftmodels:item/m/0","particle":"#0"})");
  CHECK(plain.pack.at("assets/freeminecraftmodels/textures/item/m/0.png")
            .ends_with("IEND\xAE\x42\x60\x82"));
  CHECK(plain.cube()["from"].dump() + plain.cube()["to"].dump() == "[8,8,8][12,14,10]");
  CHECK(!plain.cube().contains("rotation"));
  CHECK(plain.scale == 1);
}

TEST_CASE("inflate and stretch are baked in, and a block model is centred on its block") {
  const Converted swollen{
      changed(R"({"/elements/0/inflate": 1, "/elements/0/stretch": [2, 1, 1]})")};
  CHECK(swollen.cube()["from"].dump() + swollen.cube()["to"].dump() == "[4,7,7][16,15,11]");
  CHECK(Converted{changed(R"({"/meta/model_format": "java_block"})")}.cube()["from"].dump() ==
        "[0,8,0]");
  const Converted rescaled{changed(R"({"/meta/model_format": "java_block",
    "/elements/0/rescale": true, "/elements/0/rotation": [0, 45, 0]})")};
  const Vec3 size = vector_of(rescaled.cube()["to"]) - vector_of(rescaled.cube()["from"]);
  CHECK((size - Vec3{4 * std::sqrt(2), 6, 2 * std::sqrt(2)}).length() < 1e-4);
}

TEST_CASE("a client puts a cube's corners where Blockbench does, whatever its size and groups") {
  std::mt19937 random{6};
  const auto any = [&](int reach, int step = 1) {
    std::uniform_int_distribution<int> number{-reach, reach};
    return Json{number(random) * step, number(random) * step, number(random) * step};
  };
  for (int round = 0; round < 300; ++round) {
    // Quarter turns are where angles are ambiguous.
    const auto joint = [&] {
      return Json{{"origin", any(60)}, {"rotation", round % 2 == 0 ? any(2, 90) : any(180)}};
    };
    Json file = plain_model(), inner = joint(), outer = joint();
    Json& cube = file["elements"][0];
    cube.update(joint());
    cube.update({{"from", any(100)}, {"to", any(100)}});
    inner["children"] = {"e"};
    outer["children"] = Json::array({inner});
    file["outliner"] = Json::array({outer});

    const Converted item{file.dump()};
    const Json rotation = item.cube().value("rotation", Json::object());
    for (const char* corner : {"from", "to"}) {
      Vec3 wanted = vector_of(cube[corner]);
      for (const Json* node : {&cube, &inner, &outer}) {
        wanted = turned(wanted, vector_of(node->at("origin")), vector_of(node->at("rotation")));
      }
      for (const double coordinate : item.cube()[corner]) REQUIRE(std::abs(coordinate - 8) <= 24);
      const Vec3 shown =
          turned(vector_of(item.cube()[corner]), vector_of(rotation.value("origin", Json{0, 0, 0})),
                 {rotation.value("x", 0.0), rotation.value("y", 0.0), rotation.value("z", 0.0)});
      REQUIRE(((shown - Vec3{8, 8, 8}) * item.scale - wanted).length() < 0.001);
    }
  }
}

TEST_CASE("Blockbench 5's list of groups means the same as groups in the outliner") {
  const Converted four{changed(R"({"/outliner": [
    {"uuid": "g", "origin": [1, 2, 3], "rotation": [10, 20, 30], "children": ["e"]}]})")};
  const Converted five{changed(R"({"/outliner": [{"uuid": "g", "children": ["e"]}],
    "/groups": [{"uuid": "g", "origin": [1, 2, 3], "rotation": [10, 20, 30], "children": []}]})")};
  CHECK(five.pack == four.pack);
  CHECK(five.cube()["rotation"]["z"] == 30);
}

TEST_CASE("UVs are scaled to 16 by the texture's UV size, clamped, and keep flips and turns") {
  CHECK(Converted{changed("{}")}.uv("up") == "[0,4,8,16]");
  const Converted odd{changed(
      R"({"/elements/0/faces/up": {"uv": [40, 8, -2, 0], "texture": 0.0, "rotation": 270}})")};
  CHECK(odd.cube()["faces"]["up"].dump() == R"({"rotation":270,"texture":"#0","uv":[16,4,0,0]})");
  CHECK(Converted{changed(R"({"/textures/0/uv_width": 64, "/textures/0/uv_height": 64})")}.uv(
            "up") == "[0,2,4,8]");
  CHECK(Converted{changed(R"({"/textures/0/uv_width": 64, "/meta/model_format": "bedrock"})")}.uv(
            "up") == "[0,4,8,16]");
}

TEST_CASE("box UV unfolds a cube as a skin does, and mirroring swaps east and west") {
  const auto sides = [](const char* changes) {
    Json file = Json::parse(changed(changes));
    file["resolution"] = {{"width", 16}, {"height", 16}};
    file["elements"][0]["uv_offset"] = {1, 2};
    const Converted item{file.dump()};
    std::string all;
    for (const char* side : side_names) all += item.uv(side);
    return all;
  };
  const std::string plain = "[3,4,7,10][1,4,3,10][9,4,13,10][7,4,9,10][7,4,3,2][11,2,7,4]";
  const std::string mirrored = "[7,4,3,10][9,4,7,10][13,4,9,10][3,4,1,10][3,4,7,2][7,2,11,4]";
  CHECK(sides(R"({"/meta/box_uv": true})") == plain);
  CHECK(sides(R"({"/elements/0/box_uv": true, "/elements/0/to/0": 4.9})") == plain);
  CHECK(sides(R"({"/elements/0/box_uv": true, "/elements/0/mirror_uv": true})") == mirrored);
  CHECK(sides(R"({"/meta/box_uv": true, "/elements/0/shade": false})") == mirrored);
}

TEST_CASE("a tall texture is animated") {
  CHECK(Converted{with_texture(png_1x4)}.pack.at(
            "assets/freeminecraftmodels/textures/item/m/0.png.mcmeta") ==
        R"({"animation":{"frametime":1,"width":1,"height":1}})");
}

TEST_CASE("an animated texture keeps its order of frames, its speed and its fading") {
  const auto file = [](const char* settings) {
    Json model = Json::parse(with_texture(png_1x4));
    model["textures"][0].update(Json::parse(settings));
    return model.dump();
  };
  const auto played = [&](const char* settings, const char* key) {
    const Converted item{file(settings)};
    const auto& meta = item.pack.at("assets/freeminecraftmodels/textures/item/m/0.png.mcmeta");
    return Json::parse(meta)["animation"][key].dump();
  };
  CHECK(played(R"({"frame_order_type": "backwards"})", "frames") == "[3,2,1,0]");
  CHECK(played(R"({"frame_order_type": "back_and_forth"})", "frames") == "[0,1,2,3,2,1]");
  CHECK(played(R"({"frame_order_type": "custom", "frame_order": "2  0:10 3 "})", "frames") ==
        R"([2,{"index":0,"time":10},3])");
  CHECK(played(R"({"frame_interpolate": true})", "interpolate") == "true");
  CHECK(played(R"({"frame_time": 4, "fps": 7})", "frametime") == "4");
  CHECK(played(R"({"frame_time": 1, "fps": 4})", "frametime") == "5");

  for (const char* order : {R"({"frame_order_type": "custom", "frame_order": "0 4"})",
                            R"({"frame_order_type": "custom", "frame_order": "0:0"})"}) {
    CHECK(played(order, "frames") == "null");
    CHECK(read_bbmodel(file(order)).left_out.text() == "invalid orders of frames (skin.png)");
  }
  CHECK_MENTIONS(read_bbmodel(file(R"({"render_mode": "additive"})")).left_out.text(),
                 "render modes");
}

TEST_CASE("hidden cubes and those of marker groups are not shown") {
  for (const char* changes :
       {R"({"/elements/0/visibility": false})", R"({"/elements/0/export": false})",
        R"({"/outliner/0": {"name": "Hitbox", "children": ["e"]}})",
        R"({"/outliner/0": {"name": "tag_name", "children": ["e"]}})",
        R"({"/outliner/0": {"name": "b_pivot", "children": ["e"]}})",
        R"({"/outliner/0": {"export": false, "children": [{"children": ["e"]}]}})"}) {
    CHECK(refusal(changed(changes)) == "it has no textured cube to show");
  }
}

TEST_CASE("meshes and untextured faces are named, and the rest is shown") {
  const std::string file = changed(R"({"/elements/1": {"type": "mesh", "name": "orb"},
    "/elements/2": {"type": "locator"},
    "/elements/0/faces/up": {"uv": [0, 0, 1, 1]}, "/elements/0/faces/down/texture": null})");
  CHECK(read_bbmodel(file).left_out.text() == "meshes (orb); untextured faces of cubes (body)");
  CHECK(Converted{file}.cube()["faces"].size() == 4);
}

TEST_CASE("a bad model is refused with the place and the cause") {
  CHECK_MENTIONS(refusal("{\n\"a\": ?"), "it is not JSON: parse error at line 2");
  CHECK_MENTIONS(refusal("[]"), "not a Blockbench model");
  CHECK_MENTIONS(refusal(changed(R"({"/elements/0/type": "mesh"})")), "only meshes (body)");
  CHECK_MENTIONS(refusal(changed(R"({"/elements/0/to": [1, 2]})")), "element 'body': to: ");
  CHECK_MENTIONS(refusal(changed(R"({"/elements/0/to/0": 1e300})")), "out of range");
  CHECK_MENTIONS(refusal(changed(R"({"/elements/0/faces/up/texture": 1})")),
                 "texture that the model lacks");
  CHECK_MENTIONS(refusal(changed(R"({"/resolution/width": 0})")), "UV size");
  CHECK_MENTIONS(refusal(with_texture("C:/skin.png")),
                 "texture 'skin.png': it is not an embedded PNG");
  CHECK_MENTIONS(refusal(with_texture(data_url + "????")), "base64");
  CHECK_MENTIONS(refusal(with_texture(png_1x1.substr(0, data_url.size() + 48))), "not a whole PNG");
  CHECK_MENTIONS(refusal(with_texture(png_4097x1)), "4097 by 1 pixels");
}

TEST_CASE("a model past a limit is refused") {
  Json many = plain_model();
  many["elements"] = Json::array_t(max_elements + 1);
  CHECK(refusal(many.dump()) == "it has more than 10000 elements");

  std::string deep = R"({"elements": [], "outliner": [)";
  for (int level = 0; level < 20'000; ++level) deep += R"({"children": [)";
  for (int level = 0; level <= 20'000; ++level) deep += "]}";
  CHECK_MENTIONS(refusal(deep), "nested too deeply");
  CHECK(refusal(std::string(2'000'001, '[')) == "its JSON has over 2000000 values");
}

TEST_CASE("an id is the file's name in lower case, with _ for each other character") {
  CHECK(id_of("a/Big Tower-2.v1.bbmodel") == "big_tower-2.v1");
  CHECK(id_of("Canhão.fmmodel") == "canh_o");
}

TEST_CASE("a folder loads every sound model, and names each other with its cause") {
  const ScratchFolder data;
  for (const char* file : {"a.bbmodel", "deep/er/B.FMMODEL", "more/A.fmmodel", "._c.bbmodel",
                           "d.txt", "huge.bbmodel"}) {
    write_file(data.path / "models" / file, changed("{}"));
  }
  fs::resize_file(data.path / "models/huge.bbmodel", max_file_size + 1);
  const Library library = load_library(data.path);
  CHECK(scales_of(library) == Scales{{"a", 1}, {"b", 1}});
  REQUIRE(library.skipped.size() == 2);
  CHECK(library.skipped[0].file + ": " + library.skipped[0].text ==
        "models/huge.bbmodel: it is over 32 MiB");
  CHECK(library.skipped[1].text == "models/a.bbmodel already has the id a");
  CHECK(load_library(data.path).zip == library.zip);
  const Json pack = Json::parse(rampart::read_zip(library.zip).at("pack.mcmeta"))["pack"];
  CHECK(pack["min_format"].dump() + pack["max_format"].dump() == "84[97,1]");

  write_file(data.path / "Models/old.bbmodel", changed("{}"));
  CHECK(scales_of(load_library(data.path)) == Scales{{"old", 1}});
}

TEST_CASE("an import replaces the model of its id, and a bad one stays and replaces nothing") {
  const ScratchFolder data;
  write_file(data.path / "models/set/tower.bbmodel", changed("{}"));
  write_file(data.path / "models/wall.fmmodel", changed("{}"));
  write_file(data.path / "imports/Tower.bbmodel", changed(R"({"/elements/0/to/1": 48})"));
  write_file(data.path / "imports/wall.bbmodel", "broken");
  const auto refused = take_imports(data.path);
  REQUIRE(refused.size() == 1);
  CHECK(refused[0].file == "imports/wall.bbmodel");
  CHECK(fs::exists(data.path / "models/Tower.fmmodel"));
  CHECK(!fs::exists(data.path / "imports/Tower.bbmodel"));
  const Library library = load_library(data.path);
  CHECK(scales_of(library) == Scales{{"tower", 2}, {"wall", 1}});
  CHECK(library.skipped.empty());
}

TEST_CASE("an import destroys no file: neither the model that it replaces nor another import") {
  const ScratchFolder data;
  const std::string first = changed("{}"), second = changed(R"({"/elements/0/to/1": 48})");
  write_file(data.path / "imports/a/tower.bbmodel", first);
  write_file(data.path / "imports/b/tower.bbmodel", second);
  const auto refused = take_imports(data.path);
  REQUIRE(refused.size() == 1);
  CHECK(refused[0].text == "imports/a/tower.bbmodel already has the id tower");
  CHECK(!fs::exists(data.path / "replaced"));

  CHECK(take_imports(data.path).empty());
  write_file(data.path / "imports/tower.bbmodel", first);
  CHECK(take_imports(data.path).empty());
  CHECK(rampart::read_file(data.path / "replaced/1/tower.fmmodel") == first);
  CHECK(rampart::read_file(data.path / "replaced/2/tower.fmmodel") == second);
}

TEST_CASE("an imported model wins over one of its id that a package puts back") {
  const ScratchFolder data;
  write_file(data.path / "models/tower.fmmodel", changed(R"({"/elements/0/to/1": 48})"));
  write_file(data.path / "models/Package/tower.bbmodel", changed("{}"));
  CHECK(load_library(data.path).rigs.at("tower")->scale == 2);
}

TEST_CASE("a package is installed round the operator's models, and only where it is not yet") {
  const ScratchFolder data;
  const rampart::ZipFiles package{{"models/Set/a.bbmodel", "a"}, {"models/Set/b.bbmodel", "b"}};
  write_file(data.path / "Models/A.fmmodel", "own");
  install_package(data.path, package);
  CHECK(!fs::exists(data.path / "Models/Set/a.bbmodel"));
  CHECK(fs::remove(data.path / "Models/Set/b.bbmodel"));
  install_package(data.path, package);
  CHECK(fs::is_empty(data.path / "Models/Set"));
}

TEST_CASE("the shipped package has a model of its own for each tower, tier and attachment") {
  const auto package = rampart::read_zip_file(
      RAMPART_SOURCE_DIR "/config/eternaltd/builtin/eternaltd_custom_models.zip");
  std::vector<std::string> ids{"barricade"};
  for (const std::string tower : {"basic", "sugar", "spyglass", "beam", "explosion", "ice",
                                  "crusher", "obsidian", "gold_mine", "napalm"}) {
    for (const char* tier :
         {"_stone", "_gold", "_diamond", "_emerald", "_netherite", "_redstone"}) {
      ids.push_back(tower + tier);
    }
    if (tower != "basic") ids.push_back("basic_with_" + tower);
  }
  std::set<std::string> shapes;
  for (const std::string& id : ids) {
    const std::string& file = package.at("models/EternalTD default towers/etd_" + id + ".bbmodel");
    Model model = read_bbmodel(file);
    rampart::ZipFiles pack;
    const Rig rig = add_rig(pack, id, model, model.left_out);
    CHECK(model.left_out.text() == std::string{});
    const bool is_tower = id != "barricade" && !id.starts_with("basic_with");
    CHECK(rig.clips.contains("idle") == is_tower);
    CHECK(rig.clips.contains("attack") == (is_tower && id.starts_with("basic")));
    shapes.insert(Converted{file}.model["elements"].dump());
  }
  CHECK(shapes.size() == 70);
  CHECK(package.size() == 70);
}

}  // namespace
}  // namespace models
