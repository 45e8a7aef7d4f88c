#include "protocol/packets/login.hpp"
#include "printer.hpp"
#include "protocol/packets/configuration.hpp"
#include "protocol/packets/proxy.hpp"
#include "protocol/packets/status.hpp"

namespace rampart::protocol {
namespace {

void login(const Version& version) {
  const Printer status{version, State::status}, login{version, State::login};
  status(StatusResponse{"{}"}, "Response", R"("jsonResponse": "{}")");
  status(PongResponse{-5}, "PingResponse", R"("number": -5)");
  login(Disconnect{red}, "LoginDisconnect", R"("kickMessage": )" + red_json);
  login(
      EncryptionRequest{bytes_of("key"), bytes_of("ab")}, "EncryptionRequest",
      R"("serverId": "", "publicKey": "6b6579", "verifyToken": "6162", "shouldAuthenticate": true)");
  login(LoginQuery{300, "velocity:player_info", bytes_of("ab")}, "LoginPluginRequest",
        R"("messageId": 300, "channel": "velocity:player_info", "data": "6162")");
  login(SetCompression{256}, "SetCompression", R"("threshold": 256)");
  login(LoginFinished{profile, sample_id}, "LoginSuccess",
        R"("gameProfile": {"name": "Alice", "uuid": )" + uuid + R"(, "properties": )" + properties +
            "}" + (version.protocol >= v26_2 ? R"(, "sessionId": )" + uuid : ""));
}

void common(const Printer& sample) {
  sample(Disconnect{red}, "Disconnect", R"("message": )" + red_json);
  sample(KeepAlive{1LL << 40}, "KeepAlive", R"("id": 1099511627776)");
  sample(Brand{"ab"}, "PluginMessage", R"("channel": "minecraft:brand", "data": "026162")");
  const std::string sha1(40, 'a');
  sample(PushPack{{sample_id, "http://127.0.0.1/p.zip", sha1, true, red}}, "ResourcePackPush",
         R"("url": "http://127.0.0.1/p.zip", "forced": true, "hash": ")" + sha1 + R"(", "id": )" +
             uuid + R"(, "prompt": )" + red_json);
  sample(Transfer{"localhost", 54321}, "Transfer", R"("host": "localhost", "port": 54321)");
  sample(ServerPayload{"a:b", bytes_of("ab")}, "PluginMessage",
         R"("channel": "a:b", "data": "6162")");
  sample(StoreCookie{"a:b", bytes_of("ab")}, "CookieStore", R"("key": "a:b", "value": "6162")");
  sample(CookieRequest{"a:b"}, "CookieRequest", R"("key": "a:b")");
  sample(PopPack{sample_id}, "ResourcePackPop", R"("id": )" + uuid);
  sample(PopPack{}, "ResourcePackPop", R"("id": null)");
}

void configuration(const Printer& sample) {
  sample(EnabledFeatures{}, "UpdateEnabledFeatures", R"("features": ["minecraft:vanilla"])");
  const auto core = [](const std::string& release) {
    return R"({"namespace": "minecraft", "id": "core", "version": ")" + release + R"("})";
  };
  const std::string packs = sample.version.protocol == v26_2
                                ? core("26.2")
                                : core("26.1") + "," + core("26.1.1") + "," + core("26.1.2");
  sample(OfferKnownPacks{}, "SelectKnownPacks", R"("entries": [)" + packs + "]");
  sample(FinishConfiguration{}, "FinishConfiguration", "");

  // The unit tests compare what these hold with vanilla's data.
  for (const bool has_core : {true, false}) {
    Deflater deflater;
    Buffer out;
    encode_registries(out, {sample.version, "", no_compression, deflater, sample.state}, has_core);
    for (Bytes rest = out.bytes(); const auto size = take_var_int(rest);) {
      const Bytes packet = std::exchange(rest, rest.subspan(*size)).first(*size);
      sample.print(fmt::format("{:02x}", fmt::join(packet, "")),
                   rest.empty() ? "Tags" : "RegistryData", Json::object());
    }
  }
}

}  // namespace

void print_login_samples(const Version& version) {
  login(version);
  for (const auto group : {common, configuration}) group({version, State::configuration});
  common({version});
}

}  // namespace rampart::protocol
