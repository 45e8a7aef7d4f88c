#include <istream>
#include <map>

#include "protocol/packets/decode.hpp"
#include "samples.hpp"

namespace rampart::protocol {
namespace {

class Checker {
 public:
  Checker(const Version& version, std::istream& lines) : version_(version) {
    for (std::string label, digits; lines >> label >> digits;) {
      auto& bytes = packets_[label];
      for (std::size_t at = 0; at < digits.size(); at += 2) {
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(digits.substr(at, 2), nullptr, 16)));
      }
    }
  }

  /// Packets have no `==`, so what was read and what was meant are compared as we encode them.
  template <State Current = State::play, class Packet>
  void expect(const std::string& label, const Packet& intended) {
    try {
      const auto read = std::get<Packet>(decode<Current>(version_, packets_.at(label)));
      if (hex_of(version_, Current, read) != hex_of(version_, Current, intended)) {
        fail(label, "other values were read");
      }
    } catch (const std::exception& error) {
      fail(label, error.what());
    }
    packets_.erase(label);
    ++checked_;
  }

  bool finish() {
    for (const auto& [label, bytes] : packets_) fail(label, "nothing is expected of it");
    fmt::print("{} packets that Minestom wrote, {} failed\n", checked_, failed_);
    return failed_ == 0;
  }

 private:
  void fail(const std::string& label, const char* cause) {
    fmt::print("FAILED {}: {}\n", label, cause);
    ++failed_;
  }

  const Version& version_;
  std::map<std::string, std::vector<std::uint8_t>> packets_;
  int checked_ = 0, failed_ = 0;
};

void before_play(Checker& check) {
  using enum State;
  check.expect<handshake>("handshake",
                          Handshake{775, "localhost", 54321, Handshake::Intent::login});
  check.expect<status>("status", StatusRequest{});
  check.expect<status>("status-ping", PingRequest{-5});
  check.expect<login>("hello", LoginHello{"Alice", sample_id});
  check.expect<login>("key", EncryptionResponse{{1, 2}, {3}});
  check.expect<login>("answer", LoginAnswer{300, true, {1, 2}});
  check.expect<login>("no-answer", LoginAnswer{300});
  check.expect<login>("acknowledged", LoginAcknowledged{});
  check.expect<configuration>("known-packs", KnownPacks{{{"minecraft", "core", "26.2"}}});
  check.expect<configuration>("finished", ConfigurationFinished{});
}

template <State Current>
void common(Checker& check) {
  const std::string state = state_names[static_cast<int>(Current)];
  using Information = ClientInformation;
  check.expect<Current>(state + "-information",
                        ClientInformation{"pt-BR", 12, Information::Chat::commands_only, 0x41,
                                          Arm::left, true, Information::Particles::minimal});
  check.expect<Current>(state + "-keep-alive", KeepAliveReply{1LL << 40});
  check.expect<Current>(state + "-pack", PackResponse{sample_id, PackStatus::downloaded});
}

void movement(Checker& check) {
  const Vec3 position{1.5, 2, -3};
  const Rotation rotation{90, -45};
  check.expect("teleport", AcceptTeleport{300});
  check.expect("ground", MovePlayer{.on_ground = true});
  check.expect("position", MovePlayer{position});
  check.expect("rotation", MovePlayer{{}, rotation, true});
  check.expect("both", MovePlayer{position, rotation});
  check.expect("vehicle", MoveVehicle{{position, rotation}, true});
  check.expect("tick-end", TickEnd{});
  check.expect("loaded", PlayerLoaded{});
  check.expect("PERFORM_RESPAWN", ClientCommand{ClientCommand::Action::respawn});
  check.expect("REQUEST_STATS", ClientCommand{ClientCommand::Action::request_statistics});
  check.expect("REQUEST_GAMERULE_VALUES", ClientCommand{ClientCommand::Action::request_game_rules});
  check.expect("keys", PlayerInput{{.forward = true, .left = true, .sneak = true}});
  check.expect("other-keys", PlayerInput{{.forward = true, .back = true, .jump = true}});
  check.expect("pong", Pong{-300});
  check.expect("sprint", PlayerCommand{PlayerCommand::Action::stop_sprinting});
  check.expect("glide", PlayerCommand{PlayerCommand::Action::start_gliding});
  check.expect("fly", SetFlying{true});
  check.expect("switch_mode", ChangeGameMode{GameMode::spectator});
}

void clicks(Checker& check) {
  using Action = PlayerAction::Action;
  const BlockPos block{-1, -64, 70000};
  check.expect("use", UseItem{Hand::off, 300, {90, -45}});
  check.expect("use-on", UseItemOn{Hand::off, block, Face::west, {0.25, 0.5, 1}, 300});
  check.expect("interact", Interact{sample_entity, Hand::off, {5, 0, -5}, true});
  check.expect("attack", Attack{sample_entity});
  check.expect("swing", Swing{Hand::off});
  const std::pair<const char*, Action> actions[] = {{"STARTED_DIGGING", Action::start_digging},
                                                    {"CANCELLED_DIGGING", Action::abort_digging},
                                                    {"FINISHED_DIGGING", Action::finish_digging},
                                                    {"DROP_ITEM_STACK", Action::drop_stack},
                                                    {"DROP_ITEM", Action::drop_item},
                                                    {"UPDATE_ITEM_STATE", Action::release_item},
                                                    {"SWAP_ITEM_HAND", Action::swap_hands},
                                                    {"STAB", Action::stab}};
  for (const auto& [label, action] : actions) {
    check.expect(label, PlayerAction{action, block, Face::north, 300});
  }
}

void chat_and_inventory(Checker& check) {
  check.expect("chat", Chat{"hi 😀"});
  check.expect("signed-chat", Chat{"hi"});
  check.expect("command", ChatCommand{"etd go"});
  check.expect("signed-command", ChatCommand{"msg a b"});
  check.expect("suggest", SuggestionRequest{300, "/etd j"});
  check.expect("ping", PingRequest{-5});
  check.expect("payload", ClientPayload{"a:b", {1, 2}});
  check.expect("cookie", CookieResponse{"a:b", true, {1, 2}});
  check.expect("no-cookie", CookieResponse{"a:b"});
  check.expect("select", SelectSlot{8});
  check.expect("click",
               ContainerClick{2, 300, ContainerClick::outside, 1, ContainerClick::Mode::drag, {4}});
  check.expect("dialog",
               CustomClick{"a:b/c", {{"text", std::string{"😀"}}, {"size", 2.5F}, {"open", true}}});
  check.expect("close", ContainerClosed{2});
  check.expect("creative", CreativeSlot{36, {.type = Item::bow, .count = 2, .tag = "tower 😀"}});
  check.expect("creative-empty", CreativeSlot{-1});
}

}  // namespace

bool check_serverbound(const Version& version, std::istream& lines) {
  Checker check(version, lines);
  for (const auto group : {before_play, common<State::configuration>, common<State::play>, movement,
                           clicks, chat_and_inventory}) {
    group(check);
  }
  return check.finish();
}

}  // namespace rampart::protocol
