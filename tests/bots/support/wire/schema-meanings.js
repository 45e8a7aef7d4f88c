// minecraft-data gives shapes only. This says which NBT is text, which strings are identifiers or have a limit,
// and which numbers are ids, so that decoding can check them.
import { casesOf, choice, id, list, option, retype, walk } from './schema-words.js';

const DATA_COMPONENTS = ['custom_data', 'intangible_projectile', 'map_decorations', 'debug_stick_state',
  'bucket_entity_data', 'recipes', 'lock', 'container_loot'];
const HOLDER_REGISTRIES = {
  soundId: 'sound_event', materialId: 'trim_material', chatType: 'chat_type', dialog: 'dialog',
  variantId: 'painting_variant',
};
const upTo = (characters) => ['limitedString', characters];

function markEverywhere(protocol) {
  walk(protocol, (node) => {
    for (const [key, value] of Object.entries(node)) if (value === 'anonymousNbt') node[key] = 'text';
    if (node.countType === 'varint') node.countType = 'elementCount';
    if (node.baseName === 'patternId') {
      node.registry = node.otherwise.type === 'BannerPattern' ? 'banner_pattern' : 'trim_pattern';
    } else if (node.baseName) {
      node.registry ??= HOLDER_REGISTRIES[node.baseName];
    }
  });
}

function markItems(types) {
  const components = casesOf(types.SlotComponent, 'data');
  for (const name of DATA_COMPONENTS) components[name] = 'nbt';
  for (const name of ['item_model', 'tooltip_style', 'note_block_sound']) components[name] = 'identifier';
  retype(components.entity_data, { type: id('entity_type'), data: 'nbt' });
  retype(components.block_entity_data, { type: id('block_entity_type'), data: 'nbt' });
  retype(components.enchantments, { id: id('enchantment') });
  retype(components.stored_enchantments, { id: id('enchantment') });
  retype(components.attribute_modifiers, { typeId: id('attribute'), name: 'identifier' });
  retype(components.tooltip_display, { hiddenComponents: list(id('data_component_type')) });
  retype(components.potion_contents, { potionId: option(id('potion')) });
  retype(components.written_book_content, { rawTitle: upTo(32) });
  retype(types.Slot, { itemId: id('item') });
  retype(types.ItemStackTemplate, { itemId: id('item') });
  retype(types.ItemSoundEvent, { soundName: 'identifier' });
}

function markEntities(types, play) {
  const values = casesOf(types.entityMetadataEntry, 'value');
  for (const name of Object.keys(values)) {
    if (name.endsWith('_variant') && values[name] === 'varint') values[name] = id(name);
  }
  values.block_state = values.optional_block_state = id('block_state');
  retype(values.villager_data, { villagerType: id('villager_type'), villagerProfession: id('villager_profession') });
  const particles = casesOf(types.Particle, 'data');
  for (const name of ['block', 'block_marker', 'falling_dust', 'dust_pillar', 'block_crumble']) {
    particles[name] = id('block_state');
  }
  retype(play.packet_spawn_entity, { type: id('entity_type') });
  retype(play.packet_damage_event, { sourceTypeId: id('damage_type') });
  retype(play.packet_entity_effect, { effectId: id('mob_effect') });
  retype(play.packet_remove_entity_effect, { effectId: id('mob_effect') });
  retype(play.packet_entity_update_attributes, { uuid: 'identifier' });
  retype(types.game_profile_name_prop, { name: upTo(16) });
  retype(types.GameProfile, { name: upTo(16) });
  retype(types.PartialResolvableProfile, { name: option(upTo(16)) });
}

function markWorld(types, play) {
  retype(types.GlobalPos, { dimensionName: 'identifier' });
  retype(types.chunkBlockEntity, { type: id('block_entity_type') });
  retype(play.SpawnInfo, { dimension: id('dimension_type'), name: 'identifier' });
  retype(play.packet_login, { worldNames: list('identifier') });
  retype(play.packet_block_change, { type: id('block_state') });
  retype(play.packet_block_action, { blockId: id('block') });
  retype(play.packet_tile_entity_data, { action: id('block_entity_type') });
  retype(play.packet_stop_sound, { sound: choice('flags', { 2: 'identifier', 3: 'identifier' }) });
  retype(play.packet_update_time, { id: id('world_clock') });
  for (const packet of [play.packet_map_chunk, play.packet_update_light]) {
    retype(packet, {
      skyLightMask: 'bitSet', blockLightMask: 'bitSet', emptySkyLightMask: 'bitSet', emptyBlockLightMask: 'bitSet',
      skyLight: list('ByteArray'), blockLight: list('ByteArray'),
    });
  }
}

function markScreens(types, play) {
  const styling = choice('number_format', { 1: 'nbt', 2: 'text' });
  retype(play.packet_scoreboard_score, { styling });
  retype(play.packet_scoreboard_objective, { styling: choice('action', { 0: styling, 2: styling }) });
  retype(play.ChatType, { style: 'nbt' });
  retype(play.packet_player_chat, { filterTypeMask: choice('filterType', { 2: 'bitSet' }) });
  retype(play.packet_show_dialog, { data: 'nbt' });
  retype(play.packet_open_window, { inventoryType: id('menu') });
  retype(play.packet_set_cooldown, { cooldownGroup: 'identifier' });
  retype(play.packet_custom_payload, { channel: 'identifier' });
  retype(types.command_node, { suggestionType: choice('../flags/has_custom_suggestions', { 1: 'identifier' }) });
  retype(types.packet_common_add_resource_pack, { hash: upTo(40) });
}

function markJoining({ types, login, configuration }) {
  retype(login.toClient.types.packet_success, { username: upTo(16) });
  retype(login.toClient.types.packet_encryption_begin, { serverId: upTo(20) });
  const packets = configuration.toClient.types;
  retype(packets.packet_registry_data, { id: 'identifier', key: 'identifier', value: option('nbt') });
  retype(packets.packet_feature_flags, { features: list('identifier') });
  retype(packets.packet_custom_payload, { channel: 'identifier' });
  retype(packets.packet_tags, { tagType: 'identifier' });
  retype(packets.packet_show_dialog, { dialog: 'nbt' });
  retype(types.tags, { tagName: 'identifier' });
}

export function markMeanings(protocol) {
  markEverywhere(protocol);
  markItems(protocol.types);
  markJoining(protocol);
  for (const mark of [markEntities, markWorld, markScreens]) mark(protocol.types, protocol.play.toClient.types);
}
