import { mat4 } from 'gl-matrix';
import { texture } from '../assets/textures.ts';
import type { Entity } from '../frame.ts';
import { type Rgb, rgb } from './color.ts';
import { displayQuads, drawTextDisplay, lightOverride } from './displays.ts';
import { boxOf, drawnWithin, FLAGS, hasFlag, isDisplay } from './entity-size.ts';
import { distance, placement, product, type Quad, raised, rectangle } from './geometry.ts';
import { mobQuads } from './mobs.ts';
import { drawNameTag, type NameTag } from './name-tags.ts';
import { FULL_LIGHT, type View } from './view.ts';
import { drawLightning } from './weather.ts';

const HURT_RED = 0.3;
const SELF_LIT = /^(blaze|magma_cube|allay|vex|glow_squid|glow_item_frame|wither|\w*fireball)$/;

/** Sheets of flame that face the camera, each narrower than the one under it. */
function drawFire(view: View, entity: Entity) {
  const { width, height } = boxOf(entity);
  const scale = 1.4 * width;
  for (let sheet = 0; scale > 0 && 0.45 * sheet < height / scale; sheet++) {
    const half = 0.5 * 0.9 ** sheet;
    const matrix = product(
      view.camera.matrix,
      placement(entity.position, view.camera.yaw - 180, 0, scale),
      placement({ x: 0, y: 0.45 * sheet, z: 0.3 - 0.03 * sheet }),
    );
    view.surface.draw(rectangle(-half, 1.4, half, 0, texture(`block/fire_${sheet % 2}`)), matrix, { owner: entity.id });
  }
}

function glowColor({ glow, metadata: { glow_color_override: override = -1 } }: Entity) {
  return rgb(override === -1 ? glow! : override);
}

/** Returns what became of them. The outlines are left for the end of the picture. */
export function drawEntities(view: View, entities: Entity[]) {
  const { camera, atmosphere, world } = view;
  const culled = new Set<Entity>();
  const inView = new Set<Entity>();
  const nameTags: NameTag[] = [];
  const glowing: { quads: Quad[]; color: Rgb }[] = [];
  for (const entity of entities) {
    if (distance(entity.position, camera.position) >= drawnWithin(entity, atmosphere.renderDistance)) {
      culled.add(entity);
      continue;
    }
    if (entity.type === 'lightning_bolt') {
      drawLightning(view, entity);
      continue;
    }
    const { width, height } = boxOf(entity);
    const middle = raised(entity.position, height / 2);
    if (camera.sees(middle, 0)) inView.add(entity);
    if (!isDisplay(entity) && !camera.sees(middle, Math.max(width, height) + 3)) continue;
    const tag = entity.type === 'text_display' ? drawTextDisplay(view, entity) : drawNameTag(view, entity);
    if (tag) nameTags.push(tag);

    const burns = hasFlag(entity, FLAGS.onFire);
    const around = world.lightAround(raised(entity.position, 0.85 * height));
    const light = lightOverride(entity) ?? (burns || SELF_LIT.test(entity.type) ? around | (FULL_LIGHT & 15) : around);
    const quads = isDisplay(entity) ? displayQuads(view, entity) : mobQuads(view, entity);
    const paint = { ...view.paintAt(middle, light), owner: entity.id, oneSided: entity.type === 'block_display' };
    view.drawModel(quads, mat4.create(), paint, entity.hurt || entity.deadFor !== null ? HURT_RED : 0);
    if (burns) drawFire(view, entity);
    if (entity.glow) {
      const shown = { ...entity, metadata: { ...entity.metadata, shared_flags: 0 } };
      const whole = isDisplay(entity) || entity.type === 'armor_stand' ? quads : mobQuads(view, shown);
      glowing.push({ quads: whole, color: glowColor(entity) });
    }
  }
  return { culled, inView, nameTags, glowing };
}
