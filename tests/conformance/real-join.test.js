// Holds a join and a respawn against a join to Paper. The capture is not ours to ship, so this skips without it.
import assert from 'node:assert/strict';
import test from 'node:test';
import { enter, startQuickly } from '../bots/server/helpers.js';
import { capturedPackets, skip } from './strict/capture.js';

/**
 * What Paper sends and a client does as well without. The login packet has both distances. The border, the attributes
 * and the tick step have the values that a client starts with. There are no recipes, nothing depends on the
 * difficulty, and the server data repeats the server list's description.
 */
const LEFT_OUT = ['declare_recipes', 'difficulty', 'entity_update_attributes',
  'initialize_world_border', 'recipe_book_add', 'recipe_book_settings', 'server_data', 'simulation_distance',
  'step_tick', 'update_view_distance'];
/** These come when they are due. */
const OCCASIONAL = ['keep_alive', 'set_slot', 'system_chat'];
/** A client keeps these from one world to the next. */
const KEPT = ['advancements', 'declare_commands', 'login', 'player_info'];

test('a join and a respawn hold every packet of a real join that a client relies on', { skip }, async (t) => {
  const real = new Set(capturedPackets().filter(({ state, toClient }) => state === 'play' && toClient)
    .map(({ name }) => name).filter((name) => !OCCASIONAL.includes(name)));
  const server = await startQuickly(t);
  const alice = server.connect('Alice', { version: 776 });
  const seen = new Set();
  for (const name of real) alice.on(name, () => seen.add(name));
  const missing = () => [...real].filter((name) => !seen.has(name)).sort();

  await alice.untilLoaded();
  assert.deepEqual(missing(), LEFT_OUT);
  seen.clear();
  await enter(alice);
  // The tab list may get a new latency at any time.
  assert.deepEqual(missing().filter((name) => !KEPT.includes(name)), LEFT_OUT);
});
