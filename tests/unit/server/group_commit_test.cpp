#include <future>

#include "server/storage/storage.hpp"
#include "support.hpp"
#include "test_database.hpp"

using namespace rampart;
using namespace rampart::server;

namespace {

/// Holds the storage thread until `release`, so that all the jobs of a test wait together.
struct Queue {
  Queue() {
    std::promise<void> held;
    storage.post("wait", [&held, gate = gate.get_future().share()](Database&) {
      held.set_value();
      gate.wait();
    });
    held.get_future().wait();
  }

  /// As a plugin of its own. Notes the answer, and how many keys another connection sees at that
  /// moment.
  void store(const std::string& key) {
    storage.post(
        "store " + key,
        [key](Database& database) {
          std::vector<Write> writes{{key, "value"}};
          database.plugins().store("Plugin " + key, writes);
        },
        [this, key](bool stored) {
          answers += key + (stored ? " stored " : " failed ") + rows_in("plugin_data") + ", ";
        });
  }

  void spoil(const std::string& key, TestDatabase::Undo undo) {
    place.refuse("INSERT", "plugin_data", "new.key = '" + key + "'", undo);
  }

  void release() {
    gate.set_value();
    lost = storage.finish();
  }

  std::string rows_in(const std::string& table) {
    return outsider.query("SELECT count(*) FROM " + table).at(0).at(0);
  }

  TestDatabase place;
  Storage storage{place.open()};
  Sql& outsider = place.outsider();
  std::promise<void> gate;
  std::string answers;
  std::vector<std::string> lost;
};

}  // namespace

TEST_CASE_METHOD(Queue, "waiting jobs share one commit, and are answered after it, in order",
                 "[database]") {
  for (const char* key : {"a", "b", "c"}) store(key);
  release();
  CHECK(answers == "a stored 3, b stored 3, c stored 3, ");
}

TEST_CASE_METHOD(Queue, "a job that fails takes no other along", "[database]") {
  for (const char* key : {"a", "b", "c"}) store(key);
  SECTION("when its statement is undone") {
    spoil("b", TestDatabase::Undo::statement);
    release();
    CHECK(answers == (place.is_shared() ? "a stored 1, b failed 1, c stored 2, "
                                        : "a stored 2, b failed 2, c stored 2, "));
  }
  SECTION("when the whole transaction is") {
    spoil("b", TestDatabase::Undo::transaction);
    release();
    CHECK(answers == "a stored 1, b failed 1, c stored 2, ");
  }
  CHECK(lost == std::vector<std::string>{"the latest data of Plugin b: b"});
}

TEST_CASE_METHOD(Queue, "a job that fails halfway leaves nothing in the shared commit",
                 "[database]") {
  place.refuse("INSERT", "recoveries");
  storage.post("set out", [alice = Profile{{1, 1}, "Alice"}](Database& database) {
    database.load(alice);
    database.begin_visit(alice, {});
  });
  store("a");
  release();
  CHECK(answers == "a stored 1, ");
  CHECK(rows_in("players") == "0");
}
