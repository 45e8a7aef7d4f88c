#include "eternaltd/play/view/sidebar.hpp"

#include <algorithm>

#include "eternaltd/play/view/beat.hpp"
#include "eternaltd/play/view/text_width.hpp"
#include "eternaltd/play/view/wording.hpp"

namespace etd {
namespace {

using rampart::Text;

/// At GUI scale 3, a fifth of a screen of 1920 is 128 pixels of the font. The margins take 5.
constexpr int sidebar_width = 123;
constexpr std::size_t sidebar_lines = 15;

Text gold_figure(Gold gold) {
  constexpr Gold too_wide{1'000'000'000'000'000};
  return gold < too_wide ? Text{gold.amount} : format_number(static_cast<double>(gold.amount));
}

}  // namespace

Text recharge_line(const rampart::Messages& words, const Match& match) {
  Text line;
  for (const AbilityFacts& it : ability_table) {
    const std::int64_t left = whole_seconds(recharge_left(match, it.ability));
    line += words(left > 0 ? "sidebar.recharging" : "sidebar.ready",
                  {{"symbol", ability_phrase(words, it.ability, "symbol")}, {"seconds", left}});
  }
  return line;
}

SidebarView::SidebarView(const ViewContext& view, Setting setting, rampart::Player& player,
                         std::optional<Seat> seat)
    : view_(view),
      setting_(setting),
      player_(player),
      seat_(seat),
      title_(clipped(setting.level_name, sidebar_width)) {}

void SidebarView::update() {
  const Match& match = view_.match;
  Numbers now{.wave = match.wave,
              .lives = match.lives,
              .enemies = static_cast<int>(match.living.size()) + match.unspawned,
              .pace = setting_.pace,
              .over = is_over(match),
              .scaling = scaling_of(match)};
  for (const AbilityFacts& it : ability_table) {
    now.seconds_to_recharge[slot_of(it.ability)] = whole_seconds(recharge_left(match, it.ability));
  }
  if (shown_ == now && purses_ == match.purses) return;
  if (!shown_ || shown_->wave != now.wave || shown_->scaling != now.scaling) {
    wave_line_ = wave_line();
    outlook_ = {view_.words, match, sidebar_width};
  }
  shown_ = now;
  purses_ = match.purses;
  player_.show_sidebar({.title = title_, .lines = lines()});
}

void SidebarView::tick() {
  const Ticks now = view_.now();
  if (view_.match.phase != Phase::fighting || (is_beat(now) && updating_.take(now, beats(4)))) {
    update();
  }
}

Text SidebarView::wave_line() const {
  const int wave = view_.match.wave, waves = static_cast<int>(view_.match.level->waves.size());
  Text line = view_.words(wave > waves ? "sidebar.sudden_death" : "sidebar.wave",
                          {{"wave", wave}, {"waves", waves}});
  if (wave <= waves || width_of(view_.words, line) <= sidebar_width) return line;
  return view_.words("sidebar.sudden_death_short", {{"wave", wave}});
}

Text SidebarView::partner_line(std::size_t seat) const {
  const Purse& purse = purses_[seat];
  const std::string key = purse.present ? "sidebar.partner" : "sidebar.partner_away";
  const auto line = [&](const char* suffix, Text name) {
    return view_.words(key + suffix,
                       {{"player", std::move(name)}, {"gold", gold_figure(purse.gold)}});
  };
  const Text name = setting_.members[seat].name;
  Text whole = line("", name);
  if (width_of(view_.words, whole) <= sidebar_width) return whole;
  const int room = sidebar_width - width_of(view_.words, line("_short", {}));
  return line("_short", clipped(name, room));
}

std::vector<Text> SidebarView::lines() const {
  const rampart::Messages& words = view_.words;
  const auto& [wave, lives, enemies, pace, over, scaling, seconds_to_recharge] = *shown_;
  std::vector<Text> lines;
  lines.reserve(sidebar_lines);
  lines.push_back(wave_line_);
  if (scaling.difficulty != Difficulty::normal)
    lines.push_back(difficulty_name(words, scaling.difficulty));
  lines.push_back(words("sidebar.lives", {{"lives", lives}}));
  if (seat_) {
    lines.push_back(words("sidebar.gold", {{"gold", gold_figure(gold_of(view_.match, *seat_))}}));
  }
  for (std::size_t slot = 0; slot < purses_.size(); ++slot) {
    if (seat_ != static_cast<Seat>(slot) && !setting_.members[slot].is_removed)
      lines.push_back(partner_line(slot));
  }
  lines.push_back(words("sidebar.enemies", {{"enemies", enemies}}));
  if (std::ranges::max(seconds_to_recharge) > 0) lines.push_back(recharge_line(words, view_.match));
  if (pace != Pace{}) {
    lines.push_back(
        words(pace.paused ? "sidebar.paused" : "sidebar.speed", {{"speed", pace.speed}}));
  }
  if (!over) outlook_.add_to(lines, sidebar_lines, words);
  return lines;
}

}  // namespace etd
