#include <array>
#include <stdexcept>

#include "plugins/packs/mix/json_files.hpp"
#include "tests/fuzz/target.hpp"

namespace rampart::fuzz {
namespace {

/// A choice past these is a whole zip.
constexpr std::array paths{"pack.mcmeta",
                           "assets/a/lang/en_us.json",
                           "assets/a/sounds.json",
                           "assets/a/items/b.json",
                           "assets/minecraft/models/item/b.json",
                           "assets/a/atlases/blocks.json"};

bool accepts_zip(std::string_view bytes) {
  const auto files =
      unless_refused<std::runtime_error>([&] { return read_zip(bytes, {100, mebibyte}); });
  if (!files) return false;
  for (const auto& [path, content] : *files) {
    const std::string within = '/' + path + '/';
    for (const char* part : {"//", "/./", "/../", "\\"}) {
      expect(within.find(part) == std::string::npos, "a path stays in its folder");
    }
  }
  return true;
}

/// A NUL parts the higher pack's file from the lower one's.
bool accepts_files(const std::string& path, std::string_view both) {
  const std::size_t parting = std::min(both.find('\0'), both.size());
  std::string higher{both.substr(0, parting)},
      lower{both.substr(std::min(parting + 1, both.size()))};
  ZipFiles pack{{path, lower}, {"overlay/" + path, higher}};
  packs::repair(pack);
  const auto merged = unless_refused<std::exception>([&] {
    if (path == packs::metadata_file) {
      higher = packs::modern_metadata(higher);
      lower = packs::modern_metadata(lower);
    }
    return packs::merge_file(path, higher, lower);
  });
  if (!merged || !*merged) return false;
  expect(packs::merge_file(paths[1], **merged, "{}").has_value(), "what is merged can be read");
  return true;
}

std::string pair_of(int path, std::string_view higher, std::string_view lower) {
  return with_choice(path, higher) + '\0' + std::string{lower};
}

}  // namespace

bool accepts(std::string_view input) {
  const std::size_t choice = take_choice(input, paths.size() + 1);
  return choice < paths.size() ? accepts_files(paths.at(choice), input) : accepts_zip(input);
}

std::vector<std::string> seeds() {
  return {
      pair_of(0, R"({"pack":{"pack_format":34,"supported_formats":[34,46]},"overlays":{"entries":[
{"directory":"a","formats":{"min_inclusive":80,"max_inclusive":90}}]}})",
              R"({"pack":{"min_format":[84,0],"max_format":97},"overlays":{"entries":[
{"directory":"b","min_format":84,"max_format":[90,1]}]}})"),
      pair_of(1, R"({"a":"b"})", R"({"a":"c","d":[1]})"),
      pair_of(2, R"({"a":{"sounds":["b"],"replace":false}})",
              R"({"a":{"sounds":["c"],"replace":true}})"),
      pair_of(
          3, R"({"model":{"type":"select","property":"p","cases":[{"when":"a"}]}})",
          R"({"model":{"type":"minecraft:select","property":"p","cases":[{"when":["a","b"]}],"fallback":{}}})"),
      pair_of(3, R"({"model":{"type":"range_dispatch","entries":[{"threshold":2}]}})",
              R"({"model":{"type":"range_dispatch","entries":[{"threshold":1.5}]}})"),
      pair_of(
          4,
          R"({"textures":{"a":"b"},"overrides":[],"elements":[{"faces":{"up":{"uv":[0,17,-1,2]}}}]})",
          R"({"parent":"a","overrides":[{"predicate":{"custom_model_data":1}}],"uv":[1,2]})"),
      pair_of(5, R"({"sources":[{"type":"a"}]})", R"({"sources":[{"type":"b"}]})"),
      with_choice(paths.size(),
                  write_zip({{"a/b.png", "stored"}, {"c.json", std::string(100, 'd')}}))};
}

}  // namespace rampart::fuzz
