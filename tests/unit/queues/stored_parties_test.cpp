#include "server/host/party/parties.hpp"
#include "tests/unit/support/catch.hpp"

namespace rampart::server {
namespace {

struct TwoServers {
  /// The second server learns what the first has done.
  void mirror() { second.restore(first.entries()); }

  const Parties::Person ann{{0, 1}, "Ann"}, ben{{0, 2}, "Ben"}, cat{{0, 3}, "Cat"};
  Parties first, second;
};

}  // namespace

TEST_CASE_METHOD(TwoServers, "an invitation can be accepted on another server, until it expires") {
  first.advance(Parties::Time{std::chrono::hours{1}});
  first.invite(ann, ben);
  first.invite(ann, cat);
  mirror();
  second.advance(Parties::Time{std::chrono::hours{1} + std::chrono::seconds{59}});
  CHECK(second.accept(ben, "Ann").at(0).key == "party.welcome");
  second.advance(Parties::Time{std::chrono::hours{1} + std::chrono::seconds{60}});
  CHECK(second.accept(cat, "Ann").at(0).key == "party.not_invited");
}

TEST_CASE_METHOD(TwoServers, "the lead and an absence carry over to another server") {
  for (const auto& guest : {ben, cat}) {
    first.invite(ann, guest);
    first.accept(guest, "");
  }
  first.promote(ann.id, "Cat");
  first.went_offline(ben.id);
  mirror();
  CHECK(second.party_of(ann.id)->leader().name == "Cat");
  CHECK(second.is_away(ben.id));
  second.advance(Parties::Time{Parties::longest_absence});
  CHECK(second.party_of(ben.id) == nullptr);
}

TEST_CASE_METHOD(TwoServers, "a player whom two servers put into two parties at once is in one") {
  first.invite(ann, ben);
  first.accept(ben, "");
  second.count_from(PartyId{100});
  second.invite(cat, ben);
  second.accept(ben, "");
  Parties::Entries both = first.entries();
  both.merge(second.entries());
  both["party 7"] = "nonsense";
  second.restore(both);
  CHECK(second.party_of(ben.id)->leader().name == "Ann");
  CHECK(second.party_of(cat.id) == nullptr);
}

}  // namespace rampart::server
