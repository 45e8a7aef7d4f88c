import { demand } from './violation.js';

const MAX_DEPTH = 512;
const TYPES = ['end', 'byte', 'short', 'int', 'long', 'float', 'double', 'byteArray', 'string', 'list', 'compound',
  'intArray', 'longArray'];

/** Java's modified UTF-8, which prismarine-nbt mistakes for ordinary UTF-8. */
function readString(reader) {
  const bytes = reader.bytes(reader.int(2) & 0xffff);
  if (bytes.every((byte) => byte > 0 && byte < 0x80)) return bytes.toString('latin1');
  const check = (condition) => demand(condition, 'modified-utf8', () => `in the string ${bytes.toString('hex')}`);
  let text = '';
  for (let at = 0; at < bytes.length;) {
    const lead = bytes[at++];
    check(lead !== 0 && lead < 0xf0 && (lead & 0xc0) !== 0x80);
    const following = lead < 0x80 ? 0 : lead < 0xe0 ? 1 : 2;
    let unit = lead & [0x7f, 0x1f, 0x0f][following];
    for (let index = 0; index < following; index++) {
      check((bytes[at] & 0xc0) === 0x80);
      unit = (unit << 6) | (bytes[at++] & 0x3f);
    }
    text += String.fromCharCode(unit);
  }
  return text;
}

function readType(reader) {
  const id = reader.u8();
  demand(id < TYPES.length, 'nbt', () => `unknown tag type ${id}`);
  return TYPES[id];
}

function readMany(reader, type, depth) {
  const length = reader.int(4);
  demand(length >= 0 && (type !== 'end' || length === 0), 'nbt', () => `a list of ${length} ${type} tags`);
  const values = [];
  while (values.length < length) values.push(readValue(reader, type, depth + 1));
  return values;
}

function readCompound(reader, depth) {
  const fields = {};
  for (let type = readType(reader); type !== 'end'; type = readType(reader)) {
    fields[readString(reader)] = { type, value: readValue(reader, type, depth + 1) };
  }
  return fields;
}

function readValue(reader, type, depth) {
  demand(depth <= MAX_DEPTH, 'nbt', 'tags nest too deeply');
  switch (type) {
    case 'byte': return reader.int(1);
    case 'short': return reader.int(2);
    case 'int': return reader.int(4);
    case 'long': return [reader.int(4), reader.int(4)];
    case 'float': return reader.bytes(4).readFloatBE();
    case 'double': return reader.bytes(8).readDoubleBE();
    case 'string': return readString(reader);
    case 'compound': return readCompound(reader, depth);
    case 'list': {
      const elements = readType(reader);
      return { type: elements, value: readMany(reader, elements, depth) };
    }
    default: return readMany(reader, type.replace('Array', ''), depth);
  }
}

/** A nameless root tag in prismarine-nbt's shape; undefined for the end tag. */
export function readNbt(reader) {
  const type = readType(reader);
  return type === 'end' ? undefined : { type, value: readValue(reader, type, 0) };
}

const toBigInt = ([high, low]) => (BigInt(high) << 32n) | BigInt(low >>> 0);

/** A mixed list is stored as compounds that hold the other values under the empty key. */
const unwrap = (element) => (element[''] !== undefined && Object.keys(element).length === 1 ? element[''] : element);

/** The tag as strings, numbers, arrays and objects. */
export function plain({ type, value }) {
  switch (type) {
    case 'long': return toBigInt(value);
    case 'longArray': return value.map(toBigInt);
    case 'list': return value.value.map((element) => unwrap(plain({ type: value.type, value: element })));
    case 'compound': return Object.fromEntries(Object.entries(value).map(([key, tag]) => [key, plain(tag)]));
    default: return value;
  }
}
