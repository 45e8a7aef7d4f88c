// Rain, snow, lightning and the particles of the air. All their figures are estimates.
import { texture, WHITE_TEXTURE } from '../assets/textures.ts';
import type { Burst, Entity } from '../frame.ts';
import { clamp, rgb } from './color.ts';
import { placement, pointOf, product, radians, rectangle } from './geometry.ts';
import { drawParticles } from './particles.ts';
import { seededRandom } from './random.ts';
import type { View } from './view.ts';

/** Rain falls within this many blocks of the eyes. */
const REACH = 10;
const SNOWS_BELOW = 0.15;
const [BOLT_STEPS, BOLT_STEP] = [16, 8];
/** Each tick, so many blocks are tried at each of the spreads. */
const [TRIES, SPREADS, AMBIENT_TICKS] = [667, [6.5, 13], 40];

function drawFall(view: View, x: number, z: number, shift: number) {
  const { camera, world, surface } = view;
  const [across, along] = [x + 0.5 - camera.position.x, z + 0.5 - camera.position.z];
  const top = Math.floor(camera.position.y) + REACH;
  const biome = world.biomeAt(x, top, z);
  const opacity = world.level.rain * clamp(1 - (across ** 2 + along ** 2) / REACH ** 2 / 2);
  if (biome.has_precipitation === 0 || Math.hypot(across, along) < 1) return;
  const image = texture(`environment/${biome.temperature < SNOWS_BELOW ? 'snow' : 'rain'}`);
  const isOpen = (y: number) => world.stateAt(x, y, z) === 0 && world.lightAt(x, y, z) >> 4 === 15;
  for (let y = top; y > top - 2 * REACH && isOpen(y); y--) {
    const place = { x: x + 0.5, y, z: z + 0.5 };
    // The texture is four blocks high.
    const part = ((shift - y) & 3) / 4;
    const matrix = product(camera.matrix, placement(place, -Math.atan2(across, along) / radians(1)));
    const sheet = rectangle(-0.5, 1, 0.5, 0, image, [0, part, 1, part + 0.25]);
    view.later(place, () => surface.draw(sheet, matrix, { ...view.paintAt(place), opacity, depth: 'test' }));
  }
}

export function drawPrecipitation(view: View) {
  if (view.world.level.rain === 0) return;
  const { x, z } = pointOf((axis) => Math.floor(view.camera.position[axis]));
  const random = seededRandom(1);
  for (let dx = -REACH; dx <= REACH; dx++) {
    for (let dz = -REACH; dz <= REACH; dz++) drawFall(view, x + dx, z + dz, Math.floor(4 * random()));
  }
}

export function drawLightning(view: View, { id, position }: Entity) {
  const matrix = product(view.camera.matrix, placement(position, view.camera.yaw - 180));
  const random = seededRandom(id);
  for (let step = 0, x = 0; step < BOLT_STEPS; step++) {
    const lean = BOLT_STEP * (random() - 0.5);
    for (const half of [0.1, 0.3, 0.6]) {
      const piece = rectangle(x - half, BOLT_STEP * (step + 1), x + half, BOLT_STEP * step, WHITE_TEXTURE);
      for (const upperCorner of [6, 9]) piece.points[upperCorner] += lean;
      const paint = { color: rgb(0xe0e0ff), opacity: 0.4, blend: 'add', depth: 'test' } as const;
      view.later(position, () => view.surface.draw(piece, matrix, paint));
    }
    x += lean;
  }
}

/** They are not among the measured particles, which are those that the server sends. */
export function drawAmbientParticles(view: View) {
  const { position } = view.camera;
  const bursts = view.atmosphere.ambientParticles.flatMap(({ particle, probability }) =>
    SPREADS.flatMap((spread) =>
      Array.from({ length: AMBIENT_TICKS }, (_, age): Burst => {
        const count = Math.round(TRIES * probability * (age + 1)) - Math.round(TRIES * probability * age);
        const [name, offset] = [particle.type.replace('minecraft:', ''), pointOf(() => spread)];
        return { name, data: null, position, offset, speed: 0, count, forced: false, seenFrom: position, age };
      }),
    ),
  );
  drawParticles(
    view,
    bursts.filter(({ count }) => count > 0),
  );
}
