// The item in the player's own hand.
import { mat4, quat } from 'gl-matrix';
import { itemModel } from '../assets/item-models.ts';
import type { Hud } from '../frame.ts';
import { product } from './geometry.ts';
import type { View } from './view.ts';

/** To the right of the eyes, under them and before them. */
const HAND = mat4.fromTranslation(mat4.create(), [0.56, -0.52, -0.72]);

/** As the models of items and of blocks give it for the first person. */
function gripOf(flat: boolean) {
  const turn = quat.fromEuler(quat.create(), 0, flat ? -90 : 45, flat ? 25 : 0, 'xyz');
  const scale = flat ? 0.68 : 0.4;
  return mat4.fromRotationTranslationScale(mat4.create(), turn, flat ? [0.07, 0.2, 0.07] : [0, 0, 0], [
    scale,
    scale,
    scale,
  ]);
}

export function drawHand(view: View, { inventory, heldSlot, maps, ownEyes, gameMode }: Hud) {
  const item = inventory.at(heldSlot - 9);
  if (!item || maps.main || !ownEyes || gameMode === 'spectator') return;
  const { camera, surface } = view;
  const { quads, flat } = itemModel(item);
  // Flying does not widen the view of the hand, and no wall hides it.
  const unwidened = mat4.fromScaling(mat4.create(), [camera.widening, camera.widening, 1]);
  surface.depths.fill(0);
  view.drawModel(
    quads,
    product(camera.facing(camera.position), unwidened, HAND, gripOf(flat)),
    view.paintAt(camera.position),
  );
  view.drawTranslucent();
}
