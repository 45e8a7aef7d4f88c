// What the calls for scores cost on a board of a million players. The argument is how many
// different scores they have. No commit waits for the disk.
#include <benchmark/benchmark.h>

#include <map>
#include <random>

#include "scratch_folder.hpp"
#include "server/storage/database.hpp"

namespace {

using namespace rampart;
using namespace rampart::server;

constexpr std::int64_t players = 1'000'000;

struct LargeBoard {
  explicit LargeBoard(std::int64_t different_scores) {
    auto& sql = dynamic_cast<Sqlite&>(database.backend().sql());
    sql.run_script("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000");
    sql.query(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1)"
        " INSERT INTO scores (plugin, board, uuid, name, score) SELECT 'Game', 'board',"
        " printf('00000000-0000-0000-0000-%012x', n), 'P' || n, n * 2654435761 % ?2 FROM numbers",
        {players, different_scores});
    // This is SQLite's default, which the server uses.
    sql.run_script("PRAGMA cache_size = -2000");
  }

  Uuid any_player() { return {0, 1 + random() % players}; }

  test::ScratchFolder folder;
  Database database{folder.path / "rampart.db"};
  ScoreStore& scores = database.scores();
  ScoreList list{{"Game", "board"}};
  std::mt19937 random{1};
};

LargeBoard& board_for(const benchmark::State& state) {
  static std::map<std::int64_t, LargeBoard> boards;
  return boards.try_emplace(state.range(0), state.range(0)).first->second;
}

void own_rank(benchmark::State& state) {
  LargeBoard& board = board_for(state);
  for ([[maybe_unused]] auto _ : state) {
    if (board.scores.rank_of(board.list, board.any_player()).place == 0) {
      state.SkipWithError("a player has no rank");
    }
  }
}

void best_ten(benchmark::State& state) {
  LargeBoard& board = board_for(state);
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(board.scores.top(board.list, Leaderboard::places));
  }
}

void addition(benchmark::State& state) {
  LargeBoard& board = board_for(state);
  for ([[maybe_unused]] auto _ : state) {
    const ScoreChange change{ScoreChange::Kind::add, {board.any_player(), "Player", 1}};
    board.scores.change({board.list.key, {}, change, {}});
  }
}

void ban(benchmark::State& state) {
  LargeBoard& board = board_for(state);
  for ([[maybe_unused]] auto _ : state) board.scores.set_hidden({board.any_player().to_string()});
}

void reset(benchmark::State& state) {
  LargeBoard& board = board_for(state);
  for ([[maybe_unused]] auto _ : state) board.scores.reset(board.list.key);
}

void on_both_boards(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(3)->Arg(players)->Unit(benchmark::kMillisecond);
}

BENCHMARK(own_rank)->Apply(on_both_boards);
BENCHMARK(best_ten)->Apply(on_both_boards);
BENCHMARK(addition)->Apply(on_both_boards);
BENCHMARK(ban)->Apply(on_both_boards);
// It empties the boards, so it comes last.
BENCHMARK(reset)->Apply(on_both_boards)->Iterations(1);

}  // namespace
