import { deflateSync, inflateSync } from 'node:zlib';
import { frame, Reader, varint } from './bytes.js';
import { demand, Violation } from './violation.js';

const MAX_LENGTH_BYTES = 3;
const MAX_UNCOMPRESSED = 8 * 1024 * 1024;

function inflate(bytes) {
  try {
    return inflateSync(bytes, { info: true, maxOutputLength: MAX_UNCOMPRESSED });
  } catch (error) {
    throw new Violation('deflate', error.message);
  }
}

function unpack(body, threshold) {
  const reader = new Reader(body);
  const size = reader.count();
  const rest = reader.bytes(reader.remaining);
  if (size === 0) {
    demand(rest.length < threshold, 'threshold', () => `${rest.length} plain bytes at a threshold of ${threshold}`);
    return rest;
  }
  demand(size >= threshold, 'threshold', `${size} bytes are compressed at a threshold of ${threshold}`);
  demand(size <= MAX_UNCOMPRESSED, 'frame-size', `${size} bytes uncompressed`);
  const { buffer, engine } = inflate(rest);
  demand(buffer.length === size, 'deflate', `${size} bytes declared, ${buffer.length} found`);
  demand(engine.bytesWritten === rest.length, 'deflate', 'bytes follow the end of the stream');
  return buffer;
}

/** Cuts a byte stream into packets (id and body), and frames packets for the other direction. */
export class Frames {
  threshold = -1;
  #pending = Buffer.alloc(0);

  /** Lazy, because a packet may change the threshold for the one behind it. */
  *split(bytes) {
    this.#pending = this.#pending.length > 0 ? Buffer.concat([this.#pending, bytes]) : bytes;
    for (let body = this.#take(); body; body = this.#take()) {
      yield this.threshold < 0 ? body : unpack(body, this.threshold);
    }
  }

  join(packet) {
    if (this.threshold < 0) return frame(packet);
    if (packet.length < this.threshold) return frame(Buffer.concat([varint(0), packet]));
    return frame(Buffer.concat([varint(packet.length), deflateSync(packet)]));
  }

  #take() {
    const pending = this.#pending;
    let length = 0;
    for (let index = 0; index < pending.length; index++) {
      length |= (pending[index] & 0x7f) << (7 * index);
      if (pending[index] >= 0x80) {
        demand(index + 1 < MAX_LENGTH_BYTES, 'frame-size', 'a frame length is wider than 21 bits');
        continue;
      }
      demand(length > 0, 'frame-size', 'a frame is empty');
      const end = index + 1 + length;
      if (end > pending.length) return null;
      this.#pending = pending.subarray(end);
      return pending.subarray(index + 1, end);
    }
    return null;
  }
}
