#include "eternaltd/play/hints/hints.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <string>
#include <utility>

#include "eternaltd/play/hints/advice.hpp"
#include "eternaltd/play/hints/defeat.hpp"
#include "eternaltd/play/hints/needs.hpp"
#include "eternaltd/play/match/match_session.hpp"
#include "eternaltd/play/view/hits.hpp"
#include "plugins/api/player_data.hpp"
#include "plugins/api/rules/dispatch.hpp"

namespace etd {
namespace {

using HintKeys = std::vector<std::string_view>;

/// A builder gets this many hints at once, and then one each time that they have had time to read.
constexpr int most_hints_at_once = 2;
constexpr Ticks reading_time{10 * ticks_per_second};

class Hints final : public Observer {
 public:
  explicit Hints(MatchSession& session)
      : view_(session.view()),
        level_(session.context().generated),
        is_tutorial_(session.level().tutorial),
        had_(session.context().host, "hints") {}

  void entered(const Participant& participant) override {
    // The tutorial has its own lessons, and leaves the hints for the first real match.
    if (!participant.seat || is_tutorial_) return;
    has_clanged_ = has_leaked_ = false;
    Reader& reader = readers_.emplace_back(Reader{&participant.player});
    give(reader, hints::needed_for_next_wave(view_.match, level_));
  }
  void left(const Participant& participant) override {
    std::erase_if(readers_, [&](const Reader& it) { return it.player == &participant.player; });
  }

  void see(const Event& event) override { rampart::dispatch(event, *this); }
  void on(const event::WaveCleared& /*cleared*/) {
    // What was about the last wave comes again when it is next needed.
    for (Reader& reader : readers_) reader.waiting.clear();
    has_clanged_ = has_leaked_ = false;
    give_all(hints::needed_for_next_wave(view_.match, level_));
  }
  void on(const event::WaveStarted& started) {
    // A called wave had no pause before it in which to explain.
    if (started.is_called) {
      return give_all(hints::about_traits_of(wave_of(*view_.match.level, started.wave)));
    }
    // One who starts a wave has read what they were given.
    for (Reader& reader : readers_) {
      if (reader.waiting.empty()) reader.unread = 0;
    }
  }
  void on(const event::EnemyHit& hit) {
    if (is_absorbed(view_.match, hit) && !std::exchange(has_clanged_, true)) give_all({"clang"});
  }
  void on(const event::EnemyLeaked& leaked) {
    const bool maze_would_help = !enemy_of(view_.match, leaked.enemy).air &&
                                 view_.match.lives > 0 && !level_.forbids_building_in_waves;
    if (maze_would_help && !std::exchange(has_leaked_, true)) give_all({"leak"});
  }
  void on(const event::Lost& /*lost*/) {
    readers_.clear();
    owes_explanation_ = true;
  }

  void tick() override {
    for (Reader& reader : readers_) {
      if (reader.unread == 0 || view_.now() < reader.next_read_at) continue;
      --reader.unread;
      reader.next_read_at = view_.now() + reading_time;
      send_waiting(reader);
    }
    // The explanation waits for this, or the match's summary would push it out of the chat.
    if (!std::exchange(owes_explanation_, false)) return;
    for (const rampart::Text& line : hints::explain_defeat(view_.words, view_.match, level_)) {
      view_.world.broadcast(line);
    }
  }

 private:
  using Had = std::set<std::string>;

  struct Reader {
    rampart::Player* player;
    std::deque<std::string> waiting;
    /// They are still reading this many hints, and will have finished one at `next_read_at`.
    int unread = 0;
    Ticks next_read_at;
  };

  void give_all(const HintKeys& keys) {
    for (Reader& reader : readers_) give(reader, keys);
  }

  void give(Reader& reader, const HintKeys& keys) {
    const Had had = had_.get(*reader.player);
    for (const std::string_view key : keys) {
      if (had.contains(std::string{key}) || std::ranges::count(reader.waiting, key) > 0) continue;
      reader.waiting.emplace_back(key);
    }
    send_waiting(reader);
  }

  void send_waiting(Reader& reader) {
    for (; reader.unread < most_hints_at_once && !reader.waiting.empty(); ++reader.unread) {
      const std::string& key = reader.waiting.front();
      had_.edit(*reader.player, [&key](Had& had) { had.insert(key); });
      reader.player->send_message(view_.words(
          "hint.line", {{"hint", hints::with_advice(view_.words, level_, "hint." + key)}}));
      reader.waiting.pop_front();
      reader.next_read_at = view_.now() + reading_time;
    }
  }

  const ViewContext& view_;
  const GeneratedLevel& level_;
  bool is_tutorial_;
  rampart::PlayerData<Had> had_;
  std::vector<Reader> readers_;
  /// These two keep a wave's many hits and leaks from each reading the players' data.
  bool has_clanged_ = false, has_leaked_ = false;
  bool owes_explanation_ = false;
};

}  // namespace

std::unique_ptr<Observer> make_hints(MatchSession& session) {
  return std::make_unique<Hints>(session);
}

}  // namespace etd
