import assert from 'node:assert/strict';
import test from 'node:test';
import { Rcon } from 'rcon-client';
import { offeredTo, portOf } from '../admin/helpers.js';
import { enter, goHome, startQuickly } from '../server/helpers.js';
import { Text } from '../support/bot/text.js';
import { offlineUuid, versions } from '../support/index.js';
import { LOOPBACK } from '../support/loopback.js';
import { makeVip, orderOf, runAll, teamOf, testPlugin } from './helpers.js';

test('a rank shows in chat, tab list and name tag, in every world and version, and outlasts a restart', async (t) => {
  const server = await startQuickly(t, { files: testPlugin('network'), ops: ['Olga'] });
  await makeVip(server);
  const ann = await server.join('Ann');
  await server.run('rank grant ann vip', 'Granted vip to Ann for good');
  for (const version of versions) {
    const bob = await server.join(`Bob${version}`, { version });
    assert.equal(orderOf('Ann', bob), 10);
    assert.equal(Text.fromNbt(bob.teams.get(teamOf('Ann', bob)).prefix).text, '[VIP] ');
    ann.say('&chello');
    const line = await bob.chat.next('<[VIP] Ann> &chello');
    assert.deepEqual([line.colorOf('[VIP]'), line.colorOf('Ann'), line.colorOf('hello')], ['gold', 'aqua', undefined]);
    await enter(bob);
    assert.equal(bob.teams.size, 0);
  }
  await enter(ann);
  assert.equal(teamOf('Ann', ann), '~Ann');
  ann.say('in a game');
  await server.log.next(/\[room #\d+\.\d+\] <Ann> in a game$/);
  await goHome(ann);

  await server.restart();
  const [again, olga] = [await server.join('Ann'), await server.join('Olga')];
  await again.ask('net about', 'groups: ["vip", "default"]');
  await olga.ask('net about', 'groups: ["default"]');
  await olga.ask('rank delete vip', 'Deleted the group vip');
  await olga.until(() => !teamOf('Ann', olga) && orderOf('Ann', olga) === 0);
  await runAll(server, [['rank create vip', 'Created'], ['rank revoke Ann vip', 'Ann is not in vip']]);
});

test('a plugin\'s team and order come before the rank, which then returns', async (t) => {
  const server = await startQuickly(t, { files: { ...testPlugin('network'), ...testPlugin('puppets') } });
  await makeVip(server);
  const alice = await server.join('Alice');
  await server.run('rank grant Alice vip', 'Granted');
  await alice.changeWorld(() => alice.command('puppets open'));
  alice.command('puppets play dress');
  alice.command('net order 300');
  await alice.until(() => teamOf('Alice', alice)?.startsWith('team') && orderOf('Alice', alice) === 300);
  await server.run('rank weight vip 20', 'weight 20');
  await alice.sync();
  assert.match(teamOf('Alice', alice), /^team/);
  assert.equal(orderOf('Alice', alice), 300);
  alice.command('net order 0');
  await alice.until(() => orderOf('Alice', alice) === 20);
  await alice.changeWorld(() => alice.command('hub'));
  assert.deepEqual([...alice.teams.keys()], ['~Alice']);
});

test('over RCON a group of permissions.yml is granted for a time, and ends by itself', async (t) => {
  const properties = { 'enable-rcon': true, 'rcon.port': 0, 'rcon.password': 'secret' };
  const server = await startQuickly(t, { properties });
  const port = portOf(server, 'RCON');
  const rcon = await Rcon.connect({ host: LOOPBACK, port, password: 'secret', timeout: 20_000 });
  const ann = await server.join('Ann');
  assert.match(await rcon.send('rank allow moderator rampart.command.tps'), /now has/);
  assert.match(await rcon.send('rank deny moderator minecraft.command.ban'), /now denied/);
  assert.match(await rcon.send(`rank grant ${offlineUuid('Ann')} moderator 1d`), /^Granted moderator to Ann until 20/);
  await ann.until(() => offeredTo(ann).includes('kick'));
  assert.deepEqual(['tps', 'ban', 'rank'].map((name) => offeredTo(ann).includes(name)), [true, false, false]);
  assert.match(await rcon.send('rank info moderator'), /command.kick \(permissions.yml\)[^]*Member Ann, until/);
  await rcon.send('rank grant @a moderator 1s');
  await ann.until(() => !offeredTo(ann).includes('kick'));

  for (const [command, answer] of [
    ['rank grant Ann moderator soon', /Write the time/], ['rank grant Ann nobles', /no group 'nobles'/],
    ['rank grant Anm moderator', /never joined/], ['rank create a.b', /letters, digits/],
    ['rank color moderator #ff0000', /Use one of/], [`rank prefix moderator ${'x'.repeat(33)}`, /1 to 32/],
    ['rank allow moderator a*b', /Write a node/], ['rank deny default group.moderator', /cannot be denied/],
  ]) assert.match(await rcon.send(command), answer);
  await rcon.end();
});
