#include <future>
#include <random>

#include "server/storage/scores/spans.hpp"
#include "server/storage/storage.hpp"
#include "support.hpp"
#include "test_database.hpp"
#include "tests/unit/support/scratch_folder.hpp"

using namespace rampart;
using namespace rampart::server;
using namespace std::chrono;

namespace {

using Kind = ScoreChange::Kind;
using Undo = TestDatabase::Undo;
using enum ScoreOrder;

constexpr auto most = std::numeric_limits<std::int64_t>::max();
constexpr auto least = std::numeric_limits<std::int64_t>::min();

BoardKey meadow() {
  return {"Game", "meadow"};
}

Score score_of(std::uint64_t id, std::int64_t value) {
  return {{0, id}, "P" + std::to_string(id), value};
}

BoardChange change_of(Kind kind, std::uint64_t id, std::int64_t value,
                      const BoardRules& rules = {}) {
  return {meadow(), rules, {kind, score_of(id, value)}, {}};
}

/// Checks a list against `shown`, which is in the order in which the scores were reached.
void check_list(ScoreStore& scores, std::vector<Score> shown) {
  for (const ScoreOrder order : {highest_first, lowest_first}) {
    std::ranges::stable_sort(shown, [&](const Score& first, const Score& second) {
      return order == highest_first ? first.value > second.value : first.value < second.value;
    });
    const ScoreList list{meadow(), "", order};
    REQUIRE(scores.top(list, -1) == shown);
    for (std::int64_t index = 0; index < std::ssize(shown); index += 37) {
      const Score& score = shown[index];
      REQUIRE(scores.rank_of(list, score.player) ==
              Rank{index + 1, score.value, std::ssize(shown)});
    }
  }
}

struct ScoreDatabase {
  TestDatabase place;
  Database database{place.open()};
  ScoreStore& scores = database.scores();
  Sql& sql = database.backend().sql();
};

}  // namespace

TEST_CASE("spans begin at midnight UTC, on Mondays and on the first of the month") {
  // This was a Friday.
  const UtcTime new_year = sys_days{2027y / January / 1};
  CHECK(span_at(Period::all_time, new_year).empty());
  CHECK(span_at(Period::daily, new_year - 1s) == "daily 2026-12-31");
  CHECK(span_at(Period::weekly, new_year + 72h - 1s) == "weekly 2026-12-28");
  CHECK(span_at(Period::weekly, new_year + 72h) == "weekly 2027-01-04");
  CHECK(span_before(Period::monthly, new_year) == "monthly 2026-12-01");
  CHECK(span_before(Period::daily, sys_days{2028y / March / 1}) == "daily 2028-02-29");
  for (const char* kept : {"", "daily 2026-12-31", "weekly 2026-12-21", "monthly 2026-12-01"}) {
    CHECK_FALSE(is_outdated(kept, new_year));
  }
  for (const char* old : {"daily 2026-12-30", "weekly 2026-12-14", "monthly 2026-11-01"}) {
    CHECK(is_outdated(old, new_year));
  }
}

TEST_CASE("a merged edit does what its changes would do one by one") {
  std::mt19937 random{1};
  const std::array<std::int64_t, 9> values{least, least + 1, -7, -1, 0, 1, 5, most - 1, most};
  const auto any_value = [&] { return values.at(random() % values.size()); };
  for (int run = 0; run < 5000; ++run) {
    const ScoreOrder order = run % 2 == 0 ? highest_first : lowest_first;
    const auto start = run % 3 == 0 ? std::nullopt : std::optional{any_value()};
    std::optional<std::int64_t> expected = start;
    std::optional<ScoreEdit> merged;
    for (int step = 0; step <= run % 7; ++step) {
      const auto kind = static_cast<Kind>(random() % 3);
      const std::int64_t value = any_value();
      if (!expected || kind == Kind::set) {
        expected = value;
      } else if (kind == Kind::best) {
        expected = order == highest_first ? std::max(*expected, value) : std::min(*expected, value);
      } else if (__builtin_add_overflow(*expected, value, &*expected)) {
        expected = value > 0 ? most : least;
      }
      const ScoreEdit edit{kind, value, order};
      merged = merged ? merged->followed_by(edit) : edit;
    }
    if (merged->applied_to(start) != expected) FAIL("run " << run);
  }
}

TEST_CASE_METHOD(ScoreDatabase, "ranks agree with a sorted list as scores move, hide and go",
                 "[database]") {
  const int distinct_scores = GENERATE(2, 300);
  std::mt19937 random{2};
  std::vector<Score> reached;
  const auto ranges = [&] { return sql.query("SELECT 1 FROM score_ranges").size(); };
  const auto set_all = [&](int lift) {
    reached.clear();
    // PostgreSQL slows down with each change to a range's row within one transaction.
    while (reached.size() < 4000) {
      REQUIRE(database.commit_together(100, [&](std::size_t /*step*/) {
        const std::uint64_t id = reached.size() + 1;
        reached.push_back(score_of(id, lift + static_cast<int>(random() % distinct_scores)));
        scores.change(change_of(Kind::set, id, reached.back().value));
      }));
    }
  };
  set_all(0);
  CHECK(ranges() > 1);
  check_list(scores, reached);
  set_all(-1000);
  check_list(scores, reached);

  std::set<std::string> hidden;
  std::vector<Score> shown;
  for (const Score& score : reached) {
    const std::uint64_t id = score.player.low;
    if (id % 40 == 0) shown.push_back(score);
    if (id % 40 != 0)
      hidden.insert(id % 2 == 0 ? score.player.to_string() : "p" + std::to_string(id));
  }
  scores.set_hidden(hidden);
  CHECK(ranges() == 1);
  check_list(scores, shown);
  CHECK(scores.rank_of({meadow()}, {0, 1}) == Rank{.players = 100});
  scores.set_hidden({});
  check_list(scores, reached);

  // An operator may do this in the database's shell.
  sql.query("DELETE FROM scores WHERE name LIKE '%7'");
  sql.query("UPDATE scores SET score = 9 WHERE name LIKE '%1' OR name LIKE '%2'");
  std::erase_if(reached, [](const Score& score) { return score.player.low % 10 == 7; });
  for (Score& score : reached) {
    if (score.player.low % 10 == 1 || score.player.low % 10 == 2) score.value = 9;
  }
  check_list(scores, reached);
}

