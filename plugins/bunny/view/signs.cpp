#include "plugins/bunny/view/signs.hpp"

#include "plugins/api/props.hpp"

namespace bunny {

using namespace rampart;

namespace {

Entity put_up(World& world, double x, double y, float size, Text text = {}) {
  constexpr double before_the_course = 4;
  Entity sign = spawn_sign(world, {x, y, before_the_course}, std::move(text));
  sign.set(meta::scale, {size, size, size});
  return sign;
}

Text heading_of(Stage stage, const Messages& words) {
  if (stage == Stage::menu) return words("name");
  return words(stage == Stage::won ? "won.title" : "game_over.title");
}

Text body_of(const State& state, const Messages& words) {
  if (state.stage == Stage::menu) return words("menu.help");
  if (state.stage == Stage::won) return words("won.text", {{"coins", state.run.coins}});
  return words(state.run.bunny.at.y <= abyss ? "game_over.fell" : "game_over.bitten");
}

}  // namespace

Signs::Signs(World& world, const Messages& words, const Leaderboard& scores, const State& state)
    : words_(words),
      state_(state),
      heading_(put_up(world, 0, 70.8, 6, heading_of(state.stage, words))),
      body_(put_up(world, 0, 67.4, 1.6F, body_of(state, words))),
      buttons_(put_up(world, 0, 65.8, 1.8F)),
      scores_(put_up(world, 7, 66.6, 1.3F)),
      watch_(scores.watch(world, [this](const std::vector<Score>& top) { show_scores(top); })) {
  show_buttons();
}

void Signs::show_buttons() {
  const auto button = [this](Button which, std::string_view label) {
    return words_(which == state_.selected ? "button.selected" : "button.other",
                  {{"label", words_(label)}});
  };
  const bool in_menu = state_.stage == Stage::menu;
  Text left = button(Button::play, in_menu ? "button.play" : "button.again");
  Text right = button(Button::leave, in_menu ? "button.leave" : "button.menu");
  buttons_.set(meta::displayed_text,
               words_("button.row", {{"left", std::move(left)}, {"right", std::move(right)}}));
}

void Signs::show_scores(const std::vector<Score>& top) {
  std::vector<Text> lines;
  lines.reserve(top.size());
  for (const Score& score : top) {
    lines.push_back(words_(
        "scores.line",
        {{"place", lines.size() + 1}, {"player", score.player_name}, {"coins", score.value}}));
  }
  if (top.empty()) lines.push_back(words_("scores.none"));
  scores_.set(meta::displayed_text, stack_lines(words_("scores.title"), lines));
}

}  // namespace bunny
