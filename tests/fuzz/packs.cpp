#include <algorithm>
#include <array>
#include <stdexcept>

#include "plugins/packs/mix/java_zip.hpp"
#include "plugins/packs/mix/json_files.hpp"
#include "plugins/packs/mix/stack.hpp"
#include "tests/fuzz/target.hpp"

namespace rampart::fuzz {
namespace {

/// A choice past these is a whole zip.
constexpr std::array paths{"pack.mcmeta",
                           "assets/a/lang/en_us.json",
                           "assets/a/sounds.json",
                           "assets/a/items/b.json",
                           "assets/minecraft/models/item/b.json",
                           "assets/a/atlases/blocks.json",
                           "assets/a/font/b.json",
                           "assets/a/blockstates/b.json"};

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

bool add_pack(std::vector<packs::Pack>& packs, const ZipFiles& files) {
  return unless_refused<std::runtime_error>([&] { return &packs.emplace_back("a", files); })
      .has_value();
}

bool accepts_like_java(std::string_view bytes) {
  const auto zip = unless_refused<std::runtime_error>(
      [&] { return packs::read_like_java(bytes, {100, mebibyte}); });
  if (!zip) return false;
  std::size_t size = 0;
  for (const auto& [path, content] : zip->files) size += content.size();
  expect(size <= mebibyte && zip->files.size() <= 100, "a zip stays within the limits");
  std::vector<packs::Pack> alone;
  add_pack(alone, zip->files);
  for (const auto& [path, content] : packs::stack_up(alone).files) {
    const auto normal = std::filesystem::path{path}.lexically_normal();
    expect(normal.is_relative() && *normal.begin() != "..", "no path of the merged pack leads out");
  }
  return true;
}

/// A NUL parts the higher pack's file from the lower one's.
bool accepts_files(const std::string& path, std::string_view both) {
  const std::size_t parting = std::min(both.find('\0'), both.size());
  const std::string higher{both.substr(0, parting)},
      lower{both.substr(std::min(parting + 1, both.size()))};
  std::vector<packs::Pack> two;
  if (!add_pack(two, {{path, higher}, {"assets/a/b.png", "high"}, {"a/assets/a/c", ""}}) ||
      !add_pack(two, {{path, lower}, {"assets/a/b.png", "low"}, {"b/assets/a/c", ""}})) {
    return false;
  }
  const packs::Stack stack = packs::stack_up(two);
  std::ignore = two[1].warnings(stack.is_seen[1]);
  expect(stack.files.at("assets/a/b.png") == "high", "the higher pack wins");
  if (const auto merged = stack.files.find(path); merged != stack.files.end()) {
    expect(!packs::fault_in(path, merged->second), "a client can read what is merged");
  }
  // A line of the log gives a fault's cause in brackets.
  return std::ranges::none_of(stack.collisions,
                              [](const std::string& line) { return line.find(" (") != line.npos; });
}

std::string pair_of(int path, std::string_view higher, std::string_view lower) {
  return with_choice(path, higher) + '\0' + std::string{lower};
}

}  // namespace

bool accepts(std::string_view input) {
  const std::size_t choice = take_choice(input, paths.size() + 1);
  if (choice < paths.size()) return accepts_files(paths.at(choice), input);
  const bool is_sound = accepts_zip(input);
  return accepts_like_java(input) || is_sound;
}

std::vector<std::string> seeds() {
  return {
      pair_of(0, R"({"pack":{"pack_format":34,"supported_formats":[34,46]},"overlays":{"entries":[
{"directory":"a","formats":{"min_inclusive":80,"max_inclusive":90}}]},
"filter":{"block":[{"namespace":"a|b","path":"^(?!c)[b-d]{1,2}\\.png$"}]}})",
              R"({"pack":{"min_format":[84,0],"max_format":97},"overlays":{"entries":[
{"directory":"b","min_format":84,"max_format":[90,1]}]}})"),
      pair_of(1, R"({"a":"b"})", R"({"a":"c\ud800","d":1}})"),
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
      pair_of(5, R"({"sources":[{"type":"single","resource":"a:b"}]})",
              R"({"sources":[{"type":"filter"}]})"),
      pair_of(
          6, R"({"providers":[{"type":"space","advances":{"a":1}}]})",
          R"({"providers":[{"type":"bitmap","file":"a.png","ascent":7,"chars":["ab","c\u0000"]}]})"),
      pair_of(7, R"({"variants":{"a=1,b=2":{}}})", R"({"variants":{"a=1":[],"a=2":{}}})"),
      with_choice(paths.size(),
                  write_zip({{"assets/a/b.png", "stored"}, {"c.json", std::string(100, 'd')}}))};
}

}  // namespace rampart::fuzz
