#include "server/host/moderation/fields.hpp"
#include "server/host/moderation/ranks.hpp"
#include "server/host/moderation/reports.hpp"
#include "tests/unit/support/catch.hpp"

using namespace rampart;
using namespace rampart::server;
using namespace std::chrono_literals;

namespace {

using Names = std::vector<std::string>;

Grants alice_in(const Names& memberships, int level = 0) {
  const Permissions file{
      "groups: {default: [a.common], builder: [a.build, a.paint], owner: [group.builder]}\n"
      "players: {Alice: [-a.own]}"};
  const Ranks ranks{{{"vip ", ""},
                     {"vip prefix", "&6[VIP]"},
                     {"vip color", "gold"},
                     {"vip weight", "10"},
                     {"vip node a.*", "+"},
                     {"vip node group.vip", "+"},
                     {"builder node a.paint", "-"},
                     {"owner prefix", "[Owner]"},
                     {"owner weight", "50"}}};
  return ranks.grants_of(file, {{1, 2}, "Alice"}, level, memberships);
}

Report report_of(std::uint64_t reporter, std::uint64_t accused, std::chrono::seconds time) {
  return {.reporter = {{0, reporter}}, .accused = {{0, accused}}, .date = Date{time}};
}

}  // namespace

TEST_CASE("a duration is numbers with units, up to a hundred years") {
  CHECK(parse_duration("7d") == 168h);
  CHECK(parse_duration("1D12h30m5s") == 36h + 30min + 5s);
  CHECK(parse_duration("1mo") == 720h);
  CHECK(parse_duration("100y") == 876'000h);
  for (const char* text : {"", "7", "d", "0d", "-1d", "1.5h", "7x", "7d2", "100y1s", "4294967295y",
                           "99999999999999999999s"}) {
    CAPTURE(text);
    CHECK_FALSE(parse_duration(text));
  }
}

TEST_CASE("only a first word that is a duration ends a sentence") {
  CHECK(parse_sentence("7d  cheating").duration == 168h);
  CHECK(parse_sentence("7d  cheating").reason == "cheating");
  CHECK(parse_sentence("3rd offence").reason == "3rd offence");
  CHECK(parse_sentence("cheating 7d").may_be_mistaken());
  CHECK_FALSE(parse_sentence("7d 2nd time").may_be_mistaken());
  CHECK_FALSE(parse_sentence("cheating").may_be_mistaken());
}

TEST_CASE("the last stored field may hold any text") {
  const auto fields = split_fields<3>(join_fields({"", "Ann", "one\ntwo\n"}));
  CHECK(fields == std::array<std::string, 3>{"", "Ann", "one\ntwo\n"});
  CHECK(split_fields<3>("a") == std::array<std::string, 3>{"a", "", ""});
}

TEST_CASE("the heaviest group that has a prefix or a colour gives it") {
  const Grants grants = alice_in({"vip", "owner", "deleted"});
  CHECK(grants.groups == Names{"owner", "vip", "builder", "default"});
  CHECK(grants.standing.badge.prefix.plain() == "[Owner] ");
  CHECK(grants.standing.badge.color == Color::gold);
  CHECK(grants.standing.badge.weight == 50);
}

TEST_CASE("a player's own list comes first, then the heavier group, and commands before the file") {
  CHECK_FALSE(alice_in({"vip"}).allow("a.own"));
  CHECK(alice_in({"builder"}).allow("a.build"));
  CHECK_FALSE(alice_in({"builder"}).allow("a.paint"));
  CHECK(alice_in({"builder", "vip"}).allow("a.paint"));
  CHECK_FALSE(alice_in({"vip", "owner"}).allow("a.paint"));
}

TEST_CASE("an operator is in no group for being one") {
  CHECK(alice_in({}, 4).groups == Names{"default"});
  CHECK_FALSE(alice_in({}, 4).allow("group.vip"));
  CHECK(alice_in({"owner"}).allow("group.Builder"));
}

TEST_CASE("a player has five open reports at most, a minute apart and about different players") {
  std::vector<Report> open{report_of(1, 2, 0s)};
  CHECK(objection_to(report_of(1, 3, 59s), open) == "report.too_soon");
  CHECK(objection_to(report_of(1, 2, 1h), open) == "report.repeated");
  CHECK_FALSE(objection_to(report_of(9, 2, 0s), open));
  for (int count = 1; count < 5; ++count) {
    const Report next = report_of(1, 2 + count, count * 60s);
    CHECK_FALSE(objection_to(next, open));
    open.push_back(next);
  }
  CHECK(objection_to(report_of(1, 8, 1h), open) == "report.too_many");
  open.resize(1000);
  CHECK(objection_to(report_of(9, 8, 1h), open) == "report.full");
}
