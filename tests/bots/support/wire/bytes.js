import { demand } from './violation.js';

export function varint(value) {
  const bytes = [];
  let rest = value >>> 0;
  for (; rest > 0x7f; rest >>>= 7) bytes.push((rest & 0x7f) | 0x80);
  return Buffer.from([...bytes, rest]);
}

/** Bytes behind their VarInt length: an uncompressed frame, and the shape of a string too. */
export const frame = (bytes) => Buffer.concat([varint(bytes.length), bytes]);

export const string = (text) => frame(Buffer.from(text));

/** Reads big-endian values in turn, and never past the end. */
export class Reader {
  constructor(buffer, offset = 0) {
    this.buffer = buffer;
    this.offset = offset;
  }

  get remaining() {
    return this.buffer.length - this.offset;
  }

  /** Moves past `size` bytes and returns where they start. */
  skip(size) {
    demand(size >= 0, 'length', 'a length is negative');
    demand(size <= this.remaining, 'missing-bytes', 'the data ends inside a field');
    this.offset += size;
    return this.offset - size;
  }

  bytes(size) {
    return this.buffer.subarray(this.skip(size), this.offset);
  }

  u8() {
    return this.buffer[this.skip(1)];
  }

  int(size) {
    return this.buffer.readIntBE(this.skip(size), size);
  }

  varint() {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      demand(shift < 35, 'varint', 'a VarInt is longer than 5 bytes');
      const byte = this.u8();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  count() {
    const value = this.varint();
    demand(value >= 0, 'length', 'a count is negative');
    return value;
  }
}
