// A world of The Last Refuge whose server is killed again and again, while two players keep it busy.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { below, bringIn, freeSpots, quietLand, SEED, wake } from '../../bots/refuge/camper.js';
import { startServer } from '../../bots/support/index.js';
import { Random } from '../support/random.js';
import { assertSound } from '../../bots/support/stored.js';
import { Keeper, WINDOW, windowsIn } from './keeper.js';

/** The game promises to lose no more than 10 s. */
export const MOST_TICKS_LOST = 200;
const LONGEST_LIFE_TICKS = 240;
const WINDOWS_EACH = 48;

export class Camp {
  #random;
  #tickRate;

  static async begin(t, seed, tickRate = 200) {
    const server = await startServer(t, {
      ops: ['Ann', 'Ben'], files: quietLand, properties: { 'tick-rate': tickRate, 'view-distance': 2 },
    });
    const camp = new Camp(server, seed, tickRate);
    await camp.#settle();
    return camp;
  }

  constructor(server, seed, tickRate) {
    this.server = server;
    this.keepers = ['Ann', 'Ben'].map((name, index) => new Keeper(server, name, new Random(3 * seed + index)));
    this.#random = new Random(3 * seed + 2);
    this.#tickRate = tickRate;
  }

  /** Runs `action` for both players at once. */
  all(action) {
    return Promise.all(this.keepers.map(action));
  }

  /** Where the windows are. Some may be on their way into an inventory, so it looks until two looks agree. */
  async census() {
    const [ann] = this.keepers;
    const crate = windowsIn(await ann.openCrate());
    ann.bot.closeMenu();
    const look = async () => {
      await this.all(({ bot }) => bot.sync());
      return {
        crate,
        carried: this.keepers.map(({ bot }) => windowsIn(bot.inventory)),
        ground: windowsIn(ann.bot.entities('item').map(({ metadata }) => metadata.item)),
        walls: this.keepers.filter(({ wall }) => ann.bot.blockAt(wall) === WINDOW).length,
      };
    };
    let [earlier, later] = [await look(), await look()];
    while (!isDeepStrictEqual(earlier, later)) [earlier, later] = [later, await look()];
    return later;
  }

  /** Has both come back, checks the sum, and returns the census with the most ticks that either has lost. */
  async recover() {
    if (!this.server.running) {
      await this.server.start();
      await this.all((keeper) => keeper.logIn());
    }
    for (const { bot } of this.keepers) assert.equal(windowsIn(bot.inventory), 0, 'windows in the hub');
    await this.all((keeper) => keeper.enter());
    const lost = Math.max(...this.keepers.map(({ stamp, savedStamp }) => stamp - savedStamp));
    for (const keeper of this.keepers) keeper.stamp = keeper.savedStamp;
    const found = await this.census();
    const sum = found.crate + found.carried[0] + found.carried[1] + found.ground + found.walls;
    assert.equal(sum, 2 * WINDOWS_EACH, `the windows are ${JSON.stringify(found)}`);
    return { ...found, lost };
  }

  /** Kills the server at a random moment of play. */
  async crash() {
    let killed = false;
    const play = async (keeper) => {
      try {
        while (!killed) await keeper.step();
      } catch (error) {
        if (!killed) throw error;
      }
    };
    const kill = async () => {
      await setTimeout(this.#random.below(1000 * LONGEST_LIFE_TICKS / this.#tickRate));
      killed = true;
      await this.server.kill();
    };
    await Promise.all([this.all(play), kill()]);
  }

  /** Returns what each restart found. */
  async withstand(kills) {
    const found = [];
    while (found.length < kills) {
      await this.crash();
      found.push(await this.recover());
    }
    assertSound(this.server);
    assert.deepEqual(this.server.log.all.filter((line) => line.includes('error]')), []);
    return found;
  }

  async #settle() {
    await this.all((keeper) => keeper.logIn());
    const [ann, ben] = this.keepers.map(({ bot }) => bot);
    await wake(ann, `refuge new ${SEED}`);
    await bringIn(ann, ben);
    const [crate, ...walls] = freeSpots(ann, 1);
    ann.command('refuge give crate 1');
    await ann.holdItem('barrel');
    ann.useItemOn(below(crate));
    await ann.until(() => ann.blockAt(crate) === 'barrel', 'the crate');
    await this.all(async (keeper, index) => {
      Object.assign(keeper, { crate, wall: walls[index] });
      keeper.bot.command(`refuge give window ${WINDOWS_EACH}`);
      await keeper.bot.holdItem(WINDOW);
      await keeper.pass(1);
    });
    // A kill may rightly lose what was given in the last seconds, so that is put on the disk first.
    await this.server.stop();
    await this.recover();
  }
}
