import assert from 'node:assert/strict';
import { createHash, randomBytes } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import test from 'node:test';
import { LOOPBACK, listen } from '../support/loopback.js';
import { scopeOf } from '../support/scope.js';
import { data, eventually, fmm, level, reload, start, states, waves, zip } from './fixtures.js';

const packOf = (description) => zip({
  'pack.mcmeta': JSON.stringify({ pack: { pack_format: 34, description } }),
  'assets/eternaltd/noise.bin': randomBytes(600_000),
});
const pack = packOf('first');
const sha1 = (bytes) => createHash('sha1').update(bytes).digest('hex');
const staleSha1 = 'a'.repeat(40);
const packsOn = { 'plugins/enabled.properties': 'packs=true\n' };
const official = (web) => ({ 'resource-pack': web.url('/pack.zip'), 'resource-pack-sha1': staleSha1 });

const settings = (server) => server.read('server.properties');
const setting = (server, key) =>
  new RegExp(`^${key}=(.*)$`, 'm').exec(settings(server))?.[1].replaceAll('\\', '');
const inode = (server) => statSync(join(server.dir, 'server.properties')).ino;

test('/etd install without the pack manager', async (t) => {
  const handWritten = '# My server\nmotd = Towers  \nresource-pack=\n\n! a comment\nresource-pack-sha1=\npvp=false';
  const { server, web } = await start(t, { files: { 'server.properties': handWritten } });
  const original = settings(server);

  const failures = {
    'an error page': [(response) => response.writeHead(503).end('<html>Busy</html>'), /answered 503/],
    'an error page sent as a success': [Buffer.from('<html>Log in first</html>'), /not a whole zip/],
    'a cut-off body': [(response) => {
      response.writeHead(200, { 'content-length': pack.length }).write(pack.subarray(0, 999), () => response.destroy());
    }, /closed|missing/],
    'a cut-off body of unannounced length': [(response) => {
      response.socket.end(Buffer.concat([Buffer.from('HTTP/1.0 200 OK\r\n\r\n'), pack.subarray(0, -30)]));
    }, /not a whole zip/],
    'an endless redirect': [(response) => response.writeHead(302, { location: '/pack.zip' }).end(), /redirects/],
    'a pack too large for a client': [(response) => {
      response.writeHead(200, { 'content-length': 251 << 20 }).write(pack);
    }, /larger than 250 MiB/],
  };
  for (const [name, [route, cause]] of Object.entries(failures)) {
    await t.test(`${name} leaves the file untouched`, async () => {
      web.routes['/pack.zip'] = route;
      assert.match(await server.run('etd install', 'server.properties is unchanged'), cause);
      assert.equal(settings(server), original);
    });
  }

  await t.test('only an operator may run it', async () => {
    const bob = await server.join('Bob');
    const asked = web.requests.length;
    for (const form of ['install', 'setup', 'initialize', 'downloadall', 'updateall', 'reload']) {
      await bob.ask(`etd ${form}`, /permission|Unknown|Incorrect/);
    }
    assert.equal(web.requests.length, asked);
  });

  await t.test('a redirect is followed, both properties are written, and a restart is asked for', async () => {
    web.routes['/pack.zip'] = (response) => response.writeHead(302, { location: '/mirror.zip' }).end('moved');
    web.routes['/mirror.zip'] = pack;
    await server.run('etd install', 'Wrote resource-pack');
    await server.log.next('Restart the server');
    assert.equal(setting(server, 'resource-pack'), web.url('/pack.zip'));
    assert.equal(setting(server, 'resource-pack-sha1'), sha1(pack));
  });

  await t.test('every other line is kept', () => {
    assert.equal(settings(server).replace(/^(resource-pack(-sha1)?=).*$/gm, '$1'), original);
  });

  await t.test('an unchanged file is not rewritten, and the restart is still due', async () => {
    const before = inode(server);
    await server.run('etd install', 'already has this pack');
    await server.log.next('Restart the server');
    assert.equal(inode(server), before);
  });

  await t.test('after the restart players get the pack, and no other restart is needed', async () => {
    await server.restart();
    const offer = await (await server.join('Bob')).packs.next();
    assert.deepEqual([offer.url, offer.hash], [web.url('/pack.zip'), sha1(pack)]);
    await server.run('etd install', 'No restart is needed');
  });
});

test('/etd install gives up after 10 s of connecting', async (t) => {
  // It takes the connection, but never answers the TLS handshake.
  const port = await listen(scopeOf(t), createServer((socket) => socket.on('error', () => {})));
  const config = `officialPackUrl: https://${LOOPBACK}:${port}/pack.zip\n`;
  const { server } = await start(t, { files: { [`${data}/config.yml`]: config } });
  const original = settings(server);
  assert.match(await server.run('etd install', 'is unchanged', { timeout: 25_000 }), /time(d )?out/i);
  assert.equal(settings(server), original);
});

