// Zips, a web server on loopback, and a Rampart that knows no other.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, relative } from 'node:path';
import { deflateRawSync, gzipSync } from 'node:zlib';
import { prepareServer } from '../support/index.js';
import { LOOPBACK, listen } from '../support/loopback.js';
import { scopeOf } from '../support/scope.js';

export const data = 'plugins/EternalTD';
export const fmm = 'plugins/FreeMinecraftModels';

export const level = (name, waves = 'shared') =>
  `# ${name}, by hand\nlevelName: ${name}\nwavesConfigFile: ${waves}.yml\nlayout:\n  - "S...E"\n  - "....."\n`;
export const waves = 'waveEntities:\n  - "wave=1:entityType=ZOMBIE"\n';

// From gzip's trailer, since Debian 12's Node 18 has no zlib.crc32.
const crc32 = (bytes) => gzipSync(bytes).subarray(-8).readUInt32LE();

/** Little-endian numbers, each given as [bytes, value]. */
const fields = (...numbers) => Buffer.concat(numbers.map(([size, value]) => {
  const buffer = Buffer.alloc(size);
  buffer.writeUIntLE(value, 0, size);
  return buffer;
}));

/** A zip with exactly these paths, however bad. `claimedSize` overrides what it says of each entry's size. */
export function zip(files, { claimedSize } = {}) {
  const bodies = [];
  const index = [];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    const facts = fields([2, 20], [2, 0x800], [2, 8], [2, 0], [2, 33], [4, crc32(bytes)], [4, packed.length],
      [4, claimedSize ?? bytes.length], [2, name.length], [2, 0]);
    bodies.push(Buffer.concat([fields([4, 0x04034b50]), facts, name, packed]));
    index.push(fields([4, 0x02014b50], [2, 20]), facts, fields([6, 0], [4, 0], [4, offset]), name);
    offset += bodies.at(-1).length;
  }
  const directory = Buffer.concat(index);
  const count = [2, bodies.length];
  const end = fields([4, 0x06054b50], [4, 0], count, count, [4, directory.length], [4, offset], [2, 0]);
  return Buffer.concat([...bodies, directory, end]);
}

/** `routes` maps a path to its body, or to a function that answers by itself. Any other path is a 404. */
export async function startWeb(t, routes = {}) {
  const scope = scopeOf(t);
  const requests = [];
  const port = await listen(scope, createServer((request, response) => {
    requests.push(request.url);
    const route = routes[request.url];
    if (typeof route === 'function') route(response);
    else if (route) response.end(route);
    else response.writeHead(404).end('<html>Not found</html>');
    scope.wake();
  }));
  return { routes, requests, url: (path) => `http://${LOOPBACK}:${port}${path}` };
}

/** Its official pack is `web`'s /pack.zip, and Alice is an operator. `files` may be made from `web`. */
export async function prepare(t, { routes, files = {}, properties = {}, ...options } = {}) {
  const web = await startWeb(t, routes);
  const made = (value) => (typeof value === 'function' ? value(web) : value);
  const server = await prepareServer(t, {
    ops: ['Alice'],
    properties: { 'tick-rate': 200, ...made(properties) },
    files: { [`${data}/config.yml`]: `officialPackUrl: ${web.url('/pack.zip')}\n`, ...made(files) },
    ...options,
  });
  return { server, web };
}

export async function start(t, options) {
  const prepared = await prepare(t, options);
  await prepared.server.start();
  return prepared;
}

/** For what nothing announces, such as a file that changes. */
export async function eventually(t, check, what) {
  const scope = scopeOf(t);
  const poll = setInterval(() => scope.wake(), 10);
  return scope.wait(check, () => what).finally(() => clearInterval(poll));
}

/** Each package's state, by id. Its answer also shows that all earlier background work is over. */
export async function states(server) {
  const before = server.log.all.length;
  await server.run('etd setup list', /plugin models is off|Models loaded/);
  const lines = server.log.all.slice(before).map((line) => /\((\S+), version \d+\): (.*)$/.exec(line));
  return Object.fromEntries(lines.filter(Boolean).map(([, id, state]) => [id, state]));
}

/** Also waits out the plugin's start, which would take in a zip that the test drops next. */
export async function reload(server) {
  await server.run('etd reload', 'Reloaded EternalTD');
  await states(server);
}

/** Every file under a folder of the server, by path. */
export function snapshot(server, folder) {
  const root = join(server.dir, folder);
  const entries = existsSync(root) ? readdirSync(root, { recursive: true, withFileTypes: true }) : [];
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(root, path), readFileSync(path, 'utf8')]));
}

/** Runs a command that opens a menu, and returns a lookup of its buttons by name. */
export async function openMenu(bot, command) {
  await bot.sync();
  const last = bot.menu?.id;
  bot.command(command);
  await bot.until(() => bot.menu && bot.menu.id !== last && bot.menu.slots.some(Boolean), `the menu of /${command}`);
  return (name) => {
    const slot = bot.menu.slots.findIndex((item) => item?.name?.text.includes(name));
    return slot < 0 ? null : { lore: bot.menu.slots[slot].lore.join('\n'), click: () => bot.click(slot) };
  };
}
