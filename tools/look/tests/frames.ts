// Small frames, seen from the origin towards the north.
import { gameData } from '../assets/game-data.ts';
import { drawPicture } from '../draw/picture.ts';
import { factsOf } from '../facts.ts';
import type { Burst, Entity, Frame, Hud, Level, Point } from '../frame.ts';
import { textFrom } from '../play/harness.ts';

export const EYES = { x: 0, y: 0, z: 0 };
export const ahead = (blocks: number, x = 0, y = 0): Point => ({ x, y, z: -blocks });

let lastId = 0;

export function entity(type: string, position: Point, more: Partial<Entity> = {}): Entity {
  const { width, height } = gameData.entitiesByName[type];
  return {
    id: ++lastId,
    type,
    position,
    width,
    height,
    yaw: 0,
    pitch: 0,
    headYaw: 0,
    scale: 1,
    living: !type.endsWith('_display'),
    metadata: {},
    equipment: {},
    name: null,
    glow: null,
    hurt: false,
    deadFor: null,
    moving: true,
    ...more,
  };
}

/** An invisible marker, as a line of a label is. */
export function label(text: string, position: Point) {
  const metadata = { shared_flags: 0x20, client_flags: 0x10, custom_name_visible: true };
  return entity('armor_stand', position, { name: textFrom(text), metadata });
}

/** Two blocks square, across the middle of the picture. */
export function wall(blocks: number, name = 'white_concrete') {
  const metadata = { block_state: { name, properties: {} }, scale: { x: 2, y: 2, z: 0.1 } };
  return entity('block_display', ahead(blocks, -1, -1), { metadata });
}

export function dust(position: Point, more: Partial<Burst> = {}): Burst {
  const data = { color: 0xff0000, scale: 1 };
  return {
    name: 'dust',
    data,
    position,
    offset: EYES,
    speed: 0,
    count: 10,
    forced: false,
    seenFrom: EYES,
    age: 0,
    ...more,
  };
}

const LEVEL: Level = {
  chunks: [],
  blockState: () => ({ name: 'air', properties: {} }),
  dimension: { min_y: 0, has_skylight: 1, skybox: 'none' },
  biomes: [{ temperature: 0.8, downfall: 0.4, effects: {} }],
  timelines: [],
  time: 6000,
  rain: 0,
  thunder: 0,
  viewDistance: 8,
};

const HUD: Hud = {
  gameMode: 'creative',
  ownEyes: true,
  health: 20,
  food: 20,
  experience: { progress: 0, level: 0 },
  inventory: Array(36).fill(null),
  heldSlot: 0,
  heldName: null,
  maps: { main: null, off: null },
  sidebar: null,
  bossBars: [],
  actionBar: null,
  title: null,
  subtitle: null,
  chat: [],
  menu: null,
  dialog: null,
  hover: null,
  warning: 0,
};

/** The background is black. */
export function look(parts: Partial<Omit<Frame, 'level' | 'hud'>> & { level?: Partial<Level>; hud?: Partial<Hud> }) {
  const frame: Frame = {
    eyes: { position: EYES, yaw: 180, pitch: 0 },
    flying: false,
    entities: [],
    bursts: [],
    bytesPerSecond: 0,
    pack: null,
    ...parts,
    level: { ...LEVEL, ...parts.level },
    hud: { ...HUD, ...parts.hud },
  };
  const picture = drawPicture(frame, { guiScale: 3, hud: Boolean(parts.hud) });
  const { pixels, width } = picture.surface;
  const count = (matches: (red: number, green: number, blue: number) => boolean) => {
    let found = 0;
    for (let at = 0; at < pixels.length; at += 3) if (matches(pixels[at], pixels[at + 1], pixels[at + 2])) found++;
    return found;
  };
  const at = (x: number, y: number) => [...pixels.subarray(3 * (y * width + x), 3 * (y * width + x + 1))];
  return { facts: factsOf(frame, picture), count, at };
}
