#include <random>

#include "server/storage/database.hpp"
#include "server/storage/failure_filter.hpp"
#include "support.hpp"
#include "test_database.hpp"

using namespace rampart;
using namespace rampart::server;

namespace {

struct FailingDisk {
  FailingDisk() {
    outsider.query("CREATE TABLE refused (name TEXT)");
    const auto guard = [&](const std::string& change, const std::string& table,
                           const std::string& name) {
      // PostgreSQL's keys are bytes, and SQLite's LIKE takes only text.
      const std::string matches = fmt::format("CAST({0} AS {1}) LIKE CAST(refused.name AS {1})",
                                              name, place.is_shared() ? "BLOB" : "TEXT");
      place.refuse(change, table, "EXISTS (SELECT 1 FROM refused WHERE " + matches + ')',
                   TestDatabase::Undo::transaction);
    };
    guard("INSERT", "players", "new.name");
    guard("INSERT", "scores", "new.name");
    guard("INSERT", "plugin_data", "new.key");
    guard("DELETE", "plugin_data", "old.key");
    guard("INSERT", "records", "new.record");
    guard("INSERT", "player_data", "new.key");
  }

  /// Fails each write to a key, or of a player, that matches `pattern`.
  void refuse(std::string_view pattern = "%") {
    outsider.query("INSERT INTO refused VALUES (?)", {pattern});
  }
  void mend() { outsider.query("DELETE FROM refused"); }

  bool store(std::vector<Write> writes, const std::string& plugin = "Game") try {
    database.plugins().store(plugin, writes);
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }

  bool retry(std::size_t most_failures = 100) try {
    database.waiting().retry(most_failures);
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }

  StoredValues on_disk() {
    StoredValues values;
    for (auto& row : outsider.query("SELECT key, value FROM plugin_data WHERE plugin = 'Game'")) {
      values[row[0]] = row[1];
    }
    return values;
  }

  std::size_t waiting_parts() {
    const Change* change = database.waiting().find(DataChange::subject_of("Game"));
    return change != nullptr ? std::get<DataChange>(*change).parts() : 0;
  }

  /// Runs `write` under the record's lease, as its holder would.
  void as_holder(const std::string& id, const std::function<void()>& write) {
    database.plugins().hold_record("Game", id, "", {});
    database.backend().leases().end(DataChange::lease_of("Game", id));
    write();
  }

  TestDatabase place;
  Database database{place.open()};
  Sql& outsider = place.outsider();
};

using Lines = std::vector<std::string>;

}  // namespace

TEST_CASE_METHOD(FailingDisk, "reads see every write, and the disk has a state between two calls",
                 "[database]") {
  std::mt19937 random{GENERATE(1U, 2U, 3U)};
  const auto any_key = [&] {
    std::string key;
    for (auto length = random() % 4; length > 0; --length) key += "ab\xFF\0"[random() % 4];
    return key;
  };
  REQUIRE(store({{"a", "another plugin's"}}, "Other"));
  StoredValues expected;
  std::set<StoredValues> since_last_success{expected};
  int refusals = 0;
  for (int call = 0; call < 600; ++call) {
    if (random() % 8 == 0) refuse(random() % 2 == 0 ? "%" : "b%");
    if (random() % 12 == 0) mend();
    std::vector<Write> writes;
    for (auto count = 1 + random() % 3; count > 0; --count) {
      const std::string key = any_key(), value = random() % 9 == 0 ? "" : std::to_string(call);
      if (const auto kind = random() % 10; kind == 0) {
        writes.push_back({key, Write::RemovePrefix{}});
        std::erase_if(expected, [&](const auto& entry) { return entry.first.starts_with(key); });
      } else if (kind < 4) {
        writes.push_back({key, Write::Remove{}});
        expected.erase(key);
      } else {
        writes.push_back(kind < 7 ? Write{key, value}
                                  : Write{key, [text = value] { return std::string{text}; }});
        expected[key] = value;
      }
    }
    if (store(writes) || (random() % 4 == 0 && retry())) {
      since_last_success.clear();
    } else {
      ++refusals;
    }
    since_last_success.insert(expected);
    REQUIRE(since_last_success.contains(on_disk()));

    const std::string key = any_key();
    StoredValues under_key = expected;
    std::erase_if(under_key, [&](const auto& entry) { return !entry.first.starts_with(key); });
    REQUIRE(database.plugins().fetch_all("Game", key) == under_key);
    REQUIRE(database.plugins().fetch("Game", key) ==
            (expected.contains(key) ? std::optional{expected[key]} : std::nullopt));
  }
  CHECK(refusals > 100);
  mend();
  CHECK(retry());
  CHECK(on_disk() == expected);
  CHECK(database.plugins().fetch("Other", "a") == "another plugin's");
  CHECK(database.unsaved().empty());
}