test('/etd install with the pack manager', async (t) => {
  const obstacle = 'plugins/ResourcePackManager/sources.yml.new';
  const { server } = await start(t, {
    routes: { '/pack.zip': pack },
    files: { ...packsOn, [`${obstacle}/file`]: '' },
  });
  const original = settings(server);

  await t.test('a failed registration falls back to server.properties', async () => {
    await server.run('etd install', 'did not take the pack');
    await server.log.next('Restart the server');
    assert.equal(setting(server, 'resource-pack-sha1'), sha1(pack));
  });

  await t.test('it registers the pack and /etd reload, and leaves server.properties alone', async () => {
    rmSync(join(server.dir, obstacle), { recursive: true });
    server.write('server.properties', original);
    const bob = await server.join('Bob');
    await server.run('etd install', 'Registered the official pack');
    const merged = Buffer.from(await (await fetch((await bob.packs.next()).url)).arrayBuffer());
    assert(merged.includes('assets/eternaltd/noise.bin'));
    assert.equal(settings(server), original);
    await server.run('rspm status', '/etd reload');
  });
});

test('the SHA-1 check', async (t) => {
  let held;
  const hold = (response) => { held = response; };
  const { server, web } = await start(t, { routes: { '/pack.zip': hold }, properties: official });
  const nextRequest = async () => {
    const response = await eventually(t, () => held, 'a request for the pack');
    held = null;
    return response;
  };

  await t.test('does not delay the start or a command, and writes a new checksum in silence', async () => {
    const response = await nextRequest();
    const bob = await server.join('Bob');
    await states(server);
    response.end(pack);
    await eventually(t, () => setting(server, 'resource-pack-sha1') === sha1(pack), 'the new checksum');
    assert.equal((await bob.packs.next()).hash, staleSha1);
    assert.deepEqual(server.log.all.filter((line) => /checksum/.test(line)), []);
  });

  await t.test('runs again on reload', async () => {
    const second = packOf('second');
    await reload(server);
    (await nextRequest()).end(second);
    await eventually(t, () => setting(server, 'resource-pack-sha1') === sha1(second), 'the second checksum');
  });

  await t.test('logs that the checksum was not updated when the download fails', async () => {
    const before = settings(server);
    await reload(server);
    (await nextRequest()).writeHead(500).end();
    await server.log.next(/warning.*was not updated: the web server answered 500/);
    assert.equal(settings(server), before);
  });

  await t.test('writes nothing if resource-pack has changed meanwhile', async () => {
    await reload(server);
    const response = await nextRequest();
    const changed = settings(server).replace('/pack.zip', '/pack.zip?mine');
    server.write('server.properties', changed);
    response.end(pack);
    await server.log.next('was not updated: resource-pack is no longer the official URL');
    assert.equal(settings(server), changed);
  });

  // A reload waits for the check that the one before began.
  const assertNoCheck = async () => {
    const [asked, before] = [web.requests.length, settings(server)];
    await reload(server);
    await states(server);
    await reload(server);
    assert.deepEqual([web.requests.length, settings(server)], [asked, before]);
  };

  await t.test('leaves a pack of any other URL alone', assertNoCheck);

  await t.test('is skipped while the pack manager is on', async () => {
    await server.run('plugins enable packs', 'Enabled ResourcePackManager');
    server.write('server.properties', settings(server).replace('?mine', ''));
    await assertNoCheck();
  });
});

test('the operator\'s notice', async (t) => {
  const { server, web } = await start(t, {
    properties: { 'tick-rate': 100 },
    files: { [`${data}/levels/yard.yml`]: level('Yard'), [`${data}/waves/shared.yml`]: waves },
  });
  const notice = /sent no resource pack/;
  const assertNotTold = async (name) => {
    const bot = await server.join(name);
    await bot.ticks(105);
    await states(server);
    await bot.sync();
    assert(!bot.chat.all.some((line) => notice.test(line.text)));
    await bot.quit();
  };

  await t.test('is not sent without the models plugin', () => assertNotTold('Alice'));

  await t.test('comes after 100 ticks, even in a match, and names three commands', async () => {
    server.write(`${fmm}/models/.keep`, '');
    const began = performance.now();
    const alice = await server.join('Alice');
    await alice.changeWorld(() => alice.command('etd join yard'));
    await alice.chat.next(notice);
    assert(performance.now() - began > 900, '100 ticks take a second here');
    for (const form of ['install', 'initialize', 'setup']) await alice.chat.next(`/etd ${form}`);
    await alice.quit();
  });

  await t.test('is not sent to other players', () => assertNotTold('Bob'));

  await t.test('is not sent when server.properties has any pack', async () => {
    const original = settings(server);
    server.write('server.properties', `${original}resource-pack=${web.url('/other.zip')}\n`);
    await assertNotTold('Alice');
    server.write('server.properties', original);
  });

  await t.test('is not sent when the pack manager is on', async () => {
    await server.run('plugins enable packs', 'Enabled ResourcePackManager');
    await assertNotTold('Alice');
  });
});

test('a command that must wait for a download says so', async (t) => {
  let held;
  const { server } = await start(t, { routes: { '/pack.zip': (response) => (held = response) } });
  server.send('etd install');
  await eventually(t, () => held, 'the request');
  await server.run('etd setup list', 'Waiting for a download');
  held.end(pack);
  await server.log.next('plugin models is off');
});
