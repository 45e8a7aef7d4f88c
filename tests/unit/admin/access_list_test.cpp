#include "server/host/access/access_list.hpp"

#include "plugins/api/files.hpp"
#include "server/base/crypto.hpp"
#include "server/host/access/list_dates.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/failure.hpp"
#include "tests/unit/support/scratch_folder.hpp"

using namespace rampart;
using namespace rampart::server;

namespace {

constexpr auto bans = AccessList::Kind::banned_players;

void add(AccessList& list, const ListEntry& entry) {
  list.change([&](AccessList::Entries& entries) {
    entries.push_back(entry);
    return true;
  });
}

}  // namespace

TEST_CASE("a list finds the last entry in force, by UUID or else by name in any letter case") {
  const test::ScratchFolder folder;
  AccessList list{folder.path, bans};
  add(list, {.id = {1, 2}, .name = "Alice", .reason = "first"});
  add(list, {.name = "ALICE", .reason = "second"});
  add(list, {.id = {3, 4}, .reason = "nameless"});
  add(list, {.id = {1, 2}, .name = "Alice", .expires = "2001-01-01 00:00:00 +0000"});
  const auto reason_for = [&](const Profile& player) {
    const ListEntry* entry = list.find(player);
    return entry != nullptr ? entry->reason : "none";
  };
  CHECK(reason_for({{1, 2}, "alice"}) == "second");
  CHECK(reason_for({{1, 2}, "Renamed"}) == "first");
  CHECK(reason_for({{3, 4}, "Bob"}) == "nameless");
  CHECK(reason_for({{4, 3}, "Bob"}) == "none");
}

TEST_CASE("a list's file keeps any text, and an edit by hand outlasts the next change") {
  const test::ScratchFolder folder;
  const std::string reason = "said \"olá\"\n\\ \x7f";
  AccessList list{folder.path, bans};
  add(list, {.name = "Alice", .reason = reason});

  const auto file = folder.path / AccessList::file_name(bans);
  std::string text = read_file(file);
  write_file(file, text.replace(text.find("Alice"), 5, "Carol"));
  add(list, {.name = "Bob"});

  const AccessList read_again{folder.path, bans};
  REQUIRE(read_again.entries().size() == 2);
  CHECK(read_again.entries()[0].name == "Carol");
  CHECK(read_again.entries()[0].reason == reason);
}

TEST_CASE("an entry that is completed keeps the operator's own keys and the comments before it") {
  const test::ScratchFolder folder;
  const auto file = folder.path / "whitelist.json";
  write_file(file, "[\n  // {\"name\": \"Old\"},\n  {\"Name\": \"Alice\", \"discord\": \"al\"}\n]");
  AccessList{folder.path, AccessList::Kind::whitelist}.change([](AccessList::Entries& entries) {
    entries[0].id = {1, 2};
    return true;
  });
  CHECK(read_file(file) == R"([
  // {"name": "Old"},
  {
    "uuid": "00000000-0000-0001-0000-000000000002",
    "name": "Alice",
    "discord": "al"
  }
])");
}

TEST_CASE("a misspelt end does not make a ban permanent, nor does a shorter one replace it") {
  const test::ScratchFolder folder;
  write_file(folder.path / "banned-players.json", R"([{"name": "Ann", "expire": "2020-03-01"}])");
  const auto read = [&] { return AccessList{folder.path, bans}; };
  CHECK_MENTIONS(test::failure_of(read), R"(is spelt "expires")");

  const ListEntry lasting{.id = {1, 2}},
      brief{.id = {1, 2}, .expires = "2999-01-01 00:00:00 +0000"};
  CHECK(AccessList::to_mirror({lasting, brief}, bans) == AccessList::to_mirror({lasting}, bans));
}

TEST_CASE("a change leaves the other entries as they were typed") {
  const test::ScratchFolder folder;
  const auto file = folder.path / AccessList::file_name(bans);
  const std::string bob = R"( // Ask Olive, first.
 {"Name": "Bob", "expires": "1 May 2999", "ticket": [7]})";
  write_file(file, R"(["Alice" /* , */,)" + bob + R"(, {"name": "Old", "expires": "2020-03-01"}])");
  AccessList list{folder.path, bans};
  const auto pardon = [&](const char* name) {
    list.change({.name = name}, [](AccessList::Entries& entries) {
      CHECK(entries.size() == 1);
      entries.clear();
      return true;
    });
  };
  pardon("alice");
  CHECK(read_file(file) == '[' + bob + ']');
  add(list, {.name = "Carol"});
  CHECK(read_file(file).starts_with('[' + bob + ",\n  {\n    \"uuid\""));
  pardon("Bob");
  CHECK(list.find("Carol") == &list.entries().at(0));
  CHECK(AccessList{folder.path, bans}.entries().size() == 1);
  pardon("Carol");
  CHECK(read_file(file) == "[]");
}

