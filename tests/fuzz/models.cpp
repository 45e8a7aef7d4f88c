#include <cmath>
#include <stdexcept>

#include "plugins/models/convert/bbmodel.hpp"
#include "plugins/models/convert/item_model.hpp"
#include "tests/fuzz/target.hpp"

namespace rampart::fuzz {
namespace {

/// As much of a PNG of 16 by 32 pixels as is looked at.
constexpr std::string_view texture =
    R"("textures":[{"name":"t","uv_width":16,"uv_height":16,"frame_time":2,)"
    R"("source":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAABAAAAAgAAAAAElFTkQ="}])";

std::string model_of(std::string_view members) {
  return std::string{"{"}.append(members).append(",").append(texture).append("}");
}

}  // namespace

bool accepts(std::string_view input) {
  const auto model =
      unless_refused<std::runtime_error>([&] { return models::read_bbmodel(input); });
  if (!model) return false;
  ZipFiles pack;
  const float scale = models::add_item_model(pack, "model", *model);
  expect(std::isfinite(scale) && scale > 0, "the scale is a positive number");
  for (const auto& [path, content] : pack) {
    // That is how a NaN or an infinity is written.
    expect(path.ends_with(".png") || content.find("null") == std::string::npos,
           "numbers are finite");
  }
  return true;
}

std::vector<std::string> seeds() {
  return {model_of(R"("meta":{"model_format":"free"},"animations":[{"name":"walk"}],
"groups":[{"uuid":"g","name":"arm","origin":[1,2,3],"rotation":[10,90,30],"export":true}],
"outliner":[{"uuid":"g","children":["a",{"name":"hitbox","children":["b"]}]}],
"elements":[{"uuid":"a","type":"cube","from":[0,0,0],"to":[40,2,3],"inflate":0.5,"stretch":[1,2,1],
"light_emission":3,"faces":{"up":{"uv":[0,0,4,4],"texture":0,"rotation":90},"east":{}}},
{"uuid":"b"},{"type":"mesh","name":"m"}])"),
          model_of(R"("meta":{"model_format":"java_block"},"resolution":{"width":32,"height":32},
"elements":[{"from":[0,0,0],"to":[1,1,1],"rescale":true,"origin":[8,8,8],"rotation":[0,45,0],
"faces":{"north":{"uv":[4,4,0,0],"texture":0}}}])"),
          model_of(R"("meta":{"model_format":"modded_entity","box_uv":true},
"elements":[{"from":[0,0,0],"to":[2,3,4],"uv_offset":[1,2],"mirror_uv":true,"shade":false,
"faces":{"down":{"texture":0},"west":{"texture":null}}}])")};
}

}  // namespace rampart::fuzz
