#include "plugins/models/plugin/preview.hpp"

#include "plugins/api/events.hpp"
#include "plugins/models/api/service.hpp"

namespace models {
namespace {

constexpr rampart::Ticks between_checks{20}, between_replays{10};

class Preview {
 public:
  Preview(rampart::Host& host, rampart::World& world, std::string id,
          std::optional<std::string> animation, rampart::Location place)
      : host_(host),
        world_(world),
        id_(std::move(id)),
        animation_(std::move(animation)),
        place_(place),
        layer_(world.add_layer()) {
    handles_ += world.every(between_checks, [this] { refresh(); });
    handles_ += world.on([this](rampart::PackStatusChanged& /*change*/) { refresh(); });
    refresh();
  }

  rampart::Layer layer() const { return layer_; }

 private:
  void refresh() {
    const std::shared_ptr<const Service> models = host_.service<Service>();
    const bool exists = models && models->contains(id_);
    for (rampart::Player* player : world_.players()) {
      world_.show_layer(layer_, *player, exists && models->is_visible_to(*player));
    }
    if (std::exchange(shown_, models) != models) {
      const FigureSpec spec{.place = place_, .layer = layer_, .is_still = !animation_};
      figure_ = exists ? models->spawn_figure(world_, id_, spec) : nullptr;
      replay_at_ = {};
    }
    if (!figure_ || !animation_ || world_.age() < replay_at_) return;
    replay_at_ =
        world_.age() + figure_->play(*animation_).value_or(rampart::Ticks{}) + between_replays;
  }

  rampart::Host& host_;
  rampart::World& world_;
  std::string id_;
  std::optional<std::string> animation_;
  rampart::Location place_;
  rampart::Layer layer_;
  std::shared_ptr<const Service> shown_;
  std::unique_ptr<Figure> figure_;
  rampart::Ticks replay_at_;
  rampart::Handles handles_;
};

}  // namespace

void show_preview(rampart::Host& host, rampart::Player& player, std::string id,
                  std::optional<std::string> animation) {
  const rampart::Location place{player.location().position, {player.location().rotation.yaw}};
  const auto shown =
      std::make_shared<Preview>(host, player.world(), std::move(id), std::move(animation), place);
  player.keep("models.preview." + std::to_string(static_cast<int>(shown->layer())),
              rampart::Handle{shown});
}

}  // namespace models