TEST_CASE_METHOD(ScoreDatabase, "a hidden player's score still changes, and stays hidden",
                 "[database]") {
  scores.change(change_of(Kind::add, 1, 2));
  scores.set_hidden({"p1", Uuid{0, 1}.to_string()});
  scores.set_hidden({"p1"});
  scores.change(change_of(Kind::add, 1, 3));
  CHECK(scores.top({meadow()}, 9).empty());
  scores.set_hidden({});
  CHECK(scores.top({meadow()}, 9) == std::vector{score_of(1, 5)});
}

TEST_CASE("the scores of schema version 1 keep their order, and gain ranks") {
  const test::ScratchFolder folder;
  const auto file = folder.path / "rampart.db";
  std::filesystem::copy(RAMPART_SOURCE_DIR "/tests/fixtures/schemas/1.db", file);
  std::vector<Score> reached;
  {
    Sqlite released{file};
    released.transaction([&] {
      for (std::uint64_t id = 1; id <= 3000; ++id) {
        const Score& score = reached.emplace_back(score_of(id, static_cast<int>(id * 7 % 5) - 2));
        released.query("INSERT INTO scores VALUES (NULL, 'Game', 'meadow', ?, ?, ?)",
                       {score.player.to_string(), score.player_name, score.value});
      }
    });
  }
  Database database{file};
  check_list(database.scores(), reached);
  database.scores().change(change_of(Kind::best, 9999, 2));
  reached.push_back(score_of(9999, 2));
  check_list(database.scores(), reached);
}

TEST_CASE_METHOD(ScoreDatabase, "additions that wait are merged, and reach all periods or none",
                 "[database]") {
  const BoardRules rules{.periods = {Period::all_time, Period::daily}};
  const ScoreList today{meadow(), span_at(Period::daily, {})};
  scores.change(change_of(Kind::add, 1, 100, rules));
  place.refuse("INSERT", "scores", "new.span != ''", GENERATE(Undo::statement, Undo::transaction));
  for (int time = 0; time < 50; ++time) {
    CHECK_THROWS(scores.change(change_of(Kind::add, 1, 1, rules)));
  }
  CHECK_THROWS(database.waiting().retry(1));
  CHECK(scores.top({meadow()}, 9) == std::vector{score_of(1, 100)});
  CHECK(database.unsaved() == std::vector<std::string>{"scores of Game on the board meadow: "
                                                       "P1 (50), P1 (50, daily 1970-01-01)"});
  place.mend();
  database.waiting().retry(1);
  CHECK(scores.top({meadow()}, 9) == std::vector{score_of(1, 150)});
  CHECK(scores.top(today, 9) == std::vector{score_of(1, 150)});
}

TEST_CASE_METHOD(ScoreDatabase, "a score that waited does not come back after a reset or removal",
                 "[database]") {
  const bool resets = GENERATE(true, false);
  const auto take_away = [&] {
    if (resets) scores.reset(meadow());
    if (!resets) scores.remove_player(meadow(), {0, 1});
  };
  place.refuse("INSERT", "scores");
  CHECK_THROWS(scores.change(change_of(Kind::add, 1, 1)));
  CHECK_THROWS(take_away());
  place.mend();
  take_away();
  CHECK(database.waiting().is_empty());
  CHECK(scores.top({meadow()}, 9).empty());
}

TEST_CASE("each addition counts once when a shared commit fails and its jobs run again",
          "[database]") {
  TestDatabase place;
  Storage storage{place.open()};
  place.refuse("INSERT", "scores", "new.name = 'P2'", GENERATE(Undo::statement, Undo::transaction));

  // The jobs wait together while the storage thread is held.
  std::promise<void> held, gate;
  storage.post("wait", [&, open = gate.get_future().share()](Database&) {
    held.set_value();
    open.wait();
  });
  held.get_future().wait();
  for (const std::uint64_t id : {1, 1, 2, 1, 2}) {
    storage.post("add", [change = change_of(Kind::add, id, 10)](Database& database) {
      database.scores().change(change);
    });
  }
  gate.set_value();
  CHECK_FALSE(storage.flush().get());
  place.mend();
  CHECK(storage.flush().get());
  CHECK(place.outsider().query("SELECT name, score FROM scores ORDER BY name") ==
        Sql::Rows{{"P1", "30"}, {"P2", "20"}});
}
