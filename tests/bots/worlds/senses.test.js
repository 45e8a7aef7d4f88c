import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'node:test';
import { textOf } from '../support/bot/views.js';
import { binary, startServer, versions } from '../support/index.js';
import { at, fetchTo, open, run } from './lands.js';

const MAP = 300;
const [GRASS, BRIGHT_WATER, DARKEST_LICHEN] = [5, 50, 247];
const VIEW_DISTANCE = 3;
const STEPS = Array.from({ length: 2 * VIEW_DISTANCE + 1 }, (_, step) => 16 * (step - VIEW_DISTANCE));

const smog = () => 'senses:smog';
const hills = ({ x }) => (x < 0 ? 'lands:ashes' : 'plains');

function serve(t) {
  const module = (name) => [`plugins/${name}.so`, readFileSync(join(dirname(binary), `../test-plugins/${name}.so`))];
  return startServer(t, {
    properties: { 'tick-rate': 200, 'view-distance': VIEW_DISTANCE },
    files: Object.fromEntries(['lands', 'senses'].map(module)),
  });
}

async function sense(bot, ...forms) {
  for (const form of forms) {
    bot.command(`senses ${form}`);
    await bot.sync();
  }
}

/** Waits until each chunk in view has the biome that `expected` gives for a place in it, at the bottom and the top. */
function untilBiomes(bot, expected) {
  const { x, z } = bot.position;
  const places = STEPS.flatMap((dx) => STEPS.flatMap((dz) => [-64, 319].map((y) => at(x + dx, y, z + dz))));
  return bot.until(() => places.every((place) => bot.model.level.biomeAt(place) === expected(place)), 'the biomes');
}

for (const version of versions) {
  test(`maps, compasses and one biome on ${version}`, async (t) => {
    const server = await serve(t);
    const alice = await server.join('Alice', { version });
    const bob = await server.join('Bob', { version });
    await open(alice, 'hills');

    await t.test('a filled map names its picture, which comes whole and then as what differs', async () => {
      const packets = alice.record('map');
      await sense(alice, 'give', 'lake 10 20 12 21', 'lake 10 20 12 21', 'lake 10 20 17 21');
      assert.deepEqual([alice.heldItem.type, alice.heldItem.components.map_id], ['filled_map', MAP]);
      assert.deepEqual(packets.all.map(({ x, y, columns, rows }) => [x, y, columns, rows]),
        [[0, 0, 128, 128], [13, 20, 5, 2]]);
      const { pixels } = alice.model.maps.held.get(MAP);
      assert.deepEqual([[9, 20], [10, 20], [17, 21], [17, 22], [127, 127]].map(([x, z]) => pixels[128 * z + x]),
        [GRASS, BRIGHT_WATER, BRIGHT_WATER, GRASS, DARKEST_LICHEN]);
    });

    await t.test('markers come once, and their names stay text', async () => {
      const packets = alice.record('map');
      await sense(alice, 'mark <b>Home', 'mark <b>Home');
      assert.equal(packets.all.length, 1);
      const { markers } = alice.model.maps.held.get(MAP);
      assert.deepEqual(markers.map(({ icon, x, z, yaw }) => [icon, x, z, yaw]),
        [['banner_green', 0, 127.5, 180], ['trial_chambers', 100, 20, 180], ['player', 64.5, 32, 270]]);
      assert.equal(textOf(markers[0].name).text, '<b>Home');
    });

    await t.test('a compass points into the level that the client is in', async () => {
      const packets = alice.record('spawn_position');
      await sense(alice, 'point -900 70 1200', 'point -900 70 1200');
      assert.equal(packets.all.length, 1);
      assert.deepEqual(alice.model.maps.compass, at(-900, 70, 1200));
    });

    await t.test('one biome spreads from the player outwards, and reaches late arrivals', async () => {
      await untilBiomes(alice, hills);
      const packets = alice.record('chunk_biomes');
      await sense(alice, 'smog', 'smog');
      await untilBiomes(alice, smog);
      const rings = packets.all.map(({ biomes: [{ position: { x, z } }] }) => Math.max(Math.abs(x), Math.abs(z)));
      assert.deepEqual(rings, rings.toSorted());
      assert.equal(rings.length, STEPS.length ** 2);
      await fetchTo(alice, bob);
      await untilBiomes(bob, smog);
    });

    await t.test('it reaches new chunks, and the true biomes come back to those that were left', async () => {
      const go = async (x) => {
        await run(alice, `go ${x} 90 40`);
        await alice.until(() => Math.floor(alice.position.x) === x, 'the teleport');
      };
      await bob.changeWorld(() => bob.command('hub'));
      await go(-80);
      await untilBiomes(alice, smog);
      await sense(alice, 'clear');
      await untilBiomes(alice, hills);
      await go(2);
      await untilBiomes(alice, hills);
    });
  });
}
