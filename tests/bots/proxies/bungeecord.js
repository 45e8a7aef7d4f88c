// A stand-in for BungeeCord with BungeeGuard. It forwards players and serves the BungeeCord channel, but moves nobody.
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { Feed } from '../support/feed.js';
import { binary, frame, offlineUuid, string, varint } from '../support/index.js';
import { listen, LOOPBACK } from '../support/loopback.js';
import { scopeOf } from '../support/scope.js';
import { Reader } from '../support/wire/bytes.js';
import { codecOf } from '../support/wire/codec.js';
import { Frames } from '../support/wire/frames.js';

export const [LOGIN, TRANSFER] = [2, 3];
export const TOKEN = 'a token';
export const CHANNEL = 'bungeecord:main';
export const skin = { name: 'textures', value: 'c2tpbg==', signature: 'c2lnbmVk' };
/** The stand-in reads no compressed frames. */
export const behindBungeeCord = {
  'bungeeguard-forwarding': true, 'bungeeguard-token': TOKEN, 'network-compression-threshold': -1,
};
export const networkPlugin = () =>
  ({ 'plugins/network.so': readFileSync(join(dirname(binary), '../test-plugins/network.so')) });

const number = (value, size) => Buffer.from(value.toString(16).padStart(2 * size, '0'), 'hex');
/** Java's writeUTF, for ASCII. */
export const utf = (text) => Buffer.concat([number(text.length, 2), Buffer.from(text)]);

/** Returns the texts of a message on the channel, or null for any other packet. */
function textsIn(packet) {
  const reader = new Reader(packet);
  reader.varint();
  const channel = string(CHANNEL);
  if (reader.remaining < channel.length || !reader.bytes(channel.length).equals(channel)) return null;
  const texts = [];
  while (reader.remaining > 0) texts.push(reader.bytes(reader.int(2)).toString());
  return texts;
}

export class BungeeCord {
  #scope;
  #links = [];

  constructor(t) {
    this.#scope = scopeOf(t);
    /** Lines such as `Alice: Connect lobby`. */
    this.requests = new Feed('the requests to the proxy', (...wait) => this.#scope.wait(...wait));
  }

  /** Returns the options with which `player` joins `server`, which the proxy calls `name`. */
  async route(server, player, { name = 'lobby', ip = '203.0.113.7', token = TOKEN, intent = LOGIN } = {}) {
    const properties = token ? [skin, { name: 'bungeeguard-token', value: token, signature: '' }] : [skin];
    const account = offlineUuid(`account of ${player}`).replaceAll('-', '');
    const host = ['play.example', ip, account, JSON.stringify(properties)];
    const relay = (client) =>
      this.#relay(client, { player, name, host, intent, backend: connect(server.port, LOOPBACK) });
    return { port: await listen(this.#scope, createServer(relay)) };
  }

  #relay(client, link) {
    const { backend, host, intent } = link;
    this.#links.push(link);
    const pass = (from, to, handle) => {
      const frames = new Frames();
      from.setNoDelay(true).on('error', () => from.destroy()).on('close', () => to.end());
      from.on('data', (bytes) => to.write(Buffer.concat([...frames.split(bytes)].flatMap(handle).map(frame))));
    };
    pass(client, backend, (packet) => {
      if (link.version) return textsIn(packet) ? [] : [packet];
      link.version = new Reader(packet, 1).varint();
      const port = packet.subarray(-3, -1);
      return [Buffer.concat([varint(0), varint(link.version), string(host.join('\0')), port, varint(intent)])];
    });
    pass(backend, client, (packet) => {
      const request = textsIn(packet);
      if (request) this.#serve(link, request);
      return request ? [] : [packet];
    });
  }

  #serve(link, request) {
    const [subchannel, target, ...rest] = request;
    const there = this.#links.filter(({ name, backend }) => name === target && !backend.destroyed);
    const tell = ({ backend, version }, ...fields) => {
      const message = { channel: CHANNEL, data: Buffer.concat(fields) };
      backend.write(frame(codecOf(version).encode('play', 'toServer', 'custom_payload', message)));
    };
    if (subchannel === 'PlayerCount') tell(link, utf(subchannel), utf(target), number(there.length, 4));
    if (subchannel === 'Forward' && there.length > 0) tell(there[0], ...rest.map(utf));
    this.requests.push(`${link.player}: ${request.join(' ')}`);
    this.#scope.wake();
  }
}
