import type { Biome, Chunk, Dimension, Level, Timeline } from '../frame.ts';
import type { Bot } from './harness.ts';
import { now } from './history.ts';

type Light = Pick<Chunk, 'skyLight' | 'blockLight'>;

interface LightPacket {
  skyLight: Uint8Array[];
  blockLight: Uint8Array[];
  skyLightMask: bigint;
  blockLightMask: bigint;
  emptySkyLightMask: bigint;
  emptyBlockLightMask: bigint;
}

const DARK = new Uint8Array(2048);

function applyLight(held: (Uint8Array | undefined)[], arrays: Uint8Array[], mask: bigint, emptyMask: bigint) {
  let next = 0;
  for (let section = 0n; (mask | emptyMask) >> section; section++) {
    if ((mask >> section) & 1n) held[Number(section)] = arrays[next++];
    else if ((emptyMask >> section) & 1n) held[Number(section)] = DARK;
  }
}

/** Keeps the light and the time, which the tests' client checks and then forgets. */
export class LevelReader {
  readonly #bot: Bot;
  readonly #light = new Map<string, Light>();
  #clock = { totalTicks: 0, rate: 0, at: 0 };
  #viewDistance = 0;

  constructor(bot: Bot) {
    this.#bot = bot;
    bot.on('map_chunk', (packet: LightPacket & { x: number; z: number }) => {
      this.#light.set(`${packet.x},${packet.z}`, { skyLight: [], blockLight: [] });
      this.#relight(packet.x, packet.z, packet);
    });
    bot.on('update_light', (packet: LightPacket & { chunkX: number; chunkZ: number }) =>
      this.#relight(packet.chunkX, packet.chunkZ, packet),
    );
    bot.on('update_time', ({ clockUpdates: [clock] }: { clockUpdates: { totalTicks: number; rate: number }[] }) => {
      if (clock) this.#clock = { totalTicks: Number(clock.totalTicks), rate: clock.rate, at: now() };
    });
    for (const name of ['login', 'update_view_distance']) {
      bot.on(name, ({ viewDistance }: { viewDistance: number }) => {
        this.#viewDistance = viewDistance;
      });
    }
  }

  read(): Level {
    const { level, sky, tables } = this.#bot.model;
    const dimension = this.#body<Dimension & { timelines?: string | string[] }>('dimension_type', level.dimensionType);
    const followsDay = [dimension.timelines ?? []].flat().some((name) => /(in_overworld|\bday)$/.test(name));
    return {
      chunks: [...level.chunks].map(([key, chunk]) => ({
        ...chunk,
        ...this.#light.get(key)!,
        changes: new Map(chunk.changes),
      })),
      blockState: tables.blockState,
      dimension,
      biomes: this.#entries('worldgen/biome').map(({ body }) => body as Biome),
      timelines: followsDay ? [this.#body<Timeline>('timeline', 'day')] : [],
      time: this.#clock.totalTicks + this.#clock.rate * (now() - this.#clock.at),
      rain: sky.state.rain,
      thunder: sky.state.thunder,
      viewDistance: this.#viewDistance,
    };
  }

  #entries(registry: string) {
    return this.#bot.model.registries.synced.get(registry) ?? [];
  }

  #body<Body>(registry: string, entry: string) {
    return this.#entries(registry).find(({ name }) => name === entry)?.body as Body;
  }

  #relight(x: number, z: number, packet: LightPacket) {
    const light = this.#light.get(`${x},${z}`);
    if (!light) return;
    applyLight(light.skyLight, packet.skyLight, packet.skyLightMask, packet.emptySkyLightMask);
    applyLight(light.blockLight, packet.blockLight, packet.blockLightMask, packet.emptyBlockLightMask);
  }
}
