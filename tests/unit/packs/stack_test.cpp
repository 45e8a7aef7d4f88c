#include "plugins/packs/mix/stack.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>

#include "tests/unit/support/catch.hpp"

namespace packs {
namespace {

using Json = nlohmann::json;
using rampart::ZipFiles;

/// Reads a stack of packs as a client of one release does. It shares no code with the mixer.
class Client {
 public:
  /// The packs go from the lowest up, with the game's own first.
  Client(const std::vector<ZipFiles>& packs, Format format) : packs_(packs), format_(format) {
    for (const ZipFiles& pack : packs) metadata_.push_back(Json::parse(pack.at("pack.mcmeta")));
  }

  Json sees(const std::string& space) const {
    Json seen = Json::object();
    for (const std::string texture : {"textures/a.png", "textures/b.png"}) {
      const auto images = stack_of(space, texture),
                 animations = stack_of(space, texture + ".mcmeta");
      if (images.empty()) continue;
      seen[texture] = {images.back().file};
      if (!animations.empty() && animations.back().height >= images.back().height) {
        seen[texture].push_back(animations.back().file);
      }
    }
    for (const auto& [height, file] : stack_of(space, "lang/en_us.json")) {
      for (const auto& [key, phrase] : file.items()) seen["phrase " + key] = phrase;
    }
    for (const auto& [height, file] : stack_of(space, "blockstates/a.json")) {
      for (const auto& [state, model] : file["variants"].items()) seen["state " + state] = model;
    }
    for (const auto& [height, file] : stack_of(space, "font/default.json")) {
      Json glyphs = Json::object();
      for (const Json& provider : file["providers"]) {
        glyphs.emplace("glyph " + provider["chars"][0].get<std::string>(), provider["file"]);
      }
      seen.update(glyphs);
    }
    for (const auto& [height, file] : stack_of(space, "atlases/items.json")) {
      for (const Json& source : file["sources"]) {
        if (source["type"] == "filter") {
          seen.erase("sprite " + source["pattern"]["path"].get<std::string>());
        } else {
          seen["sprite " + source["sprite"].get<std::string>()] = source["resource"];
        }
      }
    }
    for (const auto& [height, file] : stack_of(space, "sounds.json")) {
      for (const auto& [name, event] : file.items()) {
        Json& sounds = seen["event " + name];
        if (sounds.is_null() || event.value("replace", false)) sounds = {event["subtitle"]};
        for (const Json& sound : event["sounds"]) sounds.push_back(sound);
      }
    }
    // Here alone the mixer promises more than a stack: the lower packs' other entries stay.
    for (const auto& [height, file] : stack_of(space, "items/paper.json")) {
      if (height == 0) continue;
      for (const Json& entry : file["model"]["entries"]) {
        seen["item " + entry["threshold"].dump()] = entry["model"];
      }
    }
    return seen;
  }

 private:
  struct Layer {
    std::size_t height;
    Json file;
  };

  bool is_active(const Json& overlay) const {
    if (overlay.contains("formats")) {
      return overlay["formats"][0] <= format_[0] && format_[0] <= overlay["formats"][1];
    }
    return overlay["min_format"].get<Format>() <= format_ &&
           format_ <= overlay["max_format"].get<Format>();
  }

  /// The patterns here are plain words, perhaps anchored at both ends.
  bool filters(std::size_t height, const char* part, const std::string& subject) const {
    const Json block = metadata_[height].value("/filter/block"_json_pointer, Json::array());
    return std::ranges::any_of(block, [&](const Json& pattern) {
      return ('^' + subject + '$').find(pattern.value(part, "")) != std::string::npos;
    });
  }

  std::vector<Layer> stack_of(const std::string& space, const std::string& name) const {
    const std::string path = "assets/" + space + '/' + name;
    std::vector<Layer> layers;
    for (std::size_t height = 0; height < packs_.size(); ++height) {
      if (filters(height, "namespace", space) && filters(height, "path", name)) layers.clear();
      std::string found = path;
      for (const Json& overlay :
           metadata_[height].value("/overlays/entries"_json_pointer, Json::array())) {
        const std::string covering = overlay["directory"].get<std::string>() + '/' + path;
        if (is_active(overlay) && packs_[height].contains(covering)) found = covering;
      }
      if (packs_[height].contains(found))
        layers.push_back({height, Json::parse(packs_[height].at(found))});
    }
    return layers;
  }

  const std::vector<ZipFiles>& packs_;
  Format format_;
  std::vector<Json> metadata_;
};

/// Makes small packs whose files, keys and overlays' names often collide.
class PackMaker {
 public:
  explicit PackMaker(unsigned seed) : random_(seed) {}

