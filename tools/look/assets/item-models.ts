// Items as quads round the origin, one block wide.
import { mat4 } from 'gl-matrix';
import { type Quad, rectangle, transformed } from '../draw/geometry.ts';
import type { Item } from '../frame.ts';
import { memoize } from '../memoize.ts';
import { blockQuads, findModel, quadsOf } from './block-models.ts';
import { assetPath, readJson } from './files.ts';
import { findTexture, MISSING_TEXTURE, type Texture } from './textures.ts';

export interface ItemModel {
  quads: Quad[];
  flat: boolean;
}

const listed = new Map(
  readJson<{ name: string; texture: string | null }[]>(assetPath('items_textures.json')).map(({ name, texture }) => [
    name,
    texture?.replace(/^minecraft:/, '').replace(/^(block|item)s\//, '$1/'),
  ]),
);

/** Blocks that are held as their texture. */
const FLAT_BLOCKS = /(torch|rail|_pane|_bars|ladder|lever|vine|lily_pad|lichen|tripwire_hook)$/;
export const CENTRED = mat4.fromTranslation(mat4.create(), [-0.5, -0.5, -0.5]);
const LEAF_GREEN = [0.28, 0.71, 0.09] as const;

function blockModel(type: string) {
  const model = findModel(`${type}_inventory`) ?? findModel(type);
  const own =
    model && quadsOf((atlas) => model.getMesh(atlas, {}, /leaves|grass/.test(type) ? [...LEAF_GREEN] : undefined));
  const sixteenth = mat4.fromScaling(mat4.create(), [1 / 16, 1 / 16, 1 / 16]);
  return own?.length
    ? transformed(own, sixteenth)
    : blockQuads({ name: type, properties: { facing: 'north', rotation: '8' } });
}

/** A sprite is one pixel thick. A slice along each row and column of it makes its edges. */
function extruded(texture: Texture): Quad[] {
  const half = 1 / 32;
  const face = rectangle(-0.5, 0.5, 0.5, -0.5, texture);
  const slices = Array.from({ length: 16 }, (_, index) => {
    const [at, along] = [index / 16 - 0.5, (index + 0.5) / 16];
    return [at, at + 1 / 16].flatMap((x) => [
      {
        texture,
        points: [x, -0.5, half, x, -0.5, -half, x, 0.5, -half, x, 0.5, half],
        uvs: [along, 1, along, 1, along, 0, along, 0],
      },
      {
        texture,
        points: [-0.5, -x, half, 0.5, -x, half, 0.5, -x, -half, -0.5, -x, -half],
        uvs: [0, along, 1, along, 1, along, 0, along],
      },
    ]);
  });
  const moved = (z: number) => transformed([face], mat4.fromTranslation(mat4.create(), [0, 0, z]));
  return [...moved(half), ...moved(-half), ...slices.flat()];
}

const modelOf = memoize((type: string): ItemModel => {
  if (type === 'air') return { quads: [], flat: true };
  const sprite = ['', '_00', '_standby'].map((suffix) => findTexture(`item/${type}${suffix}`)).find(Boolean);
  const quads = sprite || FLAT_BLOCKS.test(type) ? [] : blockModel(type);
  // A plant's crossed planes have four faces.
  if (quads.length > 4) return { quads: transformed(quads, CENTRED), flat: false };
  const texture = sprite ?? findTexture(listed.get(type) ?? '') ?? quads[0]?.texture ?? MISSING_TEXTURE;
  return { quads: extruded(texture), flat: true };
});

export function itemModel({ type, components }: Pick<Item, 'type' | 'components'>): ItemModel {
  return modelOf(typeof components.item_model === 'string' ? components.item_model.replace(/^minecraft:/, '') : type);
}
