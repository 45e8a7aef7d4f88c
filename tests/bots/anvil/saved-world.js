// Writes worlds as the game saves them, in the format of any of a few releases.
import { deflateSync, gzipSync } from 'node:zlib';

const DATA_VERSIONS = { '1.16.5': 2586, '1.18.2': 2975, '1.21.4': 4189, '1.21.11': 4671, 26.1: 4786, 26.3: 5023 };
const DIMENSIONS = { overworld: ['overworld', ''], nether: ['the_nether', '/DIM-1'], end: ['the_end', '/DIM1'] };
const SECTOR = 4096;

const int32 = (value) => Buffer.from(Int32Array.of(value).buffer).swap32();

/** Numbers are ints, booleans bytes and big integers longs; this makes a byte of a number. */
export const byte = (value) => Buffer.of(value);

function typeOf(value) {
  if (typeof value === 'boolean' || Buffer.isBuffer(value)) return 1;
  if (value instanceof Int8Array) return 7;
  if (typeof value === 'number' && !Number.isInteger(value)) return 5;
  if (value instanceof Float32Array || value instanceof Float64Array) return 9;
  if (value instanceof Int32Array) return 11;
  if (value instanceof BigUint64Array) return 12;
  return Array.isArray(value) ? 9 : { number: 3, bigint: 4, string: 8, object: 10 }[typeof value];
}

/** Java's modified UTF-8 writes each half of a surrogate pair by itself. */
function stringBytes(text) {
  const bytes = text.split('').flatMap((unit) => {
    const code = unit.charCodeAt(0);
    return code < 0x800 ? [...Buffer.from(unit)] : [0xe0 | (code >> 12), 0x80 | ((code >> 6) & 63), 0x80 | (code & 63)];
  });
  return Buffer.from([bytes.length >> 8, bytes.length, ...bytes]);
}

function listBytes(list) {
  if (!Array.isArray(list)) {
    const [type, swap] = list instanceof Float32Array ? [5, 'swap32'] : [6, 'swap64'];
    return Buffer.concat([byte(type), int32(list.length), Buffer.from(list.slice().buffer)[swap]()]);
  }
  const mixed = new Set(list.map(typeOf)).size > 1;
  const elements = list.map((element) => (mixed && typeOf(element) !== 10 ? { '': element } : element));
  return Buffer.concat([byte(list.length > 0 ? typeOf(elements[0]) : 0), int32(list.length), ...elements.map(payload)]);
}

const named = ([name, value]) => Buffer.concat([byte(typeOf(value)), stringBytes(name), payload(value)]);

function payload(value) {
  switch (typeOf(value)) {
    case 1: return Buffer.isBuffer(value) ? value : byte(Number(value));
    case 3: return int32(value);
    case 4: return Buffer.from(BigInt64Array.of(value).buffer).swap64();
    case 5: return Buffer.from(Float32Array.of(value).buffer).swap32();
    case 7: return Buffer.concat([int32(value.length), Buffer.from(value.buffer)]);
    case 8: return stringBytes(value);
    case 9: return listBytes(value);
    case 11: return Buffer.concat([int32(value.length), Buffer.from(value.slice().buffer).swap32()]);
    case 12: return Buffer.concat([int32(value.length), Buffer.from(value.slice().buffer).swap64()]);
    default: return Buffer.concat([...Object.entries(value).filter(([, v]) => v !== undefined).map(named), byte(0)]);
  }
}

export const nbt = (root) => named(['', root]);

/** The distinct values, and the longs that hold each value's place among them. */
function paletted(values, leastBits) {
  const palette = [...new Set(values)];
  const bits = Math.max(leastBits, Math.ceil(Math.log2(palette.length)));
  const perLong = Math.floor(64 / bits);
  const data = new BigUint64Array(Math.ceil(values.length / perLong));
  values.forEach((value, index) => {
    data[Math.floor(index / perLong)] |= BigInt(palette.indexOf(value)) << BigInt((index % perLong) * bits);
  });
  return { palette, data };
}

const namespaced = (name) => (name.includes(':') ? name : `minecraft:${name}`);

/** `chunks` are `{ x, z, bytes }` of one region, with the NBT not yet compressed. */
function regionFile(chunks) {
  const parts = [Buffer.alloc(2 * SECTOR)];
  let sector = 2;
  for (const { x, z, bytes } of chunks) {
    const packed = deflateSync(bytes);
    const sectors = Math.ceil((packed.length + 5) / SECTOR);
    parts[0].writeUInt32BE((sector << 8) | sectors, 4 * ((z & 31) * 32 + (x & 31)));
    parts.push(Buffer.concat([int32(packed.length + 1), byte(2), packed], sectors * SECTOR));
    sector += sectors;
  }
  return Buffer.concat(parts);
}

/** `{ path: bytes }` of the regions of the dimension in `folder`. */
function regionFiles(folder, chunks, kind = 'region') {
  const regions = {};
  for (const chunk of chunks) (regions[`${folder}/${kind}/r.${chunk.x >> 5}.${chunk.z >> 5}.mca`] ??= []).push(chunk);
  return Object.fromEntries(Object.entries(regions).map(([path, inside]) => [path, regionFile(inside)]));
}

/** A Sponge schematic of one kind of block, with its lowest corner at `low`. */
export function schematic(low, size, state) {
  return gzipSync(nbt({
    Version: 2, DataVersion: DATA_VERSIONS['1.21.4'], Width: size.x, Height: size.y, Length: size.z,
    Offset: Int32Array.of(low.x, low.y, low.z),
    Palette: { [namespaced(state)]: 0 },
    BlockData: new Int8Array(size.x * size.y * size.z),
  }));
}

