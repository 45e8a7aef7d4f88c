#include "server/net/viewers.hpp"

#include <deque>

#include "tests/unit/support/catch.hpp"

namespace rampart::server {
namespace {

/// Stands for a packet with one text.
struct Notice {
  Text text;
  std::vector<std::string>* encodings;
};

}  // namespace
}  // namespace rampart::server

template <>
void rampart::protocol::encode(Buffer& out, const Encoding& encoding,
                               const server::Notice& packet) {
  const Text text = localize(packet.text, {encoding.language, encoding.phrases_read});
  packet.encodings->push_back(std::to_string(encoding.version.index) + ' ' + text.plain());
  out.push_back(0);
}

namespace rampart::server {
namespace {

Text phrase_of(std::vector<Phrase::Translation> translations) {
  Text text;
  text.kind = Text::Kind::phrase;
  text.phrase = std::make_shared<Phrase>(Phrase{std::move(translations)});
  return text;
}

TEST_CASE("a packet is encoded once for each version and translation, whatever the locales") {
  Codecs codecs;
  std::deque<Connection> clients;
  std::vector<Connection*> all;
  for (const std::size_t version : {0, 1}) {
    for (const char* locale : {"en_us", "pt_br", "made_up", "pt_pt", "de_de", "pt_xx", "en_gb"}) {
      Connection& client = clients.emplace_back(Descriptor{-1}, "", codecs);
      client.set_version(protocol::versions()[version]);
      client.set_language(locale);
      all.push_back(&client);
    }
  }
  const auto encodings_of = [&](Text text) {
    std::vector<std::string> encodings;
    Viewers{all}.send(Notice{std::move(text), &encodings});
    return encodings;
  };
  using Lines = std::vector<std::string>;
  CHECK(encodings_of("plain") == Lines{"0 plain", "1 plain"});
  for (const Connection& client : clients) CHECK(client.has_unsent());

  const Text bus = phrase_of({{"en", "bus"}, {"pt", "ônibus"}, {"pt_pt", "autocarro"}});
  CHECK(encodings_of(Text{"a "} + bus) ==
        Lines{"0 a bus", "0 a ônibus", "0 a autocarro", "1 a bus", "1 a ônibus", "1 a autocarro"});
}

}  // namespace
}  // namespace rampart::server
