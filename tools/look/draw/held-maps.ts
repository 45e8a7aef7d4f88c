// A filled map in a hand, flat to the screen.
import { iconTexture, MAP_SIZE, mapTexture } from '../assets/filled-maps.ts';
import { texture } from '../assets/textures.ts';
import type { FilledMap, Hud } from '../frame.ts';
import { clamp } from './color.ts';
import type { Gui } from './gui.ts';
import { LINE_HEIGHT, lineOf, widthOf } from './text.ts';

/** In the map's pixels, as are the sizes of an icon and of a name. */
const PAPER = MAP_SIZE + 14;
const ICON = 8;
const [NAME_WIDTH, NAME_HEIGHT] = [25, 6];

/** `x` and `y` are its middle, and `zoom` is the GUI's pixels for one of the map's. */
function drawMap(gui: Gui, { pixels, markers }: FilledMap, x: number, y: number, zoom: number) {
  gui.square(texture('map/map_background_checkerboard'), x, y, zoom * PAPER);
  gui.square(mapTexture(pixels), x, y, zoom * MAP_SIZE);
  for (const marker of markers) {
    const [across, down] = [x + zoom * (marker.x - MAP_SIZE / 2), y + zoom * (marker.z - MAP_SIZE / 2)];
    gui.square(iconTexture(marker.icon), across, down, zoom * ICON, marker.yaw - 180);
    if (!marker.name) continue;
    const line = lineOf(marker.name);
    const size = zoom * clamp(NAME_WIDTH / widthOf(line), 0, NAME_HEIGHT / LINE_HEIGHT);
    const [left, top] = [across - (size * widthOf(line)) / 2, down + (zoom * ICON) / 2];
    gui.fill(left - size, top - size, size * (widthOf(line) + 1), size * (LINE_HEIGHT + 1), 0.5);
    gui.text(line, left, top, { shadow: false }, size);
  }
}

export function drawHeldMaps(gui: Gui, { maps: { main, off }, ownEyes, gameMode }: Hud) {
  if (!ownEyes || gameMode === 'spectator') return;
  const zoom = (0.8 * gui.height) / PAPER;
  if (off) drawMap(gui, off, (zoom * PAPER) / 4 + 4, gui.height - (zoom * PAPER) / 4 - 4, zoom / 2);
  if (main) drawMap(gui, main, gui.width / 2, 0.45 * gui.height, zoom);
}
