#include "eternaltd/play/game/match_game.hpp"

#include <map>
#include <random>

#include "eternaltd/play/hints/hints.hpp"
#include "eternaltd/play/inspection/inspection.hpp"
#include "eternaltd/play/match/catalog.hpp"
#include "eternaltd/play/previews/previews.hpp"
#include "eternaltd/play/progress/career_observer.hpp"
#include "eternaltd/play/tutorial/tutorial.hpp"
#include "plugins/api/party.hpp"

namespace etd {
namespace {

using rampart::Player;

/// The members of a party build where their leader builds, and watch where their leader watches.
/// They also only watch a solo match that is under way, since a guest would end its solo record.
void bring_party(rampart::PartyFollows& party, MatchSession& session, const SaveLists& lists) {
  const Participant* leader = session.find(party.leader);
  const auto world = party.leader.world().link();
  if (leader == nullptr) {
    party.cancelled = true;
  } else if (!leader->seat || (!is_coop(session.match()) && session.match().wave > 0)) {
    party.bring = [world](Player& member) {
      enter_match(world, member, {member.profile().id, Role::spectator});
    };
  } else {
    party.bring = [world, &lists](Player& member) {
      lists.read_if_room(member, [world](Player& guest, const SaveList& saves) {
        Visitor visitor = visiting_builder(guest, saves);
        visitor.follows_leader = true;
        if (guest.world().is_hub()) enter_match(world, guest, std::move(visitor));
      });
    };
  }
}

/// An arena's game is made before its first player arrives, and goes after the last has left.
class MatchGame : public rampart::Game {
  /// It comes first, since the session refers to the level.
  SharedLevel level_;

 public:
  MatchGame(const LevelContext& context, rampart::World& world, PendingMatch pending,
            Visitor opener, ModelSource& models, const SaveLists& lists, NameList& builders,
            const OpenMatchMenu& open_menu)
      : level_(hold(context)),
        session(context, world, std::move(pending.record), std::move(pending.save), models),
        visitor(std::move(opener)),
        builders_(builders),
        open_menu_(open_menu),
        once_saved_(std::move(pending.once_saved)) {
    auto starter = std::make_unique<AutoStart>(session);
    auto_start = starter.get();
    session.add_observer(std::move(starter));
    if (const auto& make = context.generated.make_observer) session.add_observer(make(session));
    session.add_observer(make_hints(session));
    if (context.level.tutorial) session.add_observer(make_tutorial(session));
    session.add_observer(make_career_observer(session));
    session.add_observer(make_inspection(session));
    if (context.settings.previews) session.add_observer(make_previews(session.view()));
    handles_ += world.on([this](rampart::RightClick& click) { use_menu_tool(click); });
    handles_ += world.on([this](const rampart::PlayerEntered& entered) { greet(entered.player); });
    handles_ += world.on(
        [this, &lists](rampart::PartyFollows& party) { bring_party(party, session, lists); });
    handles_ += world.on([this](const rampart::PlayerLeft& left) {
      listed_.erase(&left.player);
      session.release(left.player);
    });
  }

  MatchSession session;
  Admission admission{session};
  /// The session owns it.
  AutoStart* auto_start = nullptr;
  /// This is the player who is arriving.
  Visitor visitor;

 private:
  void greet(Player& player) {
    if (const auto refusal = admission.refusal(visitor)) {
      player.send_message(*refusal);
      player.send_home();
    } else {
      session.admit(player, visitor);
      if (visitor.role == Role::builder) {
        listed_[&player] = builders_.add(player.profile().name);
        admission.drop_invitation(player.profile().id);
      }
      if (const auto task = std::exchange(once_saved_, {})) task();
      admission.remove_spectators();
    }
  }

  void use_menu_tool(rampart::RightClick& click) {
    Participant* participant = session.find(click.player);
    if (participant == nullptr || click.cancelled) return;
    const std::optional<Tool> tool = session.context().tools.held_by(click.player);
    if (!tool || tool->use != Tool::Use::menu) return;
    click.cancelled = true;
    open_menu_(session, *participant);
  }

  NameList& builders_;
  const OpenMatchMenu& open_menu_;
  std::function<void()> once_saved_;
  std::map<const Player*, rampart::Handle> listed_;
  rampart::Handles handles_;
};

}  // namespace

void MatchLauncher::start(const LevelContext& context, Player& player, Difficulty difficulty) {
  const auto begin = [this, &context, held = hold(context), difficulty](Player& builder) {
    const std::uint64_t seed = context.generated.seed.value_or(std::random_device{}());
    Save save{.level = context.level.id, .match = new_match(context.level.rules, seed, difficulty)};
    if (!open(context, builder, {context.host.records().create(""), std::move(save)})) {
      builder.send_message(context.host.messages()("match.already"));
    }
  };
  // A match that is over has just given up its place among the builder's saves.
  MatchSession* last = session_of(player);
  if (last != nullptr && is_over(last->match()) && last->find(player)->seat) return begin(player);
  lists_.if_room(player, begin);
}

bool MatchLauncher::open(const LevelContext& context, Player& player, PendingMatch pending) {
  Visitor opener{player.profile().id};
  if (pending.is_listed) opener.saves.push_back(pending.record->id());
  // The hold must end with the game, however long the server keeps copies of the factory.
  const auto once = std::make_shared<PendingMatch>(std::move(pending));
  return player.start_game(
      context.map, [this, &context, held = hold(context), once, opener](rampart::World& world) {
        return std::make_unique<MatchGame>(context, world, std::move(*once), opener, models_,
                                           lists_, builders_, open_menu_);
      });
}

Visitor visiting_builder(const Player& player, const SaveList& saves) {
  Visitor visitor{player.profile().id, Role::builder};
  for (const ListedSave& save : saves) visitor.saves.push_back(save.id);
  return visitor;
}

bool enter_match(std::shared_ptr<const rampart::WorldLink> world, Player& player, Visitor visitor) {
  return player.join(std::move(world), [visitor = std::move(visitor)](Player& arrival) {
    if (auto* game = arrival.world().game_as<MatchGame>()) game->visitor = visitor;
  });
}

MatchSession* session_of(Player& player) {
  auto* game = player.world().game_as<MatchGame>();
  return game != nullptr && game->session.find(player) != nullptr ? &game->session : nullptr;
}

AutoStart& auto_start_of(Player& player) {
  return *player.world().game_as<MatchGame>()->auto_start;
}

Admission& admission_of(Player& player) {
  return player.world().game_as<MatchGame>()->admission;
}

}  // namespace etd
