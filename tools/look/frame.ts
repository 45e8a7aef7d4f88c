// All that a client holds at one moment. `play/` makes frames, and `draw/` makes pictures of them.

export interface Point {
  x: number;
  y: number;
  z: number;
}
export interface Pose {
  position: Point;
  yaw: number;
  pitch: number;
}

/** In degrees, about x, y and z. */
export interface Angles {
  pitch: number;
  yaw: number;
  roll: number;
}

export interface Span {
  text: string;
  color?: string;
  bold?: boolean;
  italic?: boolean;
  underlined?: boolean;
  strikethrough?: boolean;
}
export interface Text {
  text: string;
  spans: Span[];
}

export interface BlockState {
  name: string;
  properties: Record<string, string>;
}

export interface Item {
  type: string;
  count: number;
  name: Text | null;
  lore: Text[];
  components: Record<string, unknown>;
}

/** The metadata that shows, by its names in the tests' tables. What was never sent is absent. */
export interface Metadata {
  shared_flags?: number;
  custom_name?: Text | null;
  custom_name_visible?: boolean;
  baby?: boolean;
  size?: number;
  wool?: number;
  client_flags?: number;
  head_pose?: Angles;
  body_pose?: Angles;
  left_arm_pose?: Angles;
  right_arm_pose?: Angles;
  left_leg_pose?: Angles;
  right_leg_pose?: Angles;
  direction?: number;
  rotation?: number;
  painting_variant?: { variantId?: number };
  item?: Item | null;
  item_stack?: Item | null;
  item_display?: number;
  block_state?: BlockState;
  transformation_interpolation_start_delta_ticks?: number;
  transformation_interpolation_duration?: number;
  pos_rot_interpolation_duration?: number;
  translation?: Point;
  scale?: Point;
  left_rotation?: Point & { w: number };
  right_rotation?: Point & { w: number };
  billboard_render_constraints?: number;
  brightness_override?: number;
  view_range?: number;
  glow_color_override?: number;
  text?: Text;
  line_width?: number;
  background_color?: number;
  text_opacity?: number;
  style_flags?: number;
}

export interface Entity extends Pose {
  id: number;
  type: string;
  living: boolean;
  headYaw: number;
  /** Of the type's box, before any scale. */
  width: number;
  height: number;
  /** The scale attribute. */
  scale: number;
  metadata: Metadata;
  equipment: Record<string, Item | null>;
  /** With its team's prefix, suffix and colour. Null if it has none, or its team hides it. */
  name: Text | null;
  /** The colour of its outline, if it glows. */
  glow: string | null;
  hurt: boolean;
  /** Ticks since it died, or null while it lives. */
  deadFor: number | null;
  moving: boolean;
  /** The name of a painting's picture. */
  painting?: string;
  /** The pixels of the filled map in a frame. */
  map?: Uint8Array;
}

export interface Burst {
  name: string;
  data: unknown;
  position: Point;
  offset: Point;
  speed: number;
  count: number;
  /** Whether it shows beyond 32 blocks. */
  forced: boolean;
  /** Where the camera was when it came. */
  seenFrom: Point;
  /** In ticks. */
  age: number;
}

/** One value for the whole section, or one for each of its places. */
export interface Container {
  palette: number[];
  entries?: Uint16Array;
}

export interface Chunk {
  x: number;
  z: number;
  sections: (Container & { biomes: Container })[];
  /** By section, from the one under the world. Absent where the server sent none. */
  skyLight: (Uint8Array | undefined)[];
  blockLight: (Uint8Array | undefined)[];
  changes: Map<number, number>;
}

export type Attribute = number | string | { modifier: string; argument: number | string };
export type Attributes = Record<string, Attribute>;

export interface Dimension {
  min_y: number;
  has_skylight: number;
  skybox?: string;
  cardinal_light?: string;
  attributes?: Attributes;
}

export interface Biome {
  temperature: number;
  downfall: number;
  has_precipitation?: number;
  attributes?: Attributes;
  effects: Partial<Record<`${'grass' | 'foliage' | 'water'}_color` | 'grass_color_modifier', string | number>>;
}

export interface Timeline {
  period_ticks?: number;
  tracks?: Record<string, { modifier?: string; keyframes: { ticks: number; value: number | string }[] }>;
}

export interface Level {
  chunks: Chunk[];
  blockState(id: number): BlockState;
  dimension: Dimension;
  biomes: Biome[];
  timelines: Timeline[];
  time: number;
  /** Both are from 0 to 1. */
  rain: number;
  thunder: number;
  /** The server's, in chunks. */
  viewDistance: number;
}

export interface Fading {
  text: Text;
  opacity: number;
}
export interface Menu {
  type: string;
  title: Text;
  slots: (Item | null)[];
}

export interface FilledMap {
  /** The ids of 128 by 128 colours, row by row. */
  pixels: Uint8Array;
  markers: { icon: string; x: number; z: number; yaw: number; name: Text | null }[];
}

export type DialogInput = { label: Text } & (
  | { kind: 'text'; value: string; lines: number }
  | { kind: 'number'; value: number; share: number }
  | { kind: 'toggle'; value: boolean }
  | { kind: 'choice'; value: Text }
);

export interface Dialog {
  title: Text;
  body: Text[];
  inputs: DialogInput[];
  buttons: Text[];
  columns: number;
  /** The button in the footer. */
  exit: Text | null;
}

export interface Hud {
  gameMode: string;
  /** The hotbar and the hearts are those of the camera, so they are gone while it is another entity. */
  ownEyes: boolean;
  health: number;
  food: number;
  experience: { progress: number; level: number };
  /** The 27 upper slots, then the hotbar. */
  inventory: (Item | null)[];
  heldSlot: number;
  heldName: Fading | null;
  /** What each hand holds, if that is a map of which the client has been told. */
  maps: Record<'main' | 'off', FilledMap | null>;
  sidebar: { title: Text; lines: { name: Text; score: Text }[] } | null;
  bossBars: { title: Text; progress: number; color: string; notches: number }[];
  actionBar: Fading | null;
  title: Fading | null;
  subtitle: Text | null;
  chat: Fading[];
  menu: Menu | null;
  dialog: Dialog | null;
  /** The slot of the menu that the pointer is on. */
  hover: number | null;
  /** How red the screen's edges are, from 0 to 1. */
  warning: number;
}

export interface Frame {
  eyes: Pose;
  flying: boolean;
  level: Level;
  entities: Entity[];
  bursts: Burst[];
  hud: Hud;
  bytesPerSecond: number;
  /** The zip of the resource pack that the client has loaded. */
  pack: Uint8Array | null;
}
