#include "plugins/models/plugin/rigged_figure.hpp"

#include <algorithm>

namespace models {
namespace {

namespace meta = rampart::meta;
using rampart::Entity;
using rampart::Ticks;

/// The range counts in units of 64 blocks.
constexpr float view_range = 2;
constexpr Ticks beat{beat_ticks};

/// There is one for each part.
using Displays = std::vector<Entity>;

void set_outline(Displays& displays, std::optional<std::int32_t> rgb) {
  for (Entity& display : displays) {
    display.set(meta::flags, rgb ? meta::glowing : 0);
    if (rgb) display.set(meta::glow_color, *rgb);
  }
}

class RiggedFigure final : public Figure {
 public:
  RiggedFigure(rampart::World& world, std::shared_ptr<const Rig> rig, const FigureSpec& spec)
      : world_(world), rig_(std::move(rig)), spec_(spec), is_astray_(rig_->parts.size()) {
    if (const Clip* idle = find("idle")) loop_ = idle;
    const Clip* spawn = find("spawn");
    clip_ = spawn != nullptr ? spawn : loop_;
    // A pose that is sent with the spawn is taken at once, so the first glide waits for a later
    // tick.
    started_ = next_beat();
    displays_ = spawn_displays(spec.layer);
    if (!rig_->clips.empty()) wake_at(started_);
  }

  void move_to(const rampart::Location& place) override {
    spec_.place = place;
    for_each_copy([&](Displays& displays) {
      for (Entity& display : displays) display.move_to(place);
    });
  }

  std::optional<Ticks> play(std::string_view animation) override {
    const Clip* clip = find(animation);
    if (clip == nullptr) return std::nullopt;
    clip->ending == Ending::loop ? loop(*clip) : start_soon(*clip);
    return Ticks{clip->length};
  }

  void stop() override { loop(rig_->rest); }

  void set_glow(std::optional<std::int32_t> rgb) override { set_outline(displays_, rgb); }

  std::shared_ptr<void> glow_on(rampart::Layer layer, std::int32_t rgb) override {
    auto twins = std::make_shared<Displays>(spawn_displays(layer));
    set_outline(*twins, rgb);
    std::erase_if(twins_, [](const auto& each) { return each.expired(); });
    twins_.push_back(twins);
    if (!rig_->clips.empty()) {
      is_astray_.assign(is_astray_.size(), true);
      wake_at(next_beat());
    }
    return twins;
  }

 private:
  const Clip* find(std::string_view animation) const {
    const auto found = rig_->clips.find(animation);
    return found == rig_->clips.end() ? nullptr : &found->second;
  }

  Ticks next_beat() const { return world_.age() - world_.age() % beat + beat; }
  /// Returns the tick of `clip_`.
  int tick() const {
    return static_cast<int>(std::clamp(world_.age() - started_, Ticks{}, Ticks{clip_->length}));
  }

  void loop(const Clip& clip) {
    loop_ = &clip;
    const Clip& coming = next_ != nullptr ? *next_ : *clip_;
    if (&coming != &clip && coming.ending != Ending::once) start_soon(clip);
  }

  void start_soon(const Clip& clip) {
    next_ = &clip;
    const bool can_start = world_.age() % beat == Ticks{} && world_.age() >= started_;
    can_start ? advance() : wake_at(next_beat());
  }

  void wake_at(Ticks time) {
    alarm_ = world_.after(time - world_.age(), [this] { advance(); });
  }

  void advance() {
    if (next_ == nullptr && tick() == clip_->length && clip_->ending != Ending::hold) next_ = loop_;
    next_ != nullptr ? start(*std::exchange(next_, nullptr)) : send_due_glides();
    sleep();
  }

  /// A part that is not where the clip begins takes one beat to join it.
  void start(const Clip& clip) {
    const int left_at = tick();
    const Clip& left = *std::exchange(clip_, &clip);
    started_ = world_.age();
    for (std::size_t part = 0; part < clip.tracks.size(); ++part) {
      const Track &old = left.tracks[part], &track = clip.tracks[part];
      const Glide* glide = old.unfinished_at(left_at);
      const bool may_be_gliding =
          is_astray_[part] || (glide != nullptr && glide->sent_at <= left_at);
      is_astray_[part] = may_be_gliding || old.pose_at(left_at) != track.first;
      if (is_astray_[part]) {
        send(part, {.end = beat_ticks, .to = track.pose_at(beat_ticks)}, 0);
      } else if (!track.glides.empty() && track.glides.front().sent_at == 0) {
        send(part, track.glides.front(), 0);
      }
    }
  }

