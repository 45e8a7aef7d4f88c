import { readFileSync } from 'node:fs';
import { baseLists, expandRuns, RELEASES } from './table-runs.js';

export const versions = Object.keys(RELEASES).map(Number);

export const bare = (identifier) => identifier.replace(/^minecraft:/, '');

/** Calls `make` once for each key. */
export function memoize(make) {
  const made = new Map();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key);
  };
}

const listsOf = memoize((version) => {
  const before = version === versions[0] ? baseLists() : listsOf(version - 1);
  const runs = JSON.parse(readFileSync(new URL(`tables/${version}.json`, import.meta.url), 'utf8'));
  return Object.fromEntries(Object.entries(runs).map(([key, list]) => [key, expandRuns(list, before[key])]));
});

const group = (lists, prefix) => Object.fromEntries(Object.entries(lists)
  .filter(([key]) => key.startsWith(prefix)).map(([key, list]) => [key.slice(prefix.length), list]));

/** For each state id, its block. */
function stateBlocks(rows) {
  const states = [];
  for (const row of rows) {
    const [name, ...pairs] = row.split(' ');
    const properties = pairs.map((pair) => pair.split('=')).map(([key, values]) => [key, values.split('|')]);
    const count = properties.reduce((product, [, values]) => product * values.length, 1);
    const block = { name, properties, firstState: states.length, lastState: states.length + count - 1 };
    while (states.length <= block.lastState) states.push(block);
  }
  return states;
}

function metadataFields(rows) {
  const entities = { '-': [] };
  for (const [entity, parent, ...own] of rows.map((row) => row.split(' '))) {
    const fields = own.map((field) => field.split(':')).map(([name, serializer]) => ({ name, serializer }));
    entities[entity] = [...entities[parent], ...fields];
  }
  return entities;
}

/** What a vanilla client of a protocol version knows by itself. A list's index is the wire id. */
export const tablesOf = memoize((version) => {
  const { blocks, metadata, ...lists } = listsOf(version);
  const states = stateBlocks(blocks);
  return {
    version,
    releases: RELEASES[version],
    packets: group(lists, 'packets/'),
    synced: group(lists, 'synced/'),
    tags: group(lists, 'tags/'),
    metadata: metadataFields(metadata),
    builtIn: {
      ...Object.fromEntries(Object.entries(lists).filter(([key]) => !key.includes('/'))),
      block: blocks.map((row) => row.split(' ')[0]),
      block_state: states,
    },
    blockState: memoize((id) => {
      const properties = {};
      let rest = id - states[id].firstState;
      for (const [key, values] of [...states[id].properties].reverse()) {
        properties[key] = values[rest % values.length];
        rest = Math.floor(rest / values.length);
      }
      return { name: states[id].name, properties };
    }),
  };
});
