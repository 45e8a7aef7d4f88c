import { demand } from '../../bots/support/wire/violation.js';
import { sectionUpdates } from './level.js';

/** By the wire's face number. */
export const FACES = [
  { name: 'down', x: 0, y: -1, z: 0 }, { name: 'up', x: 0, y: 1, z: 0 },
  { name: 'north', x: 0, y: 0, z: -1 }, { name: 'south', x: 0, y: 0, z: 1 },
  { name: 'west', x: -1, y: 0, z: 0 }, { name: 'east', x: 1, y: 0, z: 0 },
];

export const beside = ({ x, y, z }, face) => ({ x: x + face.x, y: y + face.y, z: z + face.z });

export const sameBlock = (a, b) => ['x', 'y', 'z'].every((axis) => Math.floor(a[axis]) === Math.floor(b[axis]));

/** Block sequence numbers: until one is acknowledged, the client shows its own guess. They belong to a level. */
export class Predictions {
  #client;
  #highestSent = 0;
  #acknowledged = { generation: 0, sequence: 0 };
  /** The blocks of the latest click for which no update has come. */
  #click = null;

  constructor(client) {
    this.#client = client;
  }

  isSettled({ generation, sequence }) {
    const acknowledged = this.#acknowledged;
    return generation !== this.#client.level.generation
      || (generation === acknowledged.generation && sequence <= acknowledged.sequence);
  }

  #predict(sequence, blocks) {
    if (sequence === 0) return;
    const prediction = { generation: this.#client.level.generation, sequence };
    this.#highestSent = Math.max(this.#highestSent, sequence);
    if (blocks) this.#click = { ...prediction, blocks, acknowledgedIn: null };
    this.#client.link.afterServerTick(() =>
      demand(this.isSettled(prediction), 'block-ack', `sequence ${sequence} was not acknowledged`));
  }

  #acknowledge(sequence) {
    demand(sequence <= this.#highestSent, 'block-ack', `sequence ${sequence} was never sent`);
    this.#acknowledged = { generation: this.#client.level.generation, sequence };
    if (this.#click && this.isSettled(this.#click)) this.#click.acknowledgedIn ??= this.#client.batch;
  }

  #update(position) {
    const click = this.#click;
    if (!click?.blocks.some((block) => sameBlock(block, position))) return;
    demand(click.acknowledgedIn !== this.#client.batch, 'block-ack-order',
      'a clicked block is updated after its acknowledgement, so it flickers');
    this.#click = null;
  }

  receives = {
    acknowledge_player_digging: ({ sequenceId }) => this.#acknowledge(sequenceId),
    block_change: ({ location }) => this.#update(location),
    multi_block_change: (packet) => {
      for (const [position] of sectionUpdates(packet)) this.#update(position);
    },
  };

  sends = {
    block_place: ({ sequence, location, direction }) =>
      this.#predict(sequence, [location, beside(location, FACES[direction] ?? FACES[0])]),
    block_dig: ({ sequence, location }) => this.#predict(sequence, [location]),
    use_item: ({ sequence }) => this.#predict(sequence),
  };
}
