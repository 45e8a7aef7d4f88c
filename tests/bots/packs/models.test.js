import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { binary, versions } from '../support/index.js';
import {
  ACCEPTED, DECLINED, DOWNLOADED, LOADED, MODELS, PACKS,
  assertDrawable, download, modelsSeenBy, startWith, towers, untilSeen,
} from './helpers.js';

/** With this the towers' models are not installed. */
const startedBefore = { [`${MODELS}/output/FreeMinecraftModels.zip`]: '' };
const oneModel = { ...startedBefore, [`${MODELS}/models/wall.bbmodel`]: towers.etd_barricade };
const animatedModel = {
  ...startedBefore,
  [`${MODELS}/models/wall.fmmodel`]: {
    ...JSON.parse(towers.etd_barricade), animations: [{ name: 'wobble', length: 301 }],
  },
};

/** The models load in the background, after the start. */
async function restart(server) {
  server.log.skip();
  await server.restart();
  await server.log.next(/Loaded \d+ models/);
}

test('the pack on the game port has every model that displays name, and their textures', async (t) => {
  const ids = Object.keys(towers);
  const files = Object.fromEntries(ids.map((id) => [`${MODELS}/models/${id}.bbmodel`, towers[id]]));
  const server = await startWith(t, ['packs', 'models'], { files });
  const alice = await server.join('Alice');
  await alice.packs.next();
  alice.look(90, 45);
  for (const id of ids) await alice.ask(`fmm spawn static ${id}`, /Spawned/);

  for (const version of versions) {
    const bot = await server.join(`Bot${version}`, { version });
    const pack = await download(server, await bot.packs.next());
    await untilSeen(bot, ids.length);
    assert.deepEqual(modelsSeenBy(bot).sort(), ids.map((id) => `freeminecraftmodels:${id}`).sort());
    for (const model of modelsSeenBy(bot)) assertDrawable(pack, model);
    const { min_format: min, max_format: max } = JSON.parse(pack['pack.mcmeta']).pack;
    assert.deepEqual([min, max], [[84, 0], [97, 1]]);

    const { position, yaw, pitch, metadata } = bot.entities('item_display')
      .find((display) => display.metadata.item_stack?.components.item_model?.endsWith(':etd_barricade'));
    assert.deepEqual([position, yaw, pitch, metadata.scale], [alice.position, 90, 0, { x: 2, y: 2, z: 2 }]);
  }
});

test('a model is shown only to those who have loaded the pack that has it', async (t) => {
  const server = await startWith(t, ['packs', 'models'], { files: oneModel });
  const alice = await server.join('Alice');
  const slow = await server.join('Slow', { packReplies: [ACCEPTED, DOWNLOADED] });
  const unwilling = await server.join('Unwilling', { packReplies: [DECLINED] });
  const [first] = await Promise.all([slow, alice, unwilling].map((bot) => bot.packs.next()));
  alice.command('fmm spawn static wall');
  await untilSeen(alice, 1);
  await slow.ticks(25);
  assert.deepEqual([modelsSeenBy(slow), modelsSeenBy(unwilling)], [[], []]);
  slow.answerPack(first, LOADED);
  await untilSeen(slow, 1);

  await t.test('new models withdraw the old pack, and wait for the new one', async () => {
    const pops = slow.record('remove_resource_pack');
    server.write(`${MODELS}/imports/Wall.bbmodel`, towers.etd_ice_gold);
    await alice.ask('fmm reload', /Models: 1\. Skipped files: 0/);
    const second = await slow.packs.next();
    assert.notEqual(second.hash, first.hash);
    assert.equal((await pops.next()).uuid, first.uuid);
    await untilSeen(slow, 0);
    slow.answerPack(first, LOADED);
    await slow.ticks(25);
    assert.deepEqual(modelsSeenBy(slow), []);
    slow.answerPack(second, LOADED);
    await untilSeen(slow, 1);
  });

  await t.test('a reload that changes nothing sends nothing', async () => {
    await alice.ask('fmm reload', /Reloaded/);
    await alice.ask('rspm reload', /is ready/);
    await slow.ticks(25);
    assert.deepEqual([slow.packs.all.length, modelsSeenBy(slow).length], [2, 1]);
  });

  await t.test('a spawned model goes when its player does', async () => {
    await alice.quit();
    await untilSeen(slow, 0);
  });
});

test('enabling models enables packs, brings the towers\' models once, and lasts with the same bytes', async (t) => {
  const server = await startWith(t, []);
  const alice = await server.join('Alice');
  await alice.sync();
  assert.deepEqual([alice.packs.all, server.exists(PACKS)], [[], false]);
  alice.command('plugins enable models');
  const before = await alice.packs.next();
  assertDrawable(await download(server, before), 'freeminecraftmodels:etd_basic_stone');

  await restart(server);
  const after = await (await server.join('Alice')).packs.next();
  assert.deepEqual([after.uuid, after.hash], [before.uuid, before.hash]);
  await server.run('fmm stats', /Models: 70,/);
  await server.run('etd setup list', /eternaltd_custom_models.*Installed/);

  for (const path of [`${MODELS}/models`, 'plugins/EternalTD/content_markers']) {
    rmSync(join(server.dir, path), { recursive: true });
  }
  await restart(server);
  await server.run('fmm stats', /Models: 0,/);
});

test('a bad model is skipped with its name and cause, and /fmm tells operators alone', async (t) => {
  const files = { ...animatedModel, [`${MODELS}/models/cut.bbmodel`]: '{"elements": [' };
  const server = await startWith(t, ['packs', 'models'], { files });
  const skipped = /Skipped models\/cut\.bbmodel: it is not JSON/;
  const incomplete = /models\/wall\.fmmodel is shown without its animations \(wobble: it is over 300 seconds long\)/;
  for (const line of [skipped, incomplete]) await server.log.next(line);

  const alice = await server.join('Alice', { packReplies: [DECLINED] });
  await alice.ask('fmm setup', /Models: 1, .* Skipped files: 1/);
  for (const line of [skipped, incomplete, /You see no models until/]) await alice.chat.next(line);
  await alice.ask('fmm spawn static cut', /no model called cut/);

  const bob = await server.join('Bob');
  const offered = (bot) => ['fmm', 'rspm'].filter((name) => bot.commands.children.some((node) => node.name === name));
  assert.deepEqual([offered(alice), offered(bob)], [['fmm', 'rspm'], []]);
});

test('--check fails for a bad import, but not for a bad animation or keys of the original plugin', async (t) => {
  const files = { ...animatedModel, [`${PACKS}/config.yml`]: 'autoHost: true' };
  const server = await startWith(t, ['packs', 'models'], { files });
  await server.stop();
  const check = () => spawnSync(binary, ['--dir', server.dir, '--check'], { encoding: 'utf8' });
  const sound = check();
  assert.equal(sound.status, 0, sound.stdout);
  assert.match(sound.stdout, /no effect: autoHost[^]*without its animations/);

  server.write(`${MODELS}/imports/cut.bbmodel`, '{');
  server.write(`${MODELS}/imports/whole.bbmodel`, towers.etd_barricade);
  const faulty = check();
  assert.equal(faulty.status, 1);
  assert.match(faulty.stdout, /Skipped imports\/cut\.bbmodel: it is not JSON/);
  assert(server.exists(`${MODELS}/imports/whole.bbmodel`));
});
