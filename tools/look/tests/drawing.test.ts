import assert from 'node:assert/strict';
import test from 'node:test';
import { gameData } from '../assets/game-data.ts';
import { itemModel } from '../assets/item-models.ts';
import { mobModel } from '../assets/mob-models.ts';
import { findTexture, MISSING_TEXTURE } from '../assets/textures.ts';
import { KINDS } from '../draw/particle-kinds.ts';
import type { Metadata } from '../frame.ts';
import { textFrom } from '../play/harness.ts';
import { ahead, dust, entity, label, look, wall } from './frames.ts';

const lit = (red: number, green: number, blue: number) => red + green + blue > 0;
/** The pixels of a block at a distance of one, for a field of view in degrees. */
const focus = (degrees: number) => 540 / Math.tan((degrees * Math.PI) / 360);

function assertNear(actual: number, expected: number, slack: number) {
  assert(Math.abs(actual - expected) <= slack, `${actual} is not within ${slack} of ${expected}`);
}

test('the field of view is 70 degrees, and 77 in flight', () => {
  for (const [flying, degrees] of [
    [false, 70],
    [true, 77],
  ] as const) {
    assertNear(Math.sqrt(look({ entities: [wall(10.1)], flying }).count(lit)), (2 * focus(degrees)) / 10, 1);
  }
});

test('a name tag is a quarter of a block high, half a block over its entity, and shows within 64 blocks', () => {
  const { texts } = look({ entities: [label('near', ahead(10)), label('far', ahead(63, 8)), label('gone', ahead(65))] })
    .facts.nameTags;
  assert.deepEqual(
    texts.map(({ text }) => text),
    ['near', 'far'],
  );
  assertNear(texts[0].pixelsHigh, (0.25 * focus(70)) / 10, 0.1);
  assertNear(texts[0].y, 540 - (0.525 * focus(70)) / 10, 1);
});

test('lines that are a quarter of a block apart overlap from above only, and neighbours when they are wide', () => {
  const lines = [label('upper', ahead(5, 0, 0.25)), label('lower', ahead(5))];
  assert.equal(look({ entities: lines }).facts.nameTags.overlappingPairs, 0);
  const eyes = { position: { x: 0, y: 10, z: -2 }, yaw: 180, pitch: 70 };
  assert.equal(look({ entities: lines, eyes }).facts.nameTags.withinLabel, 1);
  const beside = (text: string) =>
    look({ entities: [label(text, ahead(9)), label(text, ahead(9, 1))] }).facts.nameTags.betweenArmorStands;
  assert.deepEqual([beside('narrow'), beside('far too wide')], [0, 1]);
});

test('a wall hides a mob, and only dims its name', () => {
  const chicken = entity('chicken', ahead(8, 0, -0.7), {
    name: textFrom({ text: 'Hen', color: 'red' }),
    metadata: { custom_name_visible: true },
  });
  const { facts, count } = look({ entities: [wall(4, 'black_concrete'), chicken] });
  assert.deepEqual([facts.movingMobs.seen, facts.movingMobs.hidden], [0, 1]);
  assert(count((red) => red > 100) > 50);
  assert.equal(
    count((red) => red > 200),
    0,
  );
});

test('a silverfish is drawn within 23.5 blocks, and further with a scale or a longer view distance', () => {
  const culled = (blocks: number, scale = 1, viewDistance = 8) =>
    look({ entities: [entity('silverfish', ahead(blocks), { scale })], level: { viewDistance } }).facts.movingMobs
      .culled;
  assert.deepEqual([culled(23), culled(24), culled(46, 2), culled(29, 1, 10), culled(30, 1, 10)], [0, 1, 0, 0, 1]);
});

test('a hurt mob is red, and an invisible one shows only its outline', () => {
  const reddish = (red: number, green: number) => red > green + 40;
  assert.equal(look({ entities: [entity('skeleton', ahead(5))] }).count(reddish), 0);
  assert(look({ entities: [entity('skeleton', ahead(5), { hurt: true })] }).count(reddish) > 1000);
  const { count } = look({
    entities: [entity('skeleton', ahead(5), { glow: 'gold', metadata: { shared_flags: 0x60 } })],
  });
  assert(count(lit) > 1000);
  assert.equal(
    count((red, green, blue) => red === 0xff && green === 0xaa && blue === 0),
    count(lit),
  );
});

test('particles show within 32 blocks unless forced, in their colour, until their life ends', () => {
  const alive = (...burst: Parameters<typeof dust>) => look({ bursts: [dust(...burst)] }).facts.particles.alive;
  assert.deepEqual([alive(ahead(31)), alive(ahead(33)), alive(ahead(33), { forced: true })], [10, 0, 10]);
  assert.deepEqual([alive(ahead(5), { age: 7.9 }), alive(ahead(5), { age: 40 })], [10, 0]);
  assert(look({ bursts: [dust(ahead(5))] }).count((red, green) => red > 100 && green === 0) > 100);
});

