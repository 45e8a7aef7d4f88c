// Which model and texture each mob has.
import { existsSync, readFileSync } from 'node:fs';
import { mat4, quat } from 'gl-matrix';
import { rectangle, transformed } from '../draw/geometry.ts';
import { memoize } from '../memoize.ts';
import { mobPath, readJson } from './files.ts';
import { type Bone, type Part, readBones, readObj } from './mob-formats.ts';
import { SKETCHES } from './sketched-mobs.ts';
import { findTexture, Texture, texture } from './textures.ts';

interface Described {
  textures?: Record<string, string>;
  geometry?: Record<string, { bones?: Bone[] }>;
}

interface Look {
  /** Another mob's model. */
  like?: string;
  /** Under `entity/`. */
  skin?: string;
  /** How much larger than its model the game draws it. */
  scale?: number;
  /** In blocks, where the model does not stand at the entity's feet. */
  lift?: number;
  /** Further geometry, with the texture of each. */
  layers?: Record<string, string>;
  pose?: Record<string, [number, number, number]>;
  /** Parts that show only in states which the tool does not draw. */
  without?: RegExp;
}

const REACHING: Look['pose'] = { leftarm: [-80, 0, 0], rightarm: [-80, 0, 0] };
const ILLAGER = /^(left|right)arm$/;
const HORSE = { like: 'horse', without: /saddle|bag|muleear/ };
const DONKEY = { like: 'horse', without: /saddle|bag|^ear/ };
const PLAYER = { like: 'zombie', skin: 'player/wide/steve', scale: 0.9375 };

const LOOKS: Record<string, Look> = {
  armor_stand: { skin: 'armorstand/armorstand', without: /^hat$/ },
  bat: { scale: 0.5 },
  bogged: { like: 'skeleton', skin: 'skeleton/bogged' },
  camel_husk: { like: 'camel', skin: 'camel/camel_husk' },
  cave_spider: { like: 'spider', skin: 'spider/cave_spider', scale: 0.7 },
  cow: { skin: 'cow/cow_temperate' },
  donkey: { ...DONKEY, skin: 'horse/donkey', scale: 0.87 },
  drowned: { pose: REACHING },
  elder_guardian: { like: 'guardian', skin: 'guardian/guardian_elder', scale: 2.35 },
  evoker: { without: ILLAGER, scale: 0.9375 },
  ghast: { scale: 4.5 },
  giant: { like: 'zombie', pose: REACHING, scale: 6 },
  glow_squid: { like: 'squid', skin: 'squid/glow_squid' },
  happy_ghast: { like: 'ghast', scale: 4 },
  horse: { ...HORSE, scale: 1.1 },
  husk: { pose: REACHING, scale: 1.0625 },
  illusioner: { like: 'evoker', skin: 'illager/illusioner', without: ILLAGER, scale: 0.9375 },
  llama: { without: /chest/ },
  mannequin: PLAYER,
  mooshroom: { skin: 'cow/mooshroom_red' },
  mule: { ...DONKEY, skin: 'horse/mule', scale: 0.92 },
  ocelot: { like: 'cat', skin: 'cat/ocelot' },
  parched: { like: 'skeleton', skin: 'skeleton/parched' },
  phantom: { lift: -1.3125 },
  pig: { skin: 'pig/pig_temperate' },
  piglin_brute: { like: 'piglin', skin: 'piglin/piglin_brute' },
  player: PLAYER,
  polar_bear: { scale: 1.2 },
  rabbit: { scale: 0.6 },
  sheep: { layers: { wool: 'sheep/sheep_wool' } },
  skeleton_horse: { ...HORSE, skin: 'horse/horse_skeleton' },
  slime: { layers: { armor: 'slime/slime' } },
  stray: { layers: { overlay: 'skeleton/stray_overlay' } },
  trader_llama: { like: 'llama', without: /chest/ },
  villager: { scale: 0.9375 },
  vindicator: { without: ILLAGER, scale: 0.9375 },
  wither: { scale: 2 },
  wither_skeleton: { scale: 1.2 },
  zombie: { pose: REACHING },
  zombie_horse: { ...HORSE, skin: 'horse/horse_zombie' },
  zombified_piglin: { like: 'piglin', skin: 'piglin/zombified_piglin' },
};

const described = readJson<Record<string, Described>>(mobPath('entities.json'));
const embedded = readJson<Record<string, string>>(mobPath('externalTextures.json'));

const fromDataUrl = (url: string) => Texture.fromPng(Buffer.from(url.split(',')[1], 'base64'));

/** Two crossed planes. */
function arrowParts(): Part[] {
  const side = rectangle(0.45, 0.14, -0.45, -0.14, texture('entity/projectiles/arrow'), [0, 0, 16 / 32, 5 / 32]);
  const turned = (degrees: number) => mat4.fromQuat(mat4.create(), quat.fromEuler(quat.create(), degrees, -90, 0));
  return [{ name: 'shaft', quads: [45, -45].flatMap((degrees) => transformed([side], turned(degrees))) }];
}

function partsOf(type: string, { like = type, skin, layers = {}, pose }: Look): Part[] {
  if (type in SKETCHES) return readBones(SKETCHES[type], texture(`entity/${type}/${type}`));
  if (type.endsWith('arrow')) return arrowParts();
  const obj = mobPath(`models/${like}.obj`);
  const own = skin ? texture(`entity/${skin}`) : null;
  // The OBJ files come with the textures that they were made for.
  if (existsSync(obj)) return readObj(readFileSync(obj, 'utf8'), own ?? fromDataUrl(embedded[like]));
  const { geometry, textures } = described[like] ?? {};
  const path = Object.values(textures ?? {})[0] ?? '';
  const found =
    own ??
    (path.startsWith('data:')
      ? fromDataUrl(path)
      : (findTexture(path.replace('textures/', '')) ?? findTexture(`entity/${type}/${type}`)));
  if (!geometry || !found) return [];
  const bonesOf = (name: string) => geometry[name]?.bones ?? [];
  return [
    ...readBones(bonesOf(Object.keys(geometry)[0]), found, pose),
    ...Object.entries(layers).flatMap(([layer, file]) =>
      readBones(bonesOf(layer), texture(`entity/${file}`), pose).map((part) => ({ ...part, name: layer })),
    ),
  ];
}

/** No parts for a type that has no model. */
export const mobModel = memoize((type: string) => {
  const look = LOOKS[type] ?? {};
  return {
    parts: partsOf(type, look).filter(({ name }) => !look.without?.test(name)),
    scale: look.scale ?? 1,
    lift: look.lift ?? 0,
  };
});

const ARMOR_PARTS: Record<string, RegExp> = { head: /^head$/, chest: /body|arm/, legs: /leg/, feet: /leg/ };

/** A piece of armor on a body of a player's build. Null for an item that is none. */
export function armorModel(slot: string, item: string): Part[] | null {
  const material = /^(\w+)_(helmet|chestplate|leggings|boots)$/.exec(item)?.[1].replace('golden', 'gold');
  const found = findTexture(`entity/equipment/humanoid${slot === 'legs' ? '_leggings' : ''}/${material}`);
  if (!found || !ARMOR_PARTS[slot]) return null;
  const bones = described.zombie.geometry!.default.bones!.map((bone) => ({
    ...bone,
    inflate: slot === 'legs' ? 0.5 : 1,
  }));
  return readBones(bones, found).filter(({ name }) => ARMOR_PARTS[slot].test(name));
}
