// Where minecraft-data 3.119.0 describes 26.1 wrongly.
import { choice, holder, id, list, named, option, retype, struct } from './schema-words.js';

function correctComponents(types) {
  const components = types.SlotComponent[1][1].type[1].fields;
  retype(components.equippable, {
    slot: named(['main_hand', 'feet', 'legs', 'chest', 'head', 'off_hand', 'body', 'saddle']),
  });
  retype(components.consumable, {
    animation: named(['none', 'eat', 'drink', 'block', 'bow', 'trident', 'crossbow', 'spyglass', 'toot_horn', 'brush',
      'bundle', 'spear']),
  });
  retype(components.blocks_attacks, { bypassedBy: option('IDSet') });
  Object.assign(components, {
    bees: list(struct({ type: id('entity_type'), nbtData: 'nbt', ticksInHive: 'varint', minTicksInHive: 'varint' })),
    damage_type: id('damage_type'),
    instrument: holder('instrument', 'instrumentId', 'InstrumentData'),
    jukebox_playable: holder('jukebox_song', 'songId', 'JukeboxSongData'),
    provides_trim_material: holder('trim_material', 'materialId', 'ArmorTrimMaterial'),
    damage_resistant: 'IDSet',
    provides_banner_patterns: 'IDSet',
    'chicken/variant': id('chicken_variant'),
    'chicken/sound_variant': id('chicken_sound_variant'),
    'zombie_nautilus/variant': id('zombie_nautilus_variant'),
  });
  retype(types.EntityMetadataPaintingVariant, { width: 'varint', height: 'varint' });
  retype(types.ItemBlockProperty, { minValue: option('string'), maxValue: option('string') });
  retype(types.ItemWrittenBookPage, { filteredContent: option('text') });
}

function correctPlay(play) {
  retype(play.packet_player_info, {
    action: ['bitflags', { type: 'u8', flags: ['add_player', 'initialize_chat', 'update_game_mode', 'update_listed',
      'update_latency', 'update_display_name', 'update_list_order', 'update_hat'] }],
    listed: choice('../action/update_listed', { true: 'bool' }),
  });
  retype(play.packet_initialize_world_border, { speed: 'varlong' });
  retype(play.packet_world_border_lerp_size, { speed: 'varlong' });
  retype(play.packet_multi_block_change, { records: list('varlong') });
  retype(play.packet_move_minecart, { position: 'vec3f64', velocity: 'vec3f64', yaw: 'i8', pitch: 'i8' });
}

export function correct(protocol) {
  correctComponents(protocol.types);
  correctPlay(protocol.play.toClient.types);
  // The NBT behind its length in bytes.
  retype(protocol.types.packet_common_custom_click_action, { nbt: 'ByteArray' });
}
