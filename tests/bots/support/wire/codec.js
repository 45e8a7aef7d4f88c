import minecraftTypes from 'minecraft-protocol/src/datatypes/compiler-minecraft.js';
import protodef from 'protodef';
import { fieldTypes } from './field-types.js';
import { AS_26_1 } from './schema-releases.js';
import { fieldsOf } from './schema-words.js';
import { schemaOf } from './schema.js';
import { memoize } from './tables.js';
import { demand, Violation } from './violation.js';

/** Reads and writes the packets of one protocol version. A packet's bytes are its id and its body. */
class Codec {
  #schema;
  #found;
  #compiled = memoize((key) => this.#compile(key.split('/')));

  constructor(version) {
    this.version = version;
    this.#schema = schemaOf(version);
  }

  /** The packet's name and fields, with every registry id and text component that is anywhere in it. */
  decode(state, direction, bytes) {
    this.#found = { ids: [], texts: [] };
    // minecraft-protocol clears the continuation bits of an equipment list in place.
    const { value: { name, params }, size } = this.#read(state, direction, Buffer.from(bytes));
    demand(size <= bytes.length, 'missing-bytes', 'the packet ends inside a field');
    demand(size === bytes.length, 'spare-bytes', () => `${bytes.length - size} bytes are left after ${name}`);
    if (this.version >= 777 && direction === 'toClient') AS_26_1[name]?.(params);
    return { name, fields: params ?? {}, ...this.#found };
  }

  encode(state, direction, name, fields = {}) {
    this.idOf(state, direction, name);
    const codec = this.#compiled(`${state}/${direction}`);
    const packet = { name, params: fields };
    // Zeroed, because minecraft-protocol skips the 0 before an inline registry entry instead of writing it.
    const bytes = Buffer.alloc(codec.sizeOf(packet, 'packet'));
    codec.write(packet, bytes, 0, 'packet');
    return bytes;
  }

  idOf(state, direction, name) {
    const entry = Object.entries(this.#names(state, direction)).find(([, candidate]) => candidate === name);
    if (!entry) throw new Error(`protocol ${this.version} has no packet ${name} ${direction} in ${state}`);
    return Number(entry[0]);
  }

  #names(state, direction) {
    return fieldsOf(this.#schema[state][direction].types.packet).name[1].mappings;
  }

  #read(state, direction, bytes) {
    const codec = this.#compiled(`${state}/${direction}`);
    try {
      return codec.read(bytes, 0, 'packet');
    } catch (error) {
      if (error instanceof Violation) throw error;
      throw new Violation('missing-bytes', `the packet cannot be read to its end: ${error.message}`);
    }
  }

  #compile(path) {
    const compiler = new protodef.Compiler.ProtoDefCompiler();
    compiler.addTypes(minecraftTypes);
    compiler.addProtocol(this.#schema, path);
    compiler.addTypes(fieldTypes({
      id: (registry, id) => {
        this.#found.ids.push({ registry, id });
        return id;
      },
      text: (tag) => {
        this.#found.texts.push(tag);
        return tag;
      },
    }));
    return compiler.compileProtoDefSync();
  }
}

export const codecOf = memoize((version) => new Codec(version));
