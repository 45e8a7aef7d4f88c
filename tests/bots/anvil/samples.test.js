// Real worlds, where they lie beside the checkout, against a reader that we did not write.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import nbt from 'prismarine-nbt';
import provider from 'prismarine-provider-anvil';
import { stateIn } from '../../conformance/model/chunk.js';
import { versions } from '../support/index.js';
import { memoize } from '../support/wire/tables.js';
import { biomesIn, blockEntitiesIn, serveWorlds, visit, WORLDS } from './visit.js';

const samples = fileURLToPath(new URL('../../../../shared/reference/samples/anvil/', import.meta.url));
const skip = !existsSync(samples) && 'there are no sample worlds beside the checkout';
const sample = (path) => readFileSync(join(samples, path));

const RENAMED = { grass: 'short_grass', grass_path: 'dirt_path', chain: 'iron_chain' };

const region = (release, name) => (server) =>
  server.write(`${WORLDS}/world/region/${name}`, sample(`${release}/${name}`));
const unzipped = (server) => {
  const folder = join(server.dir, WORLDS, 'world');
  execFileSync('python3', ['-m', 'zipfile', '-e', join(samples, '1.16.5/world.zip'), folder]);
};

// `chunks` are two corners. The finished chunks of 1.21.11 hold only air.
const SAMPLES = [
  { name: '1.16', release: '1.16.1', install: region('1.16', 'r.0.-1.mca'), chunks: [8, -6, 15, -1] },
  { name: '1.16.5', release: '1.16.5', install: unzipped, chunks: [-1, -1, 7, 7], decorations: 500 },
  { name: '1.18.2', release: '1.18.2', install: region('1.18.2', 'r.0.0.mca'), chunks: [0, 0, 9, 3] },
  { name: '1.21.11', release: '1.21.11', install: region('1.21.11', 'r.-1.1.mca'), chunks: [-3, 32, -1, 35] },
];

/** Each chunk as `{ x, z, saved, column }`, without a column where the game had not finished it. */
async function readExpected(folder, release, [lowX, lowZ, highX, highZ]) {
  const anvil = new (provider.Anvil(release))(folder);
  const chunks = [];
  for (let x = lowX; x <= highX; x++) {
    for (let z = lowZ; z <= highZ; z++) {
      const raw = await anvil.loadRaw(x, z);
      const saved = raw && (nbt.simplify(raw).Level ?? nbt.simplify(raw));
      chunks.push({ x, z, saved, column: saved?.Status.endsWith('full') ? await anvil.load(x, z) : null });
    }
  }
  await anvil.close();
  return chunks;
}

const positionOf = (index) => ({ x: index & 15, y: (index >> 8) - 64, z: (index >> 4) & 15 });

function assertSameBlock(received, saved, where) {
  const properties = Object.fromEntries(Object.entries(saved.getProperties()).map(([key, value]) => [key, `${value}`]));
  let name = RENAMED[saved.name] ?? saved.name;
  if (name === 'cauldron' && properties.level === '0') delete properties.level;
  else if (name === 'cauldron' && properties.level) name = 'water_cauldron';
  // Later releases added properties.
  assert.deepEqual(received, { name, properties: { ...received.properties, ...properties } }, where);
}

function compareBlocks(bot, { x, z, column }, states) {
  const { sections } = bot.model.level.chunks.get(`${x},${z}`);
  const matched = new Map();
  for (let index = 0; index < states.length; index++) {
    const state = stateIn(sections[index >> 12], index & 4095);
    if (matched.get(states[index]) === state) continue;
    const received = bot.model.tables.blockState(state);
    if (states[index] === 0) assert.equal(received.name, 'air');
    else assertSameBlock(received, column.getBlock(positionOf(index)), `block ${index} of chunk ${x},${z}`);
    matched.set(states[index], state);
  }
}

function compareBiomes(bot, packet, { column }) {
  biomesIn(bot, packet).flat().forEach((name, cell) => {
    const id = column.getBiome({ x: 4 * (cell & 3), y: 4 * (cell >> 4) - 64, z: cell & 12 });
    assert.equal(name, column.registry.biomes[id].name);
  });
}

const statesOf = memoize(({ column }) => Uint16Array.from({ length: 384 * 256 }, (_, index) => {
  const position = positionOf(index);
  const [low, height] = [column?.minY ?? 0, column?.worldHeight ?? 256];
  return column && position.y >= low && position.y < low + height ? column.getBlockStateId(position) : 0;
}));

for (const { name, release, install, chunks: corners, decorations = 0 } of SAMPLES) {
  test(`every block of a world of ${name} reaches each version`, { skip }, async (t) => {
    const server = await serveWorlds(t, {}, { 'view-distance': 12 });
    install(server);
    const expected = await readExpected(join(server.dir, WORLDS, 'world/region'), release, corners);
    assert(expected.some(({ column }) => column));
    const area = corners.map((chunk, place) => 16 * chunk + (place < 2 ? 0 : 15)).join(' ');
    for (const version of versions) {
      const bot = await server.join(`Bot${version}`, { version });
      const packets = await visit(bot, `world overworld ${area}`);
      for (const chunk of expected) {
        compareBlocks(bot, chunk, statesOf(chunk));
        const packet = packets.find(({ x, z }) => x === chunk.x && z === chunk.z);
        if (chunk.column && chunk.saved.sections) compareBiomes(bot, packet, chunk);
      }
      assert(blockEntitiesIn(bot, packets).filter(({ data }) => data).length >= decorations);
      await bot.quit();
    }
    assert.deepEqual(server.log.all.filter((line) => /unknown|ignored/.test(line)), []);
  });
}
