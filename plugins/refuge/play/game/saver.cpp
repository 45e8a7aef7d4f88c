#include "plugins/refuge/play/game/saver.hpp"

#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/rules/progress.hpp"

namespace rampart::refuge {

Saver::Saver(Host& host, World& world, std::shared_ptr<Record> record, const Story& story,
             SavedWorld& saved, const Crew& crew, Stores& stores)
    : host_(host),
      world_(world),
      record_(std::move(record)),
      story_(story),
      saved_(saved),
      crew_(crew),
      stores_(stores) {
  record_->set_world(world.link());
  constexpr ListenerOptions last{ListenerPriority::last};
  handles_ += world.on(last, [this](const MemberEntered& /*entered*/) { save(); });
  handles_ += world.on(last, [this](const PlayerLeft& /*left*/) { save(); });
  handles_ += world.every(5 * second, [this] { save(); });
}

void Saver::save() {
  crew_.capture();
  stores_.capture();
  const WorldState& state = saved_.state;
  RecordUpdate update{
      .values = {state_value(state), enemies_value(saved_.enemies)},
      .summary = encode_summary({state.owner, state.characters.at(state.owner).name, state.day(),
                                 static_cast<int>(100 * share_done(story_, state))})};
  for (const ChunkPos chunk : saved_.chunks.take_changed()) {
    update.values.push_back(chunk_value(chunk, saved_.chunks.all().at(chunk)));
  }
  for (auto& [chunk, bytes] : world_.blocks().take_changes()) {
    update.values.push_back(blocks_value(chunk, std::move(bytes)));
  }
  for (const Crew::Member& member : crew_.present()) {
    update.owners[member.player.profile().id] = encode_visit(host_.utc_time());
  }
  for (const auto& [id, character] : state.characters) {
    if (!character.is_member) update.owners[id] = std::nullopt;
  }
  record_->update(std::move(update), {});
}

}  // namespace rampart::refuge
