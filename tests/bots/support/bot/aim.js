import { FACES } from '../../../conformance/model/predictions.js';

const AXES = ['x', 'y', 'z'];
const RADIANS = Math.PI / 180;

export const pointOf = (coordinate) => Object.fromEntries(AXES.map((axis) => [axis, coordinate(axis)]));

/** Vanilla's angles: yaw 0 faces south (+z) and 90 west, pitch 90 faces down. */
export function anglesTo(from, to) {
  const { x, y, z } = pointOf((axis) => to[axis] - from[axis]);
  return { yaw: Math.atan2(-x, z) / RADIANS, pitch: Math.atan2(-y, Math.hypot(x, z)) / RADIANS };
}

export function directionOf({ yaw, pitch }) {
  const level = Math.cos(pitch * RADIANS);
  return { x: -Math.sin(yaw * RADIANS) * level, y: -Math.sin(pitch * RADIANS), z: Math.cos(yaw * RADIANS) * level };
}

/** The first block within reach for which `stops` holds, with the face and point hit. Blocks count as full cubes. */
export function castRay(from, direction, reach, stops) {
  const block = pointOf((axis) => Math.floor(from[axis]));
  const distanceToEdge = (axis) =>
    (direction[axis] === 0 ? Infinity : (block[axis] + (direction[axis] > 0 ? 1 : 0) - from[axis]) / direction[axis]);
  for (;;) {
    const crossed = AXES.reduce((a, b) => (distanceToEdge(b) < distanceToEdge(a) ? b : a));
    const distance = distanceToEdge(crossed);
    if (distance > reach) return null;
    const step = Math.sign(direction[crossed]);
    block[crossed] += step;
    if (stops(block)) {
      const cursor = pointOf((axis) => from[axis] + direction[axis] * distance - block[axis]);
      return { block, face: FACES.find((face) => face[crossed] === -step).name, cursor };
    }
  }
}
