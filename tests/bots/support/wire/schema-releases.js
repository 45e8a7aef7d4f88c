// The layouts that each release changes, after Minestom (26.2) and ViaVersion (26.2, 26.3).
import { casesOf, choice, fieldsOf, list, named, option, retype, struct } from './schema-words.js';

const POINT = { x: 'f64', y: 'f64', z: 'f64' };

function to776({ types, login, play: { toClient: { types: play }, toServer } }) {
  login.toClient.types.packet_success[1].push({ name: 'sessionId', type: 'UUID' });
  play.packet_login[1].splice(-1, 0, { name: 'onlineMode', type: 'bool' });
  toServer.types.packet_spectator_action = struct({ entityIdPlusOne: 'varint' });

  const teams = play.packet_teams[1][2].type[1].fields;
  const { name, prefix, suffix, nameTagVisibility, collisionRule, flags } = fieldsOf(teams.add);
  teams.add = teams.change =
    struct({ name, prefix, suffix, nameTagVisibility, collisionRule, formatting: option('varint'), flags });

  const geyser = struct({ waterBlocks: 'i32' });
  const burst = struct({ waterBlocks: 'i32', impulse: 'f32' });
  Object.assign(casesOf(types.Particle, 'data'),
    { geyser, geyser_plume: geyser, geyser_base: burst, geyser_poof: burst });
  casesOf(types.SlotComponent, 'data').sulfur_cube_content = 'ItemStackTemplate';
}

function entitiesTo777(types, play) {
  play.packet_rel_entity_move = struct({ entityId: 'varint', move: 'steppedMove' });
  play.packet_entity_move_look = struct({ entityId: 'varint', move: 'steppedMove', yaw: 'i8', pitch: 'i8' });
  play.packet_entity_look = struct({ entityId: 'varint', onGround: 'bool', yaw: 'i8', pitch: 'i8' });
  play.packet_sync_entity_position = struct({
    entityId: 'varint',
    kind: named(['linear', 'stepped']),
    path: choice('kind', { linear: struct(POINT), stepped: list(struct({ ...POINT, ticks: 'varint' })) }),
    yaw: 'f32', pitch: 'f32', onGround: 'bool',
  });
  play.packet_swing_animation = struct({
    entityId: 'varint', hand: named(['main', 'off']), type: named(['none', 'whack', 'stab']), duration: 'varint',
  });
  fieldsOf(types.entityMetadataEntry).type[1].mappings[43] = 'dye_color';
  casesOf(types.entityMetadataEntry, 'value').dye_color = 'DyeColor';
}

/** Layouts for which there is no source are marked `unsourced`: receiving one fails, rather than passing unread. */
function itemsTo777(types, tables) {
  const components = casesOf(types.SlotComponent, 'data');
  components.attack_animation = components.interact_animation = components.swing_animation;
  components.pot_decorations = types.InstrumentData = 'unsourced';
  for (const name of tables.builtIn.data_component_type) components[name] ??= 'unsourced';
  types.ArmorTrimMaterial = struct({ paletteId: 'identifier', description: 'text' });
  retype(types.ItemConsumeEffect, { teleport_randomly: struct({ diameter: 'f32', directionalParticles: 'bool' }) });
}

function to777({ types, configuration, play: { toClient: { types: play }, toServer: { types: sent } } }, tables) {
  entitiesTo777(types, play);
  itemsTo777(types, tables);
  types.bitSet = 'byteBitSet';
  retype(play.SpawnInfo, {
    gamemode: named(['survival', 'creative', 'adventure', 'spectator']), previousGamemode: 'varint',
  });
  const { particle, amount: _amount, ...upToFirstSpeed } = fieldsOf(play.packet_world_particles);
  play.packet_world_particles = struct({
    particle, ...upToFirstSpeed, speedY: 'f32', speedZ: 'f32', amount: 'varint', randomisation: 'varint',
  });
  play.packet_explosion[1].push({ name: 'playSound', type: 'bool' });
  retype(play.packet_open_sign_entity, { isFrontText: 'varint' });
  const advancement = fieldsOf(fieldsOf(play.packet_advancements).advancementMapping[1].type).value;
  advancement[1].push(...fieldsOf(advancement).displayData[1][1].splice(-2));
  play.packet_add_transient_block = play.packet_post_effects = 'unsourced';
  configuration.toClient.types.packet_post_effects = 'unsourced';

  sent.packet_punch = struct({});
  sent.packet_teleport_confirm = struct({ teleportId: 'varint', ...POINT, yaw: 'f32', pitch: 'f32' });
  const { location, isFrontText: _side, ...lines } = fieldsOf(sent.packet_update_sign);
  sent.packet_update_sign = struct({ location, ...lines, isFrontText: 'varint' });
}

export const CHANGES = { 776: to776, 777: to777 };

/** Adds 26.1's fields to the packets that 26.3 reshaped, so that their readers need not tell versions apart. */
export const AS_26_1 = {
  rel_entity_move: (packet) => Object.assign(packet, packet.move),
  entity_move_look: (packet) => Object.assign(packet, packet.move),
  sync_entity_position: (packet) =>
    Object.assign(packet, { dx: 0, dy: 0, dz: 0 }, packet.kind === 'linear' ? packet.path : packet.path.at(-1)),
};
