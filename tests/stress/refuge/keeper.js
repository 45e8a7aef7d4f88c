// A player of The Last Refuge who keeps moving windows between their inventory, a crate, the ground and a wall.
// Windows, because they are the wall that is quickest to dig.
import { below, untilGround } from '../../bots/refuge/camper.js';
import { FIRST_MAIN_SLOT, OFF_HAND_SLOT } from '../../conformance/model/inventory.js';

export const WINDOW = 'light_gray_stained_glass';
/** In a crate's window, these are two of its own slots and two of the hotbar. */
const PLACES = [0, 1, 61, 62];
const DIGGING_TICKS = 12;
const DOWN = 90;
const STAMPS_A_DEGREE = 200;

export const windowsIn = (stacks) => stacks.reduce((sum, stack) => sum + (stack?.type === WINDOW ? stack.count : 0), 0);

export class Keeper {
  bot;
  /** Counts the ticks played. It is saved as the player's yaw, and so dates the state that a restart finds. */
  stamp = 0;
  /** These are set once the world is made. */
  crate;
  wall;

  constructor(server, name, random) {
    Object.assign(this, { server, name, random });
  }

  get savedStamp() {
    return Math.round(this.bot.yaw * STAMPS_A_DEGREE);
  }

  async logIn() {
    this.bot = await this.server.join(this.name);
    this.bot.model.level.isStreamed = true;
  }

  /** The server refuses while the other player is just opening or closing the world. */
  async enter() {
    const { bot } = this;
    const before = bot.worldChanges;
    while (bot.worldChanges === before) {
      bot.chat.skip();
      bot.command('refuge play');
      const isRefused = () => bot.chat.unread.some(({ text }) => /opening or closing|has ended/.test(text));
      await bot.until(() => bot.worldChanges > before || isRefused(), 'the world');
    }
    await bot.untilLoaded();
    await untilGround(bot);
  }

  async pass(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      this.bot.look(++this.stamp / STAMPS_A_DEGREE, DOWN);
      await this.bot.ticks(1);
    }
  }

  /** Returns what the crate holds, and leaves it open. */
  async openCrate() {
    this.bot.useItemOn(this.crate);
    await this.bot.until(() => this.bot.menu?.slots.length > 0, 'the crate');
    await this.pass(2);
    return this.bot.menu.slots;
  }

  /** Takes half of a stack on the cursor, from the crate or from the inventory. */
  async pickUp() {
    const window = [...await this.openCrate(), ...this.bot.inventory.slice(FIRST_MAIN_SLOT, OFF_HAND_SLOT)];
    const stacks = window.flatMap((stack, slot) => (stack?.type === WINDOW ? [slot] : []));
    if (stacks.length > 0) this.bot.click(this.random.pick(stacks), { button: 1 });
    await this.pass(2);
  }

  step() {
    const { shuffle, toss, build, leave } = this;
    return this.random.pick([shuffle, shuffle, shuffle, toss, toss, build, build, build, build, leave]).call(this);
  }

  async shuffle() {
    await this.pickUp();
    this.bot.click(this.random.pick(PLACES));
    await this.pass(2);
    this.bot.closeMenu();
  }

  async toss() {
    if (await this.#holdWindows()) this.bot.drop({ all: this.random.below(4) === 0 });
    await this.pass(2);
  }

  async build() {
    const { bot, wall } = this;
    if (bot.blockAt(wall) === WINDOW) await bot.digThrough(wall, () => this.pass(DIGGING_TICKS));
    else if (await this.#holdWindows()) bot.useItemOn(below(wall));
    await this.pass(2);
  }

  /** They go by command or by closing the game, half of the time with a stack on the cursor. */
  async leave() {
    if (this.random.below(2) === 0) await this.pickUp();
    if (this.random.below(4) === 0) {
      await this.bot.quit();
      await this.logIn();
    } else {
      await this.bot.changeWorld(() => this.bot.command('refuge quit'));
    }
    await this.enter();
  }

  async #holdWindows() {
    const slot = this.bot.hotbar.findIndex((stack) => stack?.type === WINDOW);
    if (slot >= 0) this.bot.hold(slot);
    await this.pass(1);
    return this.bot.heldItem?.type === WINDOW;
  }
}
