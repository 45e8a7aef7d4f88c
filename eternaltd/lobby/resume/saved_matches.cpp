#include "eternaltd/lobby/resume/saved_matches.hpp"

#include <algorithm>

#include "eternaltd/lobby/resume/offers.hpp"

namespace etd {
namespace {

using rampart::Player;

constexpr rampart::Ticks before_trying_again{2};

/// Whoever has not seen what their partners played gets no second try from their copy, so it keeps
/// their record. That holds once for a match, or a partner could try each wave until it went well.
void start_over(Save& copy, const ListedSave& listed, rampart::Uuid owner) {
  const auto has_seen = [owner](const Member& member) {
    return member.id == owner && member.copy == OwnCopy::returned;
  };
  if (std::exchange(copy.is_rewound, true) ||
      std::ranges::any_of(listed.latest.members, has_seen)) {
    copy.match.ranked = false;
  }
  for (Member& member : copy.members) {
    member.may_score = member.may_score && member.id == owner;
    // The others have no part in the new match until they are invited.
    member.copy = OwnCopy::away;
    member.is_removed = false;
  }
}

/// A crash leaves every member saved as present, and the match would then return to the list of one
/// who has discarded it since.
void leave_out_former_owners(Save& save, const ListedSave& listed) {
  for (Member& member : save.members) {
    if (std::ranges::count(listed.owners, member.id) == 0) member.copy = OwnCopy::away;
  }
}

}  // namespace

void SavedMatches::with_save(Player& player, const std::optional<MatchId>& id,
                             std::function<void(Player&, const ListedSave&)> then) {
  lists_.read(player, [this, id, then = std::move(then)](Player& owner, const SaveList& saves) {
    const auto save = id ? std::ranges::find(saves, *id, &ListedSave::id) : saves.begin();
    if (save != saves.end()) return then(owner, *save);
    owner.send_message(host_.messages()(id ? "saves.unknown" : "saves.none"));
  });
}

void SavedMatches::hold(Player& player, const MatchId& id,
                        std::function<void(Player&, rampart::Hold&)> then) {
  auto go_on = [this, then = std::move(then)](Player& owner, std::optional<rampart::Hold> hold) {
    if (!owner.world().is_hub()) return;
    hold ? then(owner, *hold) : owner.send_message(host_.messages()("saves.unavailable"));
  };
  host_.records().hold(id, keys::match, {player, std::move(go_on)});
}

rampart::Answer<LoadedSave> SavedMatches::when_loaded(Player& player, OpenSave open) const {
  return {player, [this, open = std::move(open)](Player& owner, std::optional<LoadedSave> loaded) {
            if (!owner.world().is_hub()) return;
            if (!loaded) return owner.send_message(host_.messages()("saves.unavailable"));
            loaded->context != nullptr ? open(owner, *loaded) : owner.send_message(loaded->fault);
          }};
}

void SavedMatches::open_copy(Player& player, const ListedSave& listed) {
  const std::string key = keys::copy(player.profile().id);
  const auto open = [this, listed](Player& owner, LoadedSave& loaded) {
    start_over(loaded.save, listed, owner.profile().id);
    const char* notice = loaded.save.match.ranked ? "resume.own_copy" : "resume.own_copy_unranked";
    auto give_up_shared = [this, shared = listed.id, id = owner.profile().id] {
      host_.records().disown(shared, id, {});
    };
    PendingMatch own{.record = host_.records().create(""),
                     .save = std::move(loaded.save),
                     .once_saved = std::move(give_up_shared)};
    if (launcher_.open(*loaded.context, owner, std::move(own))) {
      owner.send_message(host_.messages()(notice));
    }
  };
  // A record that is never written is held meanwhile, so that one copy is loaded at a time however
  // often its owner asks.
  hold(player, key, [this, id = listed.id, key, open](Player& owner, rampart::Hold& turn) {
    if (!turn.record) return;
    const auto then = when_loaded(
        owner, [open, held = turn.record](Player& it, LoadedSave& loaded) { open(it, loaded); });
    auto load = [this, id, key, then](std::optional<rampart::StoredValues> values) {
      if (!values) return host_.answer(then, std::nullopt);
      load_save(host_, catalog_, id, key, std::move(*values), then);
    };
    host_.records().read(id, key, {host_, std::move(load)});
  });
}

void SavedMatches::go_back(Player& player, const ListedSave& listed) {
  if (listed.is_only_a_copy()) return open_copy(player, listed);
  hold(player, listed.id, [this, listed](Player& owner, rampart::Hold& match) {
    const MatchId& id = listed.id;
    if (match.record) {
      const auto open = [this, listed, record = match.record](Player& it, LoadedSave& loaded) {
        leave_out_former_owners(loaded.save, listed);
        launcher_.open(*loaded.context, it, {record, std::move(loaded.save), true});
      };
      load_save(host_, catalog_, id, keys::match, std::move(match.values),
                when_loaded(owner, open));
    } else if (match.world) {
      enter_match(match.world, owner, {owner.profile().id, Role::builder, {id}});
    } else if (!match.server.empty()) {
      owner.send_message(host_.messages()("saves.elsewhere", {{"server", match.server}}));
    } else {
      // A partner is opening it at this moment.
      auto retry = [this, &owner, id] { resume(owner, id); };
      owner.keep("eternaltd:resume", owner.world().after(before_trying_again, std::move(retry)));
    }
  });
}

void SavedMatches::offer(Player& player) {
  lists_.read(player, [this](Player& owner, const SaveList& saves) {
    offer_saves(host_.messages(), catalog_, owner, saves);
  });
}

void SavedMatches::open_menu(Player& player) {
  lists_.read(player, [this](Player& owner, const SaveList& saves) {
    show_saves_menu(host_.messages(), catalog_, owner, saves,
                    [this](Player& chooser, const MatchId& id) { resume(chooser, id); });
  });
}

void SavedMatches::resume(Player& player, const std::optional<MatchId>& id) {
  with_save(player, id, std::bind_front(&SavedMatches::go_back, this));
}

void SavedMatches::rewind(Player& player, const MatchId& id) {
  with_save(player, id, [this](Player& owner, const ListedSave& listed) {
    has_moved_on(listed) ? open_copy(owner, listed) : go_back(owner, listed);
  });
}

void SavedMatches::discard(Player& player, const MatchId& id) {
  with_save(player, id, [this](Player& owner, const ListedSave& listed) {
    host_.records().disown(listed.id, owner.profile().id, {});
    owner.send_message(host_.messages()("saves.discarded"));
  });
}

}  // namespace etd
