import assert from 'node:assert/strict';
import test from 'node:test';
import { Builder, endlessYard } from '../../stress/kills/players.js';
import { withstandFaults } from '../../stress/network/ordeal.js';
import { yardFiles } from '../eternaltd/match.js';
import { startNetwork } from '../support/network.js';
import { holdElsewhere } from './helpers.js';

test('players who switch among failing servers lose and duplicate nothing', (t) =>
  withstandFaults(t, { players: 12, faults: 3, seed: 1 }));

test('a rolling restart by drain ends no match', async (t) => {
  const { servers } = await startNetwork(t, ['one', 'two', 'three'], { files: yardFiles(endlessYard) });
  const builder = new Builder(servers[0], 'Dan', () => 0);
  await builder.check();
  for (const [index, server] of servers.entries()) {
    await builder.step();
    const exit = server.expectExit();
    await server.run('drain 1', /running now: 1/);
    assert.equal((await exit).code, 0);
    builder.server = servers[(index + 1) % servers.length];
    await builder.check();
    await server.start();
  }
});

test('a rolling restart by stop ends no match, and one that is open elsewhere is not opened twice', async (t) => {
  const { database, servers } = await startNetwork(t, ['one', 'two', 'three'], { files: yardFiles(endlessYard) });
  // With this for its chance, it builds a tower in each step and never leaves by itself.
  const builder = new Builder(servers[0], 'Dan', () => 0);
  await builder.check();
  for (const [index, server] of servers.entries()) {
    await builder.step();
    await server.restart();
    builder.server = servers[(index + 1) % servers.length];
    await builder.check();
  }
  await servers[0].stop();
  holdElsewhere(database, '2, plugin, record FROM records');
  const dan = await servers[1].join('Dan', { locale: 'pt_br' });
  await dan.ask('etd resume', 'Essa partida está aberta no servidor stuck');
});
