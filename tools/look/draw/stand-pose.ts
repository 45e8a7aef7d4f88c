// How an armor stand's limbs, and what it wears on them, are turned.
import { mat4 } from 'gl-matrix';
import { turn } from '../assets/mob-formats.ts';
import type { Angles, Entity, Metadata } from '../frame.ts';

const [HAS_ARMS, NO_BASE_PLATE] = [0x04, 0x08];

/** Each limb's field, its joint in sixteenths of a block, and its angles until it is sent others. */
const LIMBS: Record<string, [keyof Metadata, number[], number[]]> = {
  head: ['head_pose', [0, 23, 0], [0, 0, 0]],
  body: ['body_pose', [0, 24, 0], [0, 0, 0]],
  leftarm: ['left_arm_pose', [5, 22, 0], [-10, 0, -10]],
  rightarm: ['right_arm_pose', [-5, 22, 0], [-15, 0, 10]],
  leftleg: ['left_leg_pose', [1.9, 12, 0], [-1, 0, -1]],
  rightleg: ['right_leg_pose', [-1.9, 12, 0], [1, 0, 1]],
};

/** Does not turn the parts of any other entity. */
export function limbMatrix({ type, metadata }: Entity, part: string) {
  if (type !== 'armor_stand' || !(part in LIMBS)) return mat4.create();
  const [field, joint, usual] = LIMBS[part];
  const sent = metadata[field] as Angles | undefined;
  const [x, y, z] = sent ? [sent.pitch, sent.yaw, sent.roll] : usual;
  return turn(
    mat4.create(),
    joint.map((at) => at / 16),
    [x, y, z],
  );
}

export function showsPart({ type, metadata: { client_flags: flags = 0 } }: Entity, part: string) {
  if (type !== 'armor_stand') return true;
  return part === 'baseplate' ? !(flags & NO_BASE_PLATE) : !part.endsWith('arm') || Boolean(flags & HAS_ARMS);
}
