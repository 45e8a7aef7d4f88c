import test from 'node:test';
import { Builder, endlessYard } from '../../stress/kills/players.js';
import { withstandFaults } from '../../stress/network/ordeal.js';
import { yardFiles } from '../eternaltd/match.js';
import { startNetwork } from '../support/network.js';

test('players who switch among failing servers lose and duplicate nothing', (t) =>
  withstandFaults(t, { players: 12, faults: 3, seed: 1 }));

test('a rolling restart ends no match', async (t) => {
  const { servers } = await startNetwork(t, ['one', 'two', 'three'], { files: yardFiles(endlessYard) });
  // With this for its chance, it builds a tower in each step and never leaves by itself.
  const builder = new Builder(servers[0], 'Dan', () => 0);
  await builder.check();
  for (const [index, server] of servers.entries()) {
    await builder.step();
    await server.restart();
    builder.server = servers[(index + 1) % servers.length];
    await builder.check();
  }
});
