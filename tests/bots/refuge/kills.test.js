// The short form of scripts/refuge-kills.sh, and the endings that must lose nothing at all.
import assert from 'node:assert/strict';
import test from 'node:test';
import { Camp, MOST_TICKS_LOST } from '../../stress/refuge/camp.js';
import { windowsIn } from '../../stress/refuge/keeper.js';
import { editJson } from '../support/stored.js';

test('a world of The Last Refuge lasts', async (t) => {
  const camp = await Camp.begin(t, 1, 400);
  const { server, keepers: [ann, ben] } = camp;

  await t.test('through SIGKILL at random moments', () => camp.withstand(3));

  await t.test('with what is 10 s old, though nobody has left', async () => {
    await ann.pass(MOST_TICKS_LOST + 1);
    // The database answers in order, so this list vouches for the saves before it, however busy the disk is.
    await ben.bot.ask('etd top', /./);
    await server.kill();
    assert((await camp.recover()).lost <= MOST_TICKS_LOST);
  });

  const reload = () => camp.all(({ bot }, index) =>
    bot.changeWorld(() => index === 0 && server.run('reload refuge', /Reloaded Refuge/)));
  for (const [name, end] of [['a stop', () => server.stop()], ['a reload', reload]]) {
    await t.test(`through ${name}, to the tick and with a stack on the cursor`, async () => {
      await ann.build();
      await ann.shuffle();
      await ann.toss();
      const holder = camp.keepers.find(({ bot }) => windowsIn(bot.inventory) > 0) ?? ben;
      await holder.pickUp();
      assert(holder.bot.cursor);
      await end();
      assert.equal((await camp.recover()).lost, 0);
    });
  }

  await t.test('and the players notice a server that duplicates', async () => {
    await server.stop();
    const copy = { goods: ['window', 1, 'sound', 'none', 0], position: ann.bot.position };
    editJson(server, 'record_values', 'value', 'key = \'world\'', ({ state }) => state.drops.push(copy));
    await assert.rejects(camp.recover(), { actual: 97, expected: 96 });
  });
});
