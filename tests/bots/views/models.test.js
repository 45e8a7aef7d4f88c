import assert from 'node:assert/strict';
import test from 'node:test';
import { startWithLargeMatch } from '../eternaltd/large-match.js';
import { Defender, startYard, towers } from '../eternaltd/match.js';
import {
  ACCEPTED, assertDrawable, DECLINED, download, DOWNLOADED, LOADED, MODELS, modelsSeenBy, towers as shipped,
} from '../packs/helpers.js';
import { watch } from './company.js';

const tiers = ['stone', 'gold', 'diamond', 'emerald', 'netherite', 'redstone'];
const supports = Object.keys(towers).slice(2);
const packsOn = { 'plugins/enabled.properties': 'packs=true\n' };
const modelsOn = { 'plugins/enabled.properties': 'models=true\npacks=true\n' };

const pathOf = (id) => `${MODELS}/models/EternalTD default towers/${id}.bbmodel`;

/** The shipped models as installed, less those of the given ids. */
function modelFiles(...leftOut) {
  const kept = Object.keys(shipped).filter((id) => !leftOut.includes(id));
  return Object.fromEntries(kept.map((id) => [pathOf(id), shipped[id]]));
}

const modelOf = (entity) => entity.metadata.item_stack?.components.item_model;

/** What stands on the cell: mobs by type, and models by id, however many parts they have. */
function shownOn(player, cell) {
  const names = player.entitiesOn(cell).map((body) => modelOf(body)?.split(':')[1] ?? body.type);
  return names.filter((name) => !/\/[1-9]/.test(name)).map((name) => name.split('/')[0]).sort();
}

async function expectOn(player, cell, ...expected) {
  const wanted = String(expected.sort());
  await player.bot.until(() => String(shownOn(player, cell)) === wanted, `${wanted} on ${cell}`);
}

async function play(t, files, options) {
  const server = await startYard(t, { files, config: { startingGold: 1e9 } });
  const alice = new Defender(await server.join('Alice', options));
  await alice.enter('yard');
  return { server, alice };
}

test('in one world, those with the pack see models and all others vanilla bodies', async (t) => {
  const { server, alice } = await play(t, { ...modelsOn, ...modelFiles() });
  const pack = await alice.bot.packs.next();
  const bob = await watch(await server.join('Bob', { version: 777, packReplies: [DECLINED] }), alice);
  const named = new Set();
  const expectBoth = async (cell, kind, ...models) => {
    await expectOn(alice, cell, ...models);
    await expectOn(bob, cell, towers[kind].body);
    for (const model of modelsSeenBy(alice.bot)) named.add(model);
  };

  await t.test('levels 1 to 6 have their tiers, and higher ones keep redstone', async () => {
    await alice.build('basic', [1, 2]);
    for (const tier of tiers) {
      await expectBoth([1, 2], 'basic', `etd_basic_${tier}`);
      await alice.upgrade([1, 2]);
    }
    assert.match(alice.labelOn([1, 2])[0], /Level 7/);
    await expectBoth([1, 2], 'basic', 'etd_basic_redstone');
    assert.equal(bob.bodyOn([1, 2]).equipment.chest.type, 'netherite_chestplate');
    assert.deepEqual(bob.labelOn([1, 2]), alice.labelOn([1, 2]));
  });

  await t.test('the outline of the aimed tower is that of its model', async () => {
    await alice.settle();
    const outline = alice.bot.entities('item_display').filter((entity) => alice.bot.glowOf(entity));
    assert.deepEqual(outline.map(modelOf), alice.entitiesOn([1, 2]).map(modelOf));
  });

  await t.test('a Barricade has its fixed model', async () => {
    await alice.build('barricade', [7, 3]);
    await expectBoth([7, 3], 'barricade', 'etd_barricade');
  });

  await t.test('each support has its tiers, and an attachment that comes and goes with it', async () => {
    for (const kind of supports) {
      await alice.build(kind, [2, 3]);
      await expectBoth([1, 2], 'basic', 'etd_basic_redstone', `etd_basic_with_${kind}`);
      for (const tier of tiers) {
        await expectBoth([2, 3], kind, `etd_${kind}_${tier}`);
        await alice.upgrade([2, 3]);
      }
      await alice.sell([2, 3]);
      await expectBoth([1, 2], 'basic', 'etd_basic_redstone');
      await expectOn(alice, [2, 3]);
      await expectOn(bob, [2, 3]);
    }
  });

  await t.test('a model turns to its target with its attachments, and stays upright', async () => {
    await alice.build('sugar', [2, 3]);
    await alice.build('ice', [0, 3]);
    await alice.playWave();
    await Promise.all([alice.bot.ticks(4), bob.bot.ticks(4)]);
    const { yaw } = bob.bodyOn([1, 2]);
    const parts = alice.entitiesOn([1, 2]).filter(modelOf);
    assert.notEqual(yaw, 0);
    assert.equal(shownOn(alice, [1, 2]).length, 3);
    for (const part of parts) assert.deepEqual([part.yaw, part.pitch], [yaw, 0]);
  });

  await t.test('the pack has its SHA-1, every model that was shown, and their textures', async () => {
    const files = await download(server, pack);
    assert.equal(new Set([...named].map((model) => model.split('/')[0])).size, 10 * tiers.length + 1 + supports.length);
    for (const model of named) assertDrawable(files, model);
  });
});

