import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { frame, string, varint } from '../../bots/support/wire/bytes.js';
import { accepts, hex, nbt, refuses } from './stream.js';

const concat = (...parts) => Buffer.concat(parts);
const chatOf = (s, size) => s.encode('system_chat', { content: nbt('x'.repeat(size - 5)) });
const deflated = (packet, size = packet.length) => concat(varint(size), deflateSync(packet));

/** In play, after the server set a threshold of 64 at login. */
const compressing = (play) => (s) => {
  s.send('compress', { threshold: 64 });
  return play(s.until());
};
const atLogin = { at: 'login' };

refuses('a spare byte', 'spare-bytes', (s) => s.sendPackets(concat(s.encode('system_chat'), hex('00'))));
refuses('a missing byte', 'missing-bytes', (s) => s.sendPackets(s.encode('system_chat').subarray(0, -1)));
refuses('a packet that ends inside a number', 'missing-bytes', (s) => s.sendBody('keep_alive', hex('0000')));
refuses('a packet that ends inside a UUID', 'missing-bytes', (s) => s.sendBody('player_remove', hex('01 0000')));
refuses('an unknown packet id', 'enum', (s) => s.sendPackets(varint(500)));
refuses('a VarInt of six bytes', 'varint', (s) => s.sendBody('held_item_slot', hex('808080808000')));
refuses('a negative count', 'length', (s) => s.sendBody('entity_destroy', varint(-1)));
refuses('a boolean of 2', 'enum', (s) => s.sendBody('clear_titles', hex('02')));
refuses('a string that is not UTF-8', 'string', (s) => s.sendBody('reset_score', hex('01 ff 00')));
refuses('a string of 32,768 characters', 'string',
  (s) => s.sendBody('reset_score', concat(string('x'.repeat(32768)), hex('00'))));
refuses('an identifier with a capital', 'identifier', (s) => s.send('respawn', s.world('test:Arena')));
refuses('a packet whose layout no source gives', 'unsourced', (s) => s.sendBody('post_effects', hex('00')),
  { version: 777 });
refuses('a frame of 2^21 bytes', 'frame-size', (s) => s.receive(varint(2 ** 21)));
refuses('an empty frame', 'frame-size', (s) => s.receive(hex('00')));

refuses('a plain packet at the threshold', 'threshold',
  compressing((s) => s.receive(frame(concat(varint(0), chatOf(s, 64))))), atLogin);
refuses('a compressed packet below the threshold', 'threshold',
  compressing((s) => s.receive(frame(deflated(chatOf(s, 63))))), atLogin);
refuses('a packet of over 8 MiB uncompressed', 'frame-size',
  compressing((s) => s.receive(frame(deflated(Buffer.alloc(2 ** 23 + 1))))), atLogin);
refuses('a wrong uncompressed size', 'deflate',
  compressing((s) => s.receive(frame(deflated(chatOf(s, 100), 101)))), atLogin);
refuses('a cut deflate stream', 'deflate',
  compressing((s) => s.receive(frame(deflated(chatOf(s, 100)).subarray(0, -2)))), atLogin);
refuses('bytes behind a deflate stream', 'deflate',
  compressing((s) => s.receive(frame(concat(deflated(chatOf(s, 100)), hex('07'))))), atLogin);

accepts('frames on both sides of the threshold, a byte at a time', compressing((s) => {
  const bytes = concat(frame(concat(varint(0), chatOf(s, 63))), frame(deflated(chatOf(s, 64))));
  const packets = [...bytes].map((byte) => s.receive(Buffer.from([byte]))).filter(Boolean);
  assert.deepEqual(packets.map(({ content }) => content.value.length), [58, 59]);
}), atLogin);

const bundleOf = (s, size) => [s.encode('bundle_delimiter'), ...Array(size).fill(s.encode('system_chat'))];

refuses('a bundle of 4097 packets', 'bundle', (s) => s.sendPackets(...bundleOf(s, 4097)));
refuses('a state change inside a bundle', 'bundle',
  (s) => s.sendPackets(...bundleOf(s, 1), s.encode('start_configuration')));
refuses('a bundle that is left open', 'bundle', (s) => {
  s.sendPackets(...bundleOf(s, 1));
  s.roundTrips();
});
accepts('a closed bundle of 4096 packets', (s) => {
  s.sendPackets(...bundleOf(s, 4096), s.encode('bundle_delimiter'));
  assert.doesNotThrow(() => s.roundTrips());
});

for (const [state, at] of [['configuration', 'tags'], ['play', undefined]]) {
  refuses(`over 15 s without a keep-alive in ${state}`, 'keep-alive', (s) => {
    s.clock += 15_001;
    s.send('keep_alive', { keepAliveId: 1n });
  }, { at });
}
accepts('a keep-alive every 15 s', (s) => {
  for (let sent = 0; sent < 4; sent++) {
    s.clock += 15_000;
    assert.doesNotThrow(() => s.send('keep_alive', { keepAliveId: 1n }));
  }
});
