// Python's zipfile reads and writes the zips, so that the server's library does not judge itself.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { startServer } from '../support/index.js';

export const [LOADED, DECLINED, DOWNLOAD_FAILED, ACCEPTED, DOWNLOADED] = [0, 1, 2, 3, 4];
export const MODELS = 'plugins/FreeMinecraftModels';
export const PACKS = 'plugins/ResourcePackManager';

const python = (script, input) => execFileSync('python3',
  ['-c', `import base64, io, json, sys, zipfile; data = sys.stdin.buffer.read()\n${script}`],
  { input, maxBuffer: Infinity });

const mapValues = (object, convert) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value)]));

export const zip = (files) => python(`out = io.BytesIO()
with zipfile.ZipFile(out, 'w') as z:
  for name, content in json.loads(data).items(): z.writestr(name, base64.b64decode(content))
sys.stdout.buffer.write(out.getvalue())`,
JSON.stringify(mapValues(files, (content) => Buffer.from(content).toString('base64'))));

export const unzip = (bytes) => mapValues(JSON.parse(python(`z = zipfile.ZipFile(io.BytesIO(data))
print(json.dumps({name: base64.b64encode(z.read(name)).decode() for name in z.namelist()}))`, bytes)),
(content) => Buffer.from(content, 'base64'));

/** The shipped models, by id. */
export const towers = Object.fromEntries(Object.entries(
  unzip(readFileSync(new URL('../../../config/eternaltd/builtin/eternaltd_custom_models.zip', import.meta.url))),
).map(([path, content]) => [/(\w+)\.bbmodel$/.exec(path)[1], content]));

export const startWith = (t, plugins, { files, properties, ...options } = {}) => startServer(t, {
  ops: ['Alice'],
  ...options,
  properties: { 'tick-rate': 200, ...properties },
  files: { 'plugins/enabled.properties': plugins.map((plugin) => `${plugin}=true\n`).join(''), ...files },
});

/** Fetches an offered pack from the game port, checks its SHA-1, and returns its files. */
export async function download(server, { url, hash }) {
  assert.equal(new URL(url).host, `127.0.0.1:${server.port}`);
  const response = await fetch(url);
  assert.equal(response.status, 200);
  const bytes = Buffer.from(await response.arrayBuffer());
  assert.equal(createHash('sha1').update(bytes).digest('hex'), hash);
  return unzip(bytes);
}

/** Follows an item model to its textures, as a client does, and checks what a client would refuse. */
export function assertDrawable(pack, itemModel) {
  const asset = (id, folder, extension) => {
    const path = `assets/${id.replace(':', `/${folder}/`)}.${extension}`;
    return pack[path] ?? assert.fail(`the pack lacks ${path}`);
  };
  const definition = JSON.parse(asset(itemModel, 'items', 'json')).model;
  assert.equal(definition.type, 'minecraft:model');
  const { textures, elements } = JSON.parse(asset(definition.model, 'models', 'json'));
  assert.notEqual(elements.length, 0);
  for (const { from, to, faces } of elements) {
    assert([...from, ...to].every((coordinate) => coordinate >= -16 && coordinate <= 32));
    for (const { texture, uv } of Object.values(faces)) {
      assert(uv.every((coordinate) => coordinate >= 0 && coordinate <= 16));
      const sprite = textures[texture.slice(1)];
      assert.match(sprite, /:item\//, 'only item/ is in the atlas of items');
      assert.equal(asset(sprite, 'textures', 'png').toString('latin1', 1, 4), 'PNG');
    }
  }
}

/** The item models of the displays that the bot holds. */
export const modelsSeenBy = (bot) =>
  bot.entities('item_display').flatMap(({ metadata }) => metadata.item_stack?.components.item_model ?? []);

export const untilSeen = (bot, count) =>
  bot.until(() => modelsSeenBy(bot).length === count, `${bot.name} to see ${count} models`);
