// Worlds with more entities and changed blocks than one tick can send. The strict model fails a test as soon as a
// packet names an entity or a team that the client does not hold.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'node:test';
import { binary, startServer, versions } from '../support/index.js';
import { narrowLink } from './narrow-link.js';

const patience = { timeout: 60_000 };
const PER_TICK = { entities: 1024, blocks: 8192 };
const SIDE = 96;

async function openSquare(t) {
  const plugin = readFileSync(join(dirname(binary), '../test-plugins/crowd.so'));
  const files = { 'plugins/crowd.so': plugin };
  const server = await startServer(t, { ops: ['Alice', 'Bob'], properties: { 'tick-rate': 100 }, files });
  const alice = await server.join('Alice');
  await alice.changeWorld(() => alice.command('crowd open'));
  return { server, alice };
}

/** The packets of that name which come in the tick that handles `action`. */
async function inOneTick(bot, name, action) {
  const packets = bot.record(name);
  let first;
  bot.on('system_chat', () => { if (bot.chat.last.text === 'next tick') first ??= [...packets.all]; });
  action();
  return bot.until(() => first, 'the next tick', patience);
}

const fetching = (host, guest) => () => host.command(`crowd fetch ${guest.name}`);

const standsHeld = (bot) => [...bot.model.entities.held.values()].filter(({ type }) => type === 'armor_stand').length;

const untilStands = (bot, count) => bot.until(() => standsHeld(bot) === count, `${count} stands`, patience);

/** All that a client knows of the stands, by id. Each one's name says where it must be. */
function standsOf(bot) {
  const colours = new Map([...bot.teams.values()].map(({ members, formatting }) => [[...members][0], formatting]));
  return bot.entities('armor_stand').sort((a, b) => a.id - b.id).map(({ id, uuid, name, position }) => {
    assert.equal(name, `${position.x} ${position.z} `);
    return `${id} at ${name} in ${colours.get(uuid)}`;
  });
}

test('a small crowd comes whole in one tick, to those who are there and those who enter', async (t) => {
  const { server, alice } = await openSquare(t);
  assert.equal((await inOneTick(alice, 'spawn_entity', () => alice.command('crowd spawn 900 0'))).length, 600);
  const bob = await server.join('Bob');
  assert.equal((await inOneTick(bob, 'spawn_entity', fetching(alice, bob))).length, 600 + 1);
});

test('a large crowd comes over several ticks, the nearest first', async (t) => {
  const { server, alice } = await openSquare(t);
  const bob = await server.join('Bob');
  const check = async (bot, action) => {
    const first = await inOneTick(bot, 'spawn_entity', action);
    assert.equal(first.length, PER_TICK.entities);
    await untilStands(bot, 4000);
    const distance = ({ x, z }) => Math.hypot(x - bot.position.x, z - bot.position.z);
    const farthest = Math.max(...first.map(distance));
    assert(bot.entities('armor_stand').filter(({ position }) => distance(position) < farthest).length < first.length);
  };
  alice.moveTo({ x: 10.5, y: 65, z: 80.5 });
  await check(alice, () => alice.command('crowd spawn 6000 0'));
  await check(bob, fetching(alice, bob));
});

for (const version of versions) {
  test(`a crowd that changes while it is sent ends up the same for all, on ${version}`, async (t) => {
    const { server, alice } = await openSquare(t);
    alice.command('crowd layer 1');
    alice.command('crowd spawn 6000 0');
    await untilStands(alice, 6000);
    const { port } = await server.proxy({ delay: 20 });
    const bob = await server.join('Bob', { version, port });
    alice.command('crowd churn 150');
    await bob.changeWorld(fetching(alice, bob), patience);
    for (const bot of [alice, bob]) for (const shown of [1, 0, 1, 0, 1]) bot.command(`crowd layer ${shown}`);
    await alice.chat.next('churned', patience);
    for (const bot of [alice, bob]) {
      await bot.sync(patience);
      await untilStands(bot, 6000);
    }
    assert.deepEqual(standsOf(bob), standsOf(alice));
    assert.equal(bob.teams.size, alice.teams.size);
    await bob.changeWorld(() => bob.command('hub'), patience);
    assert.equal(bob.teams.size, 0);
  });
}

test('a link that takes nothing for a while is sent no more than it can hold, and misses nothing', async (t) => {
  const { server, alice } = await openSquare(t);
  const link = await narrowLink(t, server);
  const bob = await server.join('Bob', { port: link.port });
  await bob.changeWorld(fetching(alice, bob));
  link.block();
  // 24 MB in all, where a client is dropped at 16 MiB. No single tick is over the budget.
  for (let batch = 0; batch < 150; batch++) {
    alice.command('crowd spawn 12 28000');
    await alice.ticks(5, patience);
  }
  await untilStands(alice, 1200);
  bob.model.link.excuseGap();
  link.open();
  await untilStands(bob, 1200);
});

test('very many changed blocks come over several ticks, each as it is by then', async (t) => {
  const { server, alice } = await openSquare(t);
  const blocks = Array.from({ length: 4 * SIDE * SIDE }, (_, index) =>
    ({ x: index % SIDE, y: 65 + Math.floor(index / SIDE / SIDE), z: Math.floor(index / SIDE) % SIDE }));
  const isBuilt = (bot, name) => blocks.every((block) => bot.blockAt(block) === name);
  const first = await inOneTick(alice, 'block_change', () => alice.command('crowd build 4 dirt'));
  assert.equal(first.length, PER_TICK.blocks);
  await alice.ticks(10, patience);
  assert(isBuilt(alice, 'dirt'));

  const bob = await server.join('Bob');
  assert((await inOneTick(bob, 'block_change', fetching(alice, bob))).length < blocks.length);
  alice.command('crowd build 4 glass');
  alice.command('crowd build 4 air');
  await alice.ticks(20, patience);
  await bob.sync(patience);
  assert(isBuilt(alice, 'air') && isBuilt(bob, 'air'));
});
