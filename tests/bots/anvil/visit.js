// Takes bots into saved worlds, through the test plugin `worlds`.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { longsFor } from '../../conformance/model/chunk.js';
import { binary, startServer } from '../support/index.js';
import { Reader } from '../support/wire/bytes.js';
import { plain } from '../support/wire/nbt.js';

export const WORLDS = 'plugins/Worlds';

export function serveWorlds(t, files, properties = {}) {
  const plugin = readFileSync(join(dirname(binary), '../test-plugins/worlds.so'));
  return startServer(t, {
    properties: { 'tick-rate': 200, ...properties },
    files: { ...files, 'plugins/worlds.so': plugin },
  });
}

/** Runs `/world <words>`, and returns the chunk packets of that world. */
export async function visit(bot, words) {
  const chunks = bot.record('map_chunk');
  await bot.changeWorld(() => bot.command(`world ${words}`), { timeout: 60_000 });
  await bot.sync();
  return [...chunks.all];
}

export function blockEntitiesIn(bot, chunks) {
  return chunks.flatMap(({ x, z, blockEntities }) => blockEntities.map((entity) => ({
    position: { x: 16 * x + entity.x, y: entity.y, z: 16 * z + entity.z },
    type: bot.model.registries.nameOf('block_entity_type', entity.type),
    data: entity.nbtData && plain(entity.nbtData),
  })));
}

/** A function from a place in the container to its id. */
function readContainer(reader, size, mostPaletteBits) {
  const bits = reader.u8();
  const palette = bits > mostPaletteBits ? null
    : Array.from({ length: bits === 0 ? 1 : reader.varint() }, () => reader.varint());
  if (bits === 0) return () => palette[0];
  const longs = reader.bytes(8 * longsFor(size, bits));
  const perLong = Math.floor(64 / bits);
  return (index) => {
    const long = longs.readBigUInt64BE(8 * Math.floor(index / perLong));
    const entry = Number(BigInt.asUintN(bits, long >> BigInt((index % perLong) * bits)));
    return palette ? palette[entry] : entry;
  };
}

/** For each section from the lowest, the names of its 64 biomes. */
export function biomesIn(bot, { chunkData }) {
  const reader = new Reader(chunkData);
  const sections = [];
  while (reader.remaining > 0) {
    reader.skip(4);
    readContainer(reader, 4096, 8);
    const idAt = readContainer(reader, 64, 3);
    sections.push(Array.from({ length: 64 }, (_, cell) => bot.model.registries.nameOf('worldgen/biome', idAt(cell))));
  }
  return sections;
}
