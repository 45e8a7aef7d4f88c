import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { Feed } from './feed.js';
import { LOOPBACK } from './loopback.js';
import { offlineUuid, undashed } from './session-server.js';
import { frame, Reader, string, varint } from './wire/bytes.js';
import { Frames } from './wire/frames.js';

const [STATUS, LOGIN] = [1, 2];

/** A bare socket that writes what it is told to. It reads frames without compression or encryption. */
export class RawClient {
  #scope;
  #socket;
  #port;
  #chunks = [];
  #frames = new Frames();

  constructor(scope, port) {
    this.#scope = scope;
    this.#port = port;
    this.packets = new Feed('the raw packets', (...wait) => scope.wait(...wait));
    this.#socket = connect({ port, host: LOOPBACK, noDelay: true });
    this.#socket.on('data', (bytes) => this.#receive(bytes));
    this.#socket.on('error', () => this.#socket.destroy());
    this.#socket.on('close', () => scope.wake());
    scope.defer(() => this.#socket.destroy());
  }

  static async open(scope, port) {
    const client = new RawClient(scope, port);
    await once(client.#socket, 'connect');
    return client;
  }

  get received() {
    return Buffer.concat(this.#chunks);
  }

  get connected() {
    return !this.#socket.destroyed;
  }

  write(bytes) {
    this.#socket.write(bytes);
  }

  sendPacket(id, ...fields) {
    this.write(frame(Buffer.concat([varint(id), ...fields])));
  }

  handshake(protocol, intent = LOGIN) {
    this.sendPacket(0, varint(protocol), string(LOOPBACK), Buffer.from([this.#port >> 8, this.#port]), varint(intent));
  }

  loginStart(name) {
    this.sendPacket(0, string(name), Buffer.from(undashed(offlineUuid(name)), 'hex'));
  }

  /** The JSON that the next packet consists of: a status, or the reason for refusing a login. */
  async nextJson() {
    const { id, body } = await this.packets.next();
    const reader = new Reader(body);
    const json = reader.bytes(reader.count());
    assert.deepEqual({ id, spareBytes: reader.remaining }, { id: 0, spareBytes: 0 });
    return JSON.parse(json);
  }

  /** Does what the server list does, and returns the status. */
  async status(protocol) {
    this.handshake(protocol, STATUS);
    this.sendPacket(0);
    const status = await this.nextJson();
    const time = Buffer.from('0123456789abcdef', 'hex');
    this.sendPacket(1, time);
    assert.deepEqual(await this.packets.next(), { id: 1, body: time });
    this.end();
    return status;
  }

  closed(options) {
    return this.#scope.wait(() => !this.connected, () => 'the server to close the connection', options);
  }

  end() {
    this.#socket.end();
  }

  #receive(bytes) {
    this.#chunks.push(bytes);
    try {
      for (const packet of this.#frames?.split(bytes) ?? []) {
        const reader = new Reader(packet);
        this.packets.push({ id: reader.varint(), body: reader.bytes(reader.remaining) });
      }
    } catch {
      // The answer to a legacy ping, or what follows encryption, is not frames. It is still in `received`.
      this.#frames = null;
    }
    this.#scope.wake();
  }
}
