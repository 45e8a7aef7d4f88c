// One name that joins, plays and drops, over and over.
import { setTimeout } from 'node:timers/promises';
import { LightClient, stages } from '../support/light-client.js';
import { Random } from '../support/random.js';

const ACTS_IN_A_WORLD = 40;
const KEYS = ['forward', 'backward', 'left', 'right', 'jump'];

/** A right click at the ground with some item, which in EternalTD builds, upgrades or sells. */
function click(client, random) {
  client.send('held_item_slot', { slotId: random.below(9) });
  const rotation = { x: random.below(360), y: 20 + random.below(60) };
  client.send('use_item', { hand: 'main_hand', sequence: 1, rotation });
}

function walk(client, random) {
  const { x, y, z } = client.position;
  client.send('position_look', { x: x + random.below(3), y, z, yaw: random.below(360), pitch: 0, flags: {} });
}

const press = (client, random) => client.send('player_input', { inputs: { [random.pick(KEYS)]: true } });
const command = (line) => (client) => client.command(line);

export const games = [
  { name: 'etd', enter: 'etd join meadow', acts: [walk, click, click, click, command('etd start')] },
  { name: 'behemoth', enter: 'behemoth', acts: [press, press, click] },
  { name: 'bunny', enter: 'bunny', acts: [press] },
];
const hubActs = [walk, walk, walk, press, command('list')];

/** Where a visit may end: in the login, or at one of these. */
const stops = ['hub', 'way in', 'game', 'way home', 'home'];
export const endings = [...stages, ...stops];

/** The ways to drop. */
const ways = {
  closing: (client) => client.socket.end(),
  resetting: (client) => client.socket.resetAndDestroy(),
  'sending nonsense': (client) => client.write(Buffer.alloc(8, 0xff)),
  // The server ends it for the next login of that name, or for its silence.
  'falling silent': (client) => client.socket.removeAllListeners('data'),
};

export class Visitor {
  #port;
  #name;
  #random;
  #soak;

  /** `soak` has `beat`, the milliseconds between acts; `over`; the set of open `clients`; and `count(what)`. */
  constructor(port, index, soak) {
    this.#port = port;
    this.#name = `Soak${index}`;
    this.#random = new Random(index);
    this.#soak = soak;
  }

  async run() {
    await setTimeout(this.#random.below(10 * this.#soak.beat));
    while (!this.#soak.over) {
      await this.#visit(this.#random.pick(endings), this.#random.pick(games));
      await setTimeout(this.#random.below(this.#soak.beat));
    }
  }

  async #visit(ending, game) {
    const goal = stages.includes(ending) ? ending : 'playing';
    const client = new LightClient(this.#port, this.#name, { goal });
    this.#soak.clients.add(client);
    client.on('closed', () => this.#soak.clients.delete(client));
    if (await client.reaches(goal)) await this.#travel(client, ending, game);
    if (!client.closed) {
      this.#soak.count(`dropped at ${ending}`);
      this.#random.pick(Object.values(ways))(client);
    } else if (!this.#soak.over) {
      this.#soak.count(`thrown out: ${client.reason.replace(/[^ -~]+/g, ' ').trim()}`);
    }
  }

  async #travel(client, ending, game) {
    const legs = {
      hub: () => this.#stay(client, hubActs),
      'way in': () => client.command(game.enter),
      game: async () => {
        if (await client.reaches('arrived')) this.#soak.count(`played ${game.name}`);
        await this.#stay(client, game.acts);
      },
      'way home': () => client.command(`${game.name} quit`),
      home: () => this.#stay(client, hubActs),
    };
    for (const stop of stops.slice(0, stops.indexOf(ending) + 1)) await legs[stop]();
  }

  async #stay(client, acts) {
    for (let left = 1 + this.#random.below(ACTS_IN_A_WORLD); left > 0 && !client.closed; left--) {
      if (client.position) this.#random.pick(acts)(client, this.#random);
      client.send('tick_end');
      await setTimeout(this.#soak.beat);
    }
  }
}
