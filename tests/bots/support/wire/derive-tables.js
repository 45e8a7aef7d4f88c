// Writes tables/<protocol>.json: node derive-tables.js DIR
// DIR has a folder per release with Mojang's packets and registries reports, ViaVersion's mapping, the synced
// registries, the tags and the entities' data fields. Only names and their order are taken.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { base, baseLists, blockRow, findRuns, RELEASES } from './table-runs.js';

const FROM_MAPPING = {
  item: 'items', entity_type: 'entities', particle_type: 'particles', sound_event: 'sounds', menu: 'menus',
  attribute: 'attributes', block_entity_type: 'blockentities', command_argument_type: 'argumenttypes',
  data_component_type: 'data_component_type',
};
const FROM_REPORT = ['fluid', 'game_event', 'mob_effect', 'point_of_interest_type', 'potion', 'villager_profession',
  'villager_type'];

const bare = (name) => name.replace('minecraft:', '');
const byId = (entries) => Object.keys(entries).sort((a, b) => entries[a].protocol_id - entries[b].protocol_id);

function load(release, stem) {
  const folder = join(process.argv[2], release);
  const file = readdirSync(folder).sort().find((name) => name.startsWith(stem));
  return JSON.parse(readFileSync(join(folder, file), 'utf8'));
}

function blockRows(states) {
  const blocks = new Map();
  for (const state of states) {
    const [name, ...pairs] = state.split(/[[,\]]/).filter(Boolean);
    if (!blocks.has(name)) blocks.set(name, {});
    for (const [key, value] of pairs.map((pair) => pair.split('='))) (blocks.get(name)[key] ??= new Set()).add(value);
  }
  return [...blocks].map(([name, properties]) =>
    blockRow(name, Object.keys(properties).sort().map((key) => [key, [...properties[key]]])));
}

/** Packets keep the names that minecraft-protocol gives them on 26.1; new ones take Mojang's. */
function packetLists(release) {
  const [first, report, known] = [load('26.1', 'packets'), load(release, 'packets'), baseLists()];
  return Object.keys(known).filter((key) => key.startsWith('packets/')).map((key) => {
    const [, state, direction] = key.split('/');
    const side = direction === 'toClient' ? 'clientbound' : 'serverbound';
    const rename = (name) => known[key][first[state][side][name]?.protocol_id] ?? bare(name);
    return [key, byId(report[state][side]).map(rename)];
  });
}

/** `entity parent field:serializer ...`: the parent's fields come first, and a field's place is its index. */
function metadataRows(release) {
  const serializers = base.protocol.types.entityMetadataEntry[1][1].type[1].mappings;
  const fields = Object.fromEntries(Object.entries(load('26.2', 'entity_metadata')).map(([entity, data]) => [
    entity,
    Object.entries(data).sort(([, a], [, b]) => a.id - b.id).map(([key, { type_id: serializer }]) =>
      `${key.toLowerCase().replace(/^(data_)?(id_)?|_id$/g, '')}:${serializers[serializer]}`),
  ]));
  if (release === '26.1') fields.slime = fields.magma_cube = [...fields.mob, fields.slime.at(-1)];
  if (release === '26.3') {
    Object.assign(fields, { poplar_boat: fields.oak_boat, poplar_chest_boat: fields.oak_chest_boat });
    fields.cushion = [...fields.marker, 'color:dye_color'];
  }
  const entities = Object.keys(fields).sort((a, b) => fields[a].length - fields[b].length);
  return entities.map((entity, place) => {
    const parent = entities.slice(0, place).findLast((other) => fields[other].every((f, i) => f === fields[entity][i]));
    return [entity, parent ?? '-', ...fields[entity].slice(fields[parent]?.length ?? 0)].join(' ');
  });
}

function listsOf(release) {
  const mapping = load(release, 'via-mapping');
  // There is no registries report of 26.3.
  const report = load(release === '26.3' ? '26.2' : release, 'registries');
  const named = (kind, registries) => Object.entries(registries).map(([registry, entries]) =>
    [`${kind}/${registry}`, (Array.isArray(entries) ? entries : Object.keys(entries)).map(bare).sort()]);
  return Object.fromEntries([
    ...packetLists(release),
    ['blocks', blockRows(mapping.blockstates)],
    ['metadata', metadataRows(release)],
    ...Object.entries(FROM_MAPPING).map(([registry, key]) => [registry, mapping[key]]),
    ...FROM_REPORT.map((registry) => [registry, byId(report[`minecraft:${registry}`].entries).map(bare)]),
    ...named('synced', load(release, 'synced_registr')),
    ...named('tags', load(release, 'tags')),
  ]);
}

assert(process.argv[2], 'usage: node derive-tables.js DIR');
let before = baseLists();
for (const [protocol, [release]] of Object.entries(RELEASES)) {
  const lists = listsOf(release);
  const lines = Object.entries(lists).map(([key, list]) => `"${key}": ${JSON.stringify(findRuns(list, before[key]))}`);
  writeFileSync(new URL(`tables/${protocol}.json`, import.meta.url), `{\n${lines.join(',\n')}\n}\n`);
  before = lists;
}
