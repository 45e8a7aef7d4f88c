#include "plugins/packs/mix/mixer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ranges>

#include "plugins/api/files.hpp"
#include "plugins/packs/mix/java_zip.hpp"
#include "plugins/packs/mix/settings.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/failure.hpp"
#include "tests/unit/support/scratch_folder.hpp"

namespace packs {
namespace {

using Json = nlohmann::json;
using Lines = std::vector<std::string>;
using rampart::write_file;
using rampart::ZipFiles;
using rampart::test::failure_of;
using rampart::test::ScratchFolder;

/// The packs are 0.zip, 1.zip and so on.
Mix mixed(const std::vector<ZipFiles>& packs, const Lines& priority = {}) {
  const ScratchFolder folder;
  for (std::size_t index = 0; index < packs.size(); ++index) {
    write_file(folder.path / (std::to_string(index) + ".zip"), rampart::write_zip(packs[index]));
  }
  return mix(inputs_in(folder.path), priority);
}

/// What becomes of a file that several packs have, from the highest down.
Json merged(const std::string& path, const Lines& versions) {
  std::vector<ZipFiles> packs;
  for (const std::string& version : versions)
    packs.push_back({{"assets/a/b", ""}, {path, version}});
  return Json::parse(rampart::read_zip(mixed(packs).zip).at(path));
}

std::string definition(const std::string& model) {
  return R"({"model": {)" + model + "}}";
}

TEST_CASE("listed packs come first, the higher file wins whole, and the log says so") {
  const auto pack = [](const char* mark) {
    return ZipFiles{{"assets/a/x.png", mark}, {"assets/a/same", "="}};
  };
  const Mix result = mixed({pack("0"), pack("1"), pack("2"), pack("3")}, {"2", "gone", "1.ZIP"});
  CHECK(rampart::read_zip(result.zip).at("assets/a/x.png") == "2");
  CHECK(result.collisions == Lines{"assets/a/x.png: 2.zip wins over 1.zip",
                                   "assets/a/x.png: 2.zip wins over 0.zip",
                                   "assets/a/x.png: 2.zip wins over 3.zip"});
}

TEST_CASE("a texture that wins does not get the animation of the one that loses") {
  const Mix result = mixed({{{"assets/a/x.png", "still"}, {"assets/a/y.png.mcmeta", "{}"}},
                            {{"assets/a/x.png", "frames"},
                             {"assets/a/x.png.mcmeta", "{}"},
                             {"assets/a/y.png", "frames"}}});
  const auto files = rampart::read_zip(result.zip);
  CHECK(!files.contains("assets/a/x.png.mcmeta"));
  CHECK(files.contains("assets/a/y.png.mcmeta"));
  CHECK(result.collisions.at(1) ==
        "assets/a/x.png.mcmeta: 0.zip has the texture, so it wins over 1.zip");
}

TEST_CASE("the higher pack's glyphs, phrases and block states win, and the log names the others") {
  const auto pack = [](const std::string& mark) {
    Json font =
        R"({"providers": [{"type": "bitmap", "ascent": 7, "chars": ["\ue000\u0000"]}]})"_json;
    font["providers"][0]["file"] = mark + ".png";
    Json states;
    states["variants"]["note=" + mark] = states["variants"]["powered=true,note=x"] = mark;
    return ZipFiles{
        {"assets/a/font/f.json", font.dump()},
        {"assets/a/lang/en_us.json", Json{{"both", mark}, {"same", "="}, {mark, mark}}.dump()},
        {"assets/a/blockstates/b.json", states.dump()}};
  };
  const Mix result = mixed({pack("h"), pack("l")});
  const auto files = rampart::read_zip(result.zip);
  CHECK(Json::parse(files.at("assets/a/font/f.json"))["providers"][0]["file"] == "h.png");
  CHECK(files.at("assets/a/lang/en_us.json") == R"({"both":"h","h":"h","l":"l","same":"="})");
  const std::string loses = ": 0.zip was merged with 1.zip, which loses ";
  CHECK(result.collisions ==
        Lines{"assets/a/blockstates/b.json" + loses + R"("powered=true,note=x")",
              "assets/a/font/f.json" + loses + "\"\\ue000\"",
              "assets/a/lang/en_us.json" + loses + R"("both")"});
  CHECK(merged("assets/a/models/lang/x.json", {R"({"a": 1})", R"({"b": 2})"}) ==
        R"({"a": 1})"_json);
}

TEST_CASE("a font, an atlas or sounds that a client would skip do not spoil another pack's") {
  const auto check = [](const std::string& name, const char* sound, const std::string& faulty) {
    CHECK(merged("assets/a/" + name, {faulty, sound}) == Json::parse(sound));
    CHECK(merged("assets/a/" + name, {sound, faulty}) == Json::parse(sound));
  };
  for (const std::string provider :
       {R"("legacy_unicode")", R"("bitmap", "ascent": 9, "chars": ["a"])",
        R"("bitmap", "ascent": 7, "chars": ["a", "bc"])"}) {
    check("font/f.json", R"({"providers": []})", R"({"providers": [{"type": )" + provider + "}]}");
  }
  check("atlases/a.json", R"({"sources": []})",
        R"({"sources": [{"type": "single", "resource": "a:Big"}]})");
  check("sounds.json", "{}", R"({"a": {"sounds": ["my sound"]}})");
  check("lang/en_us.json", "{}", "{oops");
}

TEST_CASE("JSON that only Java reads is merged too") {
  const Json phrases =
      merged("assets/a/lang/pt_br.json",
             {"{\"a\": \"ol\xE1\t}\"}}", R"({"b": "\ud800 \ud83d\ude00 \\ud800"})"});
  CHECK(phrases["a"] == "ol\ufffd\t}");
  CHECK(phrases["b"] == "\ufffd \U0001f600 \\ud800");
}

TEST_CASE("sound lists join unless the higher pack replaces") {
  CHECK(
      merged(
          "assets/a/sounds.json",
          {R"({"x": {"sounds": ["h"], "replace": false}, "y": {"sounds": ["h"], "replace": true}})",
           R"({"x": {"sounds": ["m"], "replace": true}, "y": {"sounds": ["m"]}})",
           R"({"x": {"sounds": ["l"]}, "z": {"sounds": ["l"]}})"}) ==
      R"({"x": {"sounds": ["m", "h"], "replace": true}, "y": {"sounds": ["h"], "replace": true},
            "z": {"sounds": ["l"]}})"_json);
}

TEST_CASE("overrides of vanilla item models are united by custom_model_data and sorted") {
  const auto entry = [](int data, const char* model) {
    return Json{{"predicate", {{"custom_model_data", data}}}, {"model", model}};
  };
  const Json high{{"parent", "h"}, {"overrides", {entry(10, "h"), entry(2, "h")}}};
  const Json low{{"parent", "l"}, {"overrides", {entry(2, "l"), entry(5, "l")}}};
  CHECK(merged("assets/minecraft/models/item/bow.json", {high.dump(), low.dump()}) ==
        Json{{"parent", "h"}, {"overrides", {entry(2, "h"), entry(5, "l"), entry(10, "h")}}});
}

TEST_CASE("item definitions merge only where both dispatch alike on the same property") {
  const std::string path = "assets/minecraft/items/bow.json";
  const std::string ranges =
      definition(R"("type": "range_dispatch", "property": "custom_model_data",
    "entries": [{"threshold": 7, "model": "h"}])");
  const std::string more_ranges = definition(R"("type": "minecraft:range_dispatch", "index": 0,
    "property": "minecraft:custom_model_data", "fallback": "l",
    "entries": [{"threshold": 7.0, "model": "l"}, {"threshold": 1.5, "model": "l"}])");
  const Json model = merged(path, {ranges, more_ranges})["model"];
  CHECK(model["entries"] ==
        R"([{"threshold": 1.5, "model": "l"}, {"threshold": 7, "model": "h"}])"_json);
  CHECK(model["fallback"] == "l");

  const auto select = [](const std::string& property, const std::string& cases) {
    return definition(R"("type": "select", "property": ")" + property + R"(", "cases": )" + cases);
  };
  const std::string cases = select("p", R"([{"when": "a", "model": "h"}])");
  CHECK(merged(path,
               {cases, select("p", R"([{"when": ["a", "b"], "model": "l"}])")})["model"]["cases"] ==
        R"([{"when": "a", "model": "h"}, {"when": ["b"], "model": "l"}])"_json);
  CHECK(merged(path, {cases, select("q", R"([{"when": "b"}])")}) == Json::parse(cases));
  CHECK(merged(path, {cases, ranges}) == Json::parse(cases));
}

TEST_CASE("a file that cannot be merged is the higher pack's, and the log has the cause") {
  const std::string path = "assets/a/lang/en_us.json";
  const std::string deep =
      R"({"a": )" + std::string(100'000, '[') + std::string(100'000, ']') + "}";
  const Mix result = mixed({{{path, "{}"}}, {{path, "{oops"}}, {{path, deep}}});
  CHECK(rampart::read_zip(result.zip).at(path) == "{}");
  REQUIRE(result.collisions.size() == 2);
  CHECK_MENTIONS(result.collisions[0],
                 "1.zip is left out, as clients would skip it (line 1 is not");
  CHECK_MENTIONS(result.collisions[1], "nested too deeply");
}

TEST_CASE("a pack whose metadata would take gigabytes to parse is left out") {
  const Mix result = mixed({{{"assets/a/b", ""}, {"pack.mcmeta", std::string(2'000'001, '[')}}});
  CHECK(result.parts.at(0).failure == "pack.mcmeta: its JSON has over 2000000 values");
}

TEST_CASE("packs that have over 65,535 files together are not all mixed") {
  const ScratchFolder folder;
  for (const std::string name : {"a", "b"}) {
    ZipFiles pack;
    for (int file = 0; file < 32'768; ++file)
      pack["assets/" + name + "/" + std::to_string(file) + ".png"];
    write_file(folder.path / (name + ".zip"), rampart::write_zip(pack));
  }
  const Mix result = mix(inputs_in(folder.path), {});
  CHECK(result.parts.at(0).failure.empty());
  CHECK(result.parts.at(1).failure == "it has more than 32766 entries");
}

TEST_CASE("the metadata covers every served release, without the keys that those refuse") {
  const auto range = [](const Lines& versions) {
    Json pack = merged("pack.mcmeta", versions)["pack"];
    CHECK(pack.erase("description") == 1);
    return pack;
  };
  CHECK(range({"{}"}) == R"({"min_format": [84, 0], "max_format": [97, 1]})"_json);
  CHECK(range({R"({"pack": {"min_format": 84, "max_format": [1e99, 4294967296]}})"}) ==
        R"({"min_format": [84, 0], "max_format": [2147483647, 2147483647]})"_json);
  CHECK(range({R"({"pack": {"pack_format": 34, "supported_formats": [34, 46]}})"}) ==
        R"({"min_format": [65, 0], "max_format": [97, 1]})"_json);
  CHECK(range({R"({"pack": {"min_format": 88, "max_format": [120, 3]}})",
               R"({"pack": {"pack_format": 75}})"}) ==
        R"({"min_format": [75, 0], "max_format": [120, 3]})"_json);
}

TEST_CASE("a lower pack's overlay covers no higher pack, and the log says for which releases") {
  const std::string metadata = R"({"overlays": {"entries": [
      {"directory": "old", "formats": {"min_inclusive": 18, "max_inclusive": 46}},
      {"directory": "new", "min_format": 88, "max_format": [97, 0]}]}})";
  const Mix result = mixed({{{"assets/a/x.png", "high"}},
                            {{"pack.mcmeta", metadata},
                             {"old/assets/a/z.png", "old"},
                             {"new/assets/a/x.png", "low"},
                             {"new/assets/a/y.png", "new"}}});
  ZipFiles files = rampart::read_zip(result.zip);
  CHECK(Json::parse(files.extract("pack.mcmeta").mapped())["overlays"]["entries"] ==
        R"([{"directory": "26_2-26_2", "min_format": [88, 0], "max_format": [97, 0]}])"_json);
  CHECK(files == ZipFiles{{"assets/a/x.png", "high"}, {"26_2-26_2/assets/a/y.png", "new"}});
  CHECK(result.collisions == Lines{"assets/a/x.png on 26.2: 0.zip wins over 1.zip"});
}

