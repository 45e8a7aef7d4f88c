import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { SavedWorld } from '../anvil/saved-world.js';
import { Defender, named, startYard, yardFiles } from '../eternaltd/match.js';
import { startWeb } from '../packages/fixtures.js';
import { binary, prepareServer } from '../support/index.js';

const folder = 'plugins/EternalTD';
const levelFile = `${folder}/levels/castle.yml`;
const draft = '# Made by hand.\r\nlevelName: "&6Castle" # gold\r\nworldName: keep\r\nwavesConfigFile: yard.yml\r\n';
const sample = fileURLToPath(new URL('../../../../shared/reference/samples/anvil/1.16.5/world.zip', import.meta.url));

/** 4 by 2 cells, walked on at y = 41, with a pillar on the second cell of the southern row. */
const keep = (environment) => new SavedWorld({ environment, spawn: { x: -1000, y: 41, z: 500 } })
  .fill({ x: -1004, y: 40, z: 499 }, { x: -993, y: 40, z: 504 }, 'stone')
  .set({ x: -1000, y: 41, z: 503 }, 'oak_log')
  .set({ x: -1000, y: 41, z: 499 }, 'short_grass');

const registered = (y = 41) => `isEnabled: true
levelName: '&6Castle'
worldName: keep
environment: NETHER
wavesConfigFile: yard.yml
waveCount: 3
highscoreWave: 0
highscorePlayerName: no one
startLocation:
- keep,-1002.5,${y}.0,500.5,0.0,0.0
endLocation:
- keep,-993.5,${y}.0,500.5,0.0,0.0
levelLocations:
${[-1003, -1000, -997, -994].map((x) => `- keep,${x}.0,${y}.0,500.0,0.0,0.0\n`).join('')}`;

async function mark(bot, kind, position) {
  bot.moveTo(position);
  await bot.ask(`etd register ${kind}`, 'Saved levels/castle.yml');
}

/** Builds a tower on the cell round `middle`, which then has to kill the wave that comes from `start`. */
async function defend(bot, start, middle) {
  const defender = new Defender(bot);
  await defender.enter('castle');
  await bot.holdItem(named('Basic Tower'));
  bot.moveTo({ ...middle, y: middle.y + 2 });
  bot.lookAt(middle);
  await defender.click();
  assert.deepEqual({ ...bot.entities('skeleton')[0].position }, middle);
  await defender.startWave();
  const { position } = await defender.spawnOf('zombie');
  assert(Math.hypot(position.x - start.x, position.y - start.y, position.z - start.z) < 3);
  await bot.chat.next('Wave 1 cleared');
  await bot.ask('etd status', /lives 20/);
}

async function reload(server, bot) {
  await bot.changeWorld(() => server.run('etd reload', /Reloaded|reloaded/));
}

const easy = { config: { baseHealth: 1, speed: 0.5 }, server: { ops: ['Alice'] } };

