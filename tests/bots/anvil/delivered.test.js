// Worlds as operators get them: old, zipped, as schematics, or from Paper 26.1.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { Defender, yardFiles } from '../eternaltd/match.js';
import { reload, zip } from '../packages/fixtures.js';
import { binary, prepareServer, startServer, versions } from '../support/index.js';
import { numberedWorld, SavedWorld, schematic } from './saved-world.js';
import { serveWorlds, visit, WORLDS } from './visit.js';

const DATA = 'plugins/EternalTD';
const at = (x, y, z) => ({ x, y, z });
const floor = (state, options) => new SavedWorld(options).fill(at(-2, 64, -2), at(13, 64, 2), state);

const level = (world) => `isEnabled: true
levelName: ${world}
worldName: ${world}
wavesConfigFile: yard.yml
waveCount: 3
startLocation:
- ${world},0.5,65.0,0.5,0.0,0.0
endLocation:
- ${world},9.5,65.0,0.5,0.0,0.0
levelLocations:
${[0, 3, 6, 9].map((x) => `- ${world},${x}.0,65.0,0.0,0.0,0.0\n`).join('')}`;

test('a zipped world of 1.8 reaches each version with its colours and shapes', async (t) => {
  const [wool, fence] = [35, 85];
  const world = numberedWorld('My map', [[at(0, 64, 0), wool, 14], [at(-1, 64, 3), fence], [at(0, 64, 3), fence]]);
  const server = await serveWorlds(t, { [`${WORLDS}/old.zip`]: zip(world) });
  for (const version of versions) {
    const bot = await server.join(`Bot${version}`, { version });
    await visit(bot, 'old.zip overworld');
    assert.deepEqual(bot.position, at(0.5, 65, 0.5));
    assert.equal(bot.blockAt(at(0, 64, 0)), 'red_wool');
    const { east, west } = bot.blockStateAt(at(-1, 64, 3)).properties;
    assert.deepEqual([east, west].map(String), ['true', 'false']);
  }
});

test('levels play in an imported schematic, an imported zip and a further world of Paper', async (t) => {
  const worlds = { built: 'gold_block', zipped: 'clay', arena: 'bricks' };
  const paper = Object.entries(floor(worlds.arena, { release: '26.1' }).files(`${DATA}/worlds/world`))
    .map(([path, bytes]) => [path.replace('overworld', 'arena'), bytes]);
  const server = await startServer(t, {
    files: {
      ...yardFiles(),
      ...Object.fromEntries(paper),
      ...Object.fromEntries(Object.keys(worlds).map((name) => [`${DATA}/levels/${name}.yml`, level(name)])),
      'etd_spawn.schem': schematic(at(100, 20, 100), at(5, 1, 5), 'emerald_block'),
    },
  });
  server.write(`${DATA}/imports/built.schem`, schematic(at(-2, 64, -2), at(16, 1, 5), worlds.built));
  server.write(`${DATA}/imports/zipped.zip`, zip(floor(worlds.zipped).files('Castle v2')));
  await reload(server);
  assert(existsSync(join(server.dir, DATA, 'worlds/zipped/level.dat')));
  for (const [name, block] of Object.entries(worlds)) {
    const bot = await server.join(name);
    assert.equal(bot.blockAt(at(102, 20, 102)), 'emerald_block');
    await new Defender(bot).enter(name);
    assert.equal(bot.blockAt(at(13, 64, 2)), block);
  }
});

test('--check names what a hub leaves out, and two worlds of one name', async (t) => {
  const built = schematic(at(0, 0, 0), at(3, 1, 3), 'mod:marble');
  for (const [files, cause] of [
    [{ 'etd_spawn.schem': built }, /etd_spawn\.schem: the unknown block 'mod:marble' is shown as stone/],
    [{ 'etd_spawn.schem': built, 'etd_spawn.zip': '' }, /both .*etd_spawn\.schem and .*etd_spawn\.zip could be/],
  ]) {
    const { dir } = await prepareServer(t, { files });
    const { status, stdout, stderr } = spawnSync(binary, ['--dir', dir, '--check'], { encoding: 'utf8' });
    assert.match(stdout + stderr, cause);
    assert.equal(status, 1);
  }
});
