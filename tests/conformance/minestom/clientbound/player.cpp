#include "protocol/packets/play/player.hpp"
#include "printer.hpp"

namespace rampart::protocol {
namespace {

void player(const Printer& sample) {
  const SpawnInfo spawn{Environment::nether, "rampart:arena", GameMode::adventure};
  const bool nested = sample.version.protocol >= v26_2;
  const auto spawn_values = [&](const std::string& world) {
    const std::string both = R"("dimensionType": 3, "gameMode": "ADVENTURE", "seaLevel": 63,
        "previousGameMode": null, "deathLocation": null, )";
    return nested ? R"("playerSpawnInfo": {)" + both + R"("world": "rampart:arena", "flat": true})"
                  : both + R"("isFlat": true, ")" + world + R"(": "rampart:arena")";
  };
  sample(Login{sample_entity, spawn, 500, 8, true}, "JoinGame",
         R"("entityId": 300, "worlds": ["rampart:arena"], "maxPlayers": 500, "viewDistance": 8,
            "isHardcore": false, "enforcesSecureChat": true, )" +
             spawn_values("world") + (nested ? R"(, "onlineMode": true)" : ""));
  sample(Respawn{spawn}, "Respawn", R"("copyData": 0, )" + spawn_values("worldName"));
  sample(PlayerPosition{7, {{1.5, 2, -3}, {90, -45}}}, "PlayerPositionAndLook",
         R"("teleportId": 7, "position": [1.5, 2, -3], "delta": [0, 0, 0], "yaw": 90, "pitch": -45,
            "flags": 0)");
  sample(Respawn{spawn, true}, "Respawn", R"("copyData": 3)");
  sample(PlayerPosition{7, {{1.5, 2, -3}, {90, -45}}, true}, "PlayerPositionAndLook",
         R"("position": [1.5, 2, -3], "yaw": 0, "pitch": 0, "flags": 24)");
  sample(VehiclePosition{{{1.5, 2, -3}, {90, -45}}}, "VehicleMove",
         R"("position": [1.5, 2, -3, 90, -45])");
  sample(SetCamera{sample_entity}, "Camera", R"("cameraId": 300)");
  sample(Ping{-300}, "Ping", R"("id": -300)");
  sample(Abilities{.flying = true, .may_fly = true}, "PlayerAbilities",
         R"("flags": 6, "flyingSpeed": 0.05, "walkingSpeed": 0.1)");
  sample(Health{19.5F, 300, 2}, "UpdateHealth",
         R"("health": 19.5, "food": 300, "foodSaturation": 2)");
  sample(Experience{0.5F, 7, 300}, "SetExperience",
         R"("percentage": 0.5, "level": 7, "totalExperience": 300)");
  sample(AddEffect{sample_entity, {Effect::strength, 300, 2}}, "EntityEffect",
         R"("entityId": 300, "potion": {"effect": "strength", "amplifier": 1,
            "duration": 300, "flags": 6})");
  sample(
      AddEffect{sample_entity, {Effect::glowing, StatusEffect::endless, 256, true, false, false}},
      "EntityEffect", R"("potion": {"effect": "glowing", "amplifier": 255,
            "duration": -1, "flags": 1})");
  sample(RemoveEffect{sample_entity, Effect::speed}, "RemoveEntityEffect",
         R"("entityId": 300, "potionEffect": "speed")");
  sample(ItemCooldown{"minecraft:shield", 300}, "SetCooldown",
         R"("cooldownGroup": "minecraft:shield", "cooldownTicks": 300)");
  sample(DeathScreen{sample_entity, red}, "DeathCombatEvent",
         R"("playerId": 300, "message": )" + red_json);
  sample(NoStatistics{}, "Statistics", R"("statistics": [])");
  sample(NoGameRules{}, "GameRuleValues", R"("values": {})");
  sample(GameEvent{}, "ChangeGameState", R"("reason": "LEVEL_CHUNKS_LOAD_START")");
  sample(GameEvent::game_mode(GameMode::spectator), "ChangeGameState",
         R"("reason": "CHANGE_GAMEMODE", "value": 3)");
  sample(OperatorLevel{sample_entity, 4}, "EntityStatus", R"("entityId": 300, "status": 28)");

  const PlayerInfo::Entry entries[] = {{profile, GameMode::creative, 200, false}};
  sample(PlayerInfo{PlayerInfo::add, entries}, "PlayerInfoUpdate",
         R"("entries": [{"username": "Alice", "gameMode": "CREATIVE", "latency": 200,
            "listed": true, "displayHat": false, "properties": )" +
             properties + "}]");
  sample(PlayerInfo{PlayerInfo::latency, entries}, "PlayerInfoUpdate",
         R"("actions": ["UPDATE_LATENCY"], "entries": [{"latency": 200, "uuid": )" + uuid + "}]");
  const PlayerInfo::Entry ordered[] = {{.profile = profile, .hat = false, .order = 300}};
  sample(PlayerInfo{PlayerInfo::order | PlayerInfo::hat, ordered}, "PlayerInfoUpdate",
         R"("entries": [{"listOrder": 300, "displayHat": false}])");
  sample(RemovePlayerInfo{{&sample_id, 1}}, "PlayerInfoRemove", R"("uuids": [)" + uuid + "]");
}

}  // namespace

void print_player_samples(const Version& version) {
  player({version});
}

}  // namespace rampart::protocol
