#include "eternaltd/play/saves/fingerprint.hpp"
#include "eternaltd/play/saves/playback.hpp"
#include "eternaltd/play/saves/recording.hpp"
#include "eternaltd/rules/restore.hpp"
#include "eternaltd/rules/version.hpp"
#include "eventful.hpp"

using namespace etd;
using namespace etd::test;

namespace {

using StoredPages = std::map<std::string, std::string>;

StoredPages stored_pages(const History& history) {
  StoredPages pages;
  for (const auto& page : pages_after(history, 0)) {
    pages[std::to_string(1000 + page->number)] = page->text;
  }
  return pages;
}

/// A match, and what a crash would leave of it: the text of its last save, and the moves since.
struct Recorded {
  explicit Recorded(Match match) : save{.match = std::move(match)} {
    open_history(save, fingerprint_of(*save.match.level));
    join(first_seat);
  }

  void join(Seat seat) {
    if (is_over(save.match) || slot_of(seat) > save.members.size()) return;
    if (slot_of(seat) == save.members.size()) save.members.emplace_back();
    perform(save, TakeSeat{seat}, events);
    store();
  }

  void leave(Seat seat) {
    if (!perform(save, LeaveSeat{seat}, events).refusal) store();
  }

  void act(const Command& command) {
    if (!perform(save, command, events).refusal) moves.push_back({save.match.now, command});
  }

  void run(std::uint32_t ticks) {
    for (; ticks > 0; --ticks) {
      const Phase phase = save.match.phase;
      step(save.match, {}, events);
      if (save.match.phase != phase) store();
    }
  }

  void store() {
    if (is_over(save.match)) return;
    text = encode(save);
    pages = stored_pages(save.history.value());
    moves.clear();
  }

  void crash_and_resume() {
    const auto level = save.match.level;
    save = decode(text);
    REQUIRE(attach_pages(save.history.value(), pages));
    REQUIRE_FALSE(restore(save.match, level).has_value());
    recover(save, moves);
    open_history(save, fingerprint_of(*level));
    join(first_seat);
  }

  /// It has been through the database.
  Replay replay() const {
    Replay read = decode_replay(encode_replay(replay_of(save, 1).value()));
    REQUIRE(attach_pages(read.history, stored_pages(*save.history)));
    return read;
  }

  void fill_pages(int count) {
    while (save.history.value().pages < count) act(SetSpeed{2});
  }

  Save save;
  Events events;
  std::string text;
  StoredPages pages;
  std::vector<Move> moves;
};

Playback played_out(const Replay& replay, const std::shared_ptr<const Level>& level) {
  Playback playback{replay, level};
  for (Events events; !playback.has_ended(); events.clear()) playback.advance(events);
  return playback;
}

}  // namespace

TEST_CASE(
    "The replay of a match with leaves, joins, speeds and crashes ends in the very same state") {
  int most_pages = 0, most_waves = 0;
  for_all_scripts([&](const Script& script) {
    Recorded live{eventful_match(script.size(), difficulties[script.size() % 3])};
    // Most matches would otherwise end on their first page.
    for (std::size_t filler = 0; filler < 3 * script.size(); ++filler) live.act(SetSpeed{1});
    for (const std::uint32_t move : script) {
      if (is_over(live.save.match)) break;
      const auto seat = static_cast<Seat>(move / 19 % max_seats);
      if (move % 19 == 0) live.join(seat);
      if (move % 19 == 1) live.leave(seat);
      if (move % 19 == 2) live.crash_and_resume();
      live.act(any_command_in(move));
      live.run(move % 32);
    }
    const Playback playback = played_out(live.replay(), live.save.match.level);
    RC_ASSERT(!playback.has_diverged());
    RC_ASSERT(playback.match() == live.save.match);
    most_pages = std::max(most_pages, live.save.history->pages);
    most_waves = std::max(most_waves, live.save.match.cleared_wave);
  });
  CHECK(most_pages >= 1);
  CHECK(most_waves >= 3);
}

TEST_CASE("A copy of a match and the match itself each replay as they were played") {
  Recorded shared{eventful_match(1, Difficulty::normal)};
  shared.fill_pages(2);
  Recorded copy = shared;
  shared.act(PlaceTower{basic, {1, 1}});
  copy.act(PlaceTower{ice, {2, 2}});
  for (Recorded* it : {&shared, &copy}) {
    it->fill_pages(3);
    CHECK(played_out(it->replay(), it->save.match.level).match() == it->save.match);
  }
}

