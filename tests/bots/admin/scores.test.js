import assert from 'node:assert/strict';
import test from 'node:test';
import { top } from '../eternaltd/company.js';
import { playYard } from '../eternaltd/match.js';
import { jsonListTest, listIn } from '../support/stored.js';

const keeper = { 'plugins/EternalTD/npcs/keeper.yml': 'name: Keeper\noffset: 0,0,3\nleaderboard: 3\n' };

/** Alice sets a record on `yard`, which Bob, an operator, sees over an NPC. */
async function recordOnShow(t) {
  const { server, alice } = await playYard(t, { config: { speed: 20 }, files: keeper, server: { ops: ['Bob'] } });
  const bob = await server.join('Bob');
  const isOnSign = () => bob.entities('text_display').some(({ metadata }) => metadata.text?.text.includes('1. Alice'));
  const expectShown = async (isShown) => {
    assert.deepEqual((await top(server)).solo, isShown ? ['Alice, wave 1'] : []);
    await bob.until(() => isOnSign() === isShown, 'the sign to follow');
  };
  await alice.playWave();
  await expectShown(true);
  return { server, alice: alice.bot, bob, isOnSign, expectShown };
}

jsonListTest('a ban hides a record, and a pardon, an edit by hand or its end brings it back', async (t) => {
  const { server, alice, bob, isOnSign, expectShown } = await recordOnShow(t);
  await Promise.all([server.run('ban Alice', /Banned/), alice.kicked()]);
  await expectShown(false);
  const [ban] = listIn(server, 'banned-players.json');
  await server.run('pardon Alice', /Alice/);
  await expectShown(true);

  const editBans = (bans) => {
    server.write('banned-players.json', bans);
    return server.run('permissions reload', /permissions/i);
  };
  await editBans([ban]);
  await expectShown(false);
  await editBans([]);
  await expectShown(true);

  await editBans([ban]);
  await expectShown(false);
  const soon = new Date(Date.now() + 2000).toISOString().replace('T', ' ').replace(/\..*/, ' +0000');
  await editBans([{ ...ban, expires: soon }]);
  await bob.until(isOnSign, 'the ban to end');
});

test('an operator completes a board\'s name, and removes a record for good', async (t) => {
  const { server, bob, expectShown } = await recordOnShow(t);
  assert.deepEqual(await bob.complete('/scores show eternaltd.y'),
    ['eternaltd.yard', 'eternaltd.yard.coop', 'eternaltd.yard.teams']);
  assert.deepEqual(await bob.complete('/scores reset eternaltd.yard w'), ['weekly']);
  await bob.ask('scores remove eternaltd.yard Alice', 'Removed the scores of Alice');
  await expectShown(false);
  await server.restart();
  assert.deepEqual((await top(server)).solo, []);
});
