#include "server/host/party/parties.hpp"
#include "server/storage/message.hpp"
#include "server/storage/stored_text.hpp"
#include "tests/fuzz/target.hpp"

namespace rampart::fuzz {
namespace {

using server::Parties;

enum class Input : std::uint8_t { message, party, invitation, text };

bool accepts_entry(const std::string& key, std::string_view value) {
  Parties parties, twin;
  parties.restore({{key, std::string{value}}});
  const Parties::Entries entries = parties.entries();
  twin.restore(entries);
  expect(twin.entries() == entries, "what is restored can be stored again");
  for (const Parties::Member& person : parties.people()) parties.went_offline(person.id);
  parties.advance(Parties::Time{std::chrono::years{60}});
  return !entries.empty();
}

bool accepts_text(std::string_view input) {
  Text text;
  try {
    text = server::stored::read_translations(input.substr(0, server::largest_message));
  } catch (const std::exception&) {
    return false;
  }
  const Text twin = server::stored::read_translations(server::stored::write_translations(text));
  expect(twin.plain("pt_br") == text.plain("pt_br"), "a text can be passed on");
  return true;
}

}  // namespace

bool accepts(std::string_view input) {
  const auto kind = static_cast<Input>(take_choice(input, 4));
  if (kind == Input::text) return accepts_text(input);
  if (kind != Input::message)
    return accepts_entry(kind == Input::party ? "party 1" : "invitation ", input);
  const auto message = server::decode_message(input);
  if (message) expect(server::decode_message(encode(*message)) == message, "a message round-trips");
  return message.has_value();
}

std::vector<std::string> seeds() {
  Parties parties;
  const Parties::Person ann{{0, 1}, "Ann"}, ben{{0, 2}, "Ben"};
  parties.invite(ann, ben);
  const std::string invitation = parties.entries().begin()->second;
  parties.accept(ben, "");
  return {with_choice(Input::message, encode(server::Message{"whisper", {"Ann", "olá"}, 7})),
          with_choice(Input::party, parties.entries().begin()->second),
          with_choice(Input::invitation, invitation),
          with_choice(Input::text,
                      server::stored::write_translations(Text{"Join"}.runs_command("/a")))};
}

}  // namespace rampart::fuzz
