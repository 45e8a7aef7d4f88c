// Connections that misbehave towards a test's own server, each coming back when it is thrown out.
import { setTimeout } from 'node:timers/promises';
import { string, varint } from '../../bots/support/wire/bytes.js';
import { memoize } from '../../bots/support/wire/tables.js';
import { LightClient } from '../support/light-client.js';
import { Random } from '../support/random.js';
import { bomb, noise, padded } from './frames.js';

const KIB = 1024;
const SOURCE_ADDRESSES = 10;
/** What follows the locale, and a line of chat, when every field is zero. */
const [OTHER_SETTINGS, UNSIGNED] = [Buffer.alloc(8), Buffer.alloc(22)];

/** One too large, one that lies about its size, one of empty blocks, and a stream of those that are each allowed. */
const bombsFor = memoize((state) => [
  bomb(state, 8192 * KIB),
  bomb(state, 8192 * KIB, 32 * KIB),
  padded(state, KIB, 12_000),
  Buffer.concat(Array(1000).fill(bomb(state, (state === 'play' ? 500 : 60) * KIB))),
]);
const oversized = Buffer.concat([varint(2000 * KIB), Buffer.alloc(128 * KIB)]);

async function keepUp(client, pause, action) {
  while (await pause()) action(client);
}

const silent = (client) => client.socket.removeAllListeners('data');

function dribbling(client, pause) {
  silent(client);
  client.write(varint(8000));
  return keepUp(client, pause, () => client.write(Buffer.of(0)));
}

/** Holds its connection for a while first, so that the flood keeps its size. */
const striking = (bytesFor) => async (client, pause, random) => {
  for (let left = random.below(10); left > 0; left--) if (!await pause()) return;
  client.write(bytesFor(client, random));
};
const oversizing = striking(() => oversized);
const bombing = striking((client, random) => random.pick(bombsFor(client.state)));

/** It asks for more all the while, and learns of its end when a write fails. */
function neverReading(client, pause) {
  client.socket.pause();
  const request = client.state === 'play' ? ['chat_command', string('help')] : ['keep_alive', Buffer.alloc(8)];
  return keepUp(client, pause, () => client.write(client.frameOf(...request)));
}

function neverReadingRegistries(client, pause) {
  // Knowing no pack gets it the registries in full.
  client.write(client.frameOf('select_known_packs', varint(0)));
  return neverReading(client, pause);
}

/**
 * Each is the stage at which it begins, and what it does. Compression starts only once a login has a name.
 * These break a limit.
 */
export const rude = {
  'silent before login': ['connected', silent],
  'dribbling before login': ['connected', dribbling],
  'oversized before login': ['greeted', oversizing],
  'bombs before play': ['configuring', bombing],
  'never reading before play': ['configuring', neverReadingRegistries],
  'silent in play': ['playing', silent],
  'dribbling in play': ['playing', dribbling],
  'oversized in play': ['playing', oversizing],
  'bombs in play': ['playing', bombing],
  'never reading in play': ['playing', neverReading],
};

/** Sends `burst` of a frame at once, and then `rate` of it at each beat. */
const repeating = (burst, rate, frameFor) => (client, pause, random) => {
  const bytes = frameFor(client, random);
  const send = (count) => client.write(Buffer.alloc(count * bytes.length, bytes));
  send(burst);
  return keepUp(client, pause, () => send(rate));
};
const lettersOf = memoize((size) => noise('play', size, new Random(1)));
const commands = (...lines) => (client) =>
  Buffer.concat(lines.map((line) => client.frameOf('chat_command', string(line))));

/** These send only what is valid, but the costliest of it, and as much as the limits allow. */
export const greedy = {
  // Some of the hub's first entities open a menu.
  clicking: ['playing', repeating(300, 30, (client) =>
    Buffer.concat(Array.from({ length: 16 }, (_, id) => client.frameOf('attack', varint(id)))))],
  'turning the hotbar': ['playing', repeating(2400, 240, (client) =>
    Buffer.concat([0, 1].map((slot) => client.frameOf('held_item_slot', Buffer.of(0, slot)))))],
  completing: ['playing', repeating(100, 4, (client) =>
    client.frameOf('tab_complete', varint(0), string(`/${'a'.repeat(8000)} `)))],
  'opening menus': ['playing', repeating(45, 9, commands('games', 'etd join'))],
  travelling: ['playing', repeating(45, 9, commands('bunny', 'hub'))],
  'asking for records and saves': ['playing', repeating(45, 9, commands('etd highscore', 'etd saves'))],
  'chatting in a made-up language': ['playing', (client, pause, random) => {
    client.write(client.frameOf('settings', string(client.name), OTHER_SETTINGS));
    const message = String.fromCharCode(...Array.from({ length: 256 }, () => 48 + random.below(75)));
    return repeating(28, 2, () => client.frameOf('chat_message', string(message), UNSIGNED))(client, pause);
  }],
  inflating: ['playing', (client, pause) => {
    client.write(Buffer.concat([lettersOf(500 * KIB), lettersOf(500 * KIB)]));
    return repeating(0, 1, () => lettersOf(36 * KIB))(client, pause);
  }],
};

export class Flood {
  /** For each kind, how many connections began to misbehave, and how many of those the server ended. */
  tally;
  #kinds;
  #clients = new Set();
  #stopped = false;
  #beat;

  /** `beat` is the milliseconds between two acts of one connection. */
  constructor(server, size, { kinds = rude, beat = 1000 } = {}) {
    this.tally = Object.fromEntries(Object.keys(kinds).map((kind) => [kind, { began: 0, ended: 0 }]));
    this.#kinds = kinds;
    this.#beat = beat;
    for (let index = 0; index < size; index++) this.#run(server.port, index);
  }

  get open() {
    return this.#clients.size;
  }

  stop() {
    this.#stopped = true;
    for (const client of this.#clients) client.socket.destroy();
  }

  async #run(port, index) {
    const random = new Random(index);
    const names = Object.keys(this.#kinds);
    const kind = names[index % names.length];
    const [goal, misbehave] = this.#kinds[kind];
    const from = `127.0.1.${1 + random.below(SOURCE_ADDRESSES)}`;
    await setTimeout(random.below(this.#beat));
    while (!this.#stopped) {
      const client = new LightClient(port, `Flood${index}`, { goal, from });
      this.#clients.add(client);
      if (await client.reaches(goal)) {
        this.tally[kind].began++;
        misbehave(client, () => setTimeout(this.#beat).then(() => !client.closed), random);
        await client.reaches('closed');
        if (!this.#stopped) this.tally[kind].ended++;
      }
      this.#clients.delete(client);
      await setTimeout(this.#beat / 10);
    }
  }
}