test('a text display is seen from its front only, unless it turns to the camera', () => {
  const shown = (yaw: number, billboard: number) => {
    const metadata = { text: textFrom('Sign'), billboard_render_constraints: billboard };
    const { count, facts } = look({ entities: [entity('text_display', ahead(5), { yaw, metadata })] });
    assert.equal(facts.nameTags.onScreen, Number(count(lit) > 0));
    return count(lit) > 0;
  };
  assert.deepEqual([shown(0, 0), shown(180, 0), shown(180, 3)], [true, false, true]);
});

test('the time of day dims the light by the timeline', () => {
  const keyframes = [
    { ticks: 6000, value: 1 },
    { ticks: 18_000, value: 0.24 },
  ];
  const timelines = [
    { period_ticks: 24_000, tracks: { 'minecraft:visual/sky_light_factor': { modifier: 'multiply', keyframes } } },
  ];
  const [noon, dusk, midnight] = [6000, 12_000, 18_000].map(
    (time) => look({ entities: [wall(5)], level: { timelines, time } }).at(960, 540)[0],
  );
  assert(noon > dusk && dusk > midnight && midnight > 0, `${noon}, ${dusk}, ${midnight}`);
});

test('the sidebar is as wide as its widest line, with two pixels on each side', () => {
  const lines = [{ name: textFrom('Hello, Hello'), score: textFrom('') }];
  const { facts, at } = look({
    hud: { sidebar: { title: textFrom('Hi'), lines } },
    level: {
      dimension: { min_y: 0, has_skylight: 1, skybox: 'none', attributes: { 'minecraft:visual/fog_color': '#ffffff' } },
    },
  });
  // H, e and o are 6 wide, l is 3, the comma 2 and the space 4.
  const width = 3 * (2 * 24 + 2 + 4 + 4);
  assertNear(facts.sidebarShare, width / 1920, 0.001);
  assert.deepEqual([at(1917 - width - 1, 525)[0], at(1917 - width, 525)[0] < 200], [255, true]);
});

test('the packages have what the tables name', () => {
  for (const [name, { sprite, frames }] of Object.entries(KINDS)) {
    assert(findTexture(`particle/${frames ? `${sprite}_${frames - 1}` : sprite}`), `the particle ${name}`);
  }
  const lacks = (quads: { texture: unknown }[]) =>
    quads.length === 0 || quads.some(({ texture }) => texture === MISSING_TEXTURE);
  const mobs = Object.entries(gameData.entitiesByName).filter(([, { type }]) =>
    /^(hostile|animal|passive|mob)$/.test(type),
  );
  const modelless = mobs
    .map(([name]) => name)
    .filter((name) => lacks(mobModel(name).parts.flatMap(({ quads }) => quads)));
  assert.deepEqual(modelless, ['nautilus', 'zombie_nautilus']);
  for (const type of [
    'arrow',
    'oak_fence',
    'beacon',
    'shield',
    'compass',
    'chest',
    'poppy',
    'gray_stained_glass_pane',
  ]) {
    assert(!lacks(itemModel({ type, components: {} }).quads), `the item ${type}`);
  }
});

test('a painting hangs on the back of its block, and reaches up and to the right', () => {
  const { count, at } = look({
    entities: [entity('painting', ahead(10), { painting: 'bust', metadata: { direction: 3 } })],
  });
  const block = focus(70) / (10 - 1 / 16);
  assertNear(Math.sqrt(count(lit)), 2 * block, 3);
  const litAt = (x: number, y: number) => at(Math.round(960 + x * block), Math.round(540 - y * block)).some(Boolean);
  assert.deepEqual([litAt(1.5, 1.5), litAt(-0.5, 0.5), litAt(0.5, -0.5)], [true, false, false]);
});

test('a frame shows its map, and an armor stand its arms and their pose', () => {
  const red = (r: number, g: number, b: number) => r > 100 && g + b === 0;
  const frame = entity('item_frame', ahead(5), { map: new Uint8Array(128 * 128).fill(18), metadata: { direction: 3 } });
  assertNear(Math.sqrt(look({ entities: [frame] }).count(red)), focus(70) / 4.93, 3);

  const stand = (metadata: Metadata) => look({ entities: [entity('armor_stand', ahead(5, 0, -1.375), { metadata })] });
  const raised = { client_flags: 0x04, right_arm_pose: { pitch: 0, yaw: 0, roll: 90 } };
  const reaches = (metadata: Metadata) =>
    stand(metadata)
      .at(Math.round(960 - (0.8 * focus(70)) / 5), 535)
      .some(Boolean);
  assert.deepEqual([raised, { ...raised, client_flags: 0 }, { client_flags: 0x04 }].map(reaches), [true, false, false]);
});
