// Reads the two formats in which minecraft-renderer has its mobs. Both become quads that face north, in blocks.
import { BlockModel, type BlockModelElement } from 'deepslate';
import { mat4, type ReadonlyVec3, vec3 } from 'gl-matrix';
import { type Quad, radians, transformed } from '../draw/geometry.ts';
import { quadsOf } from './block-models.ts';
import type { Texture } from './textures.ts';

type Triple = [number, number, number];

interface Cube {
  origin: Triple;
  size: Triple;
  uv: [number, number];
  inflate?: number;
  mirror?: boolean;
  rotation?: Triple;
  pivot?: Triple;
}

export interface Bone {
  name: string;
  parent?: string;
  pivot?: Triple;
  rotation?: Triple;
  bind_pose_rotation?: Triple;
  mirror?: boolean;
  inflate?: number;
  neverRender?: boolean;
  cubes?: Cube[];
}

export interface Part {
  name: string;
  quads: Quad[];
}

/** Bedrock's x runs the other way. */
export function turn(matrix: mat4, [x, y, z]: ReadonlyVec3 = [0, 0, 0], degrees?: Triple) {
  if (!degrees) return matrix;
  const turned = mat4.translate(mat4.create(), matrix, [-x, y, z]);
  mat4.rotateZ(turned, turned, radians(degrees[2]));
  mat4.rotateY(turned, turned, radians(-degrees[1]));
  mat4.rotateX(turned, turned, radians(-degrees[0]));
  return mat4.translate(turned, turned, [x, -y, -z]);
}

function cubeQuads(cube: Cube, bone: Bone, texture: Texture): Quad[] {
  const {
    origin: [x, y, z],
    size: [w, h, d],
    inflate = bone.inflate ?? 0,
    mirror = bone.mirror,
  } = cube;
  // Bedrock keeps some second layers under the first, where Java has a file for each.
  const [u, v] = [cube.uv[0], cube.uv[1] % texture.height];
  const face = (left: number, top: number, width: number, height: number) => {
    const [from, to] = mirror ? [left + width, left] : [left, left + width];
    const uv = [from / texture.width, top / texture.height, to / texture.width, (top + height) / texture.height];
    return { texture: '#all', uv: uv.map((share) => 16 * share) as [number, number, number, number] };
  };
  const sides = [face(u, v + d, d, h), face(u + d + w, v + d, d, h)];
  const element: BlockModelElement = {
    from: [-x - w, y, z].map((at) => at - inflate),
    to: [-x, y + h, z + d].map((at) => at + inflate),
    faces: {
      east: sides[mirror ? 1 : 0],
      west: sides[mirror ? 0 : 1],
      north: face(u + d, v + d, w, h),
      south: face(u + 2 * d + w, v + d, w, h),
      up: face(u + d + w, v + d, -w, -d),
      down: face(u + d + 2 * w, v, -w, d),
    },
  };
  return quadsOf(
    (atlas) => new BlockModel(undefined, { all: 'all' }, [element]).getMesh(atlas, {}),
    () => texture,
  );
}

/** `pose` turns bones by their names in lower case. */
export function readBones(bones: Bone[], texture: Texture, pose: Record<string, Triple> = {}): Part[] {
  const root = mat4.fromScaling(mat4.create(), [1 / 16, 1 / 16, 1 / 16]);
  const matrixOf = (bone?: Bone): mat4 => {
    if (!bone) return root;
    const parent = bones.find(({ name }) => name.toLowerCase() === bone.parent?.toLowerCase());
    return turn(matrixOf(parent), bone.pivot, pose[bone.name.toLowerCase()] ?? bone.rotation);
  };
  return bones
    .filter(({ neverRender }) => !neverRender)
    .map((bone) => ({
      name: bone.name.toLowerCase(),
      quads: (bone.cubes ?? [])
        .filter(({ uv }) => Array.isArray(uv))
        .flatMap((cube) => {
          const pivot = cube.pivot ?? vec3.scaleAndAdd(vec3.create(), cube.origin, cube.size, 0.5);
          const matrix = turn(turn(matrixOf(bone), bone.pivot, bone.bind_pose_rotation), pivot, cube.rotation);
          return transformed(cubeQuads(cube, bone, texture), matrix);
        }),
    }));
}

/** Wavefront OBJ, as Blockbench writes it. */
export function readObj(source: string, texture: Texture): Part[] {
  const points: number[][] = [];
  const uvs: number[][] = [];
  const parts: Part[] = [];
  for (const [keyword, ...words] of source.split('\n').map((line) => line.trim().split(/\s+/))) {
    if (keyword === 'o') parts.push({ name: words[0].toLowerCase(), quads: [] });
    if (keyword === 'v') points.push(words.map(Number));
    if (keyword === 'vt') uvs.push([Number(words[0]), 1 - Number(words[1])]);
    if (keyword !== 'f' || words.length !== 4) continue;
    const corners = words.map((word) => word.split('/').map((index) => Number(index) - 1));
    parts
      .at(-1)!
      .quads.push({
        points: corners.flatMap(([point]) => points[point]),
        uvs: corners.flatMap(([, uv]) => uvs[uv]),
        texture,
      });
  }
  return parts;
}