test('in mid-match, bodies follow the plugin and the pack', async (t) => {
  const { server, alice } = await play(t, { ...packsOn, ...modelFiles() }, { packReplies: [] });
  await alice.build('basic', [1, 2]);
  await alice.upgrade([1, 2]);
  await alice.build('sugar', [2, 2]);

  await t.test('without the plugin they are vanilla, and nothing is warned of', async () => {
    await expectOn(alice, [1, 2], 'skeleton');
    assert.deepEqual(server.log.all.filter((line) => line.includes('etd_')), []);
  });

  server.send('plugins enable models');
  const pack = await alice.bot.packs.next();

  await t.test('a pack that is only downloaded changes nothing', async () => {
    alice.bot.answerPack(pack, ACCEPTED);
    alice.bot.answerPack(pack, DOWNLOADED);
    await alice.bot.ticks(45);
    assert.deepEqual(shownOn(alice, [1, 2]), ['skeleton']);
    assert.equal(alice.bodyOn([1, 2]).equipment.head.type, 'leather_helmet');
  });

  await t.test('once it is loaded, the towers that stand get their models', async () => {
    alice.bot.answerPack(pack, LOADED);
    await expectOn(alice, [1, 2], 'etd_basic_gold', 'etd_basic_with_sugar');
    await expectOn(alice, [2, 2], 'etd_sugar_stone');
  });

  await t.test('changed models wait for the pack that has them', async () => {
    server.write(pathOf('etd_basic_gold'), shipped.etd_barricade);
    server.send('fmm reload');
    const newer = await alice.bot.packs.next();
    await expectOn(alice, [1, 2], 'skeleton');
    for (const status of [ACCEPTED, DOWNLOADED, LOADED]) alice.bot.answerPack(newer, status);
    await expectOn(alice, [1, 2], 'etd_basic_gold', 'etd_basic_with_sugar');
  });

  await t.test('disabling the plugin brings the vanilla bodies back', async () => {
    server.send('plugins disable models');
    await expectOn(alice, [1, 2], 'skeleton');
    await expectOn(alice, [2, 2], 'sheep');
  });
});

test('when both plugins are enabled in mid-match, one who arrives with the pack sees the models', async (t) => {
  const { server, alice } = await play(t, modelFiles());
  await alice.build('barricade', [1, 2]);
  await server.run('plugins enable models', /Built the pack/);
  const bob = await watch(await server.join('Bob'), alice);
  await expectOn(bob, [1, 2], 'etd_barricade');
  await alice.bot.sync();
  await expectOn(alice, [1, 2], 'iron_golem');
});

test('in a large match, models and vanilla bodies take the place of each other over several ticks', async (t) => {
  const [towerCount, field, files] = [1500, { columns: 40, rows: 40 }, { ...modelsOn, ...modelFiles() }];
  const server = await startWithLargeMatch(t, { towers: towerCount, field, files, properties: { 'tick-rate': 100 } });
  const bot = await server.join('Alice', { packReplies: [] });
  const bodies = (type) => new Set(bot.entities(type).map(({ position }) => `${position.x} ${position.z}`)).size;
  const expectOnly = (shown, hidden) => bot.until(
    () => bot.entities(hidden).length === 0 && bodies(shown) === towerCount, `every ${shown}`);
  const pack = await bot.packs.next();
  await bot.changeWorld(() => bot.command('etd resume'));
  await expectOnly('skeleton', 'item_display');
  for (const status of [ACCEPTED, DOWNLOADED, LOADED]) bot.answerPack(pack, status);
  await expectOnly('item_display', 'skeleton');
  const parts = modelsSeenBy(bot).filter((model) => model.includes('/'));
  assert.equal(parts.length, 512, 'the other towers are still');
  server.send('plugins disable models');
  await expectOnly('skeleton', 'item_display');
});

test('a missing model warns once and keeps the vanilla body', async (t) => {
  const { server, alice } = await play(t, { ...modelsOn, ...modelFiles('etd_basic_gold', 'etd_basic_with_ice') });
  await alice.bot.packs.next();
  for (let match = 0; match < 2; match++) {
    await alice.build('basic', [1, 2]);
    await alice.build('sugar', [2, 2]);
    await alice.build('ice', [0, 2]);
    await expectOn(alice, [1, 2], 'etd_basic_stone', 'etd_basic_with_sugar');
    await alice.upgrade([1, 2]);
    await expectOn(alice, [1, 2], 'skeleton');
    await alice.upgrade([1, 2]);
    await expectOn(alice, [1, 2], 'etd_basic_diamond', 'etd_basic_with_sugar');
    await alice.leave();
    await alice.enter('yard');
  }
  await server.stop();
  const missing = server.log.all.flatMap((line) => /warning.*The model (\w+) is not loaded/.exec(line)?.[1] ?? []);
  assert.deepEqual(missing, ['etd_basic_with_ice', 'etd_basic_gold']);
});
