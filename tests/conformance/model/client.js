// The strict client model: it holds what a vanilla client would hold, and throws a Violation at the first byte that
// such a client would refuse, crash on or show wrongly. It sends nothing; whoever drives it reports what was sent.
import { codecOf } from '../../bots/support/wire/codec.js';
import { Frames } from '../../bots/support/wire/frames.js';
import { tablesOf } from '../../bots/support/wire/tables.js';
import { plain } from '../../bots/support/wire/nbt.js';
import { Violation } from '../../bots/support/wire/violation.js';
import { Advancements } from './advancements.js';
import { BossBars } from './boss-bars.js';
import { Chat } from './chat.js';
import { Commands } from './commands.js';
import { Configuration } from './configuration.js';
import { Dialogs } from './dialogs.js';
import { Entities } from './entities.js';
import { Inventory } from './inventory.js';
import { Level } from './level.js';
import { Link } from './link.js';
import { Loading } from './loading.js';
import { Login } from './login.js';
import { Maps } from './maps.js';
import { Messages } from './messages.js';
import { Overlays } from './overlays.js';
import { Packs } from './packs.js';
import { Player } from './player.js';
import { Predictions } from './predictions.js';
import { Registries } from './registries.js';
import { Requests } from './requests.js';
import { Scoreboard } from './scoreboard.js';
import { Sky } from './sky.js';
import { Status } from './status.js';
import { Steps } from './steps.js';
import { TabList } from './tab-list.js';
import { Tags } from './tags.js';
import { checkText } from './text.js';

/**
 * Each part has `receives` and maybe `sends`: handlers by packet name, and `any` for every packet.
 * They run in this order.
 */
const PARTS = {
  link: Link, login: Login, configuration: Configuration, registries: Registries, tags: Tags, packs: Packs,
  loading: Loading, player: Player, level: Level, sky: Sky, maps: Maps,
  predictions: Predictions, tabList: TabList, entities: Entities,
  inventory: Inventory, scoreboard: Scoreboard, bossBars: BossBars, commands: Commands, messages: Messages,
  dialogs: Dialogs, advancements: Advancements,
  chat: Chat, overlays: Overlays, requests: Requests, steps: Steps, status: Status,
};
const NEXT_STATE = { success: 'configuration', finish_configuration: 'play', start_configuration: 'configuration' };

function handlersOf(parts, side) {
  const handlers = { any: [] };
  for (const [name, handler] of parts.flatMap((part) => Object.entries(part[side] ?? {}))) {
    (handlers[name] ??= []).push(handler);
  }
  return (name, fields) => {
    for (const handler of handlers.any) handler(name, fields);
    for (const handler of handlers[name] ?? []) handler(fields);
  };
}

export class ClientModel {
  /** The state in which the server's next packet is read. */
  state = 'login';
  frames = new Frames();
  /** Counts the calls of `receive`. What came in one call, the server sent without seeing an answer to any of it. */
  batch = 0;
  #received;
  #sent;

  constructor(version, now = () => performance.now()) {
    this.version = version;
    this.now = now;
    this.tables = tablesOf(version);
    this.codec = codecOf(version);
    const parts = Object.entries(PARTS).map(([name, Part]) => (this[name] = new Part(this)));
    this.#received = handlersOf(parts, 'receives');
    this.#sent = handlersOf(parts, 'sends');
  }

  /** Takes decrypted bytes as they arrive and yields each packet that passed. `tap(state, bytes)` sees them first. */
  *receive(bytes, tap = () => {}) {
    this.batch++;
    this.checkClocks();
    for (const packet of this.frames.split(bytes)) {
      tap(this.state, packet);
      yield this.#accept(packet);
    }
  }

  /** To be called when a packet leaves the client, and no sooner. */
  sent(name, fields) {
    this.#sent(name, fields);
  }

  checkClocks() {
    this.link.checkKeepAlive();
    this.loading.checkPatience();
  }

  #accept(bytes) {
    const { state } = this;
    let name = 'packet';
    try {
      const packet = this.codec.decode(state, 'toClient', bytes);
      name = packet.name;
      for (const { registry, id } of packet.ids) this.registries.nameOf(registry, id);
      for (const text of packet.texts) checkText(plain(text), this.tables);
      this.#received(name, packet.fields);
      this.state = NEXT_STATE[name] ?? state;
      return { state, name, fields: packet.fields };
    } catch (error) {
      if (error instanceof Violation) {
        error.message += ` (protocol ${this.version}, ${state} ${name}: ${bytes.subarray(0, 96).toString('hex')})`;
      }
      throw error;
    }
  }
}
