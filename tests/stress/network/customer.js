// A player who trades, scores and counts in the test plugin Vault, and holds the network to what it has acknowledged.
import assert from 'node:assert/strict';
import { LightClient } from '../support/light-client.js';

/** Resolves with the match of the first answer that fits, or with null if the client closes or `patience` ends. */
export function ask(client, command, answer, patience = 60_000) {
  return new Promise((resolve) => {
    const end = (match = null) => {
      clearTimeout(timer);
      client.off('chat', read).off('closed', end);
      resolve(match);
    };
    const read = (bytes) => {
      const match = answer.exec(bytes.toString());
      if (match) end(match);
    };
    const timer = setTimeout(end, client.closed ? 0 : patience);
    client.on('chat', read).on('closed', end).command(command);
  });
}

/** As Velocity does it: `last` is closed once the login is accepted. Resolves with null if that fails. */
export async function logIn(port, name, last, patience = 60_000) {
  const client = new LightClient(port, name);
  const timer = setTimeout(() => client.socket.destroy(), patience);
  client.on('admitted', () => last?.socket.end());
  const isPlaying = await client.reaches('playing');
  clearTimeout(timer);
  return isPlaying ? client : null;
}

export class Customer {
  client = null;
  /** The last account that was acknowledged, and each that was asked for since, as `[trades, diamonds]`. */
  #accounts = [[0, 0]];
  #points = { shown: 0, asked: 0 };

  /** `counts` maps each record to the set of its acknowledged counts, and `tally` counts what went well. */
  constructor(name, { random, counts, tally, patience }) {
    Object.assign(this, { name, random, counts, tally, patience });
  }

  get isOnline() {
    return this.client?.closed === false;
  }

  /** Returns whether they got in, and found all as it should be. */
  async switchTo(port) {
    const client = await logIn(port, this.name, this.client, this.patience);
    if (!client) return false;
    this.client?.socket.destroy();
    this.client = client;
    const found = await this.#ask('vault account', /account (\d+) (\d+)/);
    if (!found) return false;
    const account = found.slice(1).map(Number);
    assert(this.#accounts.some((each) => String(each) === String(account)),
      `${this.name} has the trades and diamonds ${account}, and not one of ${this.#accounts.join(' / ')}`);
    this.#accounts = [account];
    this.tally.switches++;
    return this.#readPoints('vault points');
  }

  act() {
    const choice = this.random();
    if (choice < 0.6) return this.#trade(choice < 0.1);
    if (choice < 0.75) return this.#readPoints('vault score', this.#points.asked++);
    const record = `plot${Math.floor(this.random() * this.counts.size)}`;
    return choice < 0.9 ? this.count(record) : this.#visit(record);
  }

  /** Returns whether the record was raised. */
  async count(record, command = `vault count ${record}`) {
    const seen = this.counts.get(record);
    const highest = Math.max(0, ...seen);
    const answer = await this.#ask(command, /(?<!un)counted plot\d+ (\d+)|uncounted|held by|unreadable/);
    if (!answer?.[1]) return false;
    const count = Number(answer[1]);
    assert(count > highest, `${record} was counted to ${count} after ${highest} had been acknowledged`);
    assert(!seen.has(count), `${record} was counted to ${count} twice`);
    seen.add(count);
    this.tally.counts++;
    return true;
  }

  /** One who gets no answer leaves, since a late one would be taken for the next. */
  async #ask(command, answer) {
    const match = await ask(this.client, command, answer, this.patience);
    if (!match) this.client.socket.destroy();
    return match;
  }

  async #trade(isSilent) {
    const [trades, diamonds] = this.#accounts.at(-1);
    const change = diamonds > 0 && this.random() < 0.45 ? -1 : 1;
    const account = [trades + 1, diamonds + change];
    this.#accounts.push(account);
    if (isSilent) return this.client.command(`vault slip ${change}`);
    const answer = await this.#ask(`vault trade ${change}`, /(un)?traded (\d+) (\d+)/);
    if (!answer || answer[1]) return undefined;
    assert.deepEqual(answer.slice(2).map(Number), account, `${this.name}'s account`);
    this.#accounts = [account];
    return this.tally.trades++;
  }

  async #readPoints(command) {
    const answer = await this.#ask(command, /points (\d+)|unreadable/);
    if (!answer?.[1]) return false;
    const [points, { shown, asked }] = [Number(answer[1]), this.#points];
    assert(points >= shown && points <= asked, `${this.name} has ${points} points, and not ${shown} to ${asked}`);
    this.tally.points += points - shown;
    this.#points.shown = points;
    return true;
  }

  /** Holds the record in a world for a while, and then leaves the server from there. */
  async #visit(record) {
    const { client } = this;
    const arrival = () => client.emit('chat', 'arrived');
    client.once('arrived', arrival);
    const answer = await this.#ask(`vault open ${record}`, /arrived|held by|unreadable/);
    client.off('arrived', arrival);
    if (answer?.[0] !== 'arrived') return;
    for (let turn = 0; turn < 3 && await this.count(record, 'vault count');) turn++;
    client.socket.destroy();
  }
}
