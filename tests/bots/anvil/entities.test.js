import assert from 'node:assert/strict';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import { enter } from '../server/helpers.js';
import { prepareServer, startServer, versions } from '../support/index.js';
import { byte, nbt, SavedWorld } from './saved-world.js';
import { serveWorlds, visit, WORLDS } from './visit.js';

const SECRET = 'not for clients';
const at = (x, y = 65, z = 0) => ({ x, y, z });
const floor = (options) => new SavedWorld(options).fill(at(-8, 64, -4), at(8, 64, 4), 'stone');
const stack = (id, components) => ({ id: `minecraft:${id}`, count: 1, components });
const only = (bot, type) => {
  assert.equal(bot.entities(type).length, 1, type);
  return bot.entities(type)[0];
};
const asHub = (world) => world.files('plugins/EternalTD/worlds/etd_spawn');

function gallery() {
  return floor({ release: '26.3' })
    .addEntity(at(1.5, 67), 'text_display', {
      Rotation: Float32Array.of(10, 0),
      billboard: 'center',
      transformation: { scale: Float32Array.of(2, 3, 4) },
      text: { text: 'Welcome 😀', color: '#12abef', click_event: { action: 'run_command', command: SECRET } },
      Passengers: [
        { id: 'minecraft:block_display', block_state: { id: 'minecraft:oak_log', properties: { axis: 'x' } } },
        { id: 'minecraft:item_display', item: stack('paper', {
          'minecraft:item_model': 'pack:hat',
          'minecraft:custom_model_data': { floats: Float32Array.of(7), strings: ['tall'] },
          'minecraft:lore': [SECRET],
          'minecraft:custom_data': { note: SECRET },
        }) },
      ],
    })
    .addEntity(at(2.5), 'armor_stand', {
      Small: true,
      Pose: { Head: Float32Array.of(10, 20, 30) },
      equipment: {
        head: stack('player_head', { 'minecraft:profile': { properties: [{ name: 'textures', value: 'c2tpbg==' }] } }),
        chest: stack('leather_chestplate', { 'minecraft:dyed_color': 0x123456 }),
        offhand: stack('shield', {
          'minecraft:base_color': 'red',
          'minecraft:banner_patterns': [{ pattern: 'minecraft:creeper', color: 'lime' }],
        }),
      },
    })
    .addEntity(at(3.5), 'mannequin', { profile: { name: 'Alice' }, attributes: [{ id: 'minecraft:scale', base: 1.5 }] })
    .addEntity(at(4.5), 'cat', { NoAI: true, Age: -1, variant: 'minecraft:jellie', CustomName: 'Tom' })
    .addEntity(at(5.5), 'cow')
    .addEntity(at(-1, 66, 0.03), 'painting', { facing: byte(0), variant: 'minecraft:wither' })
    .addEntity(at(-4.5, 65.03, 0.5), 'item_frame', {
      Facing: byte(1), Item: stack('filled_map', { 'minecraft:map_id': 3 }),
    });
}