test('an author registers a level on a saved world, and plays it', async (t) => {
  const world = keep().set({ x: -990, y: 40, z: 500 }, 'stone');
  const files = { ...world.files(`${folder}/worlds/keep`), [levelFile]: draft };
  const server = await startYard(t, { ...easy, files });
  await server.log.next("castle.yml: has no 'levelLocations' yet");
  const bob = await server.join('Bob');
  await bob.ask('etd edit castle', /permission/);
  const bot = await server.join('Alice');
  await bot.ask('etd selectfloor', '/etd edit <level>');
  await bot.ask('etd edit castel', "did you mean 'castle'?");
  await bot.ask('etd edit yard', "is drawn from its 'layout'");
  await bot.changeWorld(() => bot.command('etd edit Castle.yml'));
  assert(bot.abilities.mayFly);

  await bot.ask('etd register castle', 'Select the floor first');
  await bot.ask('etd register start', 'has no floor yet');
  await bot.ask('etd selectfloorcoordinates -993 41 504 -1004 42 499', 'one height');
  await bot.ask('etd selectfloorcoordinates -993 41 504 -1005 41 499', 'Along x that is 13 blocks');
  await bot.ask('etd selectfloorcoordinates 0 41 0 99999999999 41 2', 'at most 384');
  await bot.ask('etd selectfloorcoordinate -993 40 504 -1004 40 499', 'Selected 4 by 2 cells');
  await bot.ask('etd register castle', 'No cell there can be walked on at y 40');
  await bot.ask('etd selectfloorcoordinates -990 41 504 -1004 41 499', 'Selected 5 by 2 cells');
  await bot.ask('etd register castle', 'hole at -992 40 499');

  await bot.ask('etd selectfloor', 'Right-click a corner');
  for (const [x, z, answer] of [[-993, 504, 'first corner is at -993 41 504'], [-1004, 499, 'Selected 4 by 2']]) {
    bot.moveTo({ x: x + 0.5, y: 41, z: z + 0.5 });
    bot.rightClickBlock({ x, y: 40, z });
    await bot.chat.next(answer);
  }
  await bot.ask('etd register yard', 'You are editing castle');
  await bot.ask('etd register castle.yml test', 'Nothing is saved yet');
  const marked = new Set(bot.particles.all.map(({ name, position }) => `${name} ${position.x} ${position.z}`));
  assert.equal(marked.size, 7);
  assert(marked.has('block_marker -1002.5 500.5') && !marked.has('block_marker -999.5 503.5'));
  assert.equal(server.read(levelFile), draft);

  await bot.ask('etd register castle.yml', 'Saved levels/castle.yml');
  await mark(bot, 'start', { x: -1003.9, y: 41, z: 499.1 });
  await bot.ask('etd register end', 'both a start and an end');
  bot.moveTo({ x: -999.5, y: 43, z: 503.5 });
  await bot.ask('etd register end', 'Stand on a cell');
  await mark(bot, 'end', { x: -996.5, y: 41, z: 500.5 });
  await mark(bot, 'end', { x: -996.5, y: 41, z: 500.5 });
  await mark(bot, 'end', { x: -993.5, y: 45, z: 500.5 });
  await bot.chat.next('The level is complete');
  assert(server.read(levelFile).startsWith(
    `${draft}startLocation:\r\n  - 'keep,-1002.5,41,500.5,0,0'\r\nendLocation:\r\n  - 'keep,-993.5,41,500.5,0,0'\r\n`,
  ));

  await bot.changeWorld(() => bot.command('etd hub'));
  await bot.changeWorld(() => bot.command('etd edit castle'));
  await bot.ask('etd showselection castle', 'from -1004 41 499 to -993 41 504. Floor: 7, starts: 1, ends: 1');
  bot.moveTo({ x: -996.5, y: 41, z: 500.5 });
  server.write(levelFile, `${server.read(levelFile)}broken: [`);
  await bot.ask('etd register end', 'Could not save levels/castle.yml: not valid YAML');
  server.write(levelFile, server.read(levelFile).replace('broken: [', ''));

  await reload(server, bot);
  await defend(bot, { x: -1002.5, y: 41, z: 500.5 }, { x: -1002.5, y: 41, z: 503.5 });
});