TEST_CASE("a reading in the background never undoes a change that was made meanwhile") {
  const test::ScratchFolder folder;
  AccessList list{folder.path, bans};
  write_file(folder.path / AccessList::file_name(bans), R"(["Alice"])");
  AccessList::Reading reading = list.begin_reading();
  reading.run();
  add(list, {.name = "Bob"});
  list.adopt(reading);
  CHECK(list.entries().size() == 2);
}

TEST_CASE("a date is understood as people type it") {
  using namespace std::chrono;
  const sys_seconds evening = sys_days{2020y / March / 25} + 18h + 30min;
  for (const char* typed :
       {"2020-03-25 18:30:00 +0000", "2020-03-25T18:30:00.250Z", "2020-03-25T15:30-03:00",
        "2020/3/25 19:30 UTC+1", "25/03/2020 18:30 GMT", "3/25/2020, 6:30\u202fPM utc",
        "25.03.2020 - 18h30 Z", "March 25th, 2020 at 6:30pm UTC", "25-Mar-2020 20:00 +0130",
        "Wed Mar 25 18:30:00 UTC 2020", "Wed, 25 Mar 2020 18:30:00 +0000",
        "quarta-feira, 25 de março de 2020 às 15h30 -03", "1585161000", "1585161000000"}) {
    INFO(typed);
    CHECK(parse_end(typed).value().time_since_epoch().count() ==
          evening.time_since_epoch().count());
  }
  for (const char* typed : {"2020-03-03", " 03/03/2020 ", "3 march 2020 12 am", "20200303"}) {
    CHECK(list_date(parse_end(typed).value()).starts_with("2020-03-03 00:00:00 "));
  }
  for (const char* typed : {"", "Forever", "never", "292278994-08-17 07:12:55 +0000"}) {
    CHECK(!parse_end(typed).has_value());
  }
}

TEST_CASE("an entry that is in doubt is refused with its place and the cause") {
  const auto cause_of = [](const std::string& entry) {
    return test::failure_of([&] { parse_list("[\"Alice\",\n" + entry + ']', {bans}); });
  };
  for (const auto& [typed, cause] : std::map<std::string, std::string>{
           {"03/04/2020", "either way round; write 2020-04-03 or 2020-03-04"},
           {"25/03/20", "its year needs four digits"},
           {"2021-02-29", "no such day"},
           {"2020-25-03", "no such day"},
           {"2020-03-01 25:00", "no such time"},
           {"2020-03-01 13:00 pm", "no such time"},
           {"2020-03-01 18:00 CST", "'cst' is not understood"},
           {"March 2020", "a day, a month and a year"},
           {"7 days", "not a date"}}) {
    const std::string said = cause_of(R"({"name": "Bob", "expires": ")" + typed + "\"}");
    CHECK_MENTIONS(std::string{said}, "line 2, entry 2: expires is '" + typed);
    CHECK_MENTIONS(std::string{said}, cause);
  }
  CHECK(cause_of(R"("Bob",)") == "line 2: a comma stands before the ]; remove it");
  CHECK_MENTIONS(cause_of("{}"), "neither a name nor a uuid");
  CHECK_MENTIONS(cause_of(R"("Bob, Carol")"), "no player has such a name");
  CHECK_MENTIONS(cause_of(R"({"name": "Bob", "uuid": "Bob"})"), "must be a UUID");
  const StoredValues stored{{"bob", R"({"name": "Bob", "expires": "soon"})"}};
  CHECK(AccessList::from_mirror(stored, bans).size() == 1);
}

TEST_CASE("a name alone makes an operator only in offline mode") {
  const std::string json = R"(["Alice", {"name": "Bob", "level": 1.0}])";
  CHECK_MENTIONS(test::failure_of([&] { parse_list(json, {ListKind::operators}); }), "`op Alice`");
  const auto entries = parse_list(json, {ListKind::operators, 3}).entries;
  CHECK(entries.at(0).id == offline_uuid("Alice"));
  CHECK(entries.at(0).level == 3);
  CHECK(entries.at(1).level == 1);
}
