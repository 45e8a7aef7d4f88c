// Faults of the configuration state that users reported against other servers.
import assert from 'node:assert/strict';
import test from 'node:test';
import { startServer, versions } from '../bots/support/index.js';

/** Nothing fetches it. */
const PACK = { 'resource-pack': 'http://127.0.0.1/pack.zip', 'resource-pack-sha1': 'ab'.repeat(20) };
const [LOADED, DECLINED, DOWNLOAD_FAILED, ACCEPTED, DOWNLOADED, BAD_URL, RELOAD_FAILED, DISCARDED] = Array(8).keys();

/** Logins share one thread, so once a later connection has had its answers, what a bot sent before is handled. */
async function settle(server) {
  await server.status();
  await server.status();
}

/** A place is given up only once the player's data is saved, and nothing is logged then. */
async function untilEmpty(server) {
  const deadline = Date.now() + 10_000;
  while ((await server.status()).players.online > 0) assert.ok(Date.now() < deadline, 'a player is still counted');
}

test('leaving from any state is cleaned up exactly once', async (t) => {
  const server = await startServer(t, { probe: true, properties: { ...PACK, 'max-players': 1 } });
  const stages = {
    login: async () => {
      const client = await server.raw();
      client.handshake(versions[0]);
      client.loginStart('Alice');
      await client.packets.next();
      client.end();
      await client.closed();
    },
    knownPacks: async () => {
      const bot = server.connect('Alice', { knownPacks: 'manual' });
      await bot.record('select_known_packs').next();
      await bot.quit();
    },
    resourcePack: async () => {
      const bot = server.connect('Alice', { packReplies: [ACCEPTED] });
      await bot.packs.next();
      await bot.quit();
    },
    play: async () => (await server.join('Alice')).quit(),
  };
  for (const [stage, leave] of Object.entries(stages)) {
    await leave();
    await untilEmpty(server);
    await (await server.join('Bob')).quit();
    await server.log.next('disconnected Bob');
    await untilEmpty(server);
    const count = (line) => server.log.all.filter((logged) => logged.includes(`[Probe] ${line} Alice`)).length;
    assert.deepEqual([count('joined'), count('disconnected')], stage === 'play' ? [1, 1] : [0, 0], stage);
  }
});

test('a client held in configuration gets keep-alives well inside 15 s, and then gets in', async (t) => {
  const server = await startServer(t, { properties: PACK });
  await Promise.all(versions.map(async (version) => {
    const bot = server.connect(`On${version}`, { version, packReplies: [ACCEPTED] });
    const keepAlives = bot.record('keep_alive');
    await keepAlives.next();
    await keepAlives.next();
    assert.equal(bot.state, 'configuration');
    bot.answerPack(bot.packs.last, LOADED);
    await bot.untilLoaded();
  }));
});

for (const version of versions) {
  test(`registries wait for the known packs reply on ${version}, and no variant registry is empty`, async (t) => {
    const server = await startServer(t);
    const bot = server.connect('Alice', { version, knownPacks: 'manual' });
    await bot.record('select_known_packs').next();
    await settle(server);
    const { synced } = bot.model.registries;
    assert.equal(synced.size, 0);

    bot.answerKnownPacks(true);
    await bot.untilLoaded();
    assert.equal(synced.size, { 775: 28, 776: 29, 777: 32 }[version]);
    assert.deepEqual(synced.get('zombie_nautilus_variant').map(({ name }) => name).sort(), ['temperate', 'warm']);
  });

  test(`play waits for a pack's final status on ${version}, which accepted and downloaded are not`, async (t) => {
    const server = await startServer(t, { properties: PACK });
    for (const status of [LOADED, DECLINED, DOWNLOAD_FAILED, BAD_URL, RELOAD_FAILED, DISCARDED]) {
      const bot = server.connect(`Status${status}`, { version, packReplies: [ACCEPTED, DOWNLOADED] });
      const pack = await bot.packs.next();
      assert.deepEqual([pack.url, pack.hash], Object.values(PACK));
      await settle(server);
      assert.equal(bot.state, 'configuration');

      bot.answerPack(pack, status);
      await bot.untilLoaded();
    }
  });
}
