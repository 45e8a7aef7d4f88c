// Compressed frames that no client would send.
import { deflateSync } from 'node:zlib';
import { frame, string, varint } from '../../bots/support/wire/bytes.js';
import { codec } from '../support/light-client.js';

const ZLIB_HEADER = 2;
/** A stored block that is empty, and not the last. */
const EMPTY_BLOCK = Buffer.from('000000ffff', 'hex');

/** A plugin message of `size` bytes, which `content` fills. */
function message(state, size, content = 0) {
  const packet = Buffer.alloc(size, content);
  Buffer.concat([varint(codec.idOf(state, 'toServer', 'custom_payload')), string('flood:bomb')]).copy(packet);
  return packet;
}

/** Nearly all zero, in a frame that claims to inflate to `stated`. */
export const bomb = (state, size, stated = size) =>
  frame(Buffer.concat([varint(stated), deflateSync(message(state, size))]));

/** A sound one of `size` bytes, with so many empty blocks before its own. */
export function padded(state, size, blocks) {
  const stream = deflateSync(message(state, size));
  const padding = Array(blocks).fill(EMPTY_BLOCK);
  const [header, rest] = [stream.subarray(0, ZLIB_HEADER), stream.subarray(ZLIB_HEADER)];
  return frame(Buffer.concat([varint(size), header, ...padding, rest]));
}

/** A sound one of random letters, which are the slowest to inflate. */
export function noise(state, size, random) {
  const letters = Buffer.from(Array.from({ length: size }, () => random.below(64)));
  return frame(Buffer.concat([varint(size), deflateSync(message(state, size, letters))]));
}