TEST_CASE("a filter hides the files of lower packs alone, and one that we cannot read is named") {
  const auto filtering = [](const std::string& path) {
    Json metadata;
    metadata["filter"]["block"][0] = {{"namespace", "^a$"}, {"path", path}};
    return ZipFiles{{"pack.mcmeta", metadata.dump()}, {"assets/a/x2.png", ""}};
  };
  const ZipFiles lower{{"assets/a/x1.png", ""}, {"assets/a/y.png", ""}, {"assets/ab/x1.png", ""}};
  const Mix result = mixed({filtering(R"(x\d)"), lower});
  CHECK(result.collisions == Lines{"assets/a/x1.png: 0.zip filters out that of 1.zip"});
  CHECK(rampart::read_zip(result.zip).size() == 4);
  for (const char* hard : {"(", R"(\p{L})", "((a?){999}){999}"}) {
    CHECK_MENTIONS(mixed({filtering(hard), lower}).parts[0].warnings.at(0), hard);
  }
  const ZipFiles with_long_name{{"assets/a/" + std::string(20'000, 'a'), ""}};
  CHECK(mixed({filtering("(a*)*b"), with_long_name}).collisions.empty());
}

TEST_CASE("a pack that has no effect on any served release is named, with the cause") {
  const ZipFiles higher{{"assets/a/x.png", "high"}, {"assets/a/lang/en_us.json", R"({"a": "b"})"}};
  const auto warnings_of = [&](ZipFiles pack) {
    pack.emplace("pack.mcmeta",
                 R"({"overlays": {"entries": [{"directory": "o", "formats": 46}]}})");
    const Mix result = mixed({higher, pack});
    CHECK(result.parts[0].warnings.empty());
    return result.parts[1].warnings;
  };
  for (const auto& [path, cause] : std::map<std::string, std::string>{
           {"assets/a/x.png", "higher packs cover"},
           {"assets/a/lang/en_us.json", "higher packs cover"},
           {"o/assets/a/y.png", "none of its overlays"},
           {"assets/minecraft/textures/blocks/stone.png", "older releases"},
           {"assets/minecraft/optifine/cit/a.png", "for mods"},
           {"assets/A/Y.png", "names that a client refuses"},
           {"data/a/function/b.mcfunction", "data pack"},
           {"pack.png", "nothing in assets/"}}) {
    const Lines warnings = warnings_of({{path, R"({"a": "c"})"}});
    CHECK_MENTIONS(std::string{warnings.at(0)}, "it has no effect on Minecraft 26.1 to 26.3: ");
    CHECK_MENTIONS(std::string{warnings.at(0)}, cause);
  }
  CHECK(warnings_of({{"assets/a/lang/en_us.json", R"({"b": "c"})"}}).empty());

  ZipFiles old_items{{"assets/minecraft/models/item/paper.json",
                      R"({"overrides": [{"predicate": {"custom_model_data": 1}}]})"}};
  CHECK_MENTIONS(warnings_of(old_items).at(0), "overrides in models/item/paper.json");
  old_items["assets/minecraft/items/paper.json"] = "{}";
  CHECK(warnings_of(old_items).empty());
}

TEST_CASE("an odd path is kept if a client could load it, unless it leads out of assets") {
  const Lines kept{"assets/a/.../b.png", "assets/a//e.png", "assets/a/c/../d.png", "pack.mcmeta"};
  ZipFiles pack;
  for (const std::string& path : kept) pack[path] = "{}";
  for (const char* path : {"assets/a/._b.png", "assets/a/../../f.png", "../assets/a/g.png",
                           "/assets/a/h.png", ".git/config"}) {
    pack[path] = "left out";
  }
  const JavaZip result = read_like_java(mixed({pack}).zip, {});
  CHECK(std::ranges::equal(std::views::keys(result.files), kept));
}

TEST_CASE("models get UVs within the texture and a particle") {
  CHECK(merged("assets/a/models/m.json", {R"({"textures": {"t": "a:t"},
          "elements": [{"faces": {"up": {"uv": [-1, 0.5, 17, 16]}}}]})"}) ==
        R"({"textures": {"t": "a:t", "particle": "#t"},
            "elements": [{"faces": {"up": {"uv": [0, 0.5, 16, 16]}}}]})"_json);
}

TEST_CASE("a model that has its particle still gets its UVs mended, however they are written") {
  const auto model = [](const std::string& uv) {
    return R"({"textures": {"particle": "a:t"}, "elements": [{"faces": {"up": {)" + uv + "}}}]}";
  };
  const auto mended = nlohmann::json::parse(model(R"("uv": [0, 0, 16, 16])"));
  for (const char* uv : {R"("uv":[0,0,16,1.7e1])", "\"uv\" :\n[ -0.5 , 0, 16, 16]",
                         R"("\u0075v": [0, 0, 16, 17])", R"("uv": [0, 0, /*]*/ 17, 16])"}) {
    CHECK(merged("assets/a/models/m.json", {model(uv)}) == mended);
  }
}

TEST_CASE("the same files give the same bytes, as a zip, a folder or a zipped folder") {
  const std::string zip = mixed({{{"assets/a/b", "1"}, {"pack.mcmeta", "{}"}}}).zip;
  CHECK(mixed({{{"Pack/assets/a/b", "1"}, {"Pack/.DS_Store", ""}, {"__MACOSX/Pack/x", ""}}}).zip ==
        zip);
  const ScratchFolder folder;
  write_file(folder.path / "pack/assets/a/b", "1");
  write_file(folder.path /
                 "pack/cr\xE9"
                 "ditos.txt",
             "a name in Latin-1");
  write_file(folder.path / "private.txt", "not for players");
  std::filesystem::create_symlink(folder.path / "private.txt", folder.path / "pack/assets/link");
  CHECK(mix(inputs_in(folder.path), {}).zip == zip);
}

TEST_CASE("a bad pack is skipped with its cause, and the others are merged") {
  const ScratchFolder folder;
  write_file(folder.path / "a.zip", "<html>");
  write_file(folder.path / "b.zip", rampart::write_zip({{"level.dat", ""}}));
  write_file(folder.path / "c.zip",
             rampart::write_zip({{"pack.mcmeta", "{\n,}"}, {"assets/c", ""}}));
  write_file(folder.path / "d.zip", "");
  std::filesystem::resize_file(folder.path / "d.zip", max_zip_size + 1);
  CHECK(mix(inputs_in(folder.path), {}).zip.empty());

  write_file(folder.path / "e.zip", rampart::write_zip({{"assets/e", ""}}));
  const Mix result = mix(inputs_in(folder.path), {});
  CHECK(rampart::read_zip(result.zip).size() == 2);
  CHECK(result.parts.at(0).failure == "Not a zip archive");
  CHECK_MENTIONS(result.parts.at(1).failure, "not a resource pack");
  CHECK(result.parts.at(2).failure == "pack.mcmeta: line 2 is not valid JSON");
  CHECK(result.parts.at(3).failure == "it is over 250 MiB");
}

TEST_CASE("an address gets its scheme, and a bad setting names its line and key") {
  const ScratchFolder folder;
  const auto read = [&](const char* text) {
    write_file(folder.path / "config.yml", text);
    return read_settings(folder.path / "config.yml");
  };
  CHECK(read("address: example.org:25565").address == "http://example.org:25565");
  CHECK(read("address: https://example.org/p/").address == "https://example.org/p");
  CHECK(read("autoHost: true").unknown_keys == Lines{"autoHost"});
  CHECK_MENTIONS(failure_of([&] { read("address: ftp://a"); }), "config.yml:1: address: it must");
  CHECK(failure_of([&] { read("\nforceResourcePack: maybe"); }) ==
        "config.yml:2: forceResourcePack: it must be true or false");
  const Settings shipped = read_settings(RAMPART_SOURCE_DIR "/config/packs/config.yml");
  CHECK(shipped.unknown_keys.empty());
  CHECK(read("").priority == shipped.priority);
  CHECK(read("").extra_folders == shipped.extra_folders);
  CHECK(read("extraFolders: []").extra_folders.empty());
}

TEST_CASE("registered sources read back, and a name that is not plain is refused") {
  const ScratchFolder folder;
  const auto file = folder.path / "sources.yml";
  const std::vector<Source> sources{{"null", "https://example.org/a.zip#b: c", "/etd reload"},
                                    {"B", "b.zip"}};
  write_sources(file, sources);
  CHECK_THROWS(write_sources(file, {{"../a", "a.zip"}}));
  CHECK(read_sources(file) == sources);
}

}  // namespace
}  // namespace packs
