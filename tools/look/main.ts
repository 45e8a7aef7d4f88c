// Plays a scene, then draws each of its views and writes what it measured beside the picture.
//
// It draws protocol 775 with the textures of 26.1 and a client's default settings. No picture has been compared with
// a real client's. Most particles, the weather, the curve of the light and the layout of the screen are estimates,
// and it differs from the game in these ways:
// - Mobs stand in one pose and one variant. Babies are small adults, and every player is Steve.
// - Projectiles and dropped items stay where the server last put them, and particles pass through blocks.
// - A changed block does not change the light. Biome colours do not blend, and liquids do not slope.
// - It leaves out shadows, clouds, dawn and dusk, the text of signs, the patterns of banners, the beams of beacons
//   and guardians, and the particles that blocks and mobs give off by themselves.
// - Every menu looks like a chest. Books, toasts and the tab list are not drawn.
// - Of a resource pack it reads only the plain item models of the server's merged pack.
//
// The measurements count name tags that overlap or are too small to read, moving mobs that are seen, culled by
// distance or hidden, the particles that the server sent, and the bytes of the last five seconds after compression.
// `standIns` names what the tool has no model for: such an entity is a dark box, and such a block is left out.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { drawPicture } from './draw/picture.ts';
import { factsOf, summaryOf } from './facts.ts';
import { type Options, readOptions, USAGE, UsageError } from './options.ts';
import { Stage } from './play/stage.ts';
import { findScene } from './scenes/index.ts';

function writePictures({ frames, options }: Stage) {
  mkdirSync(options.out, { recursive: true });
  for (const [view, frame] of frames) {
    const path = join(options.out, `${basename(options.scene, extname(options.scene))}-${view}`);
    const picture = drawPicture(frame, options);
    const facts = factsOf(frame, picture);
    writeFileSync(`${path}.png`, picture.surface.toPng());
    writeFileSync(`${path}.json`, `${JSON.stringify(facts, null, 2)}\n`);
    console.log(`${path}.png: ${summaryOf(facts)}`);
  }
}

async function look(options: Options) {
  const scene = await findScene(options.scene);
  const stage = new Stage(options);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () =>
      stage
        .close()
        .catch(() => {})
        .then(() => process.kill(process.pid, signal)),
    );
  }
  try {
    await scene(stage);
  } finally {
    // Drawing blocks the bots, so it waits until the server has stopped. A scene that fails keeps its earlier views.
    await stage.close().finally(() => writePictures(stage));
  }
  if (stage.frames.size === 0) throw new UsageError('The scene took no picture.');
}

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else await look(options);
} catch (error) {
  console.error(error instanceof UsageError ? error.message : error);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
