// The colours of the sky, the fog and the light, from the attributes of the dimension, the biome, the time and the weather.
import type { Attribute, Point, Timeline } from '../frame.ts';
import { clamp, dimmed, mix, type Rgb, rgb, times } from './color.ts';
import type { World } from './world.ts';

/** The game's default, in chunks. */
const RENDER_DISTANCE = 12;
/** The default of the brightness slider. */
const GAMMA = 0.5;

/** Numbers are held as grays, so that one rule serves both kinds of attribute. */
type Reader = (value: number | string) => Rgb;
const asGray: Reader = (value) => [Number(value), Number(value), Number(value)];

function modified(value: Rgb, modifier: string | undefined, by: Rgb): Rgb {
  if (modifier === 'multiply') return times(value, by);
  return modifier === 'maximum' && value[0] > by[0] ? value : by;
}

function sample(
  keyframes: NonNullable<Timeline['tracks']>[string]['keyframes'],
  period: number,
  time: number,
  read: Reader,
) {
  const tick = time % period;
  const index = keyframes.findLastIndex(({ ticks }) => ticks <= tick);
  const [before, after] = [keyframes.at(index)!, keyframes[(index + 1) % keyframes.length]];
  const since = (ticks: number) => (ticks - before.ticks + period) % period;
  return mix(read(before.value), read(after.value), since(tick) / (since(after.ticks) || period));
}

/** Takes a colour towards a gray that has `brightness` times its own. */
function grayed(color: Rgb, brightness: number, share: number) {
  return mix(color, asGray(brightness * (0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2])), 0.75 * share);
}

interface AmbientParticles {
  particle: { type: string };
  probability: number;
}

export class Atmosphere {
  /** In chunks. */
  readonly renderDistance: number;
  readonly sky: Rgb;
  readonly fog: Rgb;
  /** By the light of `World.lightAt`. */
  readonly lightmap: Rgb[];
  readonly #world: World;
  readonly #eyes: Point;
  readonly #fogStart: number;
  readonly #fogEnd: number;

  constructor(world: World, eyes: Point) {
    this.#world = world;
    this.#eyes = eyes;
    this.renderDistance = Math.min(RENDER_DISTANCE, world.level.viewDistance);
    // Thunder counts only as far as it rains.
    const [rain, thunder] = [world.level.rain, world.level.rain * world.level.thunder];
    this.sky = grayed(grayed(this.#attribute('sky_color', 0, rgb), 0.6, rain), 0.2, thunder);
    const hasSky = (world.level.dimension.skybox ?? 'overworld') === 'overworld';
    const towardsSky = 1 - (0.25 + (0.75 * this.renderDistance) / 32) ** 0.25;
    const gloom = dimmed([1 - 0.5 * rain, 1 - 0.5 * rain, 1 - 0.4 * rain], 1 - 0.5 * thunder);
    this.fog = mix(times(this.#attribute('fog_color', 0, rgb), gloom), this.sky, hasSky ? towardsSky : 0);
    this.#fogStart = this.number('fog_start_distance', 0);
    this.#fogEnd = this.number('fog_end_distance', 1024);
    this.lightmap = this.#makeLightmap((1 - 0.3 * rain) * (1 - 0.3 * thunder));
  }

  get ambientParticles() {
    return (this.#settings('ambient_particles').at(-1) ?? []) as unknown as AmbientParticles[];
  }

  number(name: string, fallback: number) {
    return this.#attribute(name, fallback, asGray)[0];
  }

  /** How much of a thing's colour the fog takes: that of the place, or that at the edge of the render distance. */
  fogAt(x: number, y: number, z: number) {
    const [across, up] = [Math.sqrt((x - this.#eyes.x) ** 2 + (z - this.#eyes.z) ** 2), Math.abs(y - this.#eyes.y)];
    const edge = 16 * this.renderDistance;
    const fade = clamp(edge / 10, 4, 64);
    const ofPlace = (Math.sqrt(across ** 2 + up ** 2) - this.#fogStart) / (this.#fogEnd - this.#fogStart);
    return clamp(Math.max(ofPlace, (Math.max(across, up) - edge + fade) / fade));
  }

  /** What the dimension sets, then what the biome at the eyes does. */
  #settings(name: string): Attribute[] {
    const { x, y, z } = this.#eyes;
    const biome = this.#world.biomeAt(Math.floor(x), Math.floor(y), Math.floor(z));
    return [this.#world.level.dimension, biome]
      .map(({ attributes }) => attributes?.[`minecraft:visual/${name}`] ?? attributes?.[`visual/${name}`])
      .filter((set) => set !== undefined);
  }

  #attribute(name: string, fallback: number, read: Reader) {
    const { timelines, time } = this.#world.level;
    let value = read(fallback);
    for (const set of this.#settings(name)) {
      value = typeof set === 'object' ? modified(value, set.modifier, read(set.argument)) : read(set);
    }
    for (const { tracks, period_ticks: period = Infinity } of timelines) {
      const track = tracks?.[`minecraft:visual/${name}`];
      if (track) value = modified(value, track.modifier, sample(track.keyframes, period, time, read));
    }
    return value;
  }

  /** `clearness` is the share of the sky's light that the weather lets through. */
  #makeLightmap(clearness: number) {
    const ambient = this.#attribute('ambient_light_color', 0, rgb);
    const sky = dimmed(
      this.#attribute('sky_light_color', 0xffffff, rgb),
      clearness * this.number('sky_light_factor', 1),
    );
    const torch = this.#attribute('block_light_tint', 0xffd88c, rgb);
    const brightness = (level: number) => level / (60 - 3 * level);
    return Array.from({ length: 256 }, (_, light): Rgb => {
      const [skyLevel, blockLevel] = [light >> 4, light & 15];
      const block = dimmed(mix(torch, [1, 1, 1], 0.9 * ((2 * blockLevel) / 15 - 1) ** 2), 1.4 * brightness(blockLevel));
      const [red, green, blue] = ambient.map((base, channel) =>
        clamp(base + sky[channel] * brightness(skyLevel) + block[channel]),
      );
      const most = Math.max(red, green, blue, 1e-6);
      return dimmed([red, green, blue], 1 - GAMMA + (GAMMA * (1 - (1 - most) ** 4)) / most);
    });
  }
}
