import { demand } from '../../bots/support/wire/violation.js';
import { checkLight, readChunk, stateIn } from './chunk.js';

const NEIGHBOURS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/** From the middle of a world to the border that it has until it is told another. */
const TO_BORDER = 29_999_984;

const keyOf = (x, z) => `${x},${z}`;

/** The position and state of each block in a section update. */
export function* sectionUpdates({ chunkCoordinates: { x, y, z }, records }) {
  for (const record of records) {
    const position = { x: x * 16 + ((record >> 8) & 15), y: y * 16 + (record & 15), z: z * 16 + ((record >> 4) & 15) };
    yield [position, record >>> 12];
  }
}

/** The chunks that the client holds. */
export class Level {
  name = null;
  /** How many levels the client has had. A respawn packet with the same name keeps the level. */
  generation = 0;
  chunks = new Map();
  dimensionType = null;
  tint = 0;
  #client;
  #dimension;
  #centre;
  #viewDistance;
  #justUnloaded = new Set();
  #lastChunk = null;
  #inBatch = false;

  constructor(client) {
    this.#client = client;
  }

  spans(y) {
    return y >= this.#dimension.minY && y < this.#dimension.minY + this.#dimension.height;
  }

  holds(position) {
    return this.#chunkAt(position) !== undefined;
  }

  /** The state id at a position, or null where no chunk is held. */
  stateAt(position) {
    const chunk = this.#chunkAt(position);
    if (!chunk || !this.spans(position.y)) return chunk ? 0 : null;
    const index = this.#indexOf(position);
    return chunk.changes.get(index) ?? stateIn(chunk.sections[index >> 12], index & 4095);
  }

  #chunkAt({ x, z }) {
    return this.chunks.get(keyOf(Math.floor(x) >> 4, Math.floor(z) >> 4));
  }

  #indexOf({ x, y, z }) {
    return ((Math.floor(y) - this.#dimension.minY) << 8) | ((Math.floor(z) & 15) << 4) | (Math.floor(x) & 15);
  }

  #enter({ name, dimension }) {
    this.name = name;
    this.generation++;
    this.chunks = new Map();
    this.#dimension = this.#client.registries.dimension(dimension);
    this.dimensionType = this.#client.registries.nameOf('dimension_type', dimension);
    this.tint = 0;
    this.#centre = { x: 0, z: 0 };
  }

  /** The client keeps a square of 2 x view distance + 7 chunks. */
  #keeps({ x, z }) {
    return Math.max(Math.abs(x - this.#centre.x), Math.abs(z - this.#centre.z)) <= Math.max(2, this.#viewDistance) + 3;
  }

  #dropFarChunks() {
    for (const [key, chunk] of this.chunks) if (!this.#keeps(chunk)) this.chunks.delete(key);
  }

  #checkRing() {
    for (const { x, z, sections } of this.chunks.values()) {
      const inView = Math.hypot(x - this.#centre.x, z - this.#centre.z) < this.#viewDistance;
      if (!inView || sections.every(({ empty }) => empty)) continue;
      demand(NEIGHBOURS.every(([dx, dz]) => this.chunks.has(keyOf(x + dx, z + dz))), 'chunk-ring',
        `chunk ${x},${z} has blocks and lacks a neighbour, so it may not render`);
    }
  }

  #addChunk(packet) {
    const { x, z } = packet;
    const key = keyOf(x, z);
    demand(this.#keeps(packet), 'chunk-range', `chunk ${key} is too far from the centre, so the client drops it`);
    demand(!this.#justUnloaded.has(key), 'chunk-reload', `chunk ${key} was unloaded and resent, so it turns invisible`);
    const chunk = { x, z, sections: readChunk(packet, this.#dimension, this.#client), changes: new Map() };
    this.chunks.set(key, chunk);
    this.#lastChunk = chunk;
    this.#client.link.afterServerTick(() => this.#lastChunk === chunk && this.#checkRing());
  }

  #setBlock(position, state) {
    this.#chunkAt(position)?.changes.set(this.#indexOf(position), state);
  }

  receives = {
    login: ({ worldState, viewDistance }) => {
      this.#viewDistance = viewDistance;
      this.#enter(worldState);
    },
    respawn: ({ worldState }) => {
      if (worldState.name !== this.name) this.#enter(worldState);
    },
    update_view_distance: ({ viewDistance }) => {
      this.#viewDistance = viewDistance;
      this.#dropFarChunks();
    },
    update_view_position: ({ chunkX, chunkZ }) => {
      this.#centre = { x: chunkX, z: chunkZ };
      this.#dropFarChunks();
    },
    world_border_warning_reach: ({ warningBlocks }) => { this.tint = Math.max(0, 1 - TO_BORDER / warningBlocks); },
    map_chunk: (packet) => this.#addChunk(packet),
    unload_chunk: ({ chunkX, chunkZ }) => {
      this.chunks.delete(keyOf(chunkX, chunkZ));
      this.#justUnloaded.add(keyOf(chunkX, chunkZ));
    },
    update_light: (packet) => checkLight(packet, this.#dimension),
    block_change: ({ location, type }) => this.#setBlock(location, type),
    multi_block_change: (packet) => {
      for (const [position, state] of sectionUpdates(packet)) {
        this.#client.registries.nameOf('block_state', state);
        this.#setBlock(position, state);
      }
    },
    chunk_batch_start: () => { this.#inBatch = true; },
    chunk_batch_finished: () => {
      demand(this.#inBatch, 'chunk-batch', 'a chunk batch ends that did not start');
      this.#inBatch = false;
    },
  };

  /** A player who moves may leave a chunk and come back to it. */
  sends = {
    position: () => this.#justUnloaded.clear(),
    position_look: () => this.#justUnloaded.clear(),
  };
}
