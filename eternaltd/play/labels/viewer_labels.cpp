#include "eternaltd/play/labels/viewer_labels.hpp"

#include <algorithm>
#include <cmath>

#include "eternaltd/play/view/label.hpp"

namespace etd {
namespace {

/// Under `auto`, up to this many towers all have their full labels.
constexpr std::size_t most_full_labels = 8;

/// At this depth a pixel of the font covers two of a 1920 by 1080 screen.
constexpr double reading_depth = 9.5;
/// The aimed label stays within this part of the screen, clear of the sidebar and the boss bar.
constexpr double reading_x = 0.7, reading_top = 0.55, reading_bottom = -0.3;
/// A full label that is nearer than this would fill the screen.
constexpr double least_depth = 6;
/// A label that is pushed away stays this far above the floor, and so above the fences.
constexpr double least_height = 1.25;

/// Beyond this distance a pixel of the font is less than one of that screen.
constexpr double title_range = 18;
constexpr std::size_t most_titles = 32;

/// A client draws names within 64 blocks. The rest is for a player who is on the move.
constexpr double name_range = 72, between_surveys = 4;
/// This bounds the time and the traffic of `all`.
constexpr std::size_t most_changed_at_once = 32;

/// Keeps the `count` of the least rank, in order.
void keep_first(auto& candidates, std::size_t count) {
  const auto end = candidates.begin() + std::min<std::ptrdiff_t>(count, std::ssize(candidates));
  std::ranges::partial_sort(candidates, end, {}, [](const auto& it) { return it.rank; });
  candidates.erase(end, candidates.end());
}

}  // namespace

bool ViewerLabels::show(const Wish& wish) {
  if (wish.choice != LabelChoice::all) survey_.reset();
  if (wish.choice == LabelChoice::off) {
    labels_.clear();
    backdrop_.hide();
    return true;
  }
  count_labelled_towers();
  const Tower* aimed = wish.aimed ? &tower_of(view_.match, *wish.aimed) : nullptr;
  if (aimed != nullptr && !is_upgradable(aimed->kind)) aimed = nullptr;
  const auto last = std::exchange(aimed_, aimed != nullptr ? aimed->cell : std::optional<Cell>{});
  const bool is_auto = wish.choice == LabelChoice::automatic;
  if (is_auto && !few_ && last && aimed_) pass_on_aimed_label(*last, *aimed_);

  const Camera camera{viewer_.eye_position(), viewer_.location().rotation};
  ScreenSpace space;
  aimed != nullptr ? show_aimed(camera, *aimed, wish.is_moving, space) : backdrop_.hide();
  if (survey_ && survey_->revision == towers_.revision() && last == aimed_ &&
      (camera.eye - survey_->eye).length() < between_surveys) {
    if (aimed_) labels_[*aimed_].is_wanted = false;
    return turn_all(camera);
  }
  if (is_auto) few_ ? show_few(camera, wish.full_label_range, space) : show_titles(camera, space);
  const bool is_written = is_auto || write_all(camera);

  std::erase_if(labels_, [](const auto& entry) { return !entry.second.is_wanted; });
  for (auto& [cell, label] : labels_) label.is_wanted = false;
  return is_auto || (is_written && turn_all(camera));
}

// A name has one size in blocks, and is not drawn from afar. So the label slides along the line of
// sight: it stays over its tower on the screen, at a depth at which it can be read.
void ViewerLabels::show_aimed(const Camera& camera, const Tower& tower, bool is_moving,
                              ScreenSpace& space) {
  Label& label = written(tower, Form::full);
  const auto [width, height] = label.extent;
  Spot foot = camera.spot_of(perch_on(tower).foot(camera));
  if (!is_moving) foot.depth = std::min(foot.depth, reading_depth);

  foot = pushed_back(camera, foot,
                     std::max({least_depth, width / (2 * reading_x), height / reading_top}));

  const double spare_x = std::max(0.0, reading_x - width / 2 / foot.depth);
  foot.x = std::clamp(foot.x, -spare_x, spare_x);
  foot.y = std::min(std::max(foot.y, reading_bottom), reading_top - height / foot.depth);
  space.take(foot, label.extent);
  put(label, camera, camera.point_at(foot));
  backdrop_.show(view_.world, layer_, camera, foot, label.extent);
}

void ViewerLabels::show_few(const Camera& camera, double range, ScreenSpace& space) {
  std::vector<Candidate> others;
  for (const TowerId id : *few_) {
    const Tower& tower = tower_of(view_.match, id);
    if (tower.cell == aimed_) continue;
    // The far ones go first, since a near one gives way by less of its own size.
    const rampart::Vec3 foot = perch_on(tower).foot(camera);
    const double distance = (foot - camera.eye).length();
    if (distance <= range) others.push_back({&tower, foot, -distance});
  }
  keep_first(others, most_full_labels);
  for (const auto& [tower, foot, rank] : others) {
    Label& label = written(*tower, Form::full);
    Spot spot = camera.spot_of(foot);
    if (!ScreenSpace::is_in_view(spot, label.extent)) {
      put(label, camera, foot);
      continue;
    }
    spot = space.take_nearest(pushed_back(camera, spot, least_depth), label.extent);
    put(label, camera, camera.point_at(spot));
  }
}

void ViewerLabels::show_titles(const Camera& camera, ScreenSpace& space) {
  std::vector<Candidate> near = towers_within(camera, title_range);
  keep_first(near, most_titles);
  for (const auto& [tower, foot, rank] : near) {
    Label& label = written(*tower, Form::title);
    if (space.take(camera.spot_of(foot), label.extent)) put(label, camera, foot);
  }
}

bool ViewerLabels::write_all(const Camera& camera) {
  std::vector<Candidate> near = towers_within(camera, name_range);
  std::vector<Candidate> due;
  for (const Candidate& candidate : near) {
    const Tower& tower = *candidate.tower;
    const Content content{Form::full_and_unmeasured, tower.kind, tower.level, tower.stats};
    const auto found = labels_.find(tower.cell);
    if (found != labels_.end()) found->second.is_wanted = true;
    if (found == labels_.end() || found->second.content != content) due.push_back(candidate);
  }
  const bool is_done = due.size() <= most_changed_at_once;
  keep_first(due, most_changed_at_once);
  for (const auto& [tower, foot, rank] : due) {
    put(written(*tower, Form::full_and_unmeasured), camera, foot);
  }
  survey_.reset();
  if (is_done) take_survey(camera, std::move(near));
  return is_done;
}

void ViewerLabels::take_survey(const Camera& camera, std::vector<Candidate> near) {
  keep_first(near, near.size());
  survey_ = {towers_.revision(), camera.eye};
  survey_->entries.reserve(near.size());
  for (const auto& [tower, foot, rank] : near) {
    survey_->entries.push_back({&labels_.at(tower->cell).tags, perch_on(*tower)});
  }
}

bool ViewerLabels::turn_all(const Camera& camera) {
  constexpr Extent largest{8, 5};
  std::size_t turned = 0;
  for (auto& [tags, perch, placed_for] : survey_->entries) {
    if (placed_for == camera.up) continue;
    const rampart::Vec3 foot = perch.foot(camera);
    if (!ScreenSpace::is_in_view(camera.spot_of(foot), largest)) continue;
    if (!tags->is_placed_at(foot, camera.up) && turned++ == most_changed_at_once) return false;
    tags->place(view_.world, layer_, foot, camera.up);
    placed_for = camera.up;
  }
  return true;
}

void ViewerLabels::count_labelled_towers() {
  if (std::exchange(counted_at_, towers_.revision()) == towers_.revision()) return;
  few_.emplace();
  for (const std::optional<Tower>& tower : view_.match.towers) {
    if (!tower || !is_upgradable(tower->kind)) continue;
    if (few_->size() == most_full_labels) return few_.reset();
    few_->push_back(view_.match.tower_ids[tower->cell]);
  }
}

// Towers have many lines in common, and those are then not sent again.
void ViewerLabels::pass_on_aimed_label(Cell from, Cell to) {
  auto label = labels_.extract(from);
  if (!label) return;
  labels_.erase(to);
  label.key() = to;
  labels_.insert(std::move(label));
}

std::vector<ViewerLabels::Candidate> ViewerLabels::towers_within(const Camera& camera,
                                                                 double range) const {
  const Match& match = view_.match;
  const rampart::Vec3 eye = camera.eye - view_.to_world({});
  std::vector<Candidate> found;
  if (std::abs(eye.y) > range + cell_size) return found;
  const auto index = [](double blocks, int count) {
    return static_cast<int>(std::clamp(std::floor(blocks / cell_size), 0.0, count - 1.0));
  };
  const int columns = match.tiles.columns(), rows = match.tiles.rows();
  const Cell first{index(eye.x - range, columns), index(eye.z - range, rows)};
  const Cell last{index(eye.x + range, columns), index(eye.z + range, rows)};
  for (int row = first.row; row <= last.row; ++row) {
    for (int column = first.column; column <= last.column; ++column) {
      const std::optional<TowerId> id = tower_at(match, {column, row});
      if (!id) continue;
      const Tower& tower = tower_of(match, *id);
      const double distance = (view_.to_world(muzzle_of(tower.cell)) - camera.eye).length();
      if (distance > range || !is_upgradable(tower.kind) || tower.cell == aimed_) continue;
      found.push_back({&tower, perch_on(tower).foot(camera), distance});
    }
  }
  return found;
}

ViewerLabels::Perch ViewerLabels::perch_on(const Tower& tower) const {
  const BodyShape body = towers_.shape_seen_by(viewer_, tower);
  return {view_.to_world(centre_of(tower.cell) + Point{.y = body.top}), body.half_width};
}

rampart::Vec3 ViewerLabels::Perch::foot(const Camera& camera) const {
  constexpr double gap = 0.15;
  // From above, the far edge of the body is higher on the screen than the middle of its top.
  return top + camera.up * (gap + half_width * std::abs(camera.forward.y));
}

Spot ViewerLabels::pushed_back(const Camera& camera, Spot foot, double depth) const {
  const double descent = camera.eye.y - camera.point_at({foot.x, foot.y, 1}).y;
  const double headroom = camera.eye.y - view_.to_world({}).y - least_height;
  if (descent > 0) depth = std::min(depth, headroom / descent);
  foot.depth = std::max({foot.depth, depth, 1.0});
  return foot;
}

ViewerLabels::Label& ViewerLabels::written(const Tower& tower, Form form) {
  Label& label = labels_[tower.cell];
  const Content content{form, tower.kind, tower.level, tower.stats};
  if (std::exchange(label.content, content) == content) return label;
  std::vector<rampart::Text> lines = form == Form::title
                                         ? std::vector{short_title(view_.words, tower)}
                                         : label_lines(view_.words, tower);
  if (form != Form::full_and_unmeasured) label.extent = extent_of(view_.words, lines);
  label.tags.write(std::move(lines));
  return label;
}

void ViewerLabels::put(Label& label, const Camera& camera, rampart::Vec3 foot) {
  label.is_wanted = true;
  label.tags.place(view_.world, layer_, foot, camera.up);
}

}  // namespace etd
