import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { data, eventually, fmm, level, prepare, reload, snapshot, start, states, waves, zip } from './fixtures.js';

const ownLevels = { [`${data}/levels/yard.yml`]: level('Yard'), [`${data}/waves/shared.yml`]: waves };

test('imports', async (t) => {
  const { server } = await start(t, { files: ownLevels });
  const alice = await server.join('Alice');
  const drop = (name, bytes) => server.write(`${data}/imports/${name}`, bytes);

  await t.test('/etd reload puts each top folder in its place, deletes the zip and loads the level', async () => {
    drop('all.zip', zip({
      'pack.meta': 'eternaltd',
      'levels/cove.yml': level('Cove', 'cove'),
      'waves/cove.yml': waves,
      'npcs/off.yml': 'isEnabled: false\n',
      'worlds/isle/region/r.0.0.mca': 'old',
      'worldcontainer/lobby/level.dat': 'lobby',
      'models/a/b.txt': 'model',
      'ModelEngine/c.txt': 'engine',
      'scripts/d.lua': 'script',
      'custombosses/e.yml': '',
    }));
    await alice.ask('etd reload', /left out 'custombosses'/);
    await alice.chat.next('Installed all.zip. Files and worlds written: 8');
    await alice.chat.next('Reloaded EternalTD');
    assert.deepEqual(snapshot(server, fmm),
      { 'models/a/b.txt': 'model', 'models/c.txt': 'engine', 'scripts/d.lua': 'script' });
    assert.deepEqual(snapshot(server, `${data}/worlds`), { 'isle/region/r.0.0.mca': 'old' });
    assert.equal(server.read('lobby/level.dat'), 'lobby');
    assert(server.exists(`${data}/npcs/off.yml`));
    assert.deepEqual(snapshot(server, `${data}/imports`), {});
    await alice.changeWorld(() => alice.command('etd join cove'));
  });

  await t.test('what an import replaces is kept and named, and a world is replaced whole', async () => {
    server.write(`${data}/levels/cove.yml`, level('Mine', 'cove'));
    drop('second.zip', zip({
      'levels/Cove.yml': level('Theirs', 'cove'), 'waves/cove.yml': waves, 'worlds/isle/region/r.1.1.mca': 'new',
    }));
    const told = await server.run('etd reload', /replaced \(2\) are kept in plugins\/EternalTD\/replaced\/1/);
    assert.match(told, /levels\/cove\.yml/);
    await server.log.next('Reloaded EternalTD');
    assert.deepEqual(snapshot(server, `${data}/replaced/1/${data}`),
      { 'levels/cove.yml': level('Mine', 'cove'), 'worlds/isle/region/r.0.0.mca': 'old' });
    assert.equal(server.read(`${data}/levels/cove.yml`), level('Theirs', 'cove'));
    assert.deepEqual(snapshot(server, `${data}/worlds`), { 'isle/region/r.1.1.mca': 'new' });
  });

  await t.test('a zip as a file manager makes it is taken', async () => {
    drop('Finder.ZIP', zip({
      'My Pack/pack.meta': '\uFEFFEternalTD\r\n',
      'My Pack\\Levels\\dune.yml': level('Dune'),
      'My Pack/.DS_Store': '',
      '__MACOSX/My Pack/._dune.yml': '',
    }));
    await reload(server);
    assert.equal(server.read(`${data}/levels/dune.yml`), level('Dune'));
  });

  await t.test('a pack.meta that names FreeMinecraftModels sends everything there', async () => {
    drop('props.zip', zip({ 'pack.meta': 'FreeMinecraftModels', 'props/chair.txt': 'chair' }));
    await reload(server);
    assert.equal(server.read(`${fmm}/models/props/chair.txt`), 'chair');
  });

  await t.test('a file or a world is replaced where it lies, in whatever subfolder and letter case', async () => {
    server.write(`${data}/levels/coast/reef.yml`, level('Old'));
    drop('third.zip', zip({ 'levels/reef.yml': level('New'), 'worlds/Isle/level.dat': 'third' }));
    await reload(server);
    assert.equal(server.read(`${data}/levels/coast/reef.yml`), level('New'));
    assert.deepEqual(snapshot(server, `${data}/worlds`), { 'isle/level.dat': 'third' });
  });

  await t.test('a broken config.yml refuses the reload, and the match goes on', async () => {
    const config = server.read(`${data}/config.yml`);
    await alice.changeWorld(() => alice.command('etd join reef'));
    server.write(`${data}/config.yml`, `${config}lives: many\n`);
    await alice.ask('etd reload', "was not restarted: config.yml:2: 'lives'");
    await alice.ask('etd status', 'reef: wave 0');
    server.write(`${data}/config.yml`, config);
    await reload(server);
  });

  const good = { 'levels/yard.yml': level('Changed'), 'levels/fresh.yml': level('Fresh') };
  const damaged = zip(good);
  damaged[60] ^= 0xff;
  server.write(`${data}/waves/blocked`, 'a file where the zip has a folder');
  const refusals = {
    'is no zip': [Buffer.from('<html>'), /Not a zip/i],
    'is cut off': [zip(good).subarray(0, -30), /zip/i],
    'is damaged': [damaged, /damaged/],
    'climbs out of its folder': [zip({ ...good, 'levels/../../escaped.txt': '' }), /leads out of the zip/],
    'unpacks past the limit': [zip(good, { claimedSize: 300 << 20 }), /more than 512 MiB/],
    'is larger than it says': [zip(good, { claimedSize: 5 }), /damaged/],
    'is for another plugin': [zip({ ...good, 'pack.meta': 'EliteMobs' }), /is for 'EliteMobs'/],
    'has two files for one level': [zip({ ...good, 'levels/old/yard.yml': '' }), /two of its files/],
    'has no known folder': [zip({ 'stuff/a.txt': '', 'readme.txt': '' }), /none of the folders/],
    'has a loose file among the worlds': [zip({ ...good, 'worldcontainer/ops.json': '[]' }), /beside the worlds/],
    'has a folder that is no world': [zip({ ...good, 'worldcontainer/extra/a.txt': '' }), /no level\.dat/],
    'would replace the plugins': [zip({ ...good, 'worldcontainer/plugins/level.dat': '' }), /not a world/],
    'fails after its first moves': [zip({ ...good, 'waves/blocked/w.yml': waves }), /Not a directory/],
  };
  for (const [fault, [bytes, cause]] of Object.entries(refusals)) {
    await t.test(`a zip that ${fault} stays where it is and installs nothing`, async () => {
      await states(server);
      drop('bad.zip', bytes);
      const before = snapshot(server, 'plugins');
      assert.match(await server.run('etd reload', 'Nothing was installed from imports/bad.zip'), cause);
      await server.log.next('Reloaded EternalTD');
      await states(server);
      assert.deepEqual(snapshot(server, 'plugins'), before);
      assert(!server.exists(`${data}/replaced/3`));
      rmSync(join(server.dir, data, 'imports/bad.zip'));
    });
  }
});

