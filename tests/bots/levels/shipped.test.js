import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import test from 'node:test';
import { centreOf, Defender } from '../eternaltd/match.js';
import { startServer, versions } from '../support/index.js';

const GROUND = 64;
/** At the feet of those who walk, and of those who fly. */
const ENEMY_HEIGHTS = [GROUND + 1, GROUND + 5];
const BRIGHT = 14;

/** Light comes as half-bytes, for each section in the mask; the mask's first bit is below the world. */
function levelIn(mask, arrays, minY, { x, y, z }) {
  const bit = BigInt(((y - minY) >> 4) + 1);
  if ((mask >> bit & 1n) === 0n) return 0;
  const earlier = (mask & ((1n << bit) - 1n)).toString(2).replaceAll('0', '').length;
  const index = (y & 15) << 8 | (z & 15) << 4 | x & 15;
  return arrays[earlier][index >> 1] >> 4 * (index & 1) & 15;
}

/** The sky counts only where it is day. */
function lightAt(chunks, { theme }, position) {
  const chunk = chunks.find(({ x, z }) => x === position.x >> 4 && z === position.z >> 4);
  const minY = theme === 'nether' ? 0 : -64;
  return theme === 'meadow'
    ? levelIn(chunk.skyLightMask, chunk.skyLight, minY, position)
    : levelIn(chunk.blockLightMask, chunk.blockLight, minY, position);
}

function shippedLevels(server) {
  const folder = 'plugins/EternalTD/levels';
  return readdirSync(join(server.dir, folder)).map((file) => {
    const text = String(server.read(join(folder, file)));
    const cells = text.match(/(?<=")[SE.#]+(?=")/g)
      .flatMap((line, row) => [...line].map((symbol, column) => ({ symbol, cell: [column, row] })))
      .filter(({ symbol }) => symbol !== '#');
    return { id: basename(file, '.yml'), theme: /^theme: (\w+)/m.exec(text)?.[1], cells, text };
  }).filter(({ text }) => !/^tutorial: true/m.test(text));
}

function assertFieldShows(bot, chunks, level) {
  for (const { symbol, cell: [column, row] } of level.cells) {
    const corner = { x: 3 * column, y: GROUND, z: 3 * row };
    const where = `${level.id}, cell ${column},${row}`;
    assert.equal(bot.blockAt(corner) === 'lime_concrete', symbol === 'S', where);
    assert.equal(bot.blockAt(corner) === 'red_concrete', symbol === 'E', where);
    for (const y of ENEMY_HEIGHTS) {
      assert(lightAt(chunks, level, { x: corner.x + 1, y, z: corner.z + 1 }) >= BRIGHT, `${where} is dim at ${y}`);
    }
  }
}

test('each shipped level loads without a warning, is lit, and can be flown over and built on', async (t) => {
  const server = await startServer(t, { properties: { 'tick-rate': 400 } });
  const levels = shippedLevels(server);
  assert(levels.length >= 9);
  const players = [];
  for (const version of versions) players.push(new Defender(await server.join(`Bot${version}`, { version })));

  for (const [index, level] of levels.entries()) {
    const player = players[index % players.length];
    const chunks = player.bot.record('map_chunk');
    await player.enter(level.id);
    await player.bot.sync();
    assertFieldShows(player.bot, chunks.all, level);

    const { cell } = level.cells.find(({ symbol }) => symbol === '.');
    await player.build('basic', cell);
    assert.equal(player.bodyOn(cell)?.type, 'skeleton', level.id);
    assert.deepEqual(player.bot.position, { ...centreOf(cell), y: 75 }, level.id);
    await player.leave();
  }
  assert.deepEqual(server.log.all.filter((line) => /(warning|error)\] \[EternalTD/.test(line)), []);
});
