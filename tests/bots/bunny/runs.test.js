import assert from 'node:assert/strict';
import test from 'node:test';
import { Defender } from '../eternaltd/match.js';
import { versions } from '../support/index.js';
import { Player, startBunny } from './player.js';

/** These run in real time, and a busy machine can hold a bot's key back for longer than any player's link would. */
const TRIES = 8;

const heard = ({ bot }, sound) => bot.sounds.all.some(({ name }) => name === sound);
const read = ({ barTitles }, pattern) => [...barTitles].some((title) => pattern.test(title));

const runs = [{
  name: 'over a link of 100 ms, and shoots an enemy', seed: 2, delay: 50, dodges: true,
  shown: (player) => read(player, /Power-up: Bullet/) && heard(player, 'entity.firework_rocket.blast'),
}, {
  name: 'over a link of 200 ms, and raises a shield', seed: 9, delay: 100, dodges: true,
  shown: (player) => read(player, /Power-up: Shield/) && heard(player, 'block.beacon.activate'),
}, {
  name: 'though bitten, and takes a health pack', seed: 7, delay: 0, dodges: false,
  shown: (player) => read(player, /Health: 4\/5/) && heard(player, 'entity.player.levelup'),
}];

async function loseAndWin(t, version, { seed, delay, dodges, shown }) {
  const server = await startBunny(t, { tickRate: 20, levelSeconds: 13, seed });
  const { port } = await server.proxy({ delay });
  const alice = new Player(await server.join('Alice', { version, port }));
  const bob = new Defender(await server.join('Bob', { version }));
  await Promise.all([alice.enter(), bob.enter('yard').then(() => bob.startWave())]);

  assert.equal(await alice.play(), 'Game over');
  assert.match(alice.signs, /fell into the lake[^]*None yet|None yet[^]*fell into the lake/);
  await bob.spawnOf('zombie');

  for (let tries = 1; await alice.play({ dodges }) !== 'You win!' || !shown(alice); tries++) {
    t.diagnostic(`try ${tries} failed: ${alice.signs.split('\n')[0]}`);
    assert(tries < TRIES, `no win in ${TRIES} tries; the bars read:\n${[...alice.barTitles].join('\n')}`);
  }
  const [, coins] = await alice.sees(/Coins collected: (\d+)/);
  assert(coins >= 8, `only ${coins} coins`);
  await alice.sees(/1\. Alice \d+/);
  assert.match(bob.sidebar.join('\n'), /Lives/);
}

test('beside a match of EternalTD, a bot loses and then wins', { concurrency: true }, (t) =>
  Promise.all(runs.map((run, index) => {
    const version = versions[index % versions.length];
    return t.test(`${run.name}, on ${version}`, (each) => loseAndWin(each, version, run));
  })));