/** The files of a world of 1.8 under `folder`. Each block is `[position, id, data]`. */
export function numberedWorld(folder, blocks) {
  const chunks = {};
  for (const [{ x, y, z }, id, data = 0] of blocks) {
    const { sections } = chunks[[x >> 4, z >> 4]] ??= { x: x >> 4, z: z >> 4, sections: {} };
    const section = sections[y >> 4] ??= { Y: byte(y >> 4), Blocks: new Int8Array(4096), Data: new Int8Array(2048) };
    const index = ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
    section.Blocks[index] = id;
    section.Data[index >> 1] |= data << (4 * (index & 1));
  }
  return regionFiles(folder, Object.values(chunks)
    .map(({ x, z, sections }) => ({ x, z, bytes: nbt({ Level: { Sections: Object.values(sections) } }) })));
}

export class SavedWorld {
  #chunks = new Map();
  #environment;
  #spawn;
  #version;

  constructor({ release = '1.21.11', environment = 'overworld', spawn = { x: 0, y: 65, z: 0 } } = {}) {
    this.#version = DATA_VERSIONS[release];
    this.#environment = environment;
    this.#spawn = spawn;
  }

  /** `state` is such as `oak_log[axis=x]`; `entity` is its block entity, without the position. */
  set({ x, y, z }, state, entity = undefined) {
    this.#sectionAt({ x, y, z }).blocks[((y & 15) << 8) | ((z & 15) << 4) | (x & 15)] = state;
    if (entity) this.#chunkAt({ x, z }).entities.push({ ...entity, id: namespaced(entity.id), x, y, z });
    return this;
  }

  addEntity({ x, y, z }, id, fields = {}) {
    this.#chunkAt({ x, z }).free.push({ id: namespaced(id), Pos: Float64Array.of(x, y, z), ...fields });
    return this;
  }

  /** Both corners are included. */
  fill(low, high, state) {
    for (let { y } = low; y <= high.y; y++) {
      for (let { z } = low; z <= high.z; z++) for (let { x } = low; x <= high.x; x++) this.set({ x, y, z }, state);
    }
    return this;
  }

  /** Of the 4x4x4 cell that holds the position. Not written for 1.16.5. */
  setBiome({ x, y, z }, biome) {
    this.#sectionAt({ x, y, z }).biomes[((y & 12) << 2) | (z & 12) | ((x & 12) >> 2)] = biome;
    return this;
  }

  /** `{ path: bytes }` under `folder`, as the `files` of a server take them. */
  files(folder) {
    const [name, oldFolder] = DIMENSIONS[this.#environment];
    const dimension = this.#since(26.1) ? `/dimensions/minecraft/${name}` : oldFolder;
    const chunks = [...this.#chunks.values()].map((chunk) => ({ ...chunk, bytes: nbt(this.#savedChunk(chunk)) }));
    const entities = chunks.filter(({ free }) => free.length > 0 && this.#since('1.18.2'))
      .map((chunk) => ({ ...chunk, bytes: nbt({ DataVersion: this.#version, Entities: chunk.free }) }));
    const { x, y, z } = this.#spawn;
    const spawn = this.#since('1.21.11')
      ? { spawn: { pos: Int32Array.of(x, y, z) } } : { SpawnX: x, SpawnY: y, SpawnZ: z };
    return {
      [`${folder}/level.dat`]: gzipSync(nbt({ Data: { DataVersion: this.#version, ...spawn } })),
      ...regionFiles(folder + dimension, chunks),
      ...regionFiles(folder + dimension, entities, 'entities'),
    };
  }

  #since(release) {
    return this.#version >= DATA_VERSIONS[release];
  }

  #chunkAt({ x, z }) {
    const key = `${x >> 4},${z >> 4}`;
    if (!this.#chunks.has(key)) {
      this.#chunks.set(key, { x: x >> 4, z: z >> 4, sections: new Map(), entities: [], free: [] });
    }
    return this.#chunks.get(key);
  }

  #sectionAt(position) {
    const { sections } = this.#chunkAt(position);
    const y = position.y >> 4;
    if (!sections.has(y)) sections.set(y, { y, blocks: Array(4096).fill('air'), biomes: Array(64).fill('plains') });
    return sections.get(y);
  }

  #savedState(state) {
    const [name, ...pairs] = state.split(/[[,\]]/).filter(Boolean);
    const properties = pairs.length > 0 ? Object.fromEntries(pairs.map((pair) => pair.split('='))) : undefined;
    if (!this.#since(26.3)) return { Name: namespaced(name), Properties: properties };
    return properties ? { id: namespaced(name), properties } : namespaced(name);
  }

  #savedSection({ y, blocks, biomes }) {
    const states = paletted(blocks, 4);
    states.palette = states.palette.map((state) => this.#savedState(state));
    if (!this.#since('1.18.2')) return { Y: byte(y), Palette: states.palette, BlockStates: states.data };
    const container = ({ palette, data }) => ({ palette, data: palette.length > 1 ? data : undefined });
    return { Y: byte(y), block_states: container(states), biomes: container(paletted(biomes.map(namespaced), 1)) };
  }

  #savedChunk({ x, z, sections, entities, free }) {
    const saved = [...sections.values()].map((section) => this.#savedSection(section));
    const common = { xPos: x, zPos: z, Status: this.#since('1.21.4') ? 'minecraft:full' : 'full' };
    return this.#since('1.18.2')
      ? { DataVersion: this.#version, ...common, sections: saved, block_entities: entities }
      : { DataVersion: this.#version, Level: { ...common, Sections: saved, TileEntities: entities, Entities: free } };
  }
}
