import assert from 'node:assert/strict';
import test from 'node:test';
import { Defender, startYard } from '../eternaltd/match.js';
import { behindBungeeCord, BungeeCord } from '../proxies/bungeecord.js';
import { contentsOf, spawnPoint } from '../server/helpers.js';
import { arrives, isAt, rest, sees, startHub, textsOf, withoutGames } from './helpers.js';

const at = (x, z, y = 65) => ({ x, y, z });
const timesTold = async (bot, text) => {
  await bot.sync();
  return bot.chat.all.filter((line) => line.text === text).length;
};

test('a click runs its actions once, from within reach, and with the player\'s own permissions', async (t) => {
  const server = await startHub(t, `
npcs:
  baker: {at: 0.5 65 2.5, type: villager, message: "&aEnjoy", console: "give {player} cake"}
  boss: {at: 2.5 65 0.5, type: cow, command: "op {player}"}
  vip: {at: -2.5 65 0.5, type: pig, permission: lobby.vip, console: "op {player}"}
  far: {at: 0.5 65 20.5, type: sheep, message: Far}
  off: {at: 1.5 65 1.5, type: goat, game: spleef}
holograms:
  lift: {at: 0.5 66 -1.5, lines: Up, teleport: 0.5 80 0.5}
`, { files: withoutGames, properties: { 'tick-rate': 40 } });
  const bot = await server.join('Alice');
  const the = (type) => bot.entities(type)[0];
  for (let click = 0; click < 5; click++) bot.attack(the('villager'));
  bot.attack(the('sheep'));
  await bot.until(() => contentsOf(bot)[36] === '1 cake', 'the cake');
  assert.deepEqual([await timesTold(bot, 'Enjoy'), await timesTold(bot, 'Far')], [1, 0]);

  for (const [type, answer] of [['cow', 'permission'], ['pig', 'permission'], ['goat', 'not open']]) {
    await rest(bot);
    bot.rightClickEntity(the(type));
    await bot.chat.next(answer);
  }
  assert(!server.exists('ops.json') || !server.read('ops.json').includes('Alice'));
  bot.attack(the('interaction'));
  await arrives(bot, at(0.5, 0.5, 80));

  const odd = await server.join('<red>*');
  odd.attack(odd.entities('villager')[0]);
  await odd.chat.next('only for names of letters');
});

test('portals start games, and neither trap a player nor loop', async (t) => {
  const server = await startYard(t, {
    files: {
      'hub.yml': `
portals:
  yard: {from: 4 65 0, to: 4 66 0, command: etd join yard}
  menu: {from: -4 65 0, to: -4 66 0, game: EternalTD}
  there: {from: 0 65 4, to: 0 66 4, teleport: 0.5 65 -3.5, message: There}
  back: {from: 0 65 -4, to: 0 66 -4, teleport: 0.5 65 4.5, message: Back}
`,
    },
  });
  const bot = await server.join('Alice');
  await bot.changeWorld(() => bot.moveTo(at(4.5, 0.5)));
  await bot.changeWorld(() => bot.command('hub'));
  await arrives(bot, spawnPoint);

  bot.moveTo(at(-4.5, 0.5));
  await bot.until(() => bot.menu?.title.text === 'Choose a level', 'the menu');
  bot.closeMenu();
  bot.moveTo(spawnPoint);
  bot.moveTo(at(0.5, 4.5));
  await arrives(bot, at(0.5, -3.5));
  await rest(bot);
  bot.moveTo(at(0.6, -3.4));
  assert.deepEqual([await timesTold(bot, 'There'), await timesTold(bot, 'Back')], [1, 0]);
  assert(isAt(bot, at(0.6, -3.4)));
});

test('a pad throws a player its own way or theirs, and a portal sends them to another server', async (t) => {
  const server = await startHub(t, `
launchpads:
  west: {at: 2.5 65 0.5 90, power: 3, lift: 0.5}
  free: {at: -1.5 65 0.5}
portals:
  away: {from: 0 65 4, to: 0 66 4, server: survival}
`, { properties: behindBungeeCord, files: withoutGames });
  const proxy = new BungeeCord(t);
  const bot = await server.join('Alice', await proxy.route(server, 'Alice'));
  const pushes = bot.record('entity_velocity');
  const nextPush = async () =>
    Object.values((await pushes.next()).velocity).map((axis) => Math.round(axis * 10) / 10 + 0);
  bot.moveTo(at(2.2, 0.5));
  bot.moveTo(at(2.6, 0.5));
  assert.deepEqual(await nextPush(), [-3, 0.5, 0]);
  bot.look(180, 60);
  bot.moveTo(at(-1.5, 0.5));
  assert.deepEqual(await nextPush(), [0, 1, -2]);
  bot.moveTo(at(0.5, 4.5));
  await proxy.requests.next('Alice: Connect survival');
  assert.equal(pushes.all.length, 2);
});

test('a leaderboard follows the scores, shows a name as text, and goes with its plugin', async (t) => {
  const server = await startYard(t, {
    config: { speed: 30 },
    files: {
      'hub.yml': `
games-npc: false
game-leaderboards: false
leaderboards:
  yard: {at: 0 66 3, scores: eternaltd.yard, title: "&6Best", places: 1}
  versus: {at: 5 66 3, scores: versus, title: Rivals}
`,
    },
  });
  const bob = await server.join('Bob');
  await sees(bob, 'Best\nNo scores yet');
  await sees(bob, 'Rivals\nNo scores yet');
  assert(bob.entities('allay').length === 0 && !textsOf(bob).some((text) => text.startsWith('High scores: ')));
  const player = new Defender(await server.join('<red>&kAl'));
  await player.enter('yard');
  await player.playWave();
  await sees(bob, 'Best\n1. <red>&kAl: 1');

  await server.run('plugins disable eternaltd', /EternalTD/);
  await bob.until(() => textsOf(bob).length === 0, 'the leaderboards to go');
  await server.run('plugins enable eternaltd', /EternalTD/);
  await sees(bob, 'Best\n1. <red>&kAl: 1');
});
