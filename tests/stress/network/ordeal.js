// Three servers on one database, which fail in turn while a crowd switches among them.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { startNetwork } from '../../bots/support/network.js';
import { postgres } from '../../bots/support/postgres.js';
import { Random } from '../support/random.js';
import { Customer } from './customer.js';

const LEASE_SECONDS = 1;
const PATIENCE_MS = 4000;
const MEAN_PAUSE_MS = 400;
const SHORTEST_CALM_MS = 400;
const LONGEST_STANDSTILL_MS = 60_000;

/** Numbers in [0, 1). */
function seededRandom(seed) {
  const [random, steps] = [new Random(seed), 1e6];
  return () => random.below(steps) / steps;
}

async function insist(attempt, what) {
  for (const end = Date.now() + LONGEST_STANDSTILL_MS; !await attempt(); await setTimeout(20)) {
    assert(Date.now() < end, `waited ${LONGEST_STANDSTILL_MS} ms for ${what}`);
  }
}

class Ordeal {
  tally = { switches: 0, trades: 0, points: 0, counts: 0 };
  faults = { kills: 0, freezes: 0, restarts: 0 };
  #isOver = false;
  #frozen = null;
  #thawed = null;

  constructor(servers, players, seed) {
    this.servers = servers;
    this.random = seededRandom(seed);
    this.counts = new Map(Array.from({ length: Math.ceil(players / 4) }, (_, index) => [`plot${index}`, new Set()]));
    const common = { counts: this.counts, tally: this.tally, patience: PATIENCE_MS };
    this.customers = Array.from({ length: players }, (_, index) =>
      new Customer(`P${index}`, { ...common, random: seededRandom(seed * 10_000 + index + 1) }));
  }

  async run(faults) {
    try {
      await Promise.all([this.#inflict(faults), ...this.customers.map((customer) => this.#play(customer))]);
      await Promise.all(this.customers.map((customer) =>
        insist(() => customer.switchTo(this.servers[0].port), `${customer.name} to get in`)));
      for (const [index, record] of [...this.counts.keys()].entries()) {
        await insist(async () => {
          const customer = this.customers[index];
          return customer.isOnline ? customer.count(record) : await customer.switchTo(this.servers[0].port) && false;
        }, `${record} to be free`);
      }
    } finally {
      this.#isOver = true;
      for (const { client } of this.customers) client?.socket.destroy();
    }
  }

  async #play(customer) {
    const { random } = customer;
    while (!this.#isOver) {
      await setTimeout(random() * 2 * MEAN_PAUSE_MS);
      if (customer.isOnline && random() < 0.8) await customer.act();
      else await customer.switchTo(this.servers[Math.floor(random() * this.servers.length)].port);
    }
  }

  async #inflict(faults) {
    const kinds = [() => this.#kill(), () => this.#freeze(), () => this.#restartDatabase()];
    for (let fault = 0; fault < faults && !this.#isOver; fault++) {
      await this.#letPlay();
      // Each kind comes at least once. The database restarts less often, since no lease expires soon after.
      await kinds[fault < kinds.length ? fault : [0, 1, 1, 1, 1, 1, 2][Math.floor(this.random() * 7)]]();
    }
    await this.#thawed;
    this.#isOver = true;
  }

  /** There is something new to lose before each fault. */
  async #letPlay() {
    const goal = this.tally.trades + this.customers.length / 10;
    await setTimeout(SHORTEST_CALM_MS);
    await insist(() => this.#isOver || this.tally.trades >= goal, 'trades');
  }

  #anyAwake() {
    const awake = this.servers.filter((server) => server !== this.#frozen);
    return awake[Math.floor(this.random() * awake.length)];
  }

  async #kill() {
    const server = this.#anyAwake();
    await server.kill();
    await server.start();
    this.faults.kills++;
  }

  /** The next faults come while it lasts. Only one server is frozen at a time. */
  async #freeze() {
    if (this.#frozen) return this.#kill();
    const server = (this.#frozen = this.#anyAwake());
    server.freeze();
    this.faults.freezes++;
    this.#thawed = setTimeout(LEASE_SECONDS * (1500 + this.random() * 1000)).then(() => {
      server.thaw();
      this.#frozen = null;
    });
    return undefined;
  }

  async #restartDatabase() {
    const database = await postgres();
    await database.stop({ crash: this.random() < 0.5 });
    await database.start();
    this.faults.restarts++;
  }
}

export async function withstandFaults(t, { players, faults, seed }) {
  const properties = { 'database-lease-seconds': LEASE_SECONDS, 'tick-rate': 20, 'tab-list-count': false };
  const { servers } = await startNetwork(t, ['one', 'two', 'three'], { properties });
  const ordeal = new Ordeal(servers, players, seed);
  await ordeal.run(faults);
  const lostLeases = servers.flatMap(({ log }) => log.all).filter((line) => line.includes('The lease on')).length;
  t.diagnostic(`faults: ${JSON.stringify(ordeal.faults)}; leases that a running server lost: ${lostLeases}`);
  t.diagnostic(`acknowledged and kept: ${JSON.stringify(ordeal.tally)}`);
}
