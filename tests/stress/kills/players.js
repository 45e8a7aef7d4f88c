// Two kinds of player, who keep account of what the server has promised them. `check` logs in and holds the
// server to it, and `step` plays on.
import assert from 'node:assert/strict';
import { Defender, towers } from '../../bots/eternaltd/match.js';
import { enter, goHome, quitMatch } from '../../bots/server/helpers.js';
import { Ledger } from './ledger.js';

const startingGold = 1000;
// Fifteen towers cost the base price.
const cells = [1, 2, 3].flatMap((row) => [0, 1, 2, 3, 4].map((column) => [column, row]));

/** Every wave is one quick enemy that walks through, so gold changes by building alone. */
export const endlessYard = {
  waves: Array.from({ length: 500 }, (_, wave) => `wave=${wave + 1}:entityType=ZOMBIE`),
  config: { startingGold, lives: 1000, speed: 20 },
};

const joinYard = (bot) => new Defender(bot).enter('yard');
const carriedBy = (bot) => [...bot.inventory, bot.cursor].filter(Boolean);

/** An operator who gains diamonds, shuffles them, and takes them into games and off the server. */
export class Traveller {
  #bot;

  constructor(server, name, random) {
    Object.assign(this, { server, name, random, ledger: new Ledger(name, ['diamonds']) });
  }

  async check() {
    this.#bot = await this.server.join(this.name);
    const items = carriedBy(this.#bot);
    assert(items.every(({ type }) => type === 'diamond'), `${this.name} has a game's items`);
    this.ledger.settle('diamonds', items.reduce((sum, { count }) => sum + count, 0));
  }

  async step() {
    const bot = this.#bot;
    if (!bot.connected) return this.check();
    this.ledger.asked.diamonds++;
    await bot.ask(`give ${this.name} diamond 1`, /Gave/);
    // Half of a stack goes to the cursor, and may still be there when they set out.
    bot.click(bot.inventory.findIndex(Boolean), { button: 1 });
    if (this.random() < 0.5) bot.click(9 + Math.floor(this.random() * 36));
    const [setOut, comeHome] = this.random() < 0.5 ? [joinYard, quitMatch] : [enter, goHome];
    await setOut(bot);
    this.ledger.acknowledge();
    return this.random() < 0.8 ? comeHome(bot) : bot.quit();
  }
}

/** Plays one match of EternalTD through all the crashes. */
export class Builder {
  #defender;

  constructor(server, name, random) {
    Object.assign(this, { server, name, random, ledger: new Ledger(name, ['waves', 'towers', 'record']) });
  }

  async check() {
    const bot = await this.server.join(this.name);
    this.#defender = new Defender(bot);
    assert.deepEqual(carriedBy(bot), [], `${this.name} has a game's items`);
    if (this.ledger.asked.waves === 0) return this.#defender.enter('yard');
    this.ledger.settle('record', await this.#readRecord());
    return this.#resume();
  }

  async step() {
    const { bot } = this.#defender;
    if (this.ledger.asked.towers < cells.length && this.random() < 0.3) {
      await this.#defender.build('barricade', cells[this.ledger.asked.towers++]);
    }
    await this.#playWave('etd start');
    if (this.random() < 0.8) return;
    await bot.changeWorld(() => bot.command('etd leave'));
    await this.#resume();
  }

  async #resume() {
    const { bot } = this.#defender;
    const answer = await bot.ask('etd resume', /no saved match|High score/);
    assert.doesNotMatch(answer.text, /no saved match/, `${this.name}'s save: lost`);
    await bot.untilLoaded();
    const { wave, phase, gold, towers: standing } = await this.#defender.status();
    const isRunning = phase === 'fighting';
    this.ledger.settle('waves', isRunning ? wave - 1 : wave);
    this.ledger.settle('towers', standing);
    assert.equal(gold, startingGold - standing * towers.barricade.cost, `${this.name}'s gold`);
    // A resumed wave is held for a while, unless a speed is chosen.
    if (isRunning) return this.#playWave('etd speed 1');
    // On a slow machine it may be over by now, and the record higher than at the login.
    this.ledger.asked.record = wave;
    return assert.equal(await this.#readRecord(), wave, `${this.name}'s record, beside their save`);
  }

  async #playWave(command) {
    const { bot } = this.#defender;
    const wave = (this.ledger.asked.record = ++this.ledger.asked.waves);
    bot.command(command);
    await bot.until(() => bot.chat.all.some(({ text }) => text.startsWith(`Wave ${wave} cleared`)), `wave ${wave}`);
    // The database answers in order, so the answer also vouches for the save that went before.
    assert.equal(await this.#readRecord(), wave, `${this.name}'s record`);
    this.ledger.acknowledge();
  }

  async #readRecord() {
    const { bot } = this.#defender;
    const from = bot.chat.all.length;
    await bot.ask('etd top yard', 'co-op:');
    const entry = new RegExp(`${this.name}, wave (\\d+)`);
    return Number(bot.chat.all.slice(from).map(({ text }) => entry.exec(text)).find(Boolean)?.[1] ?? 0);
  }
}
