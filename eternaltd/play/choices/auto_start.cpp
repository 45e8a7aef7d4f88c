#include "eternaltd/play/choices/auto_start.hpp"

#include "eternaltd/play/view/wording.hpp"

namespace etd {

void AutoStart::toggle(const Participant& builder) {
  is_on_ = !is_on_;
  const ViewContext& view = session_.view();
  view.world.broadcast(
      view.words(is_on_ ? "auto.on" : "auto.off",
                 {{"player", builder.player.name()}, {"seconds", seconds(before_auto_start)}}));
}

void AutoStart::tick() {
  const Match& match = session_.match();
  if (!is_on_ || match.phase != Phase::building || match.wave == 0 || is_over(match)) {
    waited_ = {};
    return;
  }
  // It asks only once, so that a tutorial that holds the wave back does not refuse for ever.
  if (session_.pace().paused || ++waited_.count != before_auto_start.count) return;
  session_.request(*session_.first_builder(), StartWave{});
}

}  // namespace etd
