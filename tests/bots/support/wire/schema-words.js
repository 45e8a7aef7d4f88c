// A short way to write and edit ProtoDef types.
import assert from 'node:assert/strict';

export const struct = (fields) => ['container', Object.entries(fields).map(([name, type]) => ({ name, type }))];
export const list = (type) => ['array', { countType: 'elementCount', type }];
export const option = (type) => ['option', type];
export const choice = (compareTo, fields, otherwise = 'void') => ['switch', { compareTo, fields, default: otherwise }];
export const named = (names, type = 'varint') => ['mapper', { type, mappings: { ...names } }];

/** A VarInt that must be an id of the registry. */
export const id = (registry) => ['id', registry];

/** An id plus one, or 0 and the entry itself. */
export const holder = (registry, baseName, type) =>
  ['registryEntryHolder', { registry, baseName, otherwise: { name: 'data', type } }];

export const fieldsOf = (container) => Object.fromEntries(container[1].map(({ name, type }) => [name, type]));

/** Calls `visit` on every object and array in the type, outermost first. */
export function walk(type, visit) {
  if (typeof type !== 'object' || type === null) return;
  visit(type);
  for (const child of Object.values(type)) walk(child, visit);
}

/** Gives new types to the outermost fields, or switch cases, of these names. */
export function retype(type, changes) {
  for (const [name, replacement] of Object.entries(changes)) {
    const place = findPlace(type, name);
    assert(place, `the schema has no field ${name}`);
    place.owner[place.key] = replacement;
  }
}

function findPlace(type, name) {
  for (const queue = [type]; queue.length > 0;) {
    const node = queue.shift();
    if (node.name === name && node.type) return { owner: node, key: 'type' };
    if (node.compareTo && name in node.fields) return { owner: node.fields, key: name };
    queue.push(...Object.values(node).filter((child) => typeof child === 'object' && child !== null));
  }
  return null;
}

/** The cases of a container's switch field. */
export const casesOf = (container, field) => fieldsOf(container)[field][1].fields;
