// A playing client that lies, or sends too much. Malformed bytes are in connections.test.js.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { Defender, startYard } from '../eternaltd/match.js';
import { versions } from '../support/index.js';
import { listIn, query } from '../support/stored.js';
import { assertSilent, avatarOf, contentsOf, enter, give, goHome, spawnPoint, startQuickly } from './helpers.js';

const sendBody = (bot, name, body = Buffer.alloc(0)) =>
  bot.sendRaw(Buffer.concat([Buffer.of(bot.packetId(name)), body]));

function times(count, action) {
  for (let index = 0; index < count; index++) action(index);
}

test('a position that is not a number disconnects its sender, and nobody sees or keeps it', async (t) => {
  const server = await startQuickly(t);
  const alice = await server.join('Alice');
  for (const wrong of [{ x: NaN }, { y: Infinity }, { z: -Infinity }]) {
    const mallory = await server.join('Mallory');
    assert.deepEqual(mallory.position, spawnPoint);
    mallory.send('position', { ...spawnPoint, ...wrong, flags: {} });
    assert.match((await mallory.kicked()).text, /Bad packet/);
  }
  const mallory = await server.join('Mallory');
  const avatar = await avatarOf(mallory, alice);
  mallory.look(3e38, -3e38);
  await alice.until(() => avatar.pitch === -90, 'a pitch within its range');
});

test('moves and keys count only once the client has confirmed where it is', async (t) => {
  const server = await startQuickly(t, { properties: { 'tick-rate': 100 } });
  const alice = await server.join('Alice');
  const mallory = await server.join('Mallory', { confirmTeleports: false });
  const avatar = await avatarOf(mallory, alice);
  mallory.moveTo({ ...spawnPoint, x: 5 });
  mallory.sneak();
  await mallory.sync();
  await alice.sync();
  assert.deepEqual([avatar.position, avatar.metadata.shared_flags], [spawnPoint, 0]);
});

test('a block out of reach is not clicked', async (t) => {
  const alice = await (await startQuickly(t)).join('Alice');
  await enter(alice, 'long');
  alice.command('probe echo');
  const heard = async (x) => {
    alice.chat.skip();
    alice.rightClickBlock({ x, y: 64, z: 0 });
    alice.dig({ x, y: 64, z: 0 });
    await alice.sync();
    return alice.chat.unread.map(String);
  };
  assert.deepEqual(await heard(5), ['clicked block', 'hit block', 'swung']);
  for (const x of [12, 30_000_000]) assert.deepEqual(await heard(x), ['clicked air', 'swung']);
});

test('a client that leaps to and fro is not sent the chunks of each leap', async (t) => {
  const viewDistance = 4;
  const alice = await (await startQuickly(t, { properties: { 'view-distance': viewDistance } })).join('Alice');
  await enter(alice, 'long');
  const centres = alice.record('update_view_position');
  times(200, (leap) => alice.moveTo({ ...spawnPoint, x: leap % 2 === 0 ? 590 : 300 }));
  await alice.until(() => alice.blockAt({ x: 300, y: 64, z: 0 }) === 'stone');
  assert(centres.all.length < 10, `${centres.all.length} views were sent`);
});

test('slots out of range and clicks in a closed menu change nothing', async (t) => {
  const server = await startQuickly(t, { properties: { gamemode: 'creative' } });
  const alice = await server.join('Alice');
  await give(server, 'Alice', 'stone', 5);
  for (const slot of [-32768, -999, -1, 0, 46, 32767]) {
    times(7, (mode) => alice.click(slot, { mode }));
    if (slot !== 0) alice.setCreativeSlot(slot, 'diamond');
  }
  for (const button of [-128, -1, 9, 41, 127]) alice.click(36, { mode: 'swap', button });
  await alice.sync();
  assert.deepEqual([contentsOf(alice), alice.cursor], [{ 36: '5 stone' }, null]);

  await enter(alice);
  for (const close of [() => alice.closeMenu(), () => alice.click(17), () => goHome(alice)]) {
    alice.command('probe menu');
    const { id } = await alice.until(() => alice.menu);
    for (const slot of [-32768, -1, 54, 32767]) alice.click(slot);
    await close();
    alice.click(0, { windowId: id });
    await alice.until(() => !alice.menu);
  }
  await assertSilent(alice, /picked/);
});

test('packets for operators, creative mode or another state do nothing', async (t) => {
  const server = await startQuickly(t);
  const [alice, mallory] = [await server.join('Alice'), await server.join('Mallory')];
  mallory.setCreativeSlot(36, 'command_block');
  sendBody(mallory, 'configuration_acknowledged');
  mallory.send('spectate', { target: alice.uuid });
  mallory.send('client_command', { actionId: 0 });
  for (const name of ['update_command_block', 'update_structure_block', 'set_difficulty', 'edit_book']) {
    sendBody(mallory, name, Buffer.alloc(20));
  }
  mallory.teleports.skip();
  await mallory.sync();
  assert.deepEqual([contentsOf(mallory), mallory.teleports.unread, mallory.worldChanges], [{}, [], 0]);
  assert.deepEqual(await mallory.complete('/gamemode '), []);

  // The id of a login's first packet is that of a teleport's answer in play.
  mallory.sendRaw(Buffer.concat([Buffer.of(0, 5), Buffer.from('Alice'), Buffer.alloc(16)]));
  assert.match((await mallory.kicked()).text, /Bad packet/);
  await alice.sync();
});

