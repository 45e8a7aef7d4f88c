// Filled maps, dialogs and weather.
import assert from 'node:assert/strict';
import test from 'node:test';
import { iconTexture, MAP_SIZE } from '../assets/filled-maps.ts';
import { MISSING_TEXTURE } from '../assets/textures.ts';
import type { Biome } from '../frame.ts';
import { readDialog } from '../play/dialog-reader.ts';
import { ahead, entity, look } from './frames.ts';

const lit = (red: number, green: number, blue: number) => red + green + blue > 0;
const biomes = (more: Partial<Biome>) => [{ temperature: 0.8, downfall: 0.4, effects: {}, ...more }];

test('a held map has north at the top, and its markers in their places', () => {
  const [BRIGHT_WATER, NORMAL_GRASS] = [50, 5];
  const pixels = new Uint8Array(MAP_SIZE ** 2).fill(NORMAL_GRASS).fill(BRIGHT_WATER, 0, MAP_SIZE ** 2 / 2);
  const markers = [{ icon: 'red_x', x: 96, z: 96, yaw: 180, name: null }];
  const { at } = look({ hud: { maps: { main: { pixels, markers }, off: null } } });
  // One pixel of the map is about six of the screen, and its middle is at 960, 486.
  assert.deepEqual(at(765, 291), [64, 64, 255]);
  assert.deepEqual(at(765, 681), [110, 154, 48]);
  const [red, green] = at(1155, 681);
  assert(red > 2 * green);
  for (const icon of ['banner_light_blue', 'village_taiga', 'mansion', 'monument', 'trial_chambers']) {
    assert.notEqual(iconTexture(icon), MISSING_TEXTURE, icon);
  }
});

test('a dialog shows each of its texts', () => {
  const text = (color: string) => ({ text: 'Text', color });
  const dialog = readDialog({
    title: text('#ff0000'),
    body: [{ contents: text('#00ff00') }],
    inputs: [
      {
        type: 'minecraft:single_option',
        label: 'Choice',
        options: [{ display: text('#00ffff') }, { display: text('#0000ff'), initial: 1 }],
      },
    ],
    actions: [{ label: text('#ffff00') }],
    exit_action: { label: text('#ff00ff') },
  });
  const { count } = look({ hud: { dialog } });
  const shows = (color: number) => count((red, green, blue) => ((red << 16) | (green << 8) | blue) === color) > 0;
  assert.deepEqual([0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff].filter(shows).length, 5);
  assert(!shows(0x00ffff));
});

test('rain darkens the sky, and thunder does so only with it', () => {
  const dimension = { min_y: 0, has_skylight: 1, attributes: { 'visual/fog_color': '#c0d8ff' } };
  const blueOf = (rain: number, thunder: number) =>
    look({ level: { dimension, biomes: biomes({ has_precipitation: 0 }), rain, thunder } }).at(100, 600)[2];
  const [clear, dry, rainy, stormy] = [blueOf(0, 0), blueOf(0, 1), blueOf(1, 0), blueOf(1, 1)];
  assert(clear === dry && clear > rainy && rainy > stormy, `${[clear, dry, rainy, stormy]}`);
});

test("rain, lightning and a biome's particles show against a black sky", () => {
  assert(look({ level: { rain: 1 } }).count(lit) > 0);
  assert.equal(look({ level: { rain: 1, biomes: biomes({ has_precipitation: 0 }) } }).count(lit), 0);
  const bolt = look({ entities: [entity('lightning_bolt', ahead(40))] });
  assert(lit(...(bolt.at(960, 539) as [number, number, number])));
  assert.deepEqual(bolt.facts.standIns, []);
  const ash = [{ particle: { type: 'minecraft:white_ash' }, probability: 0.1 }] as never;
  const ashen = look({ level: { biomes: biomes({ attributes: { 'minecraft:visual/ambient_particles': ash } }) } });
  assert(ashen.count(lit) > 0);
  assert.equal(ashen.facts.particles.alive, 0);
});
