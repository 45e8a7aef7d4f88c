// Written by tools/generate_tables.py. Do not edit.
// clang-format off
#pragma once

#include <cstddef>
#include <cstdint>

namespace rampart::protocol {

enum class Clientbound : std::uint8_t {
  add_entity, add_transient_block, animate, award_stats, block_changed_ack, block_destruction,
  block_entity_data, block_event, block_update, boss_event, bundle_delimiter, change_difficulty,
  chunk_batch_finished, chunk_batch_start, chunks_biomes, clear_dialog, clear_titles,
  code_of_conduct, command_suggestions, commands, container_close, container_set_content,
  container_set_data, container_set_slot, cookie_request, cooldown, custom_chat_completions,
  custom_payload, custom_query, custom_report_details, damage_event, debug_block_value,
  debug_chunk_value, debug_entity_value, debug_event, debug_sample, delete_chat, disconnect,
  disguised_chat, entity_event, entity_position_sync, explode, finish_configuration,
  forget_level_chunk, game_event, game_rule_values, game_test_highlight_pos, hello, hurt_animation,
  initialize_border, keep_alive, level_chunk_with_light, level_event, level_particles,
  light_update, login, login_compression, login_finished, low_disk_space_warning, map_item_data,
  merchant_offers, mount_screen_open, move_entity_pos, move_entity_pos_rot, move_entity_rot,
  move_minecart_along_track, move_vehicle, open_book, open_screen, open_sign_editor, ping,
  place_ghost_recipe, player_abilities, player_chat, player_combat_end, player_combat_enter,
  player_combat_kill, player_info_remove, player_info_update, player_look_at, player_position,
  player_rotation, pong_response, post_effects, projectile_power, recipe_book_add,
  recipe_book_remove, recipe_book_settings, registry_data, remove_entities, remove_mob_effect,
  reset_chat, reset_score, resource_pack_pop, resource_pack_push, respawn, rotate_head,
  section_blocks_update, select_advancements_tab, select_known_packs, server_data, server_links,
  set_action_bar_text, set_border_center, set_border_lerp_size, set_border_size,
  set_border_warning_delay, set_border_warning_distance, set_camera, set_chunk_cache_center,
  set_chunk_cache_radius, set_cursor_item, set_default_spawn_position, set_display_objective,
  set_entity_data, set_entity_link, set_entity_motion, set_equipment, set_experience, set_health,
  set_held_slot, set_objective, set_passengers, set_player_inventory, set_player_team, set_score,
  set_simulation_distance, set_subtitle_text, set_time, set_title_text, set_titles_animation,
  show_dialog, sound, sound_entity, start_configuration, status_response, stop_sound, store_cookie,
  swing_animation, system_chat, tab_list, tag_query, take_item_entity, teleport_entity,
  test_instance_block_status, ticking_state, ticking_step, transfer, update_advancements,
  update_attributes, update_enabled_features, update_mob_effect, update_recipes, update_tags,
  waypoint,
};

inline constexpr std::size_t clientbound_count = 155;

enum class Serverbound : std::uint8_t {
  accept_code_of_conduct, accept_teleportation, attack, block_entity_tag_query,
  bundle_item_selected, change_difficulty, change_game_mode, chat, chat_ack, chat_command,
  chat_command_signed, chat_session_update, chunk_batch_received, client_command,
  client_information, client_tick_end, command_suggestion, configuration_acknowledged,
  container_button_click, container_click, container_close, container_slot_state_changed,
  cookie_response, custom_click_action, custom_payload, custom_query_answer,
  debug_subscription_request, edit_book, entity_tag_query, finish_configuration, hello, intention,
  interact, jigsaw_generate, keep_alive, key, lock_difficulty, login_acknowledged, move_player_pos,
  move_player_pos_rot, move_player_rot, move_player_status_only, move_vehicle, paddle_boat,
  pick_item_from_block, pick_item_from_entity, ping_request, place_recipe, player_abilities,
  player_action, player_command, player_input, player_loaded, pong, punch,
  recipe_book_change_settings, recipe_book_seen_recipe, rename_item, resource_pack,
  seen_advancements, select_known_packs, select_trade, set_beacon, set_carried_item,
  set_command_block, set_command_minecart, set_creative_mode_slot, set_game_rule, set_jigsaw_block,
  set_structure_block, set_test_block, sign_update, spectate_entity, spectator_action,
  status_request, swing, teleport_to_entity, test_instance_block_action, use_item, use_item_on,
};

inline constexpr std::size_t serverbound_count = 80;

}  // namespace rampart::protocol