  void send_due_glides() {
    const int now = tick();
    for (std::size_t part = 0; part < is_astray_.size(); ++part) {
      const Track& track = clip_->tracks[part];
      const Glide* glide = track.unfinished_at(now);
      const bool is_under_way = glide != nullptr && glide->sent_at <= now;
      if (is_under_way && (glide->sent_at == now || is_astray_[part])) send(part, *glide, now);
      if (!is_under_way && is_astray_[part]) settle_twins(part, track.pose_at(now));
      is_astray_[part] = false;
    }
  }

  /// A twin that was spawned in mid-glide has missed that glide's end.
  void settle_twins(std::size_t part, const Pose& pose) {
    for (const auto& each : twins_) {
      if (const auto twins = each.lock()) set_pose((*twins)[part], pose);
    }
  }

  void sleep() {
    const int now = tick();
    int due = clip_->length;
    bool has_work = clip_->ending == Ending::once;
    for (std::size_t part = 0; part < is_astray_.size(); ++part) {
      const std::vector<Glide>& glides = clip_->tracks[part].glides;
      const auto next = std::ranges::upper_bound(glides, now, {}, &Glide::sent_at);
      if (next != glides.end()) due = std::min(due, next->sent_at);
      if (is_astray_[part]) due = std::min(due, now + beat_ticks);
      has_work |= is_astray_[part] || next != glides.end() ||
                  (clip_->ending == Ending::loop && !glides.empty());
    }
    alarm_ = {};
    if (has_work) wake_at(started_ + Ticks{due});
  }

  void send(std::size_t part, const Glide& glide, int now) {
    const int start = std::max(glide.start, now);
    for_each_copy([&](Displays& displays) {
      displays[part].set(meta::interpolation_delay, start - now);
      displays[part].set(meta::interpolation_duration, glide.end - start);
      set_pose(displays[part], glide.to);
    });
  }

  void set_pose(Entity& display, const Pose& pose) const {
    const auto scaled = [factor = spec_.scale](rampart::Vec3f vector) {
      return rampart::Vec3f{vector.x * factor, vector.y * factor, vector.z * factor};
    };
    display.set(meta::translation, scaled(pose.translation));
    display.set(meta::left_rotation, pose.left);
    display.set(meta::scale, scaled(pose.scale));
    display.set(meta::right_rotation, pose.right);
  }

  Displays spawn_displays(rampart::Layer layer) const {
    Displays displays;
    displays.reserve(rig_->parts.size());
    for (std::size_t part = 0; part < rig_->parts.size(); ++part) {
      Entity& display =
          displays.emplace_back(spawn_display(world_, rig_->parts[part], spec_.place, layer));
      display.set(meta::teleport_duration, beat_ticks);
      set_pose(display, clip_->tracks[part].pose_at(tick()));
    }
    return displays;
  }

  void for_each_copy(const auto& change) {
    change(displays_);
    for (const auto& each : twins_) {
      if (const auto twins = each.lock()) change(*twins);
    }
  }

  rampart::World& world_;
  std::shared_ptr<const Rig> rig_;
  FigureSpec spec_;
  Displays displays_;
  /// These glow. A display cannot do so for some of its viewers alone.
  std::vector<std::weak_ptr<Displays>> twins_;
  /// `clip_` is playing, `next_` waits for the beat if it is not null, and `loop_` follows a clip
  /// that ends.
  const Clip *clip_ = nullptr, *next_ = nullptr, *loop_ = &rig_->rest;
  Ticks started_;
  /// It is set for a part whose displays have not been sent the glide that its track is in.
  std::vector<bool> is_astray_;
  rampart::Handle alarm_;
};

}  // namespace

Entity spawn_display(rampart::World& world, const std::string& item_model,
                     const rampart::Location& place, rampart::Layer layer) {
  Entity display =
      world.spawn({.type = rampart::EntityType::item_display, .location = place, .layer = layer});
  display.set(meta::displayed_item, {.type = rampart::Item::paper, .model = item_model});
  display.set(meta::view_range, view_range);
  return display;
}

std::unique_ptr<Figure> make_figure(rampart::World& world, std::shared_ptr<const Rig> rig,
                                    const FigureSpec& spec) {
  return std::make_unique<RiggedFigure>(world, std::move(rig), spec);
}

}  // namespace models
