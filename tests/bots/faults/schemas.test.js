import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { defenders, send, top } from '../eternaltd/company.js';
import { yardFiles } from '../eternaltd/match.js';
import { contentsOf, startQuickly } from '../server/helpers.js';
import { query, recoveryRecords, sqliteTest as test } from '../support/stored.js';

const folder = new URL('../../fixtures/schemas/', import.meta.url);
const fixtures = readdirSync(folder).filter((name) => name.endsWith('.db'));

test('every schema version has a fixture', async (t) => {
  const [[current]] = query(await startQuickly(t), 'PRAGMA user_version');
  const wanted = Array.from({ length: current }, (_, index) => `${index + 1}.db`);
  assert.deepEqual(new Set(fixtures), new Set(wanted), 'run tests/fixtures/schemas/make.js');
});

// The expected values are what make.js does.
for (const name of fixtures) {
  test(`the database of schema version ${parseInt(name)} opens whole`, async (t) => {
    const database = readFileSync(new URL(name, folder));
    assert.equal(database.readUInt32BE(60), parseInt(name), 'the user_version in the file\'s header');
    const files = { ...yardFiles({ config: { speed: 20 } }), 'rampart.db': database };
    const server = await startQuickly(t, { files });
    assert.equal(recoveryRecords(server), 1);
    assert.deepEqual(await top(server), { solo: ['Alice, wave 1'], coop: [] });
    await server.run('etd top yard', 'co-op by player:');
    for (const line of ['1. Alice, wave 2', '2. Bob, wave 2']) await server.log.next(line);

    const [alice, bob] = await defenders(server, { Alice: 775, Bob: 775 });
    const { inventory, heldSlot, position, gameMode, abilities } = alice.bot;
    assert.deepEqual(contentsOf(bob.bot), { 36: '7 diamond' });
    assert.deepEqual(contentsOf(alice.bot), { 20: '1 written_book', 36: '64 stone', 37: '6 stone' });
    assert.deepEqual([inventory[20].name.text, heldSlot, position, gameMode, abilities.mayFly],
      ['Relic 🏰', 4, { x: 3.25, y: 70, z: -4.5 }, 'survival', true]);
    assert.equal(recoveryRecords(server), 0);

    await send(alice, 'etd resume');
    // Plugins' data for a player came with version 2.
    if (parseInt(name) >= 2) await bob.bot.ask('etd spectate Alice', 'allows no spectators');
    await send(bob, 'etd resume');
    assert.deepEqual(await alice.status(), { wave: 2, phase: 'building', gold: 997, lives: 18, towers: 1, enemies: 0 });
    assert.match(await alice.playWave(), /Wave 3 cleared/);
  });
}
