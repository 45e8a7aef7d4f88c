import assert from 'node:assert/strict';
import test from 'node:test';
import { centreOf, playYard } from './match.js';

const cross = (a, b) => ({ x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x });
const plus = (a, b, factor = 1) => ({ x: a.x + factor * b.x, y: a.y + factor * b.y, z: a.z + factor * b.z });
const length = ({ x, y, z }) => Math.hypot(x, y, z);

function rotate(vector, quaternion) {
  const twice = cross(quaternion, plus(vector, vector));
  return plus(plus(vector, twice, quaternion.w), cross(quaternion, twice));
}

function turn(axis, degrees) {
  const half = degrees * Math.PI / 360;
  return { x: 0, y: 0, z: 0, [axis]: Math.sin(half), w: Math.cos(half) };
}

/** Where a client draws the head of the arrow item, which is at the top right of its sprite. */
function headOf({ metadata, yaw, pitch }) {
  const steps = [turn('y', 180), metadata.left_rotation, turn('x', pitch), turn('y', -yaw)];
  return steps.reduce(rotate, { x: Math.SQRT1_2, y: Math.SQRT1_2, z: 0 });
}

test('an arrow is an item display that leaves the tower and points where it flies', async (t) => {
  const { alice, bot } = await playYard(t, {
    tickRate: 60, waves: ['wave=1:entityType=ZOMBIE:air'], config: { speed: 0.01 },
  });
  await alice.build('basic', [2, 2]);
  await alice.startWave();
  const eyes = { ...centreOf([0, 0]), y: 65 + 4 + 1.74 };
  const muzzle = { ...centreOf([2, 2]), y: 66.5 };
  const way = plus(eyes, muzzle, -1);

  const arrow = await alice.spawnOf('item_display');
  await alice.eventOf(arrow, 'remove');
  assert.equal(arrow.metadata.item_stack.type, 'arrow');
  assert.ok(length(plus(headOf(arrow), way, -1 / length(way))) < 0.05, JSON.stringify(headOf(arrow)));
  assert.ok(length(plus(arrow.position, eyes, -1)) < 1.5, 'it is last seen at its target');
  assert.ok(Math.abs(((alice.bodyOn([2, 2]).headYaw + 360) % 360) - 135) < 2, 'the skeleton faces its target');
  await bot.sounds.next('entity.arrow.shoot');
});

test('an enemy flashes, sounds and loses health when hit, and falls over and pays when killed', async (t) => {
  const { alice, bot } = await playYard(t, { tickRate: 100, config: { speed: 0.01 } });
  await alice.build('basic', [1, 1]);
  await alice.startWave();
  const zombie = await alice.spawnOf('zombie');

  await alice.eventOf(zombie, 'hurt');
  await bot.sounds.next('entity.zombie.hurt');
  await bot.until(() => zombie.name.startsWith('1❤'), 'its name to follow its health');
  await bot.sounds.next('entity.zombie.death');
  await alice.eventOf(zombie, 'remove');
  assert.equal(zombie.metadata.health, 0);
  assert.deepEqual(alice.sidebar.slice(0, 4), ['Wave: 1/3', 'Lives: 20', 'Gold: 993', 'Enemies: 0']);
});

test('a beam is particles alone, which run to the target and redden as it charges', async (t) => {
  const { alice, bot } = await playYard(t, { config: { speed: 0.01, baseHealth: 30 } });
  await alice.build('beam', [1, 2]);
  await alice.build('basic', [1, 1]);
  await alice.playWave();

  const sparks = bot.particles.all.filter(({ name }) => name === 'trail');
  for (const { data } of sparks) assert.ok(length(plus(data.target, { ...centreOf([0, 0]), y: 66.74 }, -1)) < 0.2);
  assert.deepEqual(sparks[0].position, { ...centreOf([1, 1]), y: 66.5 });
  assert.deepEqual([sparks[0].data.color, sparks.at(-1).data.color], [0xffffff, 0xff1f1f]);
  assert.ok(!bot.entityEvents.all.some(({ entity }) => entity.type === 'item_display'));
});

test('an explosion shows, and hurts a whole crowd with few sounds', async (t) => {
  const { alice, bot } = await playYard(t, {
    waves: ['wave=1:entityType=ZOMBIE:amount=20'], config: { speed: 0.01, spawnInterval: 1, baseHealth: 1 },
  });
  await alice.build('explosion', [1, 2]);
  await alice.build('basic', [1, 1]);
  await alice.playWave();

  const flashed = bot.entityEvents.all.filter(({ name }) => name === 'hurt').map(({ entity }) => entity.id);
  assert.equal(new Set(flashed).size, 20);
  const blasts = bot.particles.all.filter(({ name }) => name === 'explosion').length;
  const cries = bot.sounds.all.filter(({ name }) => name.startsWith('entity.zombie')).length;
  assert.ok(blasts >= 4, 'a quarter of the damage takes four hits');
  assert.ok(cries <= 2 * blasts, `${cries} cries for ${blasts} blasts`);
});

test('slow and napalm show on the enemy', async (t) => {
  const { alice, bot } = await playYard(t, { config: { speed: 0.01, baseHealth: 1000 } });
  await alice.build('basic', [1, 1]);
  await alice.build('ice', [1, 2]);
  await alice.build('napalm', [2, 2]);
  await alice.startWave();
  await bot.particles.next('snowflake');
  await bot.particles.next('flame');
});
