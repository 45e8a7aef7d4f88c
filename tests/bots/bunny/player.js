// How a bot plays Bunny: from the entities and texts that it is sent, with the keys of a person.
import { startYard } from '../eternaltd/match.js';

const KEYS = { red_concrete: 'left', yellow_concrete: 'back', blue_concrete: 'right' };
const ENEMIES = ['silverfish', 'slime', 'bee'];
const GIFTS = ['golden_apple', 'clock', 'shield', 'carrot'];
/** A real client shows an entity this many ticks after it was told of its place, so the bot waits as long. */
const GLIDE_TICKS = 3;
const RUN = { timeout: 60_000 };

export const configFile = 'plugins/Bunny/config.yml';

/** A server with EternalTD's yard too. */
export const startBunny = (t, { tickRate = 200, ...config } = {}) =>
  startYard(t, { tickRate, files: { [configFile]: config }, waveFile: { baseMobAmount: 60 } });

export class Player {
  /** Every title that a bar at the top of the screen has had. */
  barTitles = new Set();
  #tick = 0;
  #due = [];
  #pilot = null;
  #jumpedFor = new WeakSet();

  constructor(bot) {
    this.bot = bot;
    bot.on('boss_bar', () => bot.bossBars.forEach(({ title }) => this.barTitles.add(title.text)));
    // The server pings a camera once in every tick.
    bot.on('ping', () => this.#think());
  }

  get rabbit() {
    return this.bot.entities('rabbit')[0];
  }

  get signs() {
    return this.bot.entities('text_display').map(({ metadata }) => metadata.text?.text).join('\n');
  }

  get isRunning() {
    return this.bot.bossBars.length > 0;
  }

  sees(pattern, options) {
    return this.bot.until(() => pattern.exec(this.signs), `a sign with ${pattern}`, options);
  }

  async enter(action = () => this.bot.command('bunny')) {
    await this.bot.changeWorld(action);
    await this.bot.until(() => this.bot.camera, 'the camera');
    await this.sees(/\[ Play \]/);
  }

  /** Presses Play once, after the pause that follows a run. */
  async start() {
    const ended = this.#tick;
    await this.bot.until(() => this.#tick > ended + 20, 'the pause to end');
    const heard = this.bot.sounds.all.length;
    this.#due = [];
    this.bot.tap('jump');
    await this.bot.until(() => this.bot.sounds.all.slice(heard).some(({ category }) => category === 'record'), 'music');
  }

  /** Resolves to the outcome's heading. Without a `pilot`, `{ dodges }`, the bot presses nothing. */
  async play(pilot = null) {
    await this.start();
    this.#pilot = pilot;
    const [outcome] = await this.sees(/You win!|Game over/, RUN);
    this.#pilot = null;
    return outcome;
  }

  #think() {
    this.#tick++;
    if (!this.#pilot || !this.isRunning) return;
    const { x, y } = this.rabbit.position;
    const [here, next] = this.#platforms().filter(({ right }) => right > x);
    if (next && here.right - x < 1.4) this.#once(here.entity, () => this.#leap(here, next));

    for (const entity of this.bot.entities()) {
      const { type, position, metadata } = entity;
      const ahead = position.x - x;
      if (ahead < 0 || position.x > here?.right) continue;
      const isEnemy = ENEMIES.includes(type);
      const isGift = GIFTS.includes(metadata.item_stack?.type);
      const isDue = (isEnemy && this.#pilot.dodges && ahead < 3.8) || (isGift && ahead < 2.8);
      if (isDue) this.#once(entity, () => this.#press('jump'));
      if (isEnemy && ahead < 9 && y === here.top) this.#press('forward');
    }
    for (const { key } of this.#due.filter(({ tick }) => tick === this.#tick)) this.bot.tap(key);
  }

  #leap(from, to) {
    this.#press('jump');
    this.#press(to.key, 6);
    if (to.left - from.right > 6) this.#press('jump', 11);
  }

  #platforms() {
    const boxes = this.bot.entities('block_display').map((entity) => {
      const { position: { x, y }, metadata: { scale: { x: length }, block_state: { name } } } = entity;
      return { entity, key: KEYS[name], length, top: y, left: x - length / 2, right: x + length / 2 };
    });
    return boxes.filter(({ key, length }) => key && length > 1).sort((a, b) => a.left - b.left);
  }

  #press(key, later = 0) {
    this.#due.push({ key, tick: this.#tick + GLIDE_TICKS + later });
  }

  #once(entity, action) {
    if (!this.#jumpedFor.has(entity)) action();
    this.#jumpedFor.add(entity);
  }
}
