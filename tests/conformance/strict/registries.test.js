import assert from 'node:assert/strict';
import { accepts, nbt, refuses, stack } from './stream.js';

const atRegistries = { at: 'registries' };
const atTags = { at: 'tags' };

const DIMENSION = {
  has_skylight: 1, has_ceiling: 0, has_ender_dragon_fight: 0, coordinate_scale: 1, min_y: 0, height: 32,
  logical_height: 32, infiniburn: '#minecraft:infiniburn_overworld', ambient_light: 0, monster_spawn_light_level: 0,
  monster_spawn_block_light_limit: 0, attributes: { 'minecraft:visual/ambient_light_color': '#0a0a0a' },
};

const withDimension = (body) => (s) => {
  s.send('registry_data', { id: 'minecraft:dimension_type', entries: [{ key: 'test:flat', value: nbt(body) }] });
  s.send('tags');
};

const without = (registry, keep) => (s) => {
  for (const [name, entries] of Object.entries(s.tables.synced)) {
    const kept = name === registry ? entries.filter(keep) : entries;
    if (kept.length > 0) s.send('registry_data', s.registry(name, kept));
  }
  s.send('tags');
};

refuses('a missing registry', 'registry-missing', without('zombie_nautilus_variant', () => false), atRegistries);
refuses('a missing entry', 'registry-missing', without('damage_type', (name) => name !== 'spear'), atRegistries);
refuses('a missing registry that is new in 26.3', 'registry-missing', without('block_transformer', () => false),
  { ...atRegistries, version: 777 });
refuses('a registry of a later version', 'registry-unknown',
  (s) => s.send('registry_data', s.registry('sulfur_cube_archetype', [])), { ...atRegistries, version: 775 });
refuses('an entry listed twice', 'registry-duplicate',
  (s) => s.send('registry_data', s.registry('chat_type', ['chat', 'chat'])), atRegistries);
refuses('an entry without a body that the pack lacks', 'registry-body',
  (s) => s.send('registry_data', s.registry('worldgen/biome', ['dappled_forest'])), atRegistries);
refuses('entries without bodies when no pack was accepted', 'registry-body', (s) => {
  s.reply('select_known_packs', { packs: [] });
  s.sendRegistries();
}, { at: 'reply' });

const { has_ender_dragon_fight: _, ...oldDimension } = DIMENSION;
refuses('a dimension without has_ender_dragon_fight', 'dimension-type', withDimension(oldDimension), atTags);
for (const [title, change] of [
  ['without an ambient light colour', { attributes: {} }],
  ['of part of a section', { height: 40 }],
  ['with a logical height above its height', { logical_height: 48 }],
  ['with an unknown clock', { default_clock: 'test:clock' }],
]) refuses(`a dimension ${title}`, 'dimension-type', withDimension({ ...DIMENSION, ...change }), atTags);
accepts('a dimension of the server\'s own', (s) => {
  withDimension(DIMENSION)(s);
  assert.deepEqual(s.model.registries.dimension(4), { minY: 0, height: 32, sections: 2, skyLight: true });
}, atTags);

const editTags = (edit) => (s) => s.send('tags', s.tags(edit));

refuses('an empty tags packet', 'tag-missing', (s) => s.send('tags', { tags: [] }), atTags);
refuses('a missing tag', 'tag-missing', editTags((tags) => delete tags.damage_type.is_fire), atTags);
refuses('an entry that names a tag that is not sent', 'tag-missing',
  withDimension({ ...DIMENSION, timelines: '#test:days' }), atTags);
refuses('tags of a registry that the client lacks', 'tag-registry',
  editTags((tags) => { tags['worldgen/structure'] = { village: [] }; }), atTags);
refuses('an empty water tag', 'tag-members', editTags((tags) => { tags.fluid.water = []; }), atTags);
refuses('an empty blocks_motion tag on 26.3', 'tag-members',
  editTags((tags) => { tags.block.blocks_motion = []; }), { ...atTags, version: 777 });
refuses('a tag member past the registry\'s end', 'id-range',
  editTags((tags) => tags.timeline.universal.push(4)), atTags);

const past = (s, registry) => (s.tables.builtIn[registry] ?? s.tables.synced[registry]).length;
const location = { x: 0, y: 0, z: 0 };
const setSlot = (s, item) => s.send('set_slot', { windowId: 0, stateId: 0, slot: 36, item });

/** Each takes the id to send, so that the last id is shown to pass and the next to fail. */
const USES = {
  block_state: (s, type) => s.send('block_change', { location, type }),
  block_entity_type: (s, action) => s.send('tile_entity_data', { location, action }),
  item: (s, id) => setSlot(s, stack(id)),
  enchantment: (s, id) => setSlot(s, stack(1, [{ type: 'enchantments', data: { enchantments: [{ id, level: 1 }] } }])),
  entity_type: (s, type) => s.spawn(100 + type, 'pig', { type }),
  menu: (s, inventoryType) => s.send('open_window', { windowId: 1, inventoryType, windowTitle: nbt('') }),
  dimension_type: (s, dimension) => s.send('respawn', s.world('test:arena', { dimension })),
  world_clock: (s, id) =>
    s.send('update_time', { age: 0n, clockUpdates: [{ id, totalTicks: 0, partialTick: 0, rate: 0 }] }),
  damage_type: (s, sourceTypeId) =>
    s.send('damage_event', { entityId: 1, sourceTypeId, sourceCauseId: 0, sourceDirectId: 0 }),
  sound_event: (s, soundId) =>
    s.send('sound_effect', { sound: { soundId }, soundCategory: 'master', ...location, volume: 1, pitch: 1, seed: 0n }),
};

for (const version of [775, 776, 777]) {
  accepts(`the last id of each registry on ${version}, and refuses the next`, (s) => {
    for (const [registry, use] of Object.entries(USES)) {
      if (registry === 'entity_type') s.spawn(50, 'pig');
      else use(s, past(s, registry) - 1);
      assert.throws(() => use(s, past(s, registry)), { rule: 'id-range' }, registry);
    }
  }, { version });
}
