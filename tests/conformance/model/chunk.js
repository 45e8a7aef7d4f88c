import { Reader } from '../../bots/support/wire/bytes.js';
import { memoize } from '../../bots/support/wire/tables.js';
import { demand } from '../../bots/support/wire/violation.js';

const BLOCKS = { size: 4096, minBits: 4, maxBits: 8, registry: 'block_state' };
const BIOMES = { size: 64, minBits: 1, maxBits: 3, registry: 'worldgen/biome' };
const CLIENT_HEIGHTMAPS = ['world_surface', 'motion_blocking', 'motion_blocking_no_leaves'];
const LIGHT_BYTES = 2048;
const AIR = /^(cave_|void_)?air$/;
const ALWAYS_WET = /^(water|lava|bubble_column|kelp|kelp_plant|seagrass|tall_seagrass)$/;
const DRAWN_BY_BLOCK_ENTITY = /(^|_)chest$|_(sign|skull|banner)$|(?<!piston)_head$/;

export const bitsFor = (values) => Math.ceil(Math.log2(values));
export const longsFor = (entries, bits) => Math.ceil(entries / Math.floor(64 / bits));

/** Entries fill each long from its lowest bit, and never straddle two. */
function unpack(reader, size, bits) {
  const data = reader.bytes(8 * longsFor(size, bits));
  const entries = new Uint16Array(size);
  const mask = (1 << bits) - 1;
  for (let at = 0, index = 0; index < size; at += 8) {
    let high = data.readInt32BE(at);
    let low = data.readInt32BE(at + 4);
    for (let used = bits; used <= 64 && index < size; used += bits) {
      entries[index++] = low & mask;
      low = (low >>> bits) | (high << (32 - bits));
      high >>>= bits;
    }
  }
  return entries;
}

/** `{ palette, entries }`, without entries when all are the palette's one value. */
function readContainer(reader, { size, minBits, maxBits, registry }, known) {
  const readId = (id = reader.varint()) => {
    demand(id >= 0 && id < known, 'id-range', () => `${registry} has no id ${id}`);
    return id;
  };
  const bits = reader.u8();
  if (bits === 0) return { palette: [readId()] };
  if (bits > maxBits) {
    demand(bits === bitsFor(known), 'palette', `direct ${registry} ids take ${bitsFor(known)} bits, not ${bits}`);
    const entries = unpack(reader, size, bits);
    return { palette: [...new Set(entries)].map((id) => readId(id)), entries };
  }
  demand(bits >= minBits, 'palette', `a ${registry} palette of ${bits} bits is misread`);
  const length = reader.count();
  demand(length <= 2 ** bits, 'palette', `${length} palette entries for ${bits} bits`);
  const palette = Array.from({ length }, () => readId());
  const entries = unpack(reader, size, bits);
  for (let index = 0; index < size; index++) {
    if (entries[index] >= length) demand(false, 'palette', `entry ${entries[index]} of a palette of ${length}`);
    entries[index] = palette[entries[index]];
  }
  return { palette, entries };
}

const traitsOf = memoize((tables) => memoize((state) => {
  const { name, properties } = tables.blockState(state);
  return {
    visible: !AIR.test(name),
    wet: ALWAYS_WET.test(name) || properties.waterlogged === 'true',
    needsBlockEntity: DRAWN_BY_BLOCK_ENTITY.test(name),
  };
}));

/** The indices in a section of the blocks that have a trait. */
function blocksWith(trait, { palette, entries }, tables) {
  const matching = new Set(palette.filter((state) => traitsOf(tables)(state)[trait]));
  const found = [];
  for (let index = 0; matching.size > 0 && index < BLOCKS.size; index++) {
    if (!entries || matching.has(entries[index])) found.push(index);
  }
  return found;
}

function readSection(reader, tables, biomeCount) {
  const [blockCount, fluidCount] = [reader.int(2), reader.int(2)];
  const blocks = readContainer(reader, BLOCKS, tables.builtIn.block_state.length);
  const biomes = readContainer(reader, BIOMES, biomeCount);
  // The client skips a section whose count is 0, and counts down from it as blocks go.
  for (const [count, trait] of [[blockCount, 'visible'], [fluidCount, 'wet']]) {
    const actual = blocksWith(trait, blocks, tables).length;
    demand(count >= actual && count <= BLOCKS.size, 'block-count', () => `${actual} ${trait} blocks count as ${count}`);
  }
  return { ...blocks, biomes, empty: blockCount === 0 };
}