  ZipFiles game() {
    ZipFiles files{{"pack.mcmeta", "{}"}};
    for (int round = 0; round < 4; ++round) add_assets(files, "assets/minecraft/");
    return files;
  }

  ZipFiles pack() {
    ZipFiles files;
    Json metadata = Json::object();
    for (const std::string folder : {"", "one/", "two/"}) {
      for (const char* space : {"minecraft/", "own/"})
        add_assets(files, folder + "assets/" + space);
    }
    for (auto count = below(4); count > 0; --count)
      metadata["overlays"]["entries"].push_back(overlay());
    for (auto count = below(3) == 0 ? 1 + below(2) : 0; count > 0; --count) {
      Json pattern = Json::object();
      if (below(4) > 0) pattern["namespace"] = one_of({"minecraft", "own", "other"});
      if (below(4) > 0) pattern["path"] = one_of({"textures", "mcmeta", "font", "json", "sounds"});
      metadata["filter"]["block"].push_back(pattern);
    }
    files["pack.mcmeta"] = metadata.dump();
    return files;
  }

  std::size_t below(std::size_t limit) { return random_() % limit; }

 private:
  std::string one_of(const std::vector<std::string>& choices) {
    return choices[below(choices.size())];
  }
  std::string key() { return one_of({"a", "b", "c"}); }
  /// No two marks are alike, so each shows where it came from.
  std::string mark() { return 'm' + std::to_string(marks_++); }

  Json overlay() {
    constexpr std::array<Format, 7> formats{
        {{46, 0}, {84, 0}, {85, 0}, {88, 0}, {97, 0}, {97, 1}, {99, 0}}};
    const Format one = formats.at(below(formats.size())), other = formats.at(below(formats.size()));
    const auto [min, max] = std::minmax(one, other);
    const std::string directory = one_of({"one", "two"});
    if (below(2) == 0) return {{"directory", directory}, {"formats", {min[0], max[0]}}};
    return {{"directory", directory}, {"min_format", min}, {"max_format", max}};
  }

  void add_assets(ZipFiles& files, const std::string& root) {
    std::map<std::string, Json> all;
    for (const char* name : {"a.png", "a.png.mcmeta", "b.png", "b.png.mcmeta"}) {
      all[std::string{"textures/"} + name] = mark();
    }
    for (std::size_t count = 1 + below(2), threshold = below(3); count > 0; --count, ++threshold) {
      all["lang/en_us.json"].emplace(key(), mark());
      all["blockstates/a.json"]["variants"].emplace("note=" + key(), mark());
      all["font/default.json"]["providers"].push_back(
          {{"type", "bitmap"}, {"ascent", 7}, {"file", mark()}, {"chars", {key()}}});
      all["atlases/items.json"]["sources"].push_back(
          below(3) == 0 ? Json{{"type", "filter"}, {"pattern", {{"path", key()}}}}
                        : Json{{"type", "single"}, {"resource", mark()}, {"sprite", key()}});
      const std::string event = key();
      all["sounds.json"][event] = {{"sounds", {mark()}}, {"subtitle", mark()}};
      if (below(2) == 0) all["sounds.json"][event]["replace"] = below(2) == 0;
      Json& model = all["items/paper.json"]["model"];
      model["type"] = "range_dispatch";
      model["entries"].push_back({{"threshold", threshold}, {"model", mark()}});
    }
    for (const auto& [name, json] : all) {
      if (below(3) == 0) files[root + name] = json.dump();
    }
  }

  std::mt19937 random_;
  int marks_ = 0;
};

TEST_CASE(
    "a client of each release sees in the merged pack what it sees in the stack of its sources") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    PackMaker maker{seed};
    std::vector<ZipFiles> stacked{maker.game()};
    for (auto count = 1 + maker.below(4); count > 0; --count) stacked.push_back(maker.pack());
    std::vector<Pack> sources;
    for (std::size_t height = stacked.size() - 1; height > 0; --height) {
      sources.emplace_back(std::to_string(height), stacked[height]);
    }
    std::vector<ZipFiles> merged{stacked[0], stack_up(sources).files};
    merged[1].emplace("pack.mcmeta", "{}");
    for (const Format format : {Format{84, 0}, Format{88, 0}, Format{97, 1}}) {
      for (const char* space : {"minecraft", "own"}) {
        CAPTURE(seed, format[0], space);
        REQUIRE(Client{merged, format}.sees(space).dump() ==
                Client{stacked, format}.sees(space).dump());
      }
    }
  }
}

}  // namespace
}  // namespace packs
