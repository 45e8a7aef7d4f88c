#pragma once

#include <map>
#include <optional>

#include "plugins/api/tab_list.hpp"

namespace rampart::server {

class HostedWorld;
class WorldPlayer;

/// No plugin's text stands in the player's tab list any more, so the server's is due again.
struct TabTextEnded {
  WorldPlayer& player;
};

/// What plugins have changed in one world's tab list.
class HostedTabList final : public TabList {
 public:
  explicit HostedTabList(HostedWorld& world) : world_(world) {}
  virtual ~HostedTabList() = default;

  /// The newcomer must have been sent the list's players.
  void admit(WorldPlayer& newcomer) const;
  /// Takes back what the leaver's client would keep in the next world.
  void release(WorldPlayer& leaver);
  bool sets_text_of(const Player& viewer) const;
  void repeat_order_of(WorldPlayer& player) const;

  void set_name(Player& player, std::optional<Text> name) override;
  void set_order(Player& player, int order) override;
  void set_text(std::optional<TabText> text) override;
  void set_text(Player& viewer, std::optional<TabText> text) override;

 private:
  void send_text(WorldPlayer& viewer, const std::optional<TabText>& text) const;

  HostedWorld& world_;
  std::map<const WorldPlayer*, Text> names_;
  std::map<const WorldPlayer*, int> orders_;
  std::optional<TabText> text_;
  std::map<const Player*, TabText> own_texts_;
};

}  // namespace rampart::server
