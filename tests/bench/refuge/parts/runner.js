import { inflateSync } from 'node:zlib';
import { SEED } from '../../../bots/refuge/camper.js';
import { Reader } from '../../../bots/support/wire/bytes.js';
import { codec, LightClient } from '../../../stress/support/light-client.js';
import { apart } from './routes.js';

/** A cheap client that runs laps. */
export class Runner extends LightClient {
  /** How often the server has moved it since it set out, as it does after a death or a refused move. */
  setbacks = 0;
  #lap;
  #step = 0;
  #placed;

  /** The first name opens a world, and brings the others in. */
  static async openWorld(server, names) {
    const [owner, ...guests] = names.map((name) => new Runner(server.port, name));
    await Promise.all([owner, ...guests].map((runner) => runner.#expect('arrived')));
    owner.command(`refuge new ${SEED}`);
    await owner.#expect('arrived');
    await Promise.all(guests.map((guest) => guest.#follow(owner)));
    return [owner, ...guests];
  }

  /** Frames a route that ends where it began, once for all who will run it. */
  lapOf(moves) {
    const bodyOf = (move) => codec.encode('play', 'toServer', 'position_look', move).subarray(1);
    return moves.map((move) =>
      ({ ...move, bytes: Buffer.concat([this.frameOf('position_look', bodyOf(move)), this.frameOf('tick_end')]) }));
  }

  setOut(lap) {
    this.#lap = lap;
    this.#placed = this.position;
  }

  tick() {
    if (this.closed) throw new Error(`${this.name} was dropped: ${this.reason}`);
    if (!this.#lap) return;
    if (this.position !== this.#placed) this.#resume();
    this.write(this.#lap[this.#step++ % this.#lap.length].bytes);
  }

  #resume() {
    this.setbacks++;
    this.#placed = this.position;
    const distances = this.#lap.map((move) => apart(move, this.position));
    this.#step = distances.indexOf(Math.min(...distances)) + 1;
  }

  async #expect(event) {
    if (!await this.reaches(event)) throw new Error(`${this.name} was dropped: ${this.reason}`);
  }

  async #follow(owner) {
    const accept = (frame) => {
      const reader = new Reader(frame);
      const packet = reader.varint() > 0 ? inflateSync(reader.bytes(reader.remaining)) : frame;
      const [join] = /refuge visit [\w-]+/.exec(packet.toString('latin1')) ?? [];
      if (join) this.off('frame', accept).command(join);
    };
    this.on('frame', accept);
    owner.command(`refuge invite ${this.name}`);
    await this.#expect('arrived');
  }
}
