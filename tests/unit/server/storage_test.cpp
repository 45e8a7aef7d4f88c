#include "plugins/api/messages.hpp"
#include "server/storage/database.hpp"
#include "server/storage/stored_text.hpp"
#include "support.hpp"
#include "test_database.hpp"

using namespace rampart;
using namespace rampart::server;

namespace {

ItemStack relic() {
  Text name = Text::formatted("&6&lRelic &r\"🏰\"\n");
  Text page = Text{"Page"}.runs_command("/help").shows_on_hover("Tip") +
              Text{"More"}.suggests_command("/etd ");
  return {.type = Item::written_book,
          .name = std::move(name),
          .lore = {Text::vanilla("chat.type.text", {"Alice", Text{"hi", Color::red}}), ""},
          .tag = "plugin:relic",
          .book = Book{"Title", "Author", {std::move(page)}},
          .glint = true};
}

PlayerState holding(Item item) {
  return {GameMode::survival, {.items = {{0, {item}}}}};
}

struct Stored {
  Stored() { REQUIRE(!database.load(alice)); }

  /// What a server finds that starts after this one has crashed.
  std::optional<PlayerState> load_after_crash(const Profile& player) {
    return Database{place.open()}.load(player);
  }
  bool has_record() { return !outsider.query("SELECT 1 FROM recoveries").empty(); }

  void submit(const BoardKey& key, const Score& score) {
    database.scores().change({key, {}, {.score = score}, {}});
  }

  std::string board(int count) {
    std::string names;
    for (const Score& score : database.scores().top({{"Game", "meadow"}}, count)) {
      names += score.player_name + '=' + std::to_string(score.value) + ' ';
    }
    return names;
  }

  const Profile alice{{1, 1}, "Alice"};
  TestDatabase place;
  Database database{place.open()};
  Sql& outsider = place.outsider();
};

}  // namespace

TEST_CASE("belongings come back from their stored form exactly") {
  const Belongings belongings{.items = {{0, {Item::stone, 64}}, {off_hand_slot, relic()}},
                              .selected_slot = 8,
                              .flight = {true, true, 0.3F},
                              .location = Location{{0.1, -1e-7, 12345.678901}, {-179.9F, 0.1F}}};
  CHECK(belongings_from_json(to_json(belongings)) == belongings);
  CHECK(belongings_from_json(to_json({})) == Belongings{});
}

TEST_CASE("stored items are known by name, and one that cannot be read is never left out") {
  const auto with_item = [](const std::string& item) {
    return belongings_from_json(
        R"({"selected": 0, "flight": {"allowed": false, "flying": false, "speed": 0.1},)"
        R"( "items": [)" +
        item + "]}");
  };
  CHECK(with_item(R"({"slot": 3, "id": "apple", "count": 2})").items.at(3) ==
        ItemStack{Item::apple, 2});
  CHECK(says(failure_of([&] { with_item(R"({"slot": 3, "id": "pear", "count": 2})"); }), "pear"));
  CHECK(says(failure_of([&] { with_item(R"({"slot": 99, "id": "apple", "count": 2})"); }), "99"));
}

TEST_CASE("a text reaches another server in all of its languages, and stays text") {
  const auto phrase = std::make_shared<Phrase>(
      Phrase{{{"en", Text::pattern("&e{who} invites")}, {"pt", Text::pattern("{who} convida")}}});
  const Text sent = Messages{{{"line", phrase}}}("line", {{"who", "&c{who}"}}).runs_command("/a b");
  const Text read = stored::read_translations(stored::write_translations(sent));
  CHECK(read.plain("pt_br") == "&c{who} convida");
  CHECK(read.plain("de_de") == "&c{who} invites");
  for (const char* bad : {"", "{}", "[1]", R"({"en": {}})"}) {
    CHECK_THROWS(stored::read_translations(bad));
  }
}

TEST_CASE_METHOD(Stored, "a player is stored by UUID, and found by their latest name",
                 "[database]") {
  database.save(alice, holding(Item::apple));
  const Profile renamed{alice.id, "O'Hara"};
  CHECK(database.load(renamed) == holding(Item::apple));
  database.save(renamed, holding(Item::apple));
  CHECK(database.find_player("o'hara").value_or(Profile{}).id == alice.id);
  CHECK(!database.find_player("Alice"));
  CHECK(database.find_player(alice.id).value_or(Profile{}).name == "O'Hara");
  CHECK(load_after_crash(renamed) == holding(Item::apple));
}

TEST_CASE_METHOD(Stored, "a recovery record lasts until it is restored", "[database]") {
  database.begin_visit(alice, holding(Item::apple));
  CHECK(has_record());
  outsider.query("UPDATE players SET belongings = ?", {to_json({})});
  CHECK(load_after_crash(alice) == holding(Item::apple));
  CHECK(!has_record());
  CHECK(load_after_crash(alice) == holding(Item::apple));
}

TEST_CASE_METHOD(Stored, "a record goes only together with the saved restoration", "[database]") {
  database.begin_visit(alice, holding(Item::apple));
  SECTION("when the player's row cannot be written") {
    place.refuse("UPDATE", "players");
  }
  SECTION("when the record cannot be deleted") {
    place.refuse("DELETE", "recoveries");
  }
  CHECK_THROWS(database.save(alice, holding(Item::stone)));
  CHECK_THROWS(database.load(alice));
  CHECK(has_record());
  CHECK(outsider.query("SELECT 1 FROM players WHERE belongings LIKE '%stone%'").empty());
  place.mend();
  // A crash leaves the record. Without one, the save that failed is made up for.
  const bool crashes = GENERATE(true, false);
  CHECK((crashes ? load_after_crash(alice) : database.load(alice)) ==
        holding(crashes ? Item::apple : Item::stone));
}

TEST_CASE_METHOD(Stored, "a board holds each player's best, and the earlier of equals first",
                 "[database]") {
  submit({"Game", "meadow"}, {{0, 1}, "Ann", 9});
  submit({"Game", "meadow"}, {{0, 2}, "Ben", 10});
  submit({"Game", "meadow"}, {{0, 3}, "Cy", 2});
  submit({"Game", "meadow"}, {{0, 1}, "Ann", 10});
  submit({"Game", "meadow"}, {{0, 2}, "Ben", 10});
  submit({"Game", "meadow"}, {{0, 3}, "Cy", 1});
  submit({"Game", "desert"}, {{0, 3}, "Cy", 50});
  submit({"Other", "meadow"}, {{0, 3}, "Cy", 50});
  CHECK(board(10) == "Ben=10 Ann=10 Cy=2 ");
  CHECK(board(1) == "Ben=10 ");
}
