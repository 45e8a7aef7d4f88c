#include <random>

#include "support.hpp"

namespace rampart::protocol::test {
namespace {

ByteVector play_packet(const Version& version, Serverbound name, std::string_view fields) {
  ByteVector bytes = unhex(fields);
  const auto& ids = version.tables.serverbound_ids[static_cast<int>(State::play)];
  bytes.insert(bytes.begin(), ids[static_cast<int>(name)]);
  return bytes;
}

template <class Packet>
Packet read(const Version& version, Serverbound name, std::string_view fields) {
  return std::get<Packet>(decode<State::play>(version, play_packet(version, name, fields)));
}

std::string refusal(Bytes packet, const Version& version = release_26_1) {
  return error_of([&] { decode<State::play>(version, packet); });
}

std::string refusal(Serverbound name, std::string_view fields) {
  return refusal(play_packet(release_26_1, name, fields));
}

template <class... Packets>
std::vector<ByteVector> one_of_each(const Version& version,
                                    const std::variant<Ignored, Packets...>&) {
  return {encoded(version, Packets{})...};
}

TEST_CASE("every play packet reads back, and is refused with a byte more or less") {
  for (const Version& version : versions()) {
    std::size_t alternative = 0;
    for (ByteVector packet : one_of_each(version, PlayPacket{})) {
      CAPTURE(version.protocol, hex(packet));
      CHECK(decode<State::play>(version, packet).index() == ++alternative);
      CHECK(
          refusal(Bytes(packet).first(packet.size() - 1), version).ends_with("bytes are missing"));
      // A plugin message's data reaches to the end of its packet.
      if (std::holds_alternative<ClientPayload>(decode<State::play>(version, packet))) continue;
      packet.push_back(0);
      CHECK(refusal(packet, version).ends_with("spare bytes follow"));
    }
  }
}

TEST_CASE("an unknown id is refused, and a packet of no use is ignored") {
  CHECK(refusal(unhex("7f")) == "unknown packet id 127");
  CHECK(refusal(unhex("ff01")) == "unknown packet id 255");
  CHECK(error_of([] { decode<State::status>(release_26_1, unhex("02")); }) ==
        "unknown packet id 2");
  CHECK(read<Ignored>(release_26_1, Serverbound::chat_ack, "05").packet == Serverbound::chat_ack);
}

TEST_CASE("a value out of range is refused with its cause") {
  CHECK(refusal(Serverbound::swing, "02") ==
        "malformed swing: an enum's value 2 is not from 0 to 1");
  CHECK(refusal(Serverbound::set_carried_item, "0009").ends_with("the hotbar has no such slot"));
  CHECK(refusal(Serverbound::move_player_rot, "7fc00000 00000000 00").ends_with("not finite"));
  CHECK(refusal(Serverbound::chat_command, "01 ff").ends_with("not valid UTF-8"));
  CHECK(refusal(Serverbound::chat_command, "ffffffff07").ends_with("bytes are missing"));
  CHECK(refusal(Serverbound::container_click, "00 00 0000 00 00 8101").ends_with("limit of 128"));
  CHECK(refusal(Serverbound::set_creative_mode_slot, "0024 01 ff7f 00 00").ends_with("unknown"));
  CHECK(error_of([] {
          decode<State::handshake>(release_26_1, unhex("00 01 00 63dd 00"));
        }).ends_with("is not from 1 to 3"));
}

TEST_CASE("a string's limit counts UTF-16 units") {
  const auto name_of_length = [](int emoji) {
    std::string digits = "00" + hex(ByteVector{static_cast<std::uint8_t>(emoji * 4)});
    for (int count = 0; count < emoji; ++count) digits += "f09f9880";
    return error_of(
        [&] { decode<State::login>(release_26_1, unhex(digits + std::string(32, '0'))); });
  };
  CHECK(name_of_length(8) == "no error");
  CHECK(name_of_length(9) == "malformed hello: a string is over the limit of 16 characters");
}

TEST_CASE("26.3 adds a position to the teleport answer, punches, and renumbers player actions") {
  const std::string location(2 * (24 + 8), '0');
  CHECK(read<AcceptTeleport>(release_26_3, Serverbound::accept_teleportation, "07" + location)
            .teleport_id == 7);
  CHECK(read<Swing>(release_26_3, Serverbound::punch, "").hand == Hand::main);

  using Action = PlayerAction::Action;
  const auto action = [](const Version& version, const std::string& value) {
    return read<PlayerAction>(version, Serverbound::player_action, value + "0000000000000000 01 00")
        .action;
  };
  CHECK(action(release_26_2, "00") == Action::start_digging);
  CHECK(action(release_26_2, "01") == Action::abort_digging);
  CHECK(action(release_26_2, "06") == Action::swap_hands);
  CHECK_THROWS_AS(action(release_26_2, "08"), Error);
  CHECK(action(release_26_3, "01") == Action::change_digging_face);
  CHECK(action(release_26_3, "02") == Action::abort_digging);
  CHECK(action(release_26_3, "07") == Action::swap_hands);
}

TEST_CASE("an item's model must be an identifier") {
  const auto encode_with = [](const char* model) {
    return encoded(versions().front(), CreativeSlot{36, {.type = Item::bow, .model = model}});
  };
  CHECK_NOTHROW(encode_with("pack:tower/base"));
  CHECK_THROWS_AS(encode_with("pack:Tower base"), std::invalid_argument);
}

TEST_CASE("a creative slot keeps an item's type, count and tag") {
  const ItemStack sent{
      .type = Item::bow, .count = 2, .name = "Bow", .tag = "tower 😀", .glint = true};
  for (const Version& version : versions()) {
    const auto packet = decode<State::play>(version, encoded(version, CreativeSlot{36, sent}));
    CHECK(std::get<CreativeSlot>(packet).item ==
          ItemStack{.type = Item::bow, .count = 2, .tag = "tower 😀"});
  }
}

TEST_CASE("custom data of another's is no tag") {
  const auto tag = [](const std::string& data) {
    const std::string size = hex(ByteVector{static_cast<std::uint8_t>(unhex(data).size())});
    return read<CreativeSlot>(release_26_1, Serverbound::set_creative_mode_slot,
                              "0024 01 01 01 00 00" + size + data)
        .item.tag;
  };
  CHECK(tag("0a 08 0007 72616d70617274 0001 78 00") == "x");
  CHECK(tag("0a 08 0007 72616d70617275 0001 78 00").empty());
  CHECK(tag("0a 08 0007 72616d70617274 0009 78 00").empty());
  CHECK(tag("0a 00").empty());
}

TEST_CASE("only the core pack of one of the version's releases counts as known") {
  CHECK(KnownPacks{{{"minecraft", "core", "26.1.2"}}}.has_core(release_26_1));
  CHECK_FALSE(KnownPacks{{{"minecraft", "core", "26.1.2"}}}.has_core(release_26_2));
  CHECK_FALSE(KnownPacks{{{"other", "core", "26.2"}}}.has_core(release_26_2));
  CHECK_FALSE(KnownPacks{}.has_core(release_26_2));
}

TEST_CASE("random bytes are read or refused with an Error, and nothing else") {
  std::mt19937 random(3);
  int accepted = 0, refused = 0;
  for (int round = 0; round < 30'000; ++round) {
    ByteVector packet(1 + random() % 24);
    for (auto& byte : packet) byte = static_cast<std::uint8_t>(random() % (round % 2 ? 256 : 3));
    packet[0] = static_cast<std::uint8_t>(random() % 70);
    ++(refusal(packet, versions()[round % 3]) == "no error" ? accepted : refused);
  }
  CHECK(accepted > 0);
  CHECK(refused > 0);
}

}  // namespace
}  // namespace rampart::protocol::test