TEST_CASE("A save stays within a page of its size however many moves are made") {
  Recorded live{eventful_match(1, Difficulty::normal)};
  const std::size_t at_first = encode(live.save).size();
  live.fill_pages(max_pages);
  CHECK(encode(live.save).size() < at_first + page_size + 50);
  CHECK(pages_after(*live.save.history, max_pages - 1).size() == 1);

  for (std::size_t move = 0; move < page_size; ++move) live.act(SetSpeed{1});
  CHECK_FALSE(replay_of(live.save, 1).has_value());
}

TEST_CASE("A match has no replay once it meets another balance, or can set no record") {
  Recorded live{eventful_match(1, Difficulty::normal)};
  Save rebalanced = live.save, diverged = live.save;
  open_history(rebalanced, live.save.history->fingerprint + 1);
  CHECK_FALSE(rebalanced.history.has_value());
  const Move refused{{}, SellTower{{1, 1}}};
  recover(diverged, {&refused, 1});
  CHECK_FALSE(diverged.history.has_value());
  live.act(ToggleCheat{});
  CHECK_FALSE(live.save.history.has_value());
}

TEST_CASE("Pages that are missing, altered or out of order are refused") {
  Recorded live{eventful_match(1, Difficulty::normal)};
  live.fill_pages(2);
  for (const auto spoil : std::initializer_list<void (*)(StoredPages&)>{
           [](StoredPages& it) { it.erase("1002"); },
           [](StoredPages& it) { it["1001"][0] = '9'; },
           [](StoredPages& it) { it["1001"].swap(it["1002"]); },
       }) {
    History history = *live.save.history;
    StoredPages pages = stored_pages(history);
    spoil(pages);
    CHECK_FALSE(attach_pages(history, pages));
  }
}

TEST_CASE("A replay that seats nobody's builder is refused, and one that plays otherwise says so") {
  Recorded live{eventful_match(1, Difficulty::normal)};
  live.join(Seat{1});
  live.act(PlaceTower{basic, {1, 1}});
  live.act(StartWave{});
  live.run(2000);
  Replay replay = live.replay();
  Level poorer = eventful_level(), quicker = eventful_level();
  poorer.balance.starting_gold = {};
  quicker.balance.speed *= 2;
  CHECK(played_out(replay, std::make_shared<const Level>(poorer)).has_diverged());
  CHECK(played_out(replay, std::make_shared<const Level>(quicker)).has_diverged());
  replay.members.pop_back();
  CHECK_THROWS_AS(Playback(replay, live.save.match.level), UnreadableSave);
}

TEST_CASE("The fingerprint follows the field, the waves and the balance, but no name") {
  const std::uint64_t original = fingerprint_of(eventful_level());
  for (const auto change : std::initializer_list<void (*)(Level&)>{
           [](Level& it) { it.field = plain_level().field; },
           [](Level& it) { it.waves[11][0].fast = true; },
           [](Level& it) { it.waves[0][2].phases[1] = {}; },
           [](Level& it) { it.sudden_death = {it.waves[0]}; },
           [](Level& it) { it.base_amount = 2; },
           [](Level& it) { it.endless_growth = 1.1; },
           [](Level& it) { it.balance.health_growth += 1e-9; },
           [](Level& it) { ++it.balance.coop_bounty; },
       }) {
    Level level = eventful_level();
    change(level);
    CHECK(fingerprint_of(level) != original);
  }
  Level renamed = eventful_level();
  renamed.waves[0][0].name = "Renamed";
  CHECK(fingerprint_of(renamed) == original);
}

// If only the outcome differs, the rules' code has changed how moves play out: raise
// `rules_version`. If the fingerprint differs, every stored replay stops running. Then pin both
// anew.
TEST_CASE("The rules play as they did for as long as the fingerprint stays the same") {
  Random moves{2027};
  std::uint64_t outcome = 0;
  for (const Difficulty difficulty : difficulties) {
    Recorded live{eventful_match(1, difficulty)};
    live.join(Seat{1});
    for (int turn = 0; turn < 600; ++turn) {
      live.act(any_command_in(moves.between(0, 1120 * 32)));
      live.run(moves.between(0, 31));
      const Match& match = live.save.match;
      outcome = 31 * outcome + match.random.state + match.progress + match.lives +
                gold_of(match).amount + match.living.size();
    }
    CHECK(live.save.match.cleared_wave >= 5);
  }
  INFO("rules_version is " << rules_version);
  CHECK(fingerprint_of(eventful_level()) == 6361108690360719681U);
  CHECK(outcome == 16327631789699320889U);
}
