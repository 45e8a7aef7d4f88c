#include "eternaltd/tools/hands.hpp"

#include "eternaltd/rules/prices.hpp"
#include "eternaltd/tools/aim.hpp"

namespace etd {
namespace {

using rampart::Text;
using Use = Tool::Use;

constexpr Ticks between_clicks{5};
constexpr Ticks between_prices{5};

}  // namespace

std::optional<Command> Hands::interpret(rampart::RightClick& click) {
  const std::optional<Tool> tool = kit_.held_by(player_);
  // The server opens a book by itself.
  if (click.cancelled || !tool || tool->use == Use::read) return std::nullopt;
  click.cancelled = true;
  if (!clicking_.take(stage_.now(), between_clicks)) return std::nullopt;

  std::optional<Command> command = command_for(*tool);
  if (!command) player_.send_message(stage_.words("refusal.no_target"));
  return command;
}

void Hands::tick() {
  if (!pricing_.take(stage_.now(), between_prices)) return;
  const std::optional<Tool> tool = kit_.held_by(player_);
  const std::optional<Text> line = tool ? price_line(*tool) : std::nullopt;
  // A client would keep the last price up for three seconds.
  if (line || price_shown_) player_.show_action_bar(line ? *line : Text{});
  price_shown_ = line.has_value();
}

std::optional<Command> Hands::command_for(Tool tool) const {
  if (tool.use == Use::next_wave) return StartWave{};
  const std::optional<Cell> cell =
      tool.use == Use::place ? aimed_cell(stage_, player_) : aimed_tower_cell(stage_, player_);
  if (!cell) return std::nullopt;
  if (tool.use == Use::place) return PlaceTower{tool.tower, *cell};
  if (tool.use == Use::upgrade) return UpgradeTower{*cell};
  return SellTower{*cell};
}

std::optional<Text> Hands::price_line(Tool tool) const {
  if (tool.use == Use::place) return placement_line(tool.tower);
  if (tool.use != Use::upgrade && tool.use != Use::sell) return std::nullopt;

  const std::optional<Cell> cell = aimed_tower_cell(stage_, player_);
  const std::optional<TowerId> id = cell ? tower_at(stage_.match, *cell) : std::nullopt;
  if (!id) return std::nullopt;
  const Tower& tower = tower_of(stage_.match, *id);
  if (tool.use == Use::upgrade) return upgrade_line(tower);
  return stage_.words("price.sell", {{"price", sale_value(stage_.match, tower).amount}});
}

Text Hands::placement_line(TowerKind kind) const {
  const Gold price = placement_price(stage_.match, kind), gold = stage_.match.gold;
  return stage_.words(
      gold < price ? "price.tower_short" : "price.tower",
      {{"price", price.amount}, {"gold", gold.amount}, {"missing", (price - gold).amount}});
}

Text Hands::upgrade_line(const Tower& tower) const {
  if (!is_upgradable(tower.kind)) return stage_.words("refusal.not_upgradable");
  const Gold price = upgrade_price(tower), gold = stage_.match.gold;
  return stage_.words(gold < price ? "price.upgrade_short" : "price.upgrade",
                      {{"price", price.amount}, {"gold", gold.amount}});
}

}  // namespace etd
