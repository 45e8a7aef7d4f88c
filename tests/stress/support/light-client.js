import { EventEmitter } from 'node:events';
import { connect } from 'node:net';
import { LOOPBACK } from '../../bots/support/loopback.js';
import { Reader, string, varint } from '../../bots/support/wire/bytes.js';
import { codecOf } from '../../bots/support/wire/codec.js';
import { Frames } from '../../bots/support/wire/frames.js';
import { memoize, versions } from '../../bots/support/wire/tables.js';

export const [version] = versions;
export const codec = codecOf(version);

/** How far a client can get, in order. At each it has yet to send what leads to the next. */
export const stages = ['connected', 'greeted', 'named', 'admitted', 'configuring', 'configured', 'playing'];

const LOGIN = 2;
const heeded = {
  login: ['disconnect', 'compress', 'success'],
  configuration: ['disconnect', 'keep_alive', 'select_known_packs', 'finish_configuration'],
  play: ['kick_disconnect', 'keep_alive', 'ping', 'position', 'login', 'respawn', 'system_chat'],
};
const namesIn = memoize((state) => new Map(heeded[state].map((name) => [codec.idOf(state, 'toClient', name), name])));
const idOf = memoize((path) => varint(codec.idOf(...path.split('/'))));

/**
 * A client that is cheap enough to run by the thousand: it inflates nothing and decodes only what it must answer.
 * It logs in as far as the stage `goal`, and emits each stage, `arrived` in each world, `chat` with the bytes of
 * each short message, each `frame`, and `closed`.
 */
export class LightClient extends EventEmitter {
  stage = null;
  state = 'handshaking';
  worlds = 0;
  position = null;
  /** The server's parting words, among the bytes of their component. */
  reason = '';
  #goal;
  #incoming = new Frames();
  #outgoing = new Frames();

  /** `from` is another address of the loopback network. */
  constructor(port, name, { goal = 'playing', from } = {}) {
    super();
    this.name = name;
    this.#goal = goal;
    this.socket = connect({ port, host: LOOPBACK, localAddress: from, noDelay: true });
    this.socket.on('connect', () => this.#greet(port));
    this.socket.on('data', (bytes) => this.#receive(bytes));
    this.socket.on('error', () => this.socket.destroy());
    this.socket.on('close', () => this.emit('closed'));
  }

  get closed() {
    return this.socket.destroyed;
  }

  /** Resolves with whether `event` came before the end of the connection. */
  reaches(event) {
    return new Promise((resolve) => {
      const settle = (reached) => () => {
        this.off(event, succeed).off('closed', fail);
        resolve(reached);
      };
      const [succeed, fail] = [settle(true), settle(false)];
      this.on(event, succeed).on('closed', fail);
      if (this.closed) resolve(event === 'closed');
    });
  }

  /** A packet's id and body, as a frame. */
  frameOf(name, ...body) {
    return this.#outgoing.join(Buffer.concat([idOf(`${this.state}/toServer/${name}`), ...body]));
  }

  write(bytes) {
    if (this.socket.writable) this.socket.write(bytes);
  }

  send(name, fields) {
    this.write(this.#outgoing.join(codec.encode(this.state, 'toServer', name, fields)));
  }

  command(line) {
    this.write(this.frameOf('chat_command', string(line)));
  }

  /** Returns whether to go on. */
  #reach(stage) {
    this.stage = stage;
    this.emit(stage);
    return stage !== this.#goal;
  }

  #greet(serverPort) {
    if (!this.#reach('connected')) return;
    this.send('set_protocol', { protocolVersion: version, serverHost: LOOPBACK, serverPort, nextState: LOGIN });
    this.state = 'login';
    if (!this.#reach('greeted')) return;
    this.write(this.frameOf('login_start', string(this.name), Buffer.alloc(16)));
    this.#reach('named');
  }

  #receive(bytes) {
    if (this.state === 'handshaking') return;
    for (const frame of this.#incoming.split(bytes)) {
      this.emit('frame', frame);
      const reader = new Reader(frame);
      if (this.#outgoing.threshold >= 0 && reader.varint() > 0) continue;
      const name = namesIn(this.state).get(reader.varint());
      if (name?.endsWith('disconnect')) this.reason = reader.bytes(reader.remaining).toString();
      else if (name && (this.stage !== this.#goal || this.state === 'play')) this.#answer(name, reader);
    }
  }

  #answer(name, reader) {
    const echo = (reply) => this.write(this.frameOf(reply, reader.bytes(reader.remaining)));
    const pass = (stage, reply, state) => {
      if (!this.#reach(stage)) return false;
      echo(reply);
      this.state = state;
      return true;
    };
    if (name === 'compress') this.#outgoing.threshold = reader.varint();
    else if (name === 'keep_alive') echo(name);
    else if (name === 'ping') echo('pong');
    else if (name === 'system_chat') this.emit('chat', reader.bytes(reader.remaining));
    else if (name === 'position') this.#land(reader);
    else if (name === 'select_known_packs') pass('configuring', name, 'configuration');
    else if (name === 'finish_configuration') pass('configured', name, 'play');
    else if (name === 'success') {
      reader.skip(reader.remaining);
      pass('admitted', 'login_acknowledged', 'configuration');
    } else {
      this.worlds++;
      this.position = null;
    }
  }

  #land(reader) {
    this.write(this.frameOf('teleport_confirm', varint(reader.varint())));
    const isNewWorld = this.position === null;
    const [x, y, z] = [0, 1, 2].map(() => reader.bytes(8).readDoubleBE());
    this.position = { x, y, z };
    if (!isNewWorld) return;
    this.write(this.frameOf('player_loaded'));
    if (this.stage !== 'playing') this.#reach('playing');
    this.emit('arrived');
  }
}
