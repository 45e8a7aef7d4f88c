// ProtoDef types that read as strictly as a vanilla client, or more so, in place of the forgiving stock ones.
import { isUtf8 } from 'node:buffer';
import prismarineNbt from 'prismarine-nbt';
import { frame, Reader, string, varint } from './bytes.js';
import { readNbt } from './nbt.js';
import { demand, Violation } from './violation.js';

const MAX_STRING = 32767;

export function checkIdentifier(text) {
  demand(/^([a-z0-9_.-]*:)?[a-z0-9_./-]+$/.test(text), 'identifier', () => `"${text}" is not an identifier`);
  return text;
}

function readString(reader, limit = MAX_STRING) {
  const bytes = reader.bytes(reader.count());
  demand(isUtf8(bytes), 'string', 'a string is not UTF-8');
  const text = bytes.toString();
  demand(text.length <= limit, 'string', () => `"${text.slice(0, 60)}" is longer than ${limit} characters`);
  return text;
}

function readBool(reader) {
  const byte = reader.u8();
  demand(byte <= 1, 'enum', () => `${byte} as a boolean`);
  return byte === 1;
}

function readTag(reader) {
  const tag = readNbt(reader);
  demand(tag, 'nbt', 'an end tag where a value is required');
  return tag;
}

/** A Buffer goes out as it is, so that a test can write bytes that prismarine-nbt cannot. */
function tagBytes(tag) {
  if (tag === undefined) return Buffer.from([0]);
  return Buffer.isBuffer(tag) ? tag : prismarineNbt.proto.createPacketBuffer('anonymousNbt', tag);
}

/** Bit sets are BigInts. Their words come lowest first, and each word is big-endian. */
function bitSet(wordBytes) {
  const wordBits = BigInt(8 * wordBytes);
  const read = (reader) => {
    let bits = 0n;
    for (let left = reader.count(), shift = 0n; left > 0; left--, shift += wordBits) {
      bits |= BigInt(`0x${reader.bytes(wordBytes).toString('hex')}`) << shift;
    }
    return bits;
  };
  const write = (bits) => {
    const words = [];
    for (let rest = bits; rest > 0n; rest >>= wordBits) {
      words.push(Buffer.from(BigInt.asUintN(8 * wordBytes, rest).toString(16).padStart(2 * wordBytes, '0'), 'hex'));
    }
    return Buffer.concat([varint(words.length), ...words]);
  };
  return [read, write];
}

/** 26.3's relative move, with its steps summed. */
function readSteppedMove(reader) {
  const properties = reader.varint();
  const steps = properties >>> 1;
  const move = { onGround: (properties & 1) === 1, dX: 0, dY: 0, dZ: 0, steps, ticks: 0 };
  for (let step = 0; step < Math.max(steps, 1); step++) {
    if (steps > 0) move.ticks += reader.count();
    for (const axis of ['dX', 'dY', 'dZ']) move[axis] += reader.int(2);
  }
  return move;
}

function refuseUnsourced() {
  throw new Violation('unsourced', 'no source gives this layout, so it cannot be checked');
}

/** Name: [read from a Reader, turn into bytes]. Without the second, the stock writer stays. */
const simpleTypes = (notes) => ({
  varint: [(reader) => reader.varint()],
  bool: [readBool],
  elementCount: [(reader) => reader.count(), varint],
  string: [readString, string],
  identifier: [(reader) => checkIdentifier(readString(reader)), string],
  ByteArray: [(reader) => reader.bytes(reader.count()), frame],
  nbt: [readTag, tagBytes],
  anonOptionalNbt: [readNbt, tagBytes],
  text: [(reader) => notes.text(readTag(reader)), tagBytes],
  longBitSet: bitSet(8),
  byteBitSet: bitSet(1),
  steppedMove: [readSteppedMove, refuseUnsourced],
  unsourced: [refuseUnsourced, refuseUnsourced],
});

const nativeReader = (read) => (buffer, offset, limit) => {
  const reader = new Reader(buffer, offset);
  return { value: read(reader, limit), size: reader.offset - offset };
};

function nameOf(names, value) {
  demand(value in names, 'enum', () => `${value} is none of ${Object.values(names).slice(0, 4).join(', ')}, ...`);
  return names[value];
}

/** These return source code for ProtoDef's compiler, in which `native` holds the functions registered as native. */
function generatedReaders(mappings) {
  return {
    limitedString: (compiler, limit) => compiler.wrapCode(`return native.string(buffer, offset, ${limit})`),
    id: (compiler, registry) => compiler.wrapCode(`
      const read = native.varint(buffer, offset)
      native.noteId('${registry}', read.value)
      return read`),
    mapper: (compiler, mapper) => {
      const names = Object.fromEntries(Object.entries(mapper.mappings).map(([key, name]) => [Number(key), name]));
      return compiler.wrapCode(`
        const { value, size } = ${compiler.callType(mapper.type)}
        return { value: native.nameOf(${mappings.push(names) - 1}, value), size }`);
    },
    registryEntryHolder: (compiler, { registry, baseName, otherwise }) => compiler.wrapCode(`
      const { value, size } = native.varint(buffer, offset)
      if (value !== 0) return { value: { ${baseName}: native.noteId('${registry}', value - 1) }, size }
      const entry = ${compiler.callType(otherwise.type, 'offset + size')}
      return { value: { ${otherwise.name}: entry.value }, size: size + entry.size }`),
  };
}

/** `notes.id(registry, id)` and `notes.text(tag)` hear of each id and component read, and return it. */
export function fieldTypes(notes) {
  const mappings = [];
  const types = { Read: {}, Write: {}, SizeOf: {} };
  for (const [name, [read, toBytes]] of Object.entries(simpleTypes(notes))) {
    types.Read[name] = ['native', nativeReader(read)];
    if (!toBytes) continue;
    types.Write[name] = ['native', (value, buffer, offset) => offset + toBytes(value).copy(buffer, offset)];
    types.SizeOf[name] = ['native', (value) => toBytes(value).length];
  }
  types.Read.noteId = ['native', notes.id];
  types.Read.nameOf = ['native', (table, value) => nameOf(mappings[table], value)];
  for (const [name, make] of Object.entries(generatedReaders(mappings))) types.Read[name] = ['parametrizable', make];
  for (const [name, writtenAs] of [['id', 'varint'], ['limitedString', 'string']]) {
    types.Write[name] = types.SizeOf[name] =
      ['parametrizable', (compiler) => compiler.wrapCode(`return ${compiler.callType('value', writtenAs)}`)];
  }
  return types;
}
