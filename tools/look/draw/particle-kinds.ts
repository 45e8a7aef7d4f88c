// How each kind of particle looks and moves. The sizes and motions are estimates.

export interface Kind {
  /** Under `particle/`. With `frames`, a number follows, which counts down over its life unless `forwards`. */
  sprite: string;
  frames?: number;
  forwards?: boolean;
  /** The least and the most ticks. */
  life: [number, number];
  /** Times the usual width, which is from 0.2 to 0.4 blocks. */
  size?: number;
  color?: number;
  /** The share of the packet's speed that it takes. */
  speed?: number;
  /** The share of its speed that it keeps each tick. */
  drag?: number;
  /** What it adds to its upward speed each tick. */
  lift?: number;
  /** How fast it drifts off by itself, in blocks a tick. */
  drift?: number;
  /** Whether it is as bright in the dark. */
  lit?: boolean;
}

const puff = { sprite: 'generic', frames: 8 };
const dust: Kind = { ...puff, life: [8, 40], size: 0.75, speed: 0.01, drag: 0.96, drift: 0.01 };
const smoke: Kind = { ...puff, life: [8, 40], size: 0.75, color: 0x303030, drag: 0.96, lift: 0.004, drift: 0.01 };
const flame: Kind = { sprite: 'flame', life: [12, 44], size: 0.85, drag: 0.96, lit: true };
const crit: Kind = {
  sprite: 'critical_hit',
  life: [4, 10],
  size: 0.75,
  color: 0xc0a880,
  speed: 0.4,
  drag: 0.7,
  lift: -0.02,
};
const spell: Kind = { sprite: 'effect', frames: 8, life: [8, 40], size: 0.75, drag: 0.96, lift: 0.004, drift: 0.02 };
const glow: Kind = { sprite: 'glow', life: [10, 40], size: 0.75, speed: 0.01, drag: 0.96, lit: true };
const glitter: Kind = {
  sprite: 'glitter',
  frames: 8,
  life: [60, 72],
  size: 0.75,
  drag: 0.91,
  lift: -0.0005,
  lit: true,
};
const glint: Kind = { sprite: 'glint', life: [20, 100], size: 0.8, speed: 0.02, drag: 0.99 };
const debris: Kind = { sprite: 'generic_7', life: [4, 40], size: 0.5, speed: 0.4, lift: -0.04, drift: 0.12 };
const blast: Kind = { sprite: 'explosion', frames: 16, forwards: true, life: [6, 9], size: 13, speed: 0, lit: true };
const drop: Kind = { sprite: 'drip_fall', life: [20, 80], color: 0x3350ff, lift: -0.02 };
const spore: Kind = { sprite: 'generic_0', life: [20, 100], size: 0.6, drag: 1, drift: 0.01 };
const mood: Kind = { sprite: 'heart', life: [16, 16], size: 1.5, speed: 0, drag: 0.86, lift: 0.014 };

