// The types of what this tool uses of the tests' bots, which are JavaScript. tests/bots/support/README.md has more.
import { Text as TextClass } from '../../../tests/bots/support/bot/text.js';
import { textOf as untypedTextOf } from '../../../tests/bots/support/bot/views.js';
import { prepareServer as untypedPrepareServer } from '../../../tests/bots/support/index.js';
import type { BlockState, Chunk, FilledMap, Item, Menu, Metadata, Point, Pose, Text } from '../frame.ts';
import type { DialogTag } from './dialog-reader.ts';

export interface Wait {
  timeout?: number;
}

export interface Feed<Entry> {
  unread: Entry[];
  next(match?: RegExp | string | ((entry: Entry) => boolean), wait?: Wait): Promise<Entry>;
  skip(): void;
  all: Entry[];
}

export interface BotEntity extends Pose {
  id: number;
  uuid: string;
  type: string;
  headYaw: number;
  passengers: number[];
  metadata: Metadata;
  attributes: Record<string, number>;
  equipment: Record<string, Item | null>;
}

export interface Team {
  members: Set<string>;
  prefix: unknown;
  suffix: unknown;
  formatting?: number;
  nameTagVisibility?: string;
}

export interface ClientModel {
  receive(bytes: Buffer, tap?: unknown): unknown;
  level: { chunks: Map<string, Omit<Chunk, 'skyLight' | 'blockLight'>>; dimensionType: string; isStreamed: boolean };
  sky: { state: { rain: number; thunder: number } };
  /** A marker's name is NBT here. */
  maps: { held: Map<number, FilledMap> };
  dialogs: { shown: DialogTag | null };
  entities: { held: Map<number, { living: boolean }> };
  registries: { synced: Map<string, { name: string; body: unknown }[]> };
  scoreboard: { displayed: Map<number, { scores: Map<string, { owner: string; value: number }> }> };
  bossBars: { held: Map<string, unknown> };
  tables: { blockState(id: number): BlockState };
}

export interface Bot extends Pose {
  name: string;
  model: ClientModel;
  eyes: Point;
  gameMode: string;
  health: number;
  tint: number;
  abilities: { flying?: boolean; mayFly?: boolean };
  camera: BotEntity | null;
  teams: Map<string, Team>;
  tabList: { uuid: string; name: string }[];
  inventory: (Item | null)[];
  hotbar: (Item | null)[];
  heldSlot: number;
  heldItem: Item | null;
  menu: Menu | null;
  sidebar: { title: Text; lines: Text[] } | null;
  bossBars: { title: Text; progress: number; color: string }[];
  chat: Feed<Text>;
  actionBar: Feed<Text>;
  titles: Feed<Text>;
  subtitles: Feed<Text>;
  entityEvents: { last: { entity: BotEntity } };
  packs: Feed<unknown>;
  on<Fields>(packet: string, listener: (fields: Fields) => void): void;
  entities(type?: string): BotEntity[];
  glowOf(entity: BotEntity): string | null;
  blockAt(position: Point): string | null;
  until<Result>(check: () => Result, what?: string, wait?: Wait): Promise<NonNullable<Result>>;
  untilLoaded(wait?: Wait): Promise<void>;
  changeWorld(action: () => unknown, wait?: Wait): Promise<void>;
  ticks(count: number): Promise<void>;
  sync(): Promise<void>;
  command(command: string): void;
  ask(command: string, answer: RegExp | string): Promise<Text>;
  moveTo(position: Point): void;
  look(yaw: number, pitch: number): void;
  lookAt(point: Point): void;
  press(keys: Record<string, boolean>): void;
  tap(key: string): void;
  hold(slot: number): void;
  holdItem(match: string | ((item: Item) => boolean)): Promise<Item>;
  rightClick(): void;
  useItemOn(block: Point): void;
  swing(): void;
  click(slot: number): void;
  closeMenu(): void;
  quit(): Promise<void>;
}

export interface ServerOptions {
  properties?: Record<string, string | number | boolean | null>;
  files?: Record<string, unknown>;
  ops?: string[];
}

export interface Server {
  dir: string;
  start(): Promise<Server>;
  stop(): Promise<unknown>;
  exists(path: string): boolean;
  read(path: string): string;
  write(path: string, content: unknown): void;
  send(command: string): void;
  run(command: string, answer: RegExp | string): Promise<string>;
  connect(name: string, options?: Record<string, unknown>): Bot;
}

/** What the harness needs of a test: somewhere to leave its cleanup. */
export interface Owner {
  after(cleanup: () => Promise<void>): void;
}

export const prepareServer = untypedPrepareServer as unknown as (
  owner: Owner,
  options: ServerOptions,
) => Promise<Server>;

/** Reads a component in NBT. */
export const textOf = untypedTextOf as (tag: unknown) => Text | null;

/** Reads a component in JSON's shape. */
export const textFrom = (component: unknown): Text => new TextClass(component);
