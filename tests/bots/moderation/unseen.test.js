// Vanishing and watching.
import assert from 'node:assert/strict';
import test from 'node:test';
import { playYard } from '../eternaltd/match.js';
import { formParty, untilPlaying } from '../queues/helpers.js';
import { assertSilent, avatarOf, enter, goHome, listedFor, startQuickly } from '../server/helpers.js';
import { makeVip } from './helpers.js';

async function watch(staff, subject) {
  await staff.changeWorld(() => staff.command(`watch ${subject.name}`));
  await staff.chat.next(`You are watching ${subject.name}`);
  assert.equal(staff.gameMode, 'spectator');
}

async function assertUnseen(staff, viewer) {
  await staff.sync();
  await viewer.sync();
  assert(!listedFor(viewer).includes(staff.name));
  assert(!viewer.entities('player').some(({ uuid }) => uuid === staff.uuid));
  assert(!viewer.teams.has(`~${staff.name}`));
}

test('one who has vanished is in no list and no hub, also after a login, but is seen in a game', async (t) => {
  const server = await startQuickly(t, { ops: ['Olga'] });
  const ann = await server.join('Ann');
  let olga = await server.join('Olga');
  await makeVip(server);
  await server.run('rank grant Olga vip', 'Granted');
  await avatarOf(olga, ann);
  await olga.changeWorld(() => olga.command('vanish'));
  await ann.chat.next('Olga left the game');
  await assertUnseen(olga, ann);

  await olga.quit();
  olga = await server.join('Olga');
  await avatarOf(ann, olga);
  olga.say('oops');
  await olga.chat.next('Nobody can see you');
  await olga.ask('gamemode creative', 'creative');
  await assertUnseen(olga, ann);
  assert.deepEqual(ann.chat.unread.map(String), []);
  await ann.ask('list', /There are 1 .*: Ann$/);
  await ann.ask('msg olga hi', 'olga is not online');
  await ann.ask('party invite Olga', 'Olga is not online');
  const { players } = await server.status();
  assert.deepEqual([players.online, players.sample.length], [1, 1]);
  await server.run('list', 'Ann, Olga');

  await enter(olga);
  await olga.chat.next('Those in this game can see you');
  await goHome(olga);
  await olga.changeWorld(() => olga.command('vanish'));
  await ann.chat.next('Olga joined the game');
  await avatarOf(olga, ann);
});

test('a watcher follows a player from world to world, and keeps none open', async (t) => {
  const server = await startQuickly(t, { ops: ['Olga'] });
  const [ann, olga] = [await server.join('Ann'), await server.join('Olga')];
  await server.run('give Olga diamond', 'Gave');
  await ann.ask('watch Olga', 'permission');
  await watch(olga, ann);
  await assertUnseen(olga, ann);
  await enter(ann);
  await olga.chat.next('You are watching Ann');
  await avatarOf(ann, olga);
  ann.say('alone');
  await olga.chat.next('<Ann> alone');
  await olga.untilLoaded();
  await olga.ask('probe home', 'while you watch');
  await assertUnseen(olga, ann);

  await olga.changeWorld(() => ann.quit());
  await olga.chat.next('Ann has left this server');
  assert.deepEqual([olga.gameMode, olga.hotbar[0].type], ['adventure', 'diamond']);
  await enter(olga);
  await server.join('Bob');
  await olga.ask('watch Bob', 'You are in a game');
  await goHome(olga);
  await watch(olga, { name: 'Bob' });
  await server.run('kick Olga enough', 'Kicked');
  assert.equal(String(await olga.kicked()), 'enough');
  await server.run('drain', 'running now: 0');
  await server.expectExit();
});

test('a watcher sees what only the player is shown, and follows them when a reload ends the match', async (t) => {
  const { server, alice, bot } = await playYard(t, { server: { ops: ['Olga'] } });
  const olga = await server.join('Olga');
  const shown = (viewer) =>
    viewer.entities().filter(({ type }) => type !== 'player').map(({ id }) => id).sort().join();
  await alice.build('basic', [1, 1]);
  await watch(olga, bot);
  await alice.build('basic', [3, 1]);
  await alice.aim('Basic Tower', [5, 2]);
  await bot.until(() => bot.entities('block_display').length > 0, 'a preview');
  await olga.until(() => shown(olga) === shown(bot), 'the same entities');
  assert.equal((await alice.status()).towers, 2);
  await olga.changeWorld(() => server.send('reload eternaltd'));
  await olga.chat.next('You are watching Alice');
});

const GAMES = [
  ['etd join meadow', 1], ['etd versus computer', 1], ['behemoth', 1], ['bunny', 1], ['duel', 2], ['spleef', 2],
  ['refuge play', 1]];

test('every bundled game bears a watcher, and knows nothing of them', async (t) => {
  const server = await startQuickly(t, { ops: ['Olga'], properties: { 'view-distance': 2 } });
  const olga = await server.join('Olga');
  for (const [index, [command, count]] of GAMES.entries()) {
    const players = [await server.join(`Ann${index}`)];
    if (count === 2) players.push(await server.join(`Bob${index}`));
    const [ann] = players;
    await formParty(ann, players.slice(1));
    for (const bot of [ann, olga]) bot.model.level.isStreamed = command.startsWith('refuge');
    await ann.changeWorld(() => ann.command(command));
    await watch(olga, ann);
    if (command === 'spleef') await untilPlaying(players);
    olga.rightClickAir();
    olga.swing();
    olga.tap('jump');
    olga.drop();
    olga.moveTo({ ...olga.position, y: -500 });
    await olga.ask('etd quit', 'while you watch');
    await olga.ask('gamemode survival', 'survival');
    olga.dig({ ...ann.position, y: Math.floor(ann.position.y) - 1 });
    for (const entity of olga.entities().slice(0, 5)) olga.attack(entity);
    await assertUnseen(olga, ann);
    assert.deepEqual(ann.chat.all.map(String).filter((line) => /Olga|error/.test(line)), [], command);
    await olga.changeWorld(() => olga.command('hub'));
    await assertSilent(ann, /Olga/);
    await Promise.all(players.map((player) => player.quit()));
  }
  assert.deepEqual(server.log.all.filter((line) => /error|failed/i.test(line)), []);
});