function checkHeightmaps(heightmaps, { height }) {
  const longs = longsFor(256, bitsFor(height + 1));
  for (const { type, data } of heightmaps) {
    demand(CLIENT_HEIGHTMAPS.includes(type), 'heightmap', `the client keeps no ${type} heightmap`);
    demand(data.length === longs, 'heightmap', `${type} has ${data.length} longs, not ${longs}`);
  }
}

function checkBlockEntities(blockEntities, sections, { minY }, tables) {
  const listed = new Set(blockEntities.map(({ x, y, z }) => ((y - minY) << 8) | (z << 4) | x));
  sections.forEach((section, number) => {
    for (const index of blocksWith('needsBlockEntity', section, tables)) {
      demand(listed.has(number * BLOCKS.size + index), 'block-entity',
        () => `${tables.blockState(stateIn(section, index)).name} has no block entity`);
    }
  });
}

export const stateIn = ({ palette, entries }, index) => (entries ? entries[index] : palette[0]);

export function checkLight(packet, { sections }) {
  for (const [arrays, mask, emptyMask] of [
    [packet.skyLight, packet.skyLightMask, packet.emptySkyLightMask],
    [packet.blockLight, packet.blockLightMask, packet.emptyBlockLightMask],
  ]) {
    demand((mask | emptyMask) >> BigInt(sections + 2) === 0n, 'light', `a mask covers over ${sections + 2} sections`);
    demand((mask & emptyMask) === 0n, 'light', 'a section is both lit and empty');
    const bits = mask.toString(2).replaceAll('0', '').length;
    demand(bits === arrays.length, 'light', `${arrays.length} arrays for ${bits} mask bits`);
    demand(arrays.every(({ length }) => length === LIGHT_BYTES), 'light', 'an array is not 2048 bytes');
  }
}

const DARK = new Uint8Array(LIGHT_BYTES);

/** Puts the sections that a packet has into `light`, from the one below the world up. */
export function readLight(packet, light) {
  for (const [sections, arrays, mask, emptyMask] of [
    [light.sky, packet.skyLight, packet.skyLightMask, packet.emptySkyLightMask],
    [light.block, packet.blockLight, packet.blockLightMask, packet.emptyBlockLightMask],
  ]) {
    for (let section = 0, next = 0, bit = 1n; bit <= (mask | emptyMask); section++, bit <<= 1n) {
      if (mask & bit) sections[section] = arrays[next++];
      if (emptyMask & bit) sections[section] = DARK;
    }
  }
  return light;
}

/** Checks what replaces a chunk's biomes, and returns those of each section, lowest first. */
export function readBiomes(data, dimension, { registries }) {
  const reader = new Reader(data);
  const sections = Array.from({ length: dimension.sections }, (_, number) => {
    demand(reader.remaining > 0, 'sections', `biomes for ${number} sections, not ${dimension.sections}`);
    return readContainer(reader, BIOMES, registries.synced.get(BIOMES.registry).length);
  });
  demand(reader.remaining === 0, 'sections', `${reader.remaining} bytes follow the last section's biomes`);
  return sections;
}

/** Checks a chunk packet and returns its sections, lowest first. */
export function readChunk(packet, dimension, { tables, registries }) {
  const reader = new Reader(packet.chunkData);
  const sections = Array.from({ length: dimension.sections }, (_, number) => {
    demand(reader.remaining > 0, 'sections', `${number} sections, not ${dimension.sections}`);
    return readSection(reader, tables, registries.synced.get(BIOMES.registry).length);
  });
  demand(reader.remaining === 0, 'sections', `${reader.remaining} bytes follow the last section`);
  checkHeightmaps(packet.heightmaps, dimension);
  checkBlockEntities(packet.blockEntities, sections, dimension, tables);
  checkLight(packet, dimension);
  demand(!dimension.skyLight || packet.skyLight.length > 0 || sections.every(({ empty }) => empty), 'sky-light',
    'a chunk with blocks has no sky light, and the client does not light it');
  return sections;
}
