// A server that is killed again and again while players keep it busy.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { yardFiles } from '../../bots/eternaltd/match.js';
import { startQuickly } from '../../bots/server/helpers.js';
import { assertSound } from '../../bots/support/stored.js';
import { Builder, endlessYard, Traveller } from './players.js';

const LONGEST_LIFE_MS = 800;

/** Numbers in [0, 1) that depend on `seed` alone. */
function randomFrom(seed) {
  let drawn = 0;
  return () => createHash('sha256').update(`${seed}/${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

export class Siege {
  #random;

  /** When it resolves, each player has something to lose. */
  static async begin(t, seed) {
    const travellers = ['Ann', 'Ben', 'Cat'];
    const server = await startQuickly(t, {
      ops: travellers, files: yardFiles(endlessYard), properties: { 'tick-rate': 400, 'view-distance': 2 },
    });
    const cast = (Kind) => (name) => new Kind(server, name, randomFrom(`${seed}/${name}`));
    const siege = new Siege(server, [...travellers.map(cast(Traveller)), ...['Dan', 'Eve'].map(cast(Builder))], seed);
    await Promise.all(siege.players.map((player) => player.check().then(() => player.step())));
    return siege;
  }

  constructor(server, players, seed) {
    this.server = server;
    this.players = players;
    this.#random = randomFrom(seed);
  }

  /** Kills the server at a random moment of play, or else once `action` is done. */
  async crash(action = () => setTimeout(this.#random() * LONGEST_LIFE_MS)) {
    let killed = false;
    const play = async (player) => {
      try {
        while (!killed) await player.step();
      } catch (error) {
        if (!killed || error instanceof assert.AssertionError) throw error;
      }
    };
    const kill = async () => {
      await action();
      killed = true;
      await this.server.kill();
    };
    await Promise.all([...this.players.map(play), kill()]);
  }

  /** Starts the server, and has everyone come back and count. */
  async recover() {
    await this.server.start();
    await Promise.all(this.players.map((player) => player.check()));
  }

  async withstand(kills) {
    for (let kill = 0; kill < kills; kill++) {
      await this.crash();
      await this.recover();
    }
    assertSound(this.server);
    assert.deepEqual(this.server.log.all.filter((line) => line.includes('error]')), []);
  }
}
