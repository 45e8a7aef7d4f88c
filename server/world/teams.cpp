#include "server/world/teams.hpp"

#include <string>
#include <utility>

#include "protocol/packets/play/teams.hpp"
#include "server/world/badges.hpp"
#include "server/world/entity/entity_packets.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {

class Teams::Team final : public ScoreboardTeam {
 public:
  Team(Teams& all, TeamStyle style) : all_(all), id_{++all.made_}, style_(std::move(style)) {
    send(protocol::AddTeam{name_, style_, {}});
    all_.teams_.push_back(this);
  }
  Team(const Team&) = delete;
  ~Team() override {
    for (const EntityId member : members()) {
      all_.entities_.set_team(member, TeamId::none);
      Player* player = all_.world_.find_player(member);
      if (player != nullptr) restore_badge(static_cast<WorldPlayer&>(*player));
    }
    send(protocol::RemoveTeam{name_});
    std::erase(all_.teams_, this);
  }

  void admit(Connection& newcomer) const {
    std::vector<std::string> names;
    for (Player* player : all_.world_.players()) {
      if (contains(player->id())) names.emplace_back(player->name());
    }
    newcomer.send(protocol::AddTeam{name_, style_, names});
  }

  void release(WorldPlayer& leaver) const {
    if (contains(leaver.id())) send_about<protocol::LeaveTeam>(leaver);
    leaver.connection().send(protocol::RemoveTeam{name_});
  }

  const TeamStyle& style() const override { return style_; }

  void set_style(TeamStyle style) override {
    if (style == style_) return;
    send(protocol::ChangeTeam{name_, style});
    style_ = std::move(style);
  }

  void add(EntityId member) override {
    if (contains(member)) return;
    all_.entities_.set_team(member, id_);
    const Player* player = all_.world_.find_player(member);
    if (player != nullptr) send_about<protocol::JoinTeam>(*player);
  }

  void remove(EntityId member) override {
    if (!contains(member)) return;
    all_.entities_.set_team(member, TeamId::none);
    Player* player = all_.world_.find_player(member);
    if (player == nullptr) return;
    send_about<protocol::LeaveTeam>(*player);
    restore_badge(static_cast<WorldPlayer&>(*player));
  }

  bool contains(EntityId member) const override { return all_.entities_.team_of(member) == id_; }
  std::vector<EntityId> members() const override { return all_.entities_.members_of(id_); }

 private:
  void send(const auto& packet) const { Viewers{all_.entities_.viewers()}.send(packet); }

  template <class Packet>
  void send_about(const Player& player) const {
    const std::string member{player.name()};
    send(Packet{name_, {&member, 1}});
  }

  Teams& all_;
  TeamId id_;
  std::string name_ = team_name(id_);
  TeamStyle style_;
};

std::unique_ptr<ScoreboardTeam> Teams::add(TeamStyle style) {
  return std::make_unique<Team>(*this, std::move(style));
}

void Teams::admit(Connection& newcomer) const {
  for (const Team* team : teams_) team->admit(newcomer);
}

void Teams::release(WorldPlayer& leaver) const {
  for (const Team* team : teams_) team->release(leaver);
}

}  // namespace rampart::server