TEST_CASE_METHOD(FailingDisk, "what waits is no larger than the data, however many writes came",
                 "[database]") {
  REQUIRE(store({{"old/1", "kept"}, {"old/2", "kept"}}));
  refuse();
  CHECK_FALSE(store({{"counter", "0"}, {"old/", Write::RemovePrefix{}}}));
  for (int round = 1; round <= 200; ++round) {
    const std::string match = "match/" + std::to_string(round);
    store({{"counter", std::to_string(round)}, {match + "/a", "x"}, {match + "/b", "y"}});
    store({{match + "/a", Write::Remove{}}});
    store({{match + "/", Write::RemovePrefix{}}, {"old/1", Write::RemovePrefix{}}});
  }
  CHECK(waiting_parts() == 2);
  CHECK(database.unsaved() == Lines{"the latest data of Game: counter, the removal of old/*"});
  mend();
  CHECK(retry());
  CHECK(on_disk() == StoredValues{{"counter", "200"}});
}

TEST_CASE_METHOD(FailingDisk, "a write does not write again all that waits before it") {
  refuse("z");
  CHECK_FALSE(store({{"z", "refused"}}));
  auto& own = dynamic_cast<Sqlite&>(database.backend().sql());
  const std::int64_t before = own.all_changed_rows();
  for (int key = 0; key < 200; ++key) CHECK_FALSE(store({{std::to_string(key), "x"}}));
  CHECK(own.all_changed_rows() - before <= 200);
  CHECK(says(database.unsaved().at(0), " and 151 more"));
}

TEST_CASE_METHOD(FailingDisk, "a write that can never succeed is dropped whole, and named",
                 "[database]") {
  const bool is_behind = GENERATE(false, true);
  if (is_behind) refuse();
  store({{"a", "before"}});
  CHECK_FALSE(store({{"a", "spoilt"}, {"b", []() -> std::string { throw 7; }}}));
  store({{"c", "after"}});
  mend();
  CHECK(retry());
  CHECK(on_disk() == StoredValues{{"a", "before"}, {"c", "after"}});
  CHECK(database.unsaved() == Lines{"data of Game that could never be written: a, b"});
  CHECK(store({{"a", "again"}, {"b", Write::RemovePrefix{}}}));
  CHECK(database.unsaved().empty());
}

