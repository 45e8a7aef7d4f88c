// The quads of item frames and paintings, in the world.
import { mat4 } from 'gl-matrix';
import { findModel, quadsOf } from '../assets/block-models.ts';
import { mapTexture } from '../assets/filled-maps.ts';
import { CENTRED, itemModel } from '../assets/item-models.ts';
import { texture } from '../assets/textures.ts';
import type { Entity } from '../frame.ts';
import { FLAGS, hasFlag } from './entity-size.ts';
import { placement, pointOf, product, type Quad, radians, rectangle, transformed } from './geometry.ts';

/** The yaw and the pitch of down, up, north, south, west and east. */
const FACINGS = [
  [0, 90],
  [0, -90],
  [180, 0],
  [0, 0],
  [90, 0],
  [270, 0],
];
const SOUTH = 3;
const ORIGIN = { x: 0, y: 0, z: 0 };
const PIXEL = 1 / 16;

export const hangs = ({ type }: Entity) => /^(painting|(glow_)?item_frame)$/.test(type);

/** A side of an even number of blocks reaches further up, or further right. */
function paintingQuads(name: string): Quad[] {
  const canvas = texture(`painting/${name}`);
  const [width, height] = [canvas.width * PIXEL, canvas.height * PIXEL];
  const [left, bottom] = [width, height].map((side) => 0.5 - Math.ceil(side / 2));
  const face = rectangle(left, bottom + height, left + width, bottom, canvas);
  return transformed([face], placement({ ...ORIGIN, z: PIXEL - 0.5 }));
}

function frameQuads(entity: Entity): Quad[] {
  const { item, rotation = 0 } = entity.metadata;
  const hidden = hasFlag(entity, FLAGS.invisible);
  const turned = (degrees: number, scale: number) => {
    const matrix = placement({ ...ORIGIN, z: (hidden ? 0 : PIXEL) - 0.49 }, 0, 0, scale);
    return mat4.rotateZ(matrix, matrix, radians(-degrees));
  };
  const model = findModel(entity.map ? `${entity.type}_map` : entity.type)!;
  const wood = hidden ? [] : quadsOf((atlas) => model.getMesh(atlas, {}));
  const frame = transformed(wood, product(placement(ORIGIN, 180), CENTRED, placement(ORIGIN, 0, 0, PIXEL)));
  if (entity.map) {
    return [
      ...frame,
      ...transformed([rectangle(-0.5, 0.5, 0.5, -0.5, mapTexture(entity.map))], turned(90 * rotation, 1)),
    ];
  }
  if (!item) return frame;
  const { quads, flat } = itemModel(item);
  return [
    ...frame,
    ...transformed(quads, product(turned(45 * rotation, 0.5), placement(ORIGIN, flat ? 0 : 180, 0, flat ? 1 : 0.5))),
  ];
}

export function hangingQuads(entity: Entity): Quad[] {
  const [yaw, pitch] = FACINGS[entity.metadata.direction ?? SOUTH];
  const middle = pointOf((axis) => Math.floor(entity.position[axis]) + 0.5);
  const quads = entity.type === 'painting' ? paintingQuads(entity.painting ?? 'alban') : frameQuads(entity);
  return transformed(quads, placement(middle, yaw, pitch));
}
