import assert from 'node:assert/strict';
import test from 'node:test';
import { failToStart, offlineUuid, startServer } from '../support/index.js';
import { listIn } from './helpers.js';

const ACCOUNT = '069a79f4-44e9-4726-a5be-fca90e38aaf5';
const properties = { 'white-list': true, 'tick-rate': 200 };

for (const online of [false, true]) {
  test(`lists that were typed by hand work with online-mode=${online}`, async (t) => {
    const files = {
      'whitelist.json': [{ name: 'alice' }, 'Bob', 'Carol'],
      'banned-players.json': [
        { name: 'Alice', expires: '2020-03-01' }, { name: 'Bob', expires: '25/12/2999 6 pm', ticket: 7 },
      ],
    };
    const server = await startServer(t, { online, properties, files, env: { TZ: '<-03>3' } });
    await server.run('ban Mallory', 'Banned');
    assert.deepEqual(listIn(server, 'banned-players.json')[0], files['banned-players.json'][1]);
    await server.join('Alice');
    assert.match((await server.refused('Bob')).text, /ends on 2999-12-25 18:00:00 -0300$/);
    assert.match((await server.refused('Dave')).text, /whitelist/);

    server.write('banned-players.json', '[\n"Carol",\n{"name": "Alice", "expires": "03/04/2999"}]');
    await server.run('permissions reload', /line 3, entry 2: expires is '03\/04\/2999', but the day and the month/);
    await server.join('Carol');
  });

  test(`a UUID of the other mode is explained with online-mode=${online}, and the advice works`, async (t) => {
    const entries = [{ uuid: online ? offlineUuid('Alice') : ACCOUNT, name: 'Alice', level: 4 }];
    const files = { 'whitelist.json': entries, 'ops.json': entries, 'banned-players.json': entries };
    const cause = online ? 'an offline-mode UUID' : "an online account's UUID";
    const server = await startServer(t, { online, properties, files });
    const count = (words) => server.log.all.filter((line) => line.includes(words)).length;
    for (const file of Object.keys(files)) {
      assert.equal(count(`${file}: the entry of Alice matches nobody: it has ${cause}`), 1);
    }
    for (const attempt of [1, 2]) assert.match((await server.refused('Alice')).text, /whitelist/, `try ${attempt}`);
    await server.run('whitelist remove Alice', 'Removed');
    assert.equal(count(`is not for the player Alice: it has ${cause}`), 3);
    assert.equal(count('run `whitelist remove Alice` and `whitelist add Alice`'), 2);
    await server.run('whitelist add Alice', 'Added');
    await server.join('Alice');
  });
}

test('a name alone makes an operator in offline mode, and stops the start in online mode', async (t) => {
  const files = { 'ops.json': [{ name: 'Alice' }] };
  const server = await startServer(t, { properties, files });
  await (await server.join('Alice')).ask('banlist', /0 ban/);
  assert.match((await server.refused('alice')).text, /whitelist/);
  await server.log.next(/ops\.json: the entry of Alice is not for the player alice: .*letter case/);
  const { lines } = await failToStart(t, { online: true, files });
  assert.match(lines.join('\n'), /ops\.json: line \d+, entry 1: has no uuid, so whoever takes the name Alice/);
});
