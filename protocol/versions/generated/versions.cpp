// Written by tools/generate_tables.py. Do not edit.
// clang-format off
#include "protocol/versions/tables.hpp"

namespace rampart::protocol {

extern const Tables tables_775;
constexpr std::string_view releases_775[] = {
  "26.1","26.1.1","26.1.2",
};

extern const Tables tables_776;
constexpr std::string_view releases_776[] = {
  "26.2",
};

extern const Tables tables_777;
constexpr std::string_view releases_777[] = {
  "26.3",
};

constexpr Version served[] = {
  {0,775,releases_775,true,tables_775},{1,776,releases_776,true,tables_776},
  {2,777,releases_777,false,tables_777},
};

std::span<const Version> versions() {
  return served;
}

constexpr const char* serverbound_names[] = {
  "accept_code_of_conduct","accept_teleportation","attack","block_entity_tag_query",
  "bundle_item_selected","change_difficulty","change_game_mode","chat","chat_ack","chat_command",
  "chat_command_signed","chat_session_update","chunk_batch_received","client_command",
  "client_information","client_tick_end","command_suggestion","configuration_acknowledged",
  "container_button_click","container_click","container_close","container_slot_state_changed",
  "cookie_response","custom_click_action","custom_payload","custom_query_answer",
  "debug_subscription_request","edit_book","entity_tag_query","finish_configuration","hello",
  "intention","interact","jigsaw_generate","keep_alive","key","lock_difficulty",
  "login_acknowledged","move_player_pos","move_player_pos_rot","move_player_rot",
  "move_player_status_only","move_vehicle","paddle_boat","pick_item_from_block",
  "pick_item_from_entity","ping_request","place_recipe","player_abilities","player_action",
  "player_command","player_input","player_loaded","pong","punch","recipe_book_change_settings",
  "recipe_book_seen_recipe","rename_item","resource_pack","seen_advancements","select_known_packs",
  "select_trade","set_beacon","set_carried_item","set_command_block","set_command_minecart",
  "set_creative_mode_slot","set_game_rule","set_jigsaw_block","set_structure_block",
  "set_test_block","sign_update","spectate_entity","spectator_action","status_request","swing",
  "teleport_to_entity","test_instance_block_action","use_item","use_item_on",
};

std::string_view name_of(Serverbound packet) {
  return serverbound_names[static_cast<std::size_t>(packet)];
}

}  // namespace rampart::protocol
