import { itemName } from '../assets/game-data.ts';
import type { Fading, FilledMap, Hud, Item, Text } from '../frame.ts';
import { readDialog } from './dialog-reader.ts';
import { type Bot, textFrom, textOf } from './harness.ts';
import { type History, now, type Timed } from './history.ts';

const SIDEBAR_SLOT = 1;
const OFF_HAND = 45;
const NOTCHES = [0, 6, 10, 12, 20];
const [BLANK, STYLED, FIXED] = [0, 1, 2];

interface NumberFormat {
  number_format?: number;
  styling?: unknown;
}

/** Shown for `ticks`, of which it takes the last `fadeOut` to fade. */
function fading(shown: Timed<Text> | null, ticks: number, fadeOut: number, fadeIn = 0): Fading | null {
  if (!shown) return null;
  const age = now() - shown.at;
  const opacity = Math.min(1, (ticks - age) / fadeOut, age / fadeIn);
  return opacity > 0 ? { text: shown.value, opacity } : null;
}

/** Keeps the parts of the screen that the tests' client does not. */
export class HudReader {
  readonly #bot: Bot;
  readonly #history: History;
  readonly #notches = new Map<string, number>();
  readonly #formats = new Map<string, NumberFormat>();
  #sidebarObjective = '';
  #food = 20;
  #experience = { progress: 0, level: 0 };

  constructor(bot: Bot, history: History) {
    this.#bot = bot;
    this.#history = history;
    bot.on('update_health', ({ food }: { food: number }) => {
      this.#food = food;
    });
    bot.on('experience', ({ experienceBar, level }: { experienceBar: number; level: number }) => {
      this.#experience = { progress: experienceBar, level };
    });
    bot.on(
      'boss_bar',
      ({ entityUUID, dividers }: { entityUUID: string; dividers?: number }) =>
        dividers !== undefined && this.#notches.set(entityUUID, NOTCHES[dividers]),
    );
    bot.on('scoreboard_display_objective', ({ position, name }: { position: number; name: string }) => {
      if (position === SIDEBAR_SLOT) this.#sidebarObjective = name;
    });
    bot.on('scoreboard_objective', (packet: NumberFormat & { name: string }) => this.#formats.set(packet.name, packet));
    bot.on('scoreboard_score', (packet: NumberFormat & { scoreName: string; itemName: string }) =>
      this.#formats.set(`${packet.scoreName} ${packet.itemName}`, packet),
    );
  }

  read(hover: number | null): Hud {
    const bot = this.#bot;
    this.#history.noteHeldItem();
    const {
      actionBar,
      title,
      subtitle,
      chat,
      held,
      titleTimes: { fadeIn, stay, fadeOut },
    } = this.#history;
    const bars = [...bot.model.bossBars.held.keys()];
    return {
      gameMode: bot.gameMode,
      ownEyes: !bot.camera,
      health: bot.health,
      food: this.#food,
      experience: this.#experience,
      inventory: bot.inventory.slice(9, 45),
      heldSlot: bot.heldSlot,
      heldName: fading(bot.heldItem && { value: itemName(bot.heldItem), at: held.at }, 40, 10),
      maps: { main: this.#map(bot.heldItem), off: this.#map(bot.inventory[OFF_HAND]) },
      sidebar: this.#sidebar(),
      bossBars: bot.bossBars.map((bar, index) => ({ ...bar, notches: this.#notches.get(bars[index]) ?? 0 })),
      actionBar: fading(actionBar, 60, 20),
      title: fading(title, fadeIn + stay + fadeOut, fadeOut, fadeIn),
      subtitle,
      chat: chat.flatMap((line) => fading(line, 200, 20) ?? []),
      menu: bot.menu,
      dialog: bot.model.dialogs.shown && readDialog(bot.model.dialogs.shown),
      hover,
      warning: bot.tint,
    };
  }

  #map(item: Item | null): FilledMap | null {
    const map = this.#bot.model.maps.held.get(item?.components.map_id as number);
    if (!map) return null;
    const markers = map.markers.map((marker) => ({ ...marker, name: textOf(marker.name) }));
    return { pixels: map.pixels.slice(), markers };
  }

  #sidebar(): Hud['sidebar'] {
    const { sidebar, model } = this.#bot;
    if (!sidebar) return null;
    const scores = [...model.scoreboard.displayed.get(SIDEBAR_SLOT)!.scores.values()]
      .filter(({ owner }) => !owner.startsWith('#'))
      .sort((a, b) => b.value - a.value || a.owner.localeCompare(b.owner));
    return { ...sidebar, lines: sidebar.lines.map((name, index) => ({ name, score: this.#score(scores[index]) })) };
  }

  #score({ owner, value }: { owner: string; value: number }): Text {
    const formats = [`${this.#sidebarObjective} ${owner}`, this.#sidebarObjective].map((key) => this.#formats.get(key));
    const { number_format: kind = STYLED, styling } = formats.find((set) => set?.number_format !== undefined) ?? {};
    if (kind === FIXED) return textOf(styling)!;
    return textFrom({ text: kind === BLANK ? '' : `${value}`, color: 'red' });
  }
}
