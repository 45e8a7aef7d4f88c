#include "eternaltd/resume/autosave.hpp"

namespace etd {
namespace {

constexpr Ticks between_writes{200};

bool is_untouched(const Match& match) {
  return match.wave == 0 && match.placements == 0 && !is_coop(match);
}

}  // namespace

Autosave::Autosave(const Stage& stage, Archive& archive, std::shared_ptr<const Claim> claim,
                   const Save& state)
    : stage_(stage), archive_(archive), claim_(std::move(claim)), state_(state) {}

void Autosave::enlist(rampart::Player& builder) {
  unlisted_ = builder.profile().id;
  if (!is_untouched(state_.match)) list_save();
}

void Autosave::list_save() {
  if (unlisted_) archive_.enlist(*std::exchange(unlisted_, {}), claim_->id, warning_to_all());
}

void Autosave::checkpoint() {
  write(state_.match.phase == Phase::fighting, false);
}

void Autosave::tick() {
  if (outdated_ && writing_.take(stage_.now(), between_writes)) checkpoint();
}

void Autosave::drop() {
  if (!std::exchange(dropped_, true)) archive_.store(claim_->id, std::nullopt, {});
}

void Autosave::write(bool foreseen, bool paused) {
  outdated_ = false;
  if (is_over(state_.match)) drop();
  if (dropped_ || is_untouched(state_.match)) return;
  Save save = state_;
  save.foreseen = foreseen;
  save.paused = paused;
  archive_.store(claim_->id, encode(save), warning_to_all());
  list_save();
}

std::function<void()> Autosave::warning_to_all() const {
  std::vector<rampart::Reply> readers;
  for (rampart::Player* player : stage_.world.players()) readers.push_back(player->reply_later());
  return [readers = std::move(readers), &words = stage_.words] {
    for (const rampart::Reply& reply : readers) reply(words("save.failed"));
  };
}

}  // namespace etd
