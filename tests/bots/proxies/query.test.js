import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { portOf } from '../admin/helpers.js';
import { startQuickly } from '../server/helpers.js';
import { failToStart } from '../support/index.js';
import { LOOPBACK } from '../support/loopback.js';

const withQuery = { 'enable-query': true, 'query.port': 0, motd: '<red>A fort', 'max-players': 7 };

function askWithMcstatus(server) {
  const script = `import json, sys, mcstatus
answer = mcstatus.JavaServer(sys.argv[1], timeout=30, query_port=int(sys.argv[2])).query()
print(json.dumps({**answer.raw, "names": sorted(answer.players.list), "brand": answer.software.brand}))`;
  const env = { ...process.env, PYTHONPATH: fileURLToPath(new URL('../../../build/python', import.meta.url)) };
  return JSON.parse(execFileSync('python3', ['-c', script, LOOPBACK, portOf(server, 'Query')], { env }));
}

test('mcstatus reads the server and its players, unless they are hidden', async (t) => {
  const server = await startQuickly(t, { properties: withQuery });
  await Promise.all([server.join('Alice'), server.join('Bob')]);
  const { version, plugins, brand, ...facts } = askWithMcstatus(server);
  assert.deepEqual(facts, {
    hostname: 'A fort', gametype: 'SMP', game_id: 'MINECRAFT', map: 'hub', numplayers: '2', maxplayers: '7',
    hostport: `${server.port}`, hostip: LOOPBACK, names: ['Alice', 'Bob'],
  });
  assert.match(`${brand}, ${version}`, /^Rampart [\d.]+, 26\.1-/);
  assert.equal(plugins, brand);

  const hiding = await startQuickly(t, { properties: { ...withQuery, 'hide-online-players': true } });
  await hiding.join('Alice');
  const { numplayers, names } = askWithMcstatus(hiding);
  assert.deepEqual({ numplayers, names }, { numplayers: '1', names: [] });
});

test('a status needs its challenge, and a port that is taken stops the start', async (t) => {
  const server = await startQuickly(t, { properties: withQuery });
  const port = portOf(server, 'Query');
  const socket = createSocket('udp4');
  t.after(() => socket.close());
  const send = (hex) => socket.send(Buffer.from(hex, 'hex'), port, LOOPBACK);
  const answer = async () => (await once(socket, 'message', { signal: AbortSignal.timeout(30_000) }))[0];
  const word = (value) => value.toString(16).padStart(8, '0');
  send('fefd0901020304');
  const token = Number((await answer()).subarray(5, -1).toString());
  for (const ignored of ['', 'fefd', `fefd0000000001${word(token ^ 1)}`, 'ff'.repeat(2000)]) send(ignored);
  send(`fefd0000000002${word(token)}`);
  const gamePort = String.fromCharCode(server.port & 0xff, server.port >> 8);
  assert.equal((await answer()).toString('latin1'),
    ['\0\0\0\0\x02A fort', 'SMP', 'hub', '0', '7', gamePort + LOOPBACK, ''].join('\0'));

  const { lines } = await failToStart(t, { properties: { ...withQuery, 'query.port': port } });
  assert.match(lines[0], /cannot listen.*change query.port/);
});
