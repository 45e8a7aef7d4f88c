import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { Defender } from '../eternaltd/match.js';
import { data, fmm, level, openMenu, reload, snapshot, start, states, zip } from './fixtures.js';

const marker = `${data}/content_markers/eternaltd_custom_models.marker`;
const towers = 'EternalTD default towers';
const remove = (server, path) => rmSync(join(server.dir, path), { recursive: true });
const stateOfModels = async (server) => (await states(server)).eternaltd_custom_models;

test('the model marker', async (t) => {
  const { server } = await start(t);
  // The start's own look at the folders must be over before a file comes and goes.
  await states(server);

  for (const spelling of ['models', 'Models']) {
    await t.test(`anything in ${spelling}/${towers} counts, and writes the marker, which counts alone`, async () => {
      const file = `${fmm}/${spelling}/${towers}/anything.txt`;
      server.write(file, '');
      remove(server, file);
      assert.equal(await stateOfModels(server), 'Not downloaded');
      server.write(file, '');
      assert.equal(await stateOfModels(server), 'Installed');
      remove(server, fmm);
      assert.equal(await stateOfModels(server), 'Installed');
      remove(server, marker);
      assert.equal(await stateOfModels(server), 'Not downloaded');
    });
  }

  await t.test('an import goes to the old spelling where that is in use', async () => {
    server.write(`${fmm}/Models/old.txt`, '');
    await server.run('etd downloadall', 'Packages done: 1 of 1');
    assert(server.exists(`${fmm}/Models/${towers}/etd_barricade.bbmodel`) && !server.exists(`${fmm}/models`));
  });

  await t.test('a marker that cannot be written is logged, and the folder still counts', async () => {
    await states(server);
    remove(server, `${data}/content_markers`);
    server.write(`${data}/content_markers`, 'a file where the folder belongs');
    assert.equal(await stateOfModels(server), 'Installed');
    assert(server.log.all.some((line) => /warning.*Could not write the marker eternaltd_custom_models/.test(line)));
  });
});

test('the tower models', async (t) => {
  const { server, web } = await start(t, { files: { [marker]: '' } });
  const alice = await server.join('Alice');

  await t.test('one click in /etd setup installs and enables them, whatever the marker says', async () => {
    const find = await openMenu(alice, 'etd setup');
    assert.match(find('EternalTD Custom Models').lore, /Installed\nIt cannot be switched off/);
    assert.match(find('Tower models').lore, /vanilla bodies/);
    find('Tower models').click();
    await alice.chat.next('Enabled FreeMinecraftModels');
    await alice.packs.next();
    const files = Object.keys(snapshot(server, `${fmm}/models/${towers}`)).length;
    assert(files >= 61, 'ten towers in six tiers, and the Barricade');
    assert.match((await openMenu(alice, 'etd setup'))('Tower models').lore, new RegExp(`Models loaded: ${files}\n`));
    assert.deepEqual(web.requests, []);
  });

  await t.test('after that one click a tower has its model', async () => {
    const defender = new Defender(alice);
    await defender.enter('meadow');
    await defender.build('basic', [3, 5]);
    const shows = ({ metadata }) => JSON.stringify(metadata.item_stack?.components ?? '').includes('etd_basic_stone');
    await alice.until(() => alice.entities('item_display').some(shows), 'the Basic Tower\'s model');
  });

  await t.test('/etd reload reloads them only when an import has installed some', async () => {
    const count = async () => Number(/\d+$/.exec(await server.run('etd setup list', 'Models loaded')));
    const before = await count();
    const model = server.read(`${fmm}/models/${towers}/etd_barricade.bbmodel`);
    server.write(`${fmm}/models/by_hand.bbmodel`, model);
    server.write(`${data}/imports/levels.zip`, zip({ 'levels/cove.yml': level('Cove', 'meadow') }));
    await reload(server);
    assert.equal(await count(), before);

    server.write(`${data}/imports/models.zip`, zip({ 'models/imported.bbmodel': model }));
    await server.run('etd reload', `Loaded ${before + 2} models`);
  });
});

test('/etd initialize has three choices, of which two mark the setup as done', async (t) => {
  const { server, web } = await start(t);
  const done = `${data}/content_markers/setup_done.marker`;
  const alice = await server.join('Alice');

  (await openMenu(alice, 'etd initialize'))('Not now').click();
  await alice.until(() => !alice.menu, 'the menu to close');
  const find = await openMenu(alice, 'etd initialize');
  assert.equal(alice.menu.title.text, 'EternalTD: first-time setup');
  find('Manual').click();
  await alice.until(() => alice.menu?.title.text === 'EternalTD content', 'the browser');
  assert(!server.exists(fmm));

  await openMenu(alice, 'etd initialize');
  assert.equal(alice.menu.title.text, 'EternalTD: setup is done');
  remove(server, done);
  find('Recommended').click();
  await alice.packs.next();
  assert(server.exists(done));
  assert.deepEqual(web.requests, []);
});
