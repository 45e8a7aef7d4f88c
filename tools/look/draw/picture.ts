import type { Frame } from '../frame.ts';
import { drawDialog } from './dialog.ts';
import { drawEntities } from './entities.ts';
import { Gui } from './gui.ts';
import { drawHand } from './hand.ts';
import { drawHeldMaps } from './held-maps.ts';
import { drawHud, sidebarWidth } from './hud.ts';
import { drawMenu } from './menu.ts';
import { drawOutlines } from './outlines.ts';
import { drawParticles } from './particles.ts';
import { drawSky } from './sky.ts';
import { drawTerrain } from './terrain.ts';
import { View } from './view.ts';
import { drawAmbientParticles, drawPrecipitation } from './weather.ts';

const [WIDTH, HEIGHT] = [1920, 1080];

function countPixels(owners: Int32Array) {
  const counts = new Map<number, number>();
  for (const owner of owners) if (owner) counts.set(owner, (counts.get(owner) ?? 0) + 1);
  return counts;
}

export function drawPicture(frame: Frame, { guiScale, hud }: { guiScale: number; hud: boolean }) {
  const view = new View(frame, WIDTH, HEIGHT);
  const { surface, standIns } = view;
  drawSky(view);
  drawTerrain(view);
  const { glowing, ...entities } = drawEntities(view, frame.entities);
  const particles = drawParticles(view, frame.bursts);
  const pixels = countPixels(surface.owners);
  drawAmbientParticles(view);
  drawPrecipitation(view);
  view.drawTranslucent();
  drawOutlines(view, glowing);
  if (hud) drawHand(view, frame.hud);
  const gui = new Gui(surface, guiScale, standIns);
  if (hud) drawHeldMaps(gui, frame.hud);
  if (hud) drawHud(gui, frame.hud);
  drawMenu(gui, frame.hud);
  drawDialog(gui, frame.hud);
  return { surface, standIns, particles, pixels, sidebarWidth: guiScale * sidebarWidth(frame.hud), ...entities };
}

export type Picture = ReturnType<typeof drawPicture>;
