import { demand } from '../../bots/support/wire/violation.js';
import { checkLight, readBiomes, readChunk, readLight, stateIn } from './chunk.js';

const NEIGHBOURS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

const DRAWN_BY = {
  sign: /(?<!hanging)_sign$/, hanging_sign: /hanging_sign$/, skull: /_(head|skull)$/, banner: /_banner$/,
};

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
  /** The place and stage of others' digs, by entity id. */
  cracks = new Map();
  dimensionType = null;
  /** Set it where chunks are made in the background, so that they may pause; then call `checkRing`. */
  isStreamed = false;
  #client;
  #playerId;
  #dimension;
  #centre;
  #viewDistance;
  #justUnloaded = new Set();
  #lastChunk = null;
  #inBatch = false;

  constructor(client) {
    this.#client = client;
  }

  get tint() {
    return this.#client.sky.tint;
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

  /** The name of the biome at a position within the level's heights, or null where no chunk is held. */
  biomeAt(position) {
    const index = this.#indexOf(position);
    const section = this.#chunkAt(position)?.sections[index >> 12];
    const cell = ((index >> 6) & 48) | ((index >> 4) & 12) | ((index >> 2) & 3);
    return section ? this.#client.registries.nameOf('worldgen/biome', stateIn(section.biomes, cell)) : null;
  }

  /** The NBT that the server has sent for the block entity at a position. */
  detailAt(position) {
    return this.#chunkAt(position)?.details.get(this.#indexOf(position));
  }

  /** The light that the server has sent for a position. A client's own relighting is not modelled. */
  lightAt(position) {
    const index = this.#indexOf(position);
    const levelIn = (sections, unsent) => {
      const levels = sections[(index >> 12) + 1];
      return levels === undefined ? unsent : (levels[(index & 4095) >> 1] >> (4 * (index & 1))) & 15;
    };
    const { sky, block } = this.#chunkAt(position).light;
    return { sky: levelIn(sky, null), block: levelIn(block, 0) };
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
    this.cracks = new Map();
    this.#dimension = this.#client.registries.dimension(dimension);
    this.dimensionType = this.#client.registries.nameOf('dimension_type', dimension);
    this.#centre = { x: 0, z: 0 };
  }

  /** The client keeps a square of 2 x view distance + 7 chunks. */
  #keeps({ x, z }) {
    return Math.max(Math.abs(x - this.#centre.x), Math.abs(z - this.#centre.z)) <= Math.max(2, this.#viewDistance) + 3;
  }

  #dropFarChunks() {
    for (const [key, chunk] of this.chunks) if (!this.#keeps(chunk)) this.chunks.delete(key);
  }

  checkRing() {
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
    chunk.light = readLight(packet, { sky: [], block: [] });
    chunk.details = new Map(packet.blockEntities.map((entity) => [this.#indexOf(entity), entity.nbtData]));
    this.chunks.set(key, chunk);
    this.#lastChunk = chunk;
    this.#client.link.afterServerTick(() => this.#lastChunk === chunk && !this.isStreamed && this.checkRing());
  }

  #setBiomes({ position: { x, z }, data }) {
    const chunk = this.chunks.get(keyOf(x, z));
    demand(chunk, 'chunk-biomes', `chunk ${keyOf(x, z)} is not held, so the client drops its biomes`);
    chunk.sections = readBiomes(data, this.#dimension, this.#client)
      .map((biomes, number) => ({ ...chunk.sections[number], biomes }));
  }

  #setBlock(position, state) {
    const chunk = this.#chunkAt(position);
    if (!chunk) return;
    const index = this.#indexOf(position);
    if (chunk.details.has(index) && this.#nameAt(position) !== this.#client.tables.blockState(state).name) {
      chunk.details.delete(index);
    }
    chunk.changes.set(index, state);
  }

  #nameAt(position) {
    return this.#client.tables.blockState(this.stateAt(position)).name;
  }

  #setDetail({ location, action, nbtData }) {
    if (!this.holds(location)) return;
    const type = this.#client.registries.nameOf('block_entity_type', action);
    demand(DRAWN_BY[type]?.test(this.#nameAt(location)) ?? true, 'block-entity',
      `${this.#nameAt(location)} has no ${type}, so the client drops its data`);
    this.#chunkAt(location).details.set(this.#indexOf(location), nbtData);
  }

  #setCracks({ entityId, location, destroyStage: stage }) {
    demand(entityId !== this.#playerId, 'own-cracks', 'the client draws its own cracks, so these make them flicker');
    if (stage >= 0 && stage <= 9) this.cracks.set(entityId, { location, stage });
    else this.cracks.delete(entityId);
  }

  receives = {
    login: ({ entityId, worldState, viewDistance }) => {
      this.#playerId = entityId;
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
    map_chunk: (packet) => this.#addChunk(packet),
    chunk_biomes: ({ biomes }) => biomes.forEach((chunk) => this.#setBiomes(chunk)),
    unload_chunk: ({ chunkX, chunkZ }) => {
      this.chunks.delete(keyOf(chunkX, chunkZ));
      this.#justUnloaded.add(keyOf(chunkX, chunkZ));
    },
    update_light: (packet) => {
      checkLight(packet, this.#dimension);
      const chunk = this.chunks.get(keyOf(packet.chunkX, packet.chunkZ));
      if (chunk) readLight(packet, chunk.light);
    },
    tile_entity_data: (packet) => this.#setDetail(packet),
    block_change: ({ location, type }) => this.#setBlock(location, type),
    multi_block_change: (packet) => {
      for (const [position, state] of sectionUpdates(packet)) {
        this.#client.registries.nameOf('block_state', state);
        this.#setBlock(position, state);
      }
    },
    block_break_animation: (packet) => this.#setCracks(packet),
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