test('the start takes in a good zip beside a bad one, and restarts the plugin once', async (t) => {
  const { server } = await start(t, {
    files: {
      ...ownLevels,
      [`${data}/imports/bad.zip`]: 'not a zip',
      [`${data}/imports/good.zip`]: zip({ 'levels/cove.yml': level('Cove') }),
    },
  });
  const failures = () => server.log.all.filter((line) => /warning.*imports\/bad\.zip/.test(line)).length;
  await eventually(t, () => failures() === 2, 'the restarted plugin to try the bad zip again');
  await states(server);
  assert.equal(server.log.all.filter((line) => line.includes('Restarting EternalTD')).length, 1);
  const bob = await server.join('Bob');
  await bob.changeWorld(() => bob.command('etd join cove'));
});

test('--check reports bad zips and package files, and imports nothing', async (t) => {
  const { server } = await prepare(t, {
    args: ['--check'],
    files: {
      ...ownLevels,
      [`${data}/content_packages/mine.yml`]: 'name: Mine\nlevelFile: [a.yml]\nwaveFiles: [../config.yml]\n',
      [`${data}/imports/bad.zip`]: zip({ '../a.txt': '' }),
      [`${data}/imports/good.zip`]: zip({ 'levels/cove.yml': level('Cove') }),
    },
  });
  const report = (await server.failToStart()).lines.join('\n');
  assert.match(report, /mine\.yml:2: unknown key 'levelFile'; did you mean 'levelFiles'/);
  assert.match(report, /mine\.yml:3: 'waveFiles' takes a name without a folder/);
  assert.match(report, /imports\/bad\.zip.*leads out of the zip/);
  assert.doesNotMatch(report, /good\.zip/);
  assert.deepEqual(Object.keys(snapshot(server, `${data}/imports`)).sort(), ['bad.zip', 'good.zip']);
  assert(!server.exists(`${data}/levels/cove.yml`) && !server.exists(`${data}/content_markers`));
});
