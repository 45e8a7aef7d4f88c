// How large an entity is, and so from how far it is drawn.
import type { Entity } from '../frame.ts';
import { clamp } from './color.ts';

const [SMALL, MARKER] = [0x01, 0x10];
const BLOCKS_PER_SIZE = 64;

export const FLAGS = { onFire: 0x01, sneaking: 0x02, invisible: 0x20 };
export const hasFlag = ({ metadata }: Entity, flag: number) => Boolean((metadata.shared_flags ?? 0) & flag);
export const isDisplay = ({ type }: Entity) => type.endsWith('_display');

/** How much larger it is than its type. */
export function sizeOf({ type, scale, metadata: { baby, size, client_flags: flags = 0 } }: Entity) {
  if (type === 'slime' || type === 'magma_cube') return scale * (size ?? 1);
  if (type === 'phantom') return scale * (1 + 0.15 * (size ?? 0));
  return baby || (type === 'armor_stand' && flags & SMALL) ? scale / 2 : scale;
}

export function boxOf(entity: Entity) {
  const size = entity.type === 'armor_stand' && (entity.metadata.client_flags ?? 0) & MARKER ? 0 : sizeOf(entity);
  return { width: entity.width * size, height: entity.height * size };
}

function reachOf(entity: Entity) {
  if (isDisplay(entity)) return entity.metadata.view_range ?? 1;
  if (entity.type === 'lightning_bolt' || entity.type === 'painting') return 1;
  if (entity.type.endsWith('item_frame')) return 16;
  const { width, height } = boxOf(entity);
  const meanEdge = (2 * width + height) / 3;
  if (/^(player|arrow|spectral_arrow|trident)$/.test(entity.type)) return 10 * meanEdge;
  if (/^(armor_stand|snowball|egg|ender_pearl|\w*fireball|\w+_potion)$/.test(entity.type)) return 4 * (meanEdge || 1);
  return meanEdge;
}

/** In blocks, with Entity Distance at 100%. `renderDistance` is in chunks. */
export const drawnWithin = (entity: Entity, renderDistance: number) =>
  BLOCKS_PER_SIZE * reachOf(entity) * clamp(renderDistance / 8, 1, 2.5);
