// The quads of an entity that is no display, in the world.
import { mat4 } from 'gl-matrix';
import { findModel, quadsOf } from '../assets/block-models.ts';
import { itemModel } from '../assets/item-models.ts';
import type { Part } from '../assets/mob-formats.ts';
import { armorModel, mobModel } from '../assets/mob-models.ts';
import type { Entity, Item } from '../frame.ts';
import { rgb } from './color.ts';
import { boxOf, FLAGS, hasFlag, sizeOf } from './entity-size.ts';
import { placement, product, type Quad, radians, raised, transformed } from './geometry.ts';
import { hangingQuads, hangs } from './hanging.ts';
import { limbMatrix, showsPart } from './stand-pose.ts';
import type { View } from './view.ts';

const DYES = [
  0xe6e6e6, 0xf9801d, 0xc74ebd, 0x3ab3da, 0xfed83d, 0x80c71f, 0xf38baa, 0x474f52, 0x9d9d97, 0x169c9c, 0x8932b8,
  0x3c44aa, 0x835432, 0x5e7c16, 0xb02e26, 0x1d1d21,
];
const LEATHER = 0xa06540;
const UNSEEN = /^(marker|interaction|area_effect_cloud)$/;
/** Entities that look like an item, with the item that they have until they are sent another. */
const THROWN: Record<string, string> = {
  snowball: 'snowball',
  egg: 'egg',
  ender_pearl: 'ender_pearl',
  eye_of_ender: 'ender_eye',
  fireball: 'fire_charge',
  small_fireball: 'fire_charge',
  splash_potion: 'splash_potion',
  lingering_potion: 'lingering_potion',
  item: 'air',
  experience_bottle: 'experience_bottle',
  firework_rocket: 'firework_rocket',
  tnt: 'tnt',
  wind_charge: 'wind_charge',
};

const tinted = (quads: Quad[], color: number) => quads.map((quad) => ({ ...quad, tint: rgb(color) }));

function centreOf(parts: Part[], name: RegExp) {
  const points = parts.find((part) => name.test(part.name))?.quads.flatMap((quad) => quad.points);
  if (!points?.length) return null;
  const mean = (axis: number) =>
    points.reduce((sum, at, index) => sum + (index % 3 === axis ? at : 0), 0) / (points.length / 3);
  return { x: mean(0), y: mean(1), z: mean(2) };
}

const SKULL = /_(head|skull)$/;

/** Each part has the name of the limb that carries it. */
function equipmentParts(slot: string, item: Item, parts: Part[]): Part[] {
  const armor = centreOf(parts, /^right_?arm$/) && armorModel(slot, item.type);
  const dye = Number(item.components.dyed_color ?? LEATHER);
  if (armor && !item.type.startsWith('leather')) return armor;
  if (armor) return armor.map(({ name, quads }) => ({ name, quads: tinted(quads, dye) }));
  const { quads, flat } = itemModel(item);
  const head = slot === 'head' && centreOf(parts, /^head$/);
  if (head) {
    // A skull fills only the lower middle of its block.
    const [lift, scale] = SKULL.test(item.type) ? [0.3, 1.1875] : [flat ? 0.5 : 0, 0.625];
    return [{ name: 'head', quads: transformed(quads, placement(raised(head, lift), 0, 0, scale)) }];
  }
  const side = slot === 'mainHand' ? 'right' : 'left';
  const arm = slot.endsWith('Hand') && centreOf(parts, new RegExp(`^${side}_?arm$`));
  if (!arm) return [];
  const inHand = placement({ ...arm, y: arm.y - 0.2, z: arm.z - 0.3 }, -90, 0, flat ? 0.75 : 0.375);
  return [{ name: `${side}arm`, quads: transformed(quads, inHand) }];
}

/** A box of the entity's size, in a texture that nothing else has. */
function standIn(view: View, entity: Entity) {
  view.standIns.add(entity.type);
  const { width, height } = boxOf(entity);
  const fit = mat4.fromRotationTranslationScale(
    mat4.create(),
    [0, 0, 0, 1],
    [-width / 2, 0, -width / 2],
    [width / 16, height / 16, width / 16],
  );
  const box = quadsOf((atlas) => findModel('jigsaw')!.getMesh(atlas, {}));
  return transformed(box, product(placement(entity.position, entity.yaw), fit));
}

function thrownQuads(view: View, entity: Entity) {
  const { quads, flat } = itemModel(entity.metadata.item ?? { type: THROWN[entity.type], components: {} });
  const centre = raised(entity.position, entity.height / 2);
  const whole = entity.type === 'tnt' ? 1 : 0.25;
  return transformed(
    quads,
    flat ? view.camera.facing(centre, entity.type === 'fireball' ? 1.5 : 0.5) : placement(centre, 0, 0, whole),
  );
}

export function mobQuads(view: View, entity: Entity): Quad[] {
  const { type, metadata, deadFor } = entity;
  if (UNSEEN.test(type)) return [];
  if (hangs(entity)) return hangingQuads(entity);
  if (type in THROWN) return thrownQuads(view, entity);
  const { parts, scale, lift } = mobModel(type);
  // An invisible mob keeps its equipment, and its outline if it glows.
  const hidden = hasFlag(entity, FLAGS.invisible);
  if (parts.length === 0) return hidden ? [] : standIn(view, entity);
  const body = parts
    .filter(({ name }) => !hidden && showsPart(entity, name))
    .map((part) =>
      part.name === 'wool' ? { ...part, quads: tinted(part.quads, DYES[(metadata.wool ?? 0) & 15]) } : part,
    );
  const worn = Object.entries(entity.equipment).flatMap(([slot, item]) =>
    item ? equipmentParts(slot, item, parts) : [],
  );
  const posed = [...body, ...worn].flatMap(({ name, quads }) => transformed(quads, limbMatrix(entity, name)));
  // A mob's body follows its head, and a projectile's yaw runs the other way.
  const yaw = type === 'armor_stand' ? entity.yaw : entity.living ? entity.headYaw : -entity.yaw;
  const matrix = placement(entity.position, yaw + 180, entity.living ? 0 : entity.pitch, scale * sizeOf(entity));
  if (deadFor !== null) mat4.rotateZ(matrix, matrix, radians(90 * Math.min(1, Math.sqrt(0.08 * deadFor))));
  return transformed(posed, mat4.translate(matrix, matrix, [0, lift, 0]));
}
