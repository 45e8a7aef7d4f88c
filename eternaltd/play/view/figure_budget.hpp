#pragma once

#include <memory>

#include "plugins/models/api/service.hpp"

namespace etd {

/// Bounds what animations cost in a large match: once so many displays are animated, further models
/// are still. It must outlive its figures.
class FigureBudget {
 public:
  /// Gives a figure's displays back when it goes.
  struct Refund {
    FigureBudget* budget;
    std::size_t displays;

    void operator()(models::Figure* figure) const {
      budget->left_ += displays;
      std::default_delete<models::Figure>{}(figure);
    }
  };
  using Figure = std::unique_ptr<models::Figure, Refund>;

  FigureBudget() = default;
  FigureBudget(const FigureBudget&) = delete;
  FigureBudget& operator=(const FigureBudget&) = delete;

  Figure spawn(const models::Service& models, rampart::World& world, std::string_view id,
               models::FigureSpec spec) {
    const std::size_t parts = models.animated_parts_of(id);
    spec.is_still = parts > left_;
    const std::size_t cost = spec.is_still ? 0 : parts;
    Figure figure{models.spawn_figure(world, id, spec).release(), {this, cost}};
    left_ -= cost;
    return figure;
  }

 private:
  static constexpr std::size_t most_displays = 512;

  std::size_t left_ = most_displays;
};

}  // namespace etd
