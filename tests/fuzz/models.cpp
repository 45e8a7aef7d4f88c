#include <cmath>
#include <stdexcept>

#include "plugins/models/api/figure.hpp"
#include "plugins/models/convert/bbmodel.hpp"
#include "plugins/models/convert/rig.hpp"
#include "tests/fuzz/target.hpp"

namespace rampart::fuzz {
namespace {

/// As much of a PNG of 16 by 32 pixels as is looked at.
constexpr std::string_view texture =
    R"("textures":[{"name":"t","uv_width":16,"uv_height":16,"frame_time":2,)"
    R"("frame_order_type":"custom","frame_order":"1 0:5","frame_interpolate":true,)"
    R"("source":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAABAAAAAgAAAAAElFTkQ="}])";

std::string model_of(std::string_view members) {
  return std::string{"{"}.append(members).append(",").append(texture).append("}");
}

void check_pose(const models::Pose& pose) {
  expect(std::isfinite(models::placement_of(pose)({1, 1, 1}).length()), "poses are finite");
}

void check_track(const models::Track& track, int length) {
  check_pose(track.first);
  int free_at = 0;
  for (const auto& [sent_at, start, end, to] : track.glides) {
    expect(sent_at % models::beat_ticks == 0, "glides are sent on beats");
    expect(free_at <= sent_at && sent_at <= start && start < end && end <= length,
           "glides follow each other");
    free_at = end;
    check_pose(to);
  }
}

}  // namespace

bool accepts(std::string_view input) {
  auto model = unless_refused<std::runtime_error>([&] { return models::read_bbmodel(input); });
  if (!model) return false;
  ZipFiles pack;
  const models::Rig rig = models::add_rig(pack, "model", *model, model->left_out);
  expect(std::isfinite(rig.scale) && rig.scale > 0, "the scale is a positive number");
  for (const auto& [name, clip] : rig.clips) {
    expect(clip.tracks.size() == rig.parts.size(), "each part has a track");
    for (const models::Track& track : clip.tracks) check_track(track, clip.length);
  }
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
          model_of(R"*("meta":{"model_format":"free","format_version":"5.0"},
"animation_variable_placeholders":"v.a=2",
"outliner":[{"uuid":"g","children":[{"name":"h","rotation":[0,30,0],"children":["a"]}]}],
"elements":[{"uuid":"a","from":[0,0,0],"to":[4,2,3],"faces":{"up":{"uv":[0,0,4,4],"texture":0}}}],
"animations":[{"name":"a","loop":"loop","length":0.5,"blend_weight":"1","animators":{
"g":{"keyframes":[{"channel":"scale","time":0,"interpolation":"catmullrom","data_points":[{"x":2}]},
{"channel":"scale","time":0.2,"interpolation":"step","data_points":[{"y":"0"},{"z":-1}]},
{"channel":"scale","time":0.4,"interpolation":"bezier","bezier_left_value":[1,0,0]}]},
"h":{"quaternion_interpolation":true,"rotation_global":true,"keyframes":[{"channel":"rotation",
"data_points":[{"x":"q.anim_time<0.3?math.clamp(math.sin(q.anim_time*90)*v.a,-1,1):!2"}]}]}}}])*"),
          model_of(R"("meta":{"model_format":"java_block"},"resolution":{"width":32,"height":32},
"elements":[{"from":[0,0,0],"to":[1,1,1],"rescale":true,"origin":[8,8,8],"rotation":[0,45,0],
"faces":{"north":{"uv":[4,4,0,0],"texture":0}}}])"),
          model_of(R"("meta":{"model_format":"modded_entity","box_uv":true},
"elements":[{"from":[0,0,0],"to":[2,3,4],"uv_offset":[1,2],"mirror_uv":true,"shade":false,
"faces":{"down":{"texture":0},"west":{"texture":null}}}])")};
}

}  // namespace rampart::fuzz