export const KINDS: Record<string, Kind> = {
  angry_villager: { ...mood, sprite: 'angry' },
  ash: { ...smoke, sprite: 'generic_0', frames: undefined, life: [20, 100], lift: -0.004 },
  block: debris,
  block_crumble: debris,
  block_marker: { ...debris, life: [80, 80], size: 3.3, speed: 0, lift: 0, drift: 0 },
  bubble: { sprite: 'bubble', life: [1, 1] },
  campfire_cosy_smoke: { sprite: 'big_smoke_3', life: [80, 130], size: 3, drag: 1 },
  cloud: { ...puff, life: [18, 66], size: 1.9, drag: 0.96 },
  composter: { ...glint, life: [3, 7] },
  copper_fire_flame: { ...flame, sprite: 'copper_fire_flame' },
  crimson_spore: { ...spore, color: 0xe66680 },
  crit,
  damage_indicator: { ...crit, sprite: 'damage', life: [20, 20], color: 0xc0c0c0 },
  dragon_breath: { ...puff, life: [20, 100], size: 0.75, color: 0xcc00ec, drag: 0.96 },
  dripping_lava: { ...drop, color: 0xff7014, lit: true },
  dripping_water: drop,
  dust,
  dust_color_transition: dust,
  dust_pillar: debris,
  effect: spell,
  electric_spark: { ...glow, life: [2, 3], color: 0xffe6ff, speed: 0.25 },
  enchant: { sprite: 'sga_a', life: [30, 40], size: 0.3, color: 0xd0d0ff, speed: 0 },
  enchanted_hit: { ...crit, sprite: 'enchanted_hit', color: 0x40a0c0 },
  end_rod: glitter,
  entity_effect: spell,
  explosion: blast,
  explosion_emitter: { ...blast, life: [14, 17], size: 35 },
  falling_dust: { ...debris, life: [30, 140], size: 0.67, lift: -0.003, drift: 0 },
  falling_lava: { ...drop, color: 0xff7014, lit: true },
  falling_water: drop,
  firework: { ...glitter, sprite: 'spark', life: [48, 60], lift: -0.004 },
  flame,
  flash: { sprite: 'flash', life: [4, 4], size: 12, speed: 0, lit: true },
  glow: { ...glow, color: 0x66ffcc },
  gust: { ...blast, sprite: 'gust', frames: 12, life: [12, 15], size: 6.7 },
  happy_villager: glint,
  heart: mood,
  instant_effect: { ...spell, sprite: 'spell' },
  item: debris,
  item_slime: { ...debris, color: 0x7ebf6e },
  item_snowball: debris,
  large_smoke: { ...smoke, life: [20, 100], size: 1.9 },
  lava: { sprite: 'lava', life: [16, 80], size: 1.2, speed: 0, lift: -0.03, drift: 0.2, lit: true },
  note: { ...mood, sprite: 'note', life: [6, 6], color: 0x5ad000 },
  poof: { ...puff, life: [18, 82], size: 1.5, color: 0xd9d9d9, drag: 0.9, lift: 0.004, drift: 0.04 },
  portal: { ...puff, life: [40, 50], size: 0.4, color: 0xb040d0, speed: 0, lit: true },
  reverse_portal: { ...puff, life: [60, 62], size: 0.6, color: 0xb040d0, lit: true },
  scrape: { ...glow, color: 0x5aa894 },
  sculk_soul: { sprite: 'sculk_soul', frames: 11, forwards: true, life: [12, 44], size: 1.5, drag: 0.96, lit: true },
  small_flame: { ...flame, size: 0.43 },
  smoke,
  snowflake: { ...puff, life: [18, 82], color: 0xecf6ff, drag: 0.92, lift: -0.009, drift: 0.04 },
  sonic_boom: { ...blast, sprite: 'sonic_boom', life: [16, 16], size: 10 },
  soul: { sprite: 'soul', frames: 11, forwards: true, life: [12, 44], size: 1.5, drag: 0.96 },
  soul_fire_flame: { ...flame, sprite: 'soul_fire_flame' },
  splash: { sprite: 'splash_0', life: [8, 40], lift: -0.04, drift: 0.1 },
  spore_blossom_air: { ...spore, sprite: 'drip_fall', color: 0x528038 },
  sweep_attack: { ...blast, sprite: 'sweep', frames: 8, life: [4, 4], size: 6.7 },
  totem_of_undying: { ...glitter, color: 0x90e030, drag: 0.6, lift: -0.05 },
  trail: { sprite: 'generic_0', life: [1, 1], size: 1.73, speed: 0, lit: true },
  warped_spore: { ...spore, color: 0x1a1a4d },
  wax_off: { ...glow, color: 0xffe6ff },
  wax_on: { ...glow, color: 0xe88c14 },
  white_ash: { ...smoke, sprite: 'generic_0', frames: undefined, life: [20, 100], color: 0xbab1c2, lift: -0.0005 },
  white_smoke: { ...smoke, color: 0xbab1c2 },
  witch: { ...spell, sprite: 'spell', color: 0x9900a0 },
};

export const UNKNOWN_KIND: Kind = { ...puff, life: [8, 40] };