test('a name that could pass for markup or a selector is refused', async (t) => {
  const server = await startQuickly(t);
  for (const name of ['two words', '§cRed', 'Аlice', '@s', '@a']) {
    const client = await server.raw();
    client.handshake(versions[0]);
    client.loginStart(name);
    assert.match(JSON.stringify(await client.nextJson()), /A player name has/, name);
  }
});

test('a player\'s text stays text in chat, labels, the log, SQL, YAML and paths', async (t) => {
  const name = '../&c\'"{x}:#--%s';
  const server = await startYard(t, {
    config: { speed: 30 },
    files: { 'plugins/EternalTD/npcs/keeper.yml': 'name: Keeper\noffset: 0,0,3\nleaderboard: 3\n' },
    server: { ops: [name] },
  });
  const bob = await server.join('Bob');
  const mallory = await server.join(name);
  await bob.chat.next(`${name} joined the game`);
  mallory.say('\u009b2J\u2028[00:00:00 info] forged');
  await server.log.next(`<${name}> \\x9b2J\\u2028[00:00:00 info] forged`);
  mallory.command('msg Bob &c{player}');
  assert.notEqual((await bob.chat.next('&c{player}')).colorOf('{player}'), 'red');

  for (const command of ['edit ../../ops.json', 'edit ../config', 'join ../levels/yard', 'resume ../../rampart.db']) {
    await mallory.ask(`etd ${command}`, /there is no|no such save/i);
  }
  assert.equal(mallory.worldChanges, 0);

  const defender = new Defender(mallory);
  await defender.enter('yard');
  await defender.playWave();
  await defender.leave();
  const board = () => bob.entities('text_display').map(({ metadata }) => metadata.text.text);
  await bob.until(() => board().some((text) => text.includes(`1. ${name}: wave 1`)), 'the name on the leaderboard');
  await server.run(`whitelist add ${name}`, /Added/);
  await mallory.quit();
  await bob.quit();
  await server.restart();

  assert.deepEqual(query(server, 'SELECT name FROM players ORDER BY name'), [[name], ['Bob']]);
  assert.deepEqual(listIn(server, 'whitelist.json').map((entry) => entry.name), [name]);
  const mark = '{x}';
  const visit = (folder) => readdirSync(folder, { withFileTypes: true }).forEach((entry) => {
    const path = join(folder, entry.name);
    assert(!entry.name.includes(mark), path);
    if (entry.isDirectory()) visit(path);
    else if (path.endsWith('.yml')) assert(!readFileSync(path, 'utf8').includes(name), path);
  });
  visit(server.dir);
  assert.deepEqual(readdirSync(join(server.dir, '..')).filter((entry) => entry.includes(mark)), []);
});

test('half a minute of play that arrives at once is taken whole', async (t) => {
  const server = await startQuickly(t, { properties: { 'tick-rate': 20 } });
  const alice = await server.join('Alice');
  times(600, (tick) => {
    alice.send('player_input', { inputs: { forward: tick % 2 === 0 } });
    alice.send('arm_animation', { hand: 'main_hand' });
    alice.moveTo({ ...spawnPoint, x: tick / 100 });
    if (tick % 30 === 0) alice.say(`line ${tick}`);
    if (tick % 20 === 0) alice.command('list');
  });
  await alice.chat.next('<Alice> line 570');
  await alice.sync();
});

test('slow ticks do not slow the rate at which a player may type', async (t) => {
  const server = await startQuickly(t);
  const alice = await server.join('Alice');
  await server.run('tick rate 2', /rate/);
  // Four such ticks are two seconds, which are worth 40 commands. Each of these counts as 30.
  for (const count of [3, 1]) {
    times(count, () => alice.command('version'.padEnd(30 * 256)));
    for (let tick = 0; tick < 4; tick++) await alice.sync();
  }
});

const floods = {
  packets: [/too much/, (bot) => times(12_000, () => sendBody(bot, 'tick_end'))],
  'ignored bytes that inflate':
    [/too much/, (bot) => times(100, () => sendBody(bot, 'custom_payload', Buffer.alloc(30_000)))],
  commands: [/spam/, (bot) => times(300, () => bot.send('chat_command', { command: 'list' }))],
  'long commands': [/spam/, (bot) => times(10, () => bot.command('x'.repeat(10_000)))],
  'answers about a pack': [/spam/, (bot) => times(300, () => bot.answerPack(bot, 0))],
};

test('a flood disconnects its sender alone', async (t) => {
  const server = await startQuickly(t, { properties: { 'tick-rate': 20 } });
  const alice = await server.join('Alice');
  await Promise.all(Object.entries(floods).map(async ([name, [reason, flood]], index) => {
    const mallory = await server.join(`Mallory${index}`);
    flood(mallory);
    assert.match((await mallory.kicked({ timeout: 30_000 })).text, reason, name);
  }));
  await alice.sync();
});
