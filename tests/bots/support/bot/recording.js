import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Reader } from '../wire/bytes.js';

let recordings = 0;

/** One connection's packets as JSON lines, for checks with another codec. Null unless RAMPART_RECORD names a folder. */
export function startRecording(version, name) {
  const folder = process.env.RAMPART_RECORD;
  if (!folder) return null;
  const file = join(folder, `${version}-${name.replace(/\W/g, '_')}-${process.pid}-${++recordings}.jsonl`);
  const lines = [];
  return {
    add(state, direction, packet) {
      const reader = new Reader(packet);
      const id = reader.varint();
      const body = packet.toString('hex', reader.offset);
      lines.push(`${JSON.stringify({ version, state: state.replace('shaking', 'shake'), direction, id, body })}\n`);
    },
    save() {
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, lines.join(''));
    },
  };
}
