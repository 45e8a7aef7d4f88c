#pragma once

#include "eternaltd/play/match/level_context.hpp"
#include "eternaltd/play/view/model_source.hpp"
#include "eternaltd/versus/rules/contest.hpp"

namespace etd::versus {

/// What all contests share. The plugin owns it, and any worker may use it.
class Setting {
 public:
  Setting(rampart::Host& host, const content::Settings& settings, Terms numbers);
  Setting(const Setting&) = delete;
  Setting& operator=(const Setting&) = delete;

  const LevelContext& context_of(SideId side) const { return contexts_[slot_of(side)]; }

  rampart::Host& host;
  const std::shared_ptr<const Terms> terms;
  const std::shared_ptr<rampart::Map> map;
  /// These take the places of the bell and of the usual menu tool.
  const rampart::ItemStack send_item, menu_item;
  ModelSource models;

 private:
  ToolItems tools_;
  std::array<content::LevelFile, 2> levels_;
  std::vector<LevelContext> contexts_;
};

}  // namespace etd::versus
