import { demand } from '../../bots/support/wire/violation.js';

const SIZE = 128;
/** There are 62 base colours, in four shades each. */
const COLORS = 4 * 62;
const DYES = ['white', 'orange', 'magenta', 'light_blue', 'yellow', 'lime', 'pink', 'gray', 'light_gray', 'cyan',
  'purple', 'blue', 'brown', 'green', 'red', 'black'];
/** The registry `map_decoration_type` of 26.1 and 26.2. 26.3 adds to its end, by PacketEvents' mappings. */
const ICONS = ['player', 'frame', 'red_marker', 'blue_marker', 'target_x', 'target_point', 'player_off_map',
  'player_off_limits', 'mansion', 'monument', ...DYES.map((dye) => `banner_${dye}`), 'red_x', 'village_desert',
  'village_plains', 'village_savanna', 'village_snowy', 'village_taiga', 'jungle_temple', 'swamp_hut',
  'trial_chambers'];

function markerOf({ type, x, z, direction, displayName }) {
  demand(type in ICONS, 'id-range', `map_decoration_type has no id ${type}`);
  demand(direction < 16, 'map', `a marker's direction of ${direction}`);
  return { icon: ICONS[type], x: (x + SIZE) / 2, z: (z + SIZE) / 2, yaw: 22.5 * direction, name: displayName ?? null };
}

function paint(pixels, { x: left, y: top, columns, rows, data }) {
  demand(left + columns <= SIZE && top + rows <= SIZE, 'map', `${columns}x${rows} pixels at ${left},${top}`);
  demand(data.length === columns * rows, 'map', `${data.length} colours for ${columns}x${rows} pixels`);
  demand(data.every((color) => color < COLORS), 'map', 'an unknown colour');
  for (let row = 0; row < rows; row++) {
    pixels.set(data.subarray(row * columns, (row + 1) * columns), (top + row) * SIZE + left);
  }
}

/** Filled maps, and the target of compasses. */
export class Maps {
  /** `{ pixels, markers }` by id. The pixels are the ids of colours, row by row. A marker's name is NBT. */
  held = new Map();
  #client;
  #spawn = null;

  constructor(client) {
    this.#client = client;
  }

  /** Where a compass points, or null if it spins. */
  get compass() {
    return this.#spawn?.dimensionName === this.#client.level.name ? this.#spawn.location : null;
  }

  receives = {
    map: (packet) => {
      const { itemDamage: id, scale, icons, columns } = packet;
      demand(scale >= 0 && scale <= 4, 'map', `a scale of ${scale}`);
      if (!this.held.has(id)) this.held.set(id, { pixels: new Uint8Array(SIZE * SIZE), markers: [] });
      const map = this.held.get(id);
      if (icons) map.markers = icons.map(markerOf);
      if (columns > 0) paint(map.pixels, packet);
    },
    spawn_position: ({ globalPos }) => { this.#spawn = globalPos; },
  };
}