test('a saved world\'s entities reach each version, without what a click would do', async (t) => {
  const picture = gzipSync(nbt({ data: { colors: new Int8Array(128 * 128).fill(18) } }));
  const files = { ...gallery().files(`${WORLDS}/art`), [`${WORLDS}/art/data/minecraft/maps/3.dat`]: picture };
  const server = await serveWorlds(t, files);
  for (const version of versions) {
    const bot = await server.join(`Bot${version}`, { version });
    const packets = bot.record('entity_metadata');
    await visit(bot, 'art overworld');
    const nameIn = (registry, id) => bot.model.registries.nameOf(registry, id);
    assert(!JSON.stringify(packets.all).includes(SECRET));

    const [text, block, item] = ['text', 'block', 'item'].map((kind) => only(bot, `${kind}_display`));
    assert.deepEqual(text.metadata.text.raw, { text: 'Welcome 😀', color: '#12abef' });
    assert.deepEqual([text.position, text.yaw, text.metadata.scale], [at(1.5, 67), 10, { x: 2, y: 3, z: 4 }]);
    assert.deepEqual(text.passengers, [block.id, item.id]);
    assert.deepEqual(block.metadata.block_state, { name: 'oak_log', properties: { axis: 'x' } });
    assert.deepEqual(item.metadata.item_stack.components,
      { item_model: 'pack:hat', custom_model_data: { floats: [7], flags: [], strings: ['tall'], colors: [] } });

    const { metadata, equipment: { head, chest, offHand } } = only(bot, 'armor_stand');
    assert.deepEqual([metadata.client_flags, metadata.head_pose], [1, { pitch: 10, yaw: 20, roll: 30 }]);
    assert.equal(head.components.profile.properties[0].value, 'c2tpbg==');
    assert.equal(chest.components.dyed_color, 0x123456);
    assert.equal(offHand.components.base_color, 'red');
    assert.match(JSON.stringify(offHand.components.banner_patterns), /"assetId":"creeper".*"colorId":5/);

    const guide = only(bot, 'mannequin');
    assert.deepEqual([guide.metadata.profile.type, guide.metadata.profile.name], ['partial', 'Alice']);
    assert.equal(guide.attributes.scale, 1.5);
    const cat = only(bot, 'cat');
    assert.deepEqual([cat.name, cat.metadata.baby, nameIn('cat_variant', cat.metadata.variant)],
      ['Tom', true, 'jellie']);
    assert.deepEqual(bot.entities('cow'), []);

    const painting = only(bot, 'painting');
    assert.deepEqual(painting.position, at(-2));
    assert.equal(nameIn('painting_variant', painting.metadata.painting_variant.variantId), 'wither');
    const frame = only(bot, 'item_frame');
    assert.deepEqual([frame.position, frame.metadata.direction], [at(-5), 1]);
    assert(bot.model.maps.held.get(frame.metadata.item.components.map_id).pixels.every((color) => color === 18));
  }
  await server.log.next(/info.*mobs with AI are left out: cow \(1\)/);
});

test('entities come and go with their chunks, in a map that is read at once and in one that is streamed', async (t) => {
  const world = floor({ release: '1.16.5' }).set(at(400, 64), 'stone')
    .addEntity(at(0.5), 'armor_stand', { CustomName: '"near"' })
    .addEntity(at(400.5), 'armor_stand', { CustomName: '"far"' });
  const server = await serveWorlds(t, world.files(`${WORLDS}/long`), { 'view-distance': 3 });
  const bot = await server.join('Alice');
  const sees = (name) => bot.until(() => bot.entities('armor_stand').map((each) => each.name).join() === name, name);
  for (const area of ['-16 -16 480 16', '-16 -16 900 16']) {
    await visit(bot, `long overworld ${area}`);
    for (const [x, name] of [[0.5, 'near'], [400.5, 'far'], [0.5, 'near']]) {
      server.send(`tp Alice ${x} 65 0.5`);
      await sees(name);
    }
  }
});

test('a hub shows its entities, and no plugin hears of a click on one', async (t) => {
  const world = floor().addEntity(at(1.5), 'zombie', { NoAI: true });
  const server = await startServer(t, { probe: true, files: asHub(world) });
  const alice = await server.join('Alice');
  const zombie = only(alice, 'zombie');
  // The probe's room tells of every click, and would pass on any id that it is sent.
  await enter(alice);
  alice.command('probe echo');
  await alice.sync();
  alice.chat.skip();
  alice.attack(zombie);
  await alice.sync();
  alice.rightClickEntity(zombie);
  await alice.sync();
  assert.deepEqual(alice.chat.unread.map(String), ['swung', 'clicked air']);
});

test('a spawn far below and beside the build comes to its floor, and the log and --check say so', async (t) => {
  const world = new SavedWorld({ spawn: at(0, 1) }).fill(at(2000, 64, -4), at(2008, 64, 4), 'stone')
    .addEntity(at(2003), 'minecart');
  const server = await prepareServer(t, { files: asHub(world) });
  const arrival = /players arrive at x=2000.5 y=65 z=0.5, the nearest safe ground: the spawn at x=0.5 y=1 z=0.5 has no/;
  assert.throws(() => server.runOnce('--check'), ({ stdout }) =>
    arrival.test(stdout) && stdout.includes('entities that are no decoration are left out: minecart (1)'));
  await server.start();
  await server.log.next(arrival);
  const bot = await server.join('Alice');
  assert.deepEqual([bot.position, bot.blockAt(at(2008, 64))], [at(2000.5, 65, 0.5), 'stone']);
});

test('a world without ground is refused with the cause', async (t) => {
  const server = await prepareServer(t, { files: asHub(new SavedWorld().fill(at(0, 64), at(3, 64, 3), 'lava')) });
  assert.throws(() => server.runOnce('--check'),
    ({ stdout }) => /etd_spawn: it has no ground to stand on: each of its blocks is covered, harmful/.test(stdout));
});