test('registering keeps marks that were written by hand, and does not wait for a download', async (t) => {
  const web = await startWeb(t, { '/slow.zip': (response) => response.write('PK') });
  const server = await startYard(t, {
    ...easy,
    files: {
      ...keep().files(`${folder}/worlds/keep`),
      [levelFile]: `${draft}startLocation: ['keep,-1004,41,499']\r\nendLocation: ['-993,41,501', '0,41,0']\r\n`,
      [`${folder}/content_packages/slow.yml`]: `downloadLink: ${web.url('/slow.zip')}\nlevelFiles: slow\n`,
    },
  });
  const bot = await server.join('Alice');
  await bot.changeWorld(() => bot.command('etd edit castle'));
  await bot.ask('etd downloadall', 'Downloading slow');
  await bot.ask('etd selectfloorcoordinates -1004 41 499 -870 41 504', '/etd edit <level> -937 41 501');
  await bot.ask('etd selectfloorcoordinates -1004 41 499 -993 41 504', 'Selected 4 by 2');
  await bot.ask('etd register castle', 'is not on this floor');
  await bot.chat.next('The level is complete');
  assert.match(server.read(levelFile),
    /startLocation:\s+- 'keep,-1002.5,41,500.5,0,0'\s+endLocation:\s+- 'keep,-993.5,/);
});

test("an original's level file plays as it is, from a spawn under the roof", async (t) => {
  const world = keep('nether').fill({ x: -1004, y: 46, z: 499 }, { x: -993, y: 46, z: 504 }, 'netherrack')
    .set({ x: -1036, y: 40, z: 500 }, 'glowstone').set({ x: -1037, y: 40, z: 500 }, 'glowstone');
  const server = await startYard(t, { files: { ...world.files(`${folder}/worlds/keep`), [levelFile]: registered() } });
  const bot = await server.join('Alice');
  await new Defender(bot).enter('castle');
  assert.deepEqual([bot.position.y, bot.position.z], [44, 500.5]);
  assert.deepEqual([-1036, -1037].map((x) => bot.blockAt({ x, y: 40, z: 500 })), ['glowstone', 'air']);
  await bot.ask('etd showselection castle', '4 by 1 cells, from -1004 41 499');
  await bot.particles.next(({ name, position }) => name === 'block_marker' && position.x === -993.5);
});

const skip = !existsSync(sample) && 'there are no sample worlds beside the checkout';

test('an author registers a level on a world that the game saved, and plays it', { skip }, async (t) => {
  const server = await startYard(t, { ...easy, files: { [levelFile]: draft } });
  execFileSync('python3', ['-m', 'zipfile', '-e', sample, join(server.dir, folder, 'worlds/keep')]);
  const bot = await server.join('Alice');
  await bot.changeWorld(() => bot.command('etd edit castle 8 4 -20'), { timeout: 30_000 });
  const middle = (column, row) => ({ x: 3 * column + 5.5, y: 4, z: 3 * row - 26.5 });
  await bot.ask('etd selectfloorcoordinates 9 4 -20 4 4 -28', 'Selected 2 by 3');
  await bot.ask('etd register castle', 'Floor: 6');
  await bot.chat.next('Saved');
  await mark(bot, 'start', middle(0, 0));
  await mark(bot, 'end', middle(1, 2));
  await reload(server, bot);
  await defend(bot, middle(0, 0), middle(1, 0));
});

test('--check passes sound content, and names each fault of any other', async (t) => {
  const check = async (files) => {
    const { dir } = await prepareServer(t, { files });
    const { status, stdout, stderr } = spawnSync(binary, ['--dir', dir, '--check'], { encoding: 'utf8' });
    return { code: status, log: stdout + stderr };
  };
  const world = keep('nether').files(`${folder}/worlds/keep`);
  const sound = { ...yardFiles(), ...world, [levelFile]: registered() };
  for (const files of [{}, sound]) {
    const { code, log } = await check(files);
    assert.equal(code, 0, log);
  }

  const region = Object.keys(world).find((path) => path.endsWith('.mca'));
  for (const [path, content, cause] of [
    [`${folder}/config.yml`, 'lives: 0', "config.yml:1: 'lives' must be"],
    [`${folder}/config.yml`, 'hubWorld: nowhere', "has a folder 'nowhere'"],
    ['etd_spawn/level.dat', 'no world', 'Could not prepare the hub in etd_spawn'],
    [`${folder}/waves/unused.yml`, 'waveEntities: [wave=1:entityType=ZOMBY]', 'waves/unused.yml:1: no mob'],
    [`${folder}/npcs/a.yml`, 'name: A\noffset: 0,0,1\nlevels: [gone]', "npcs/a.yml:3: there is no 'gone'"],
    [`${folder}/lang/en.yml`, 'no.such.key: "x"', 'no.such.key'],
    [levelFile, `${registered()}levelNmae: x`, "unknown key 'levelNmae'"],
    [levelFile, draft, "has no 'levelLocations' yet"],
    [levelFile, registered().replace('NETHER', 'NORMAL'), 'is the environment right?'],
    [levelFile, registered(42), '4 of its 4 cells hang in the air'],
    [region, Buffer.alloc(8192, 1), 'Could not prepare castle'],
  ]) {
    const { code, log } = await check({ ...sound, [path]: content });
    assert(code === 1 && log.includes(cause), `${cause}: exit ${code}\n${log}`);
  }
});
