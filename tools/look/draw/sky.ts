import { mat4 } from 'gl-matrix';
import { texture, WHITE_TEXTURE } from '../assets/textures.ts';
import { clamp, mix, rgb } from './color.ts';
import { placement, product, radians, rectangle } from './geometry.ts';
import { seededRandom } from './random.ts';
import type { View } from './view.ts';

/** The sky is a ceiling this far above the eyes, which the fog hides towards the horizon. */
const CEILING = 16;
const END_SKY = rgb(0x110d18);
const STARS = 800;
const STRIP = 16;

function fillBackground({ surface, camera, atmosphere, world }: View) {
  const { skybox = 'overworld' } = world.level.dimension;
  const axes = camera.facing(camera.position);
  const fogEnd = Math.min(16 * atmosphere.renderDistance, atmosphere.number('sky_fog_end_distance', 512));
  for (let y = 0; y < surface.height; y++) {
    for (let x = 0; x < surface.width; x += STRIP) {
      const [right, up] = [x + STRIP / 2 - surface.width / 2, surface.height / 2 - y];
      const rise = (up * axes[5] - camera.focus * axes[9]) / Math.hypot(right, up, camera.focus);
      const fog = skybox === 'overworld' && rise > 0 ? clamp(CEILING / rise / fogEnd) : 1;
      const color = skybox === 'end' ? END_SKY : mix(atmosphere.sky, atmosphere.fog, fog);
      const start = 3 * (y * surface.width + x);
      for (let at = 0; at < 3 * STRIP; at++) surface.pixels[start + at] = 255 * color[at % 3];
    }
  }
}

function drawHeavens({ surface, camera, atmosphere, world }: View) {
  const day = ((world.level.time + 18_000) % 24_000) / 24_000;
  const angle = 360 * ((2 * day + 0.5 - Math.cos(day * Math.PI) / 2) / 3);
  const draw = (yaw: number, pitch: number, half: number, image = WHITE_TEXTURE, opacity = 1) => {
    const matrix = product(
      camera.matrix,
      placement(camera.position),
      mat4.fromZRotation(mat4.create(), radians(angle)),
      placement({ x: 0, y: 0, z: 0 }, yaw, pitch),
      placement({ x: 0, y: 0, z: 100 }),
    );
    surface.draw(rectangle(-half, half, half, -half, image), matrix, {
      depth: 'none',
      blend: 'add',
      opacity: opacity * (1 - world.level.rain),
    });
  };
  draw(0, -90, 30, texture('environment/celestial/sun'));
  draw(0, 90, 20, texture('environment/celestial/moon/full_moon'));
  const starlight = atmosphere.number('star_brightness', 0);
  const random = seededRandom(1);
  for (let star = 0; starlight > 0 && star < STARS; star++) {
    draw(360 * random(), Math.asin(2 * random() - 1) / radians(1), 0.15 + 0.1 * random(), WHITE_TEXTURE, starlight);
  }
}

export function drawSky(view: View) {
  fillBackground(view);
  if ((view.world.level.dimension.skybox ?? 'overworld') === 'overworld') drawHeavens(view);
}