TEST_CASE_METHOD(FailingDisk, "a value that is too large for SQLite holds up no other") {
  std::vector<Write> writes{{"huge", [] { return std::string(1'000'000'001, 'x'); }}};
  CHECK(says(failure_of([&] { database.plugins().store("Game", writes); }),
             "huge can never be written"));
  CHECK(store({{"small", "x"}}));
  CHECK(on_disk() == StoredValues{{"small", "x"}});
}

TEST_CASE_METHOD(FailingDisk, "those whom the database keeps refusing starve no others",
                 "[database]") {
  refuse();
  for (std::uint64_t id = 1; id <= 6; ++id) {
    const Profile player{{0, id}, id < 6 ? "Stuck" : "Last"};
    database.load(player);
    CHECK_THROWS(database.save(player, {}));
  }
  CHECK_FALSE(store({{"key", "value"}}));
  mend();
  refuse("Stuck");
  for (int round = 0; round < 3; ++round) CHECK_FALSE(retry(2));
  CHECK(outsider.query("SELECT name FROM players") == Sql::Rows{{"Last"}});
  CHECK(on_disk().size() == 1);
  CHECK(database.unsaved() == Lines(5, "the latest items, game mode and place of Stuck"));
}

TEST_CASE_METHOD(FailingDisk, "scores that wait keep each player's best, and the order of equals",
                 "[database]") {
  const auto submit = [&](std::uint64_t id, const char* name, int value) {
    const BoardChange change{{"Game", "meadow"}, {}, {.score = {{0, id}, name, value}}, {}};
    CHECK_THROWS(database.scores().change(change));
  };
  refuse();
  submit(1, "Ann", 5);
  submit(3, "Cy", 9);
  submit(1, "Ann", 9);
  submit(3, "Cy", 7);
  mend();
  submit(2, "Ben", 9);
  CHECK(database.unsaved() ==
        Lines{"scores of Game on the board meadow: Cy (9), Ann (9), Ben (9)"});
  CHECK(retry());
  CHECK(database.scores().top({{"Game", "meadow"}}, 9) ==
        std::vector<Score>{{{0, 3}, "Cy", 9}, {{0, 1}, "Ann", 9}, {{0, 2}, "Ben", 9}});
}

TEST_CASE_METHOD(FailingDisk, "a shared commit that fails leaves what waits as it was",
                 "[database]") {
  refuse("b");
  const auto step = [&](std::size_t at) { store({{at == 0 ? "a" : "b", "x"}}); };
  CHECK_FALSE(database.commit_together(2, step));
  CHECK(database.plugins().fetch_all("Game", "").empty());

  step(1);
  CHECK_FALSE(database.commit_together(2, step));
  CHECK(database.plugins().fetch_all("Game", "") == StoredValues{{"b", "x"}});
}

TEST_CASE("a failure is logged once a minute, and only so many in all") {
  FailureFilter filter;
  const Clock::time_point start = Clock::now();
  CHECK_FALSE(filter.recover());
  CHECK(filter.pass("full", start) == "full");
  CHECK_FALSE(filter.pass("full", start + std::chrono::seconds{59}));
  CHECK(filter.pass("full", start + std::chrono::seconds{60}) == "full");

  // A disk that fails and recovers by turns must not flood the log either.
  int failures = 0, recoveries = 0;
  for (int turn = 0; turn < 100; ++turn) {
    failures += filter.pass("full", start + std::chrono::seconds{120}) ? 1 : 0;
    recoveries += filter.recover() ? 1 : 0;
  }
  CHECK(failures == 20);
  CHECK(recoveries == 20);
}

TEST_CASE_METHOD(FailingDisk, "records read the same whether their changes wait or are on disk",
                 "[database]") {
  struct Expected {
    RecordInfo info;
    StoredValues values;
  };
  std::mt19937 random{GENERATE(1U, 2U, 3U)};
  std::map<std::string, Expected> expected;
  PluginStore& plugins = database.plugins();
  const auto check_all = [&] {
    std::vector<RecordInfo> all, owned;
    for (const auto& [id, record] : expected) {
      all.push_back(record.info);
      if (record.info.owners.contains({0, 0})) owned.push_back(record.info);
    }
    REQUIRE(plugins.list_records("Game", "") == all);
    REQUIRE(plugins.list_records("Game", Uuid{0, 0}) == owned);
    for (const std::string id : {"a", "b", "c"}) {
      REQUIRE(plugins.read_record("Game", id, "") ==
              (expected.contains(id) ? expected[id].values : StoredValues{}));
    }
  };

  int refusals = 0;
  for (int call = 0; call < 400; ++call) {
    if (random() % 8 == 0) refuse(random() % 2 == 0 ? "%" : "b");
    if (random() % 12 == 0) mend();
    if (random() % 6 == 0) retry();
    const std::string id(1, "abc"[random() % 3]), key(1, "xy"[random() % 2]);
    const std::string text = std::to_string(call);
    const Uuid owner{0, random() % 2};
    try {
      if (const auto kind = random() % 10; kind == 0) {
        expected.erase(id);
        as_holder(id, [&] { plugins.remove_record("Game", id); });
      } else if (kind < 4) {
        const auto found = expected.find(id);
        const bool was_owner =
            found != expected.end() && found->second.info.owners.erase(owner) > 0;
        if (was_owner && found->second.info.owners.empty()) expected.erase(found);
        plugins.disown_record("Game", id, owner, false);
      } else {
        Expected& record = expected.try_emplace(id, Expected{{id}}).first->second;
        RecordUpdate update{{{key, text}}};
        if (kind == 4) update.values.insert(update.values.begin(), {"", Write::RemovePrefix{}});
        if (kind == 4) record.values.clear();
        if (kind > 5) update.owners[owner] = record.info.owners[owner] = text;
        if (kind > 7) update.summary = record.info.summary = text;
        record.values[key] = text;
        as_holder(id, [&] { plugins.update_record("Game", id, update); });
      }
    } catch (const std::runtime_error&) {
      ++refusals;
    }
    check_all();
  }
  CHECK(refusals > 50);
  mend();
  CHECK(retry());
  CHECK(database.unsaved().empty());
  check_all();
}

TEST_CASE_METHOD(FailingDisk, "records that come and go while the disk is full leave nothing",
                 "[database]") {
  refuse();
  CHECK_FALSE(store({{"counter", "0"}}));
  for (int count = 0; count < 100; ++count) {
    RecordUpdate update{{{"state", "text"}}};
    const std::string id = std::to_string(count);
    CHECK_THROWS(as_holder(id, [&] { database.plugins().update_record("Game", id, update); }));
    CHECK_THROWS(as_holder(id, [&] { database.plugins().remove_record("Game", id); }));
  }
  CHECK(waiting_parts() == 1);
}

TEST_CASE_METHOD(FailingDisk, "a player's data and their items reach the disk together",
                 "[database]") {
  const Profile alice{{1, 1}, "Alice"};
  PlayerState state{.data = {{{"Shop", "coins"}, "10"}}};
  database.load(alice);
  database.save(alice, state);
  refuse("coins");
  state.data[{"Shop", "coins"}] = "0";
  state.belongings.items[0] = {Item::diamond};
  CHECK_THROWS(database.save(alice, state));
  CHECK(outsider.query("SELECT 1 FROM players WHERE belongings LIKE '%diamond%'").empty());
  mend();
  CHECK(database.load(alice) == state);
}

TEST_CASE_METHOD(
    FailingDisk,
    "past the bound no game starts, and past twice that only plugins' writes are dropped",
    "[database]") {
  const Profile alice{{1, 1}, "Alice"};
  const std::string value(6000, 'x');
  WaitingWrites& waiting = database.waiting();
  database.load(alice);
  waiting.set_bound(10'000);
  refuse("key%");
  for (int round = 0; round < 10; ++round) {
    CHECK_FALSE(store({{"key1", value}}));
    waiting.measure();
  }
  CHECK_FALSE(waiting.is_past_bound());
  CHECK_FALSE(store({{"key2", value}}));
  CHECK(says(failure_of([&] { database.begin_visit(alice, {}); }), "too many writes wait"));

  for (int key = 3; key < 100; ++key) CHECK_FALSE(store({{"key" + std::to_string(key), value}}));
  CHECK(waiting_parts() == 4);
  CHECK(store({{"accepted", value}}, "Other"));
  refuse();
  CHECK_THROWS(database.save(alice, {GameMode::creative}));
  CHECK_FALSE(store({{"Dan", "banned"}}, "list:bans"));

  mend();
  CHECK(retry());
  CHECK(on_disk().size() == 4);
  CHECK(database.load(alice) == PlayerState{GameMode::creative});
  CHECK(database.plugins().fetch_list("bans") == StoredValues{{"Dan", "banned"}});
  CHECK(database.unsaved() == Lines{"data of Game that came when too much waited"});
  CHECK_NOTHROW(database.begin_visit(alice, {}));
}

TEST_CASE_METHOD(FailingDisk, "a list's change that has waited does not undo another server's",
                 "[database]") {
  const auto put = [](Database& server, const std::string& key, const std::string& value,
                      const std::optional<std::string>& replaced) {
    ListEdit edit{{{key, value}}, {{key, replaced}}};
    server.plugins().store_in_list("bans", edit);
  };
  refuse();
  for (const char* key : {"Ann", "Ben", "Cat"}) CHECK_THROWS(put(database, key, "a day", {}));
  CHECK_THROWS(put(database, "Cat", "a week", "a day"));
  mend();
  Database other{place.open()};
  put(other, "Ben", "for good", {});
  // This is also what the disk holds after a commit of this server's whose answer was lost.
  put(other, "Cat", "a day", {});
  CHECK(retry());
  CHECK(other.plugins().fetch_list("bans") ==
        StoredValues{{"Ann", "a day"}, {"Ben", "for good"}, {"Cat", "a week"}});

  // One that need not wait is the later, whatever its server knew.
  put(database, "Ben", "an hour", {});
  CHECK(other.plugins().fetch_from_list("bans", "Ben") == "an hour");
  ListEdit held_up{
      {{"Ben", "a minute"}}, {{"Ben", "for good"}}, Clock::now() - 2 * time_to_confirm};
  other.plugins().store_in_list("bans", held_up);
  CHECK(other.plugins().fetch_from_list("bans", "Ben") == "an hour");
}
