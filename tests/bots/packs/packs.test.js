import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createServer } from 'node:http';
import test from 'node:test';
import { binary } from '../support/index.js';
import { listen } from '../support/loopback.js';
import { scopeOf } from '../support/scope.js';
import { ACCEPTED, DECLINED, DOWNLOAD_FAILED, LOADED, PACKS, download, startWith, zip } from './helpers.js';

const packOf = (mark) => zip({ 'pack.mcmeta': '{"pack": {"pack_format": 84}}', 'assets/a/mark.txt': mark });
const markOf = async (server, offer) => String((await download(server, offer))['assets/a/mark.txt']);
const onePack = { [`${PACKS}/mixer/a.zip`]: packOf('a') };

test('packs merge by priority, a bad zip is skipped, and /rspm reload takes in changes', async (t) => {
  const files = {
    ...onePack,
    [`${PACKS}/mixer/broken.zip`]: '<html>',
    'plugins/EternalTD/resource_pack/own/assets/a/mark.txt': 'own',
  };
  const server = await startWith(t, ['packs'], { files });
  const alice = await server.join('Alice');
  assert.equal(await markOf(server, await alice.packs.next()), 'a');
  assert.match(server.log.all.join('\n'), /Skipped broken\.zip: Not a zip archive/);
  assert.equal(server.read(`${PACKS}/collision_log.txt`), 'assets/a/mark.txt: a.zip wins over own\n');
  await alice.sync();
  await alice.ask('rspm status', /is ready: .* 1 collisions/);
  for (const line of ['Skipped broken.zip', '1. a.zip', '2. own', 'You have loaded it']) await alice.chat.next(line);

  server.write(`${PACKS}/config.yml`, 'priorityOrder: own');
  await alice.ask('rspm reload', /not rebuilt: config\.yml:1: priorityOrder: it must be a list/);
  server.write(`${PACKS}/config.yml`, 'priorityOrder: [own]\nextraFolders: [plugins/EternalTD/resource_pack]');
  alice.command('rspm reload');
  assert.equal(await markOf(server, await alice.packs.next()), 'own');
});

test('a protected pack loads, and the log and --check name one that has no effect', async (t) => {
  const guarded = packOf('guarded');
  const header = 'PK\x01\x02';
  // This zeroes each entry's CRC and unpacked size.
  for (let at = guarded.indexOf(header); at >= 0; at = guarded.indexOf(header, at + 1)) {
    guarded.fill(0, at + 16, at + 20).fill(0, at + 24, at + 28);
  }
  const files = { [`${PACKS}/mixer/a.zip`]: guarded, [`${PACKS}/mixer/b.zip`]: packOf('covered') };
  const warning = /b\.zip: it has no effect on Minecraft 26\.1 to 26\.3: higher packs cover all/;
  const server = await startWith(t, ['packs'], { files });
  const alice = await server.join('Alice');
  assert.equal(await markOf(server, await alice.packs.next()), 'guarded');
  await server.log.next(warning);
  await alice.ask('rspm status', warning);
  await server.stop();
  assert.match(spawnSync(binary, ['--dir', server.dir, '--check'], { encoding: 'utf8' }).stdout, warning);
});

test('with no pack nothing is offered or served', async (t) => {
  const server = await startWith(t, ['packs']);
  const alice = await server.join('Alice');
  await alice.ask('rspm reload', /no resource pack to offer/);
  assert.deepEqual(alice.packs.all, []);
  assert.equal((await fetch(`http://127.0.0.1:${server.port}/rspm.zip`)).status, 404);
});

test('a registered URL is downloaded, and its last copy outlasts an error page and a restart', async (t) => {
  let body = packOf('remote');
  const web = createServer((_request, response) => response.end(body));
  const url = `http://127.0.0.1:${await listen(scopeOf(t), web)}/pack.zip`;
  const server = await startWith(t, ['packs'], { files: { [`${PACKS}/sources.yml`]: `Web: {location: "${url}"}` } });
  assert.equal(await markOf(server, await (await server.join('Alice')).packs.next()), 'remote');

  body = '<html>Back soon</html>';
  await server.restart();
  await server.log.next(/Kept the last copy of Web: cannot download .* Not a zip archive/);
  const alice = await server.join('Alice');
  assert.equal(await markOf(server, await alice.packs.next()), 'remote');

  body = packOf('newer');
  alice.command('rspm reload');
  assert.equal(await markOf(server, await alice.packs.next()), 'newer');
});

test('a failed download is offered three more times, and then the log says so', async (t) => {
  const server = await startWith(t, ['packs'], { files: onePack });
  const alice = await server.join('Alice', { packReplies: [ACCEPTED, DOWNLOAD_FAILED] });
  await server.log.next('Alice cannot download the pack');
  await alice.ticks(45);
  assert.equal(alice.packs.all.length, 4);
});

test('the address, the prompt and forcing come from config.yml', async (t) => {
  const config = 'address: https://packs.example/mc/\nforceResourcePack: true\nresourcePackPrompt: "&aPlease"';
  const server = await startWith(t, ['packs'], { files: { ...onePack, [`${PACKS}/config.yml`]: config } });
  const alice = await server.join('Alice', { packReplies: [] });
  const offer = await alice.packs.next();
  assert.deepEqual([offer.url, offer.forced, offer.prompt.colorOf('Please')],
    [`https://packs.example/mc/rspm.zip?${offer.hash}`, true, 'green']);
  alice.answerPack(offer, DECLINED);
  assert.match((await alice.kicked()).text, /requires its resource pack/);
});

test('PACK_ADDRESS wins over the address in config.yml', async (t) => {
  const files = { ...onePack, [`${PACKS}/config.yml`]: 'address: file.example' };
  const server = await startWith(t, ['packs'], { files, env: { PACK_ADDRESS: 'variable.example:25566' } });
  const { url, hash } = await (await server.join('Alice')).packs.next();
  assert.equal(url, `http://variable.example:25566/rspm.zip?${hash}`);
});

test('behind a proxy the log asks for an address until one is set', async (t) => {
  const properties = { 'velocity-forwarding': true, 'velocity-secret': 'a secret for this test' };
  const server = await startWith(t, ['packs'], { properties });
  await server.log.next(/through a proxy.*Set `address`/);
  server.write(`${PACKS}/config.yml`, 'address: packs.example:25565');
  await server.restart();
  await server.run('rspm reload', /no resource pack/);
  assert.equal(server.log.all.filter((line) => line.includes('through a proxy')).length, 1);
});

test('the pack of server.properties keeps its id and prompt, and the merged one goes on top', async (t) => {
  const properties = {
    'resource-pack': 'https://packs.example/base.zip',
    'resource-pack-sha1': 'ab'.repeat(20),
    'resource-pack-id': '01234567-89ab-4def-8123-456789abcdef',
    'resource-pack-prompt': '{"text": "For the look"}',
  };
  const server = await startWith(t, ['packs'], { files: onePack, properties, probe: true });
  const alice = await server.join('Alice');
  const { url, hash, uuid, prompt, forced } = await alice.packs.next();
  assert.deepEqual([url, hash, uuid], Object.values(properties).slice(0, 3));
  assert.deepEqual([prompt.text, forced], ['For the look', false]);
  assert.equal(await markOf(server, await alice.packs.next()), 'a');
  await alice.chat.next(`pack status ${LOADED}`);
});
