#pragma once

#include "plugins/refuge/play/people/survivors.hpp"

namespace rampart::refuge {

/// Returns a survivor's trust, and the deeds that they remember.
Text describe(const Messages& words, const Relation& relation);

/// What players can say to a survivor and get from them, as far as trust allows.
class Conversations {
 public:
  Conversations(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
                WorldState& state, const Crew& crew, Survivors& survivors);

 private:
  using Topic = void (Conversations::*)(Player&, const Survivor&);

  bool is_within_earshot(const Player& player, const Survivor& survivor) const;
  void open(Player& player, const Survivor& survivor);
  /// Shows what the survivor says, and then the topics again.
  void say(Player& player, const Survivor& survivor, Text line);
  Dialog::Button button(Text label, const Survivor& survivor, Topic topic);
  /// Returns whether the survivor is near and has that much trust, and says so if they have not.
  bool trusts(Player& player, const Survivor& survivor, int least);

  // Several players may talk to one survivor, so each topic checks again what it needs.
  void errand(Player& player, const Survivor& survivor);
  void question(Player& player, const Survivor& survivor);
  void gift(Player& player, const Survivor& survivor);
  void trade(Player& player, const Survivor& survivor);
  void help(Player& player, const Survivor& survivor);
  void confession(Player& player, const Survivor& survivor);
  void settle(Player& player, const Survivor& survivor);

  void answer(Player& player, const Survivor& survivor, const Survivor::Answer& answer);
  void scout();

  gameplay::Gameplay& gameplay_;
  const Catalog& catalog_;
  const Messages& words_;
  const Land& land_;
  WorldState& state_;
  const Crew& crew_;
  Survivors& survivors_;
  Handle addressed_;
};

}  // namespace rampart::refuge
