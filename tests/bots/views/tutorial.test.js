import assert from 'node:assert/strict';
import test from 'node:test';
import { Defender } from '../eternaltd/match.js';
import { startServer } from '../support/index.js';

async function startTutorial(t) {
  const server = await startServer(t, { properties: { 'tick-rate': 400 } });
  const alice = new Defender(await server.join('Alice'));
  await alice.enter('tutorial');
  return { server, alice, bot: alice.bot };
}

const barShows = (bot, text) => bot.until(() => bot.bossBars[0]?.title.text.includes(text), `the bar to say ${text}`);

/** Neither the bell nor the command starts the wave. */
async function assertHeld(alice, task) {
  const { wave } = await alice.status();
  await alice.startWave();
  await alice.bot.chat.next(`The wave waits for this step: ${task}`);
  await alice.bot.ask('etd start', 'The wave waits for this step');
  assert.equal((await alice.status()).wave, wave);
}

async function finishStep(alice, step) {
  await alice.bot.chat.next('Well done!');
  await barShows(alice.bot, `Step ${step}/5 done`);
  assert.equal(await alice.playWave(), `Wave ${step} cleared.`);
}

test('a pupil who does as told wins the tutorial without a leak or a gift', async (t) => {
  const { alice, bot } = await startTutorial(t);

  await bot.chat.next(/Step 1 of 5: Placing\n.*key 2/);
  await alice.build('barricade', [4, 1]);
  await assertHeld(alice, 'Build a Basic Tower');
  await alice.build('basic', [3, 1]);
  await finishStep(alice, 1);

  await bot.chat.next(/Step 2 of 5: Mazing\n.*key 3/);
  await alice.build('barricade', [4, 2]);
  await barShows(bot, '2 of 4 cells');
  await assertHeld(alice, 'Make the path longer');
  await alice.build('barricade', [4, 3]);
  await finishStep(alice, 2);

  await bot.chat.next(/Step 3 of 5: Upgrading\n.*key 7/);
  await assertHeld(alice, 'Upgrade a Basic Tower');
  await alice.upgrade([3, 1]);
  await finishStep(alice, 3);

  await bot.chat.next(/Step 4 of 5: Supports\n.*upper rows/);
  await assertHeld(alice, 'Build a support beside a Basic Tower');
  await alice.build('sugar', [2, 0]);
  await finishStep(alice, 4);

  await bot.chat.next(/Step 5 of 5: Selling\n.*key 8/);
  await assertHeld(alice, 'Sell a tower');
  await alice.sell([4, 3]);
  await finishStep(alice, 5);

  await bot.chat.next('You won on Tutorial');
  await bot.chat.next('That is the whole game');
  assert.equal((await alice.status()).lives, 30);
  assert.deepEqual(bot.bossBars, []);
  assert.ok(!bot.chat.all.some(({ text }) => text.includes('short of gold')));
});

test('a pupil who wastes all gold, kills nothing and drops out can still finish', async (t) => {
  const { server, alice, bot } = await startTutorial(t);
  await alice.build('ice', [0, 0]);
  await alice.build('ice', [0, 4]);
  await bot.chat.next('here is 10 gold');
  await alice.build('basic', [8, 0]);
  // A step stays done when its work is undone.
  await alice.sell([8, 0]);
  await finishStep(alice, 1);

  for (const row of [1, 2, 3]) await alice.build('barricade', [4, row]);
  await alice.build('barricade', [8, 4]);
  await finishStep(alice, 2);

  await bot.quit();
  const back = new Defender(await server.join('Alice'));
  await back.bot.changeWorld(() => back.bot.command('etd resume'));
  await back.bot.chat.next('Step 3 of 5');
  await back.build('basic', [8, 0]);
  await back.upgrade([8, 0]);
  await finishStep(back, 3);

  await back.build('sugar', [6, 4]);
  await assertHeld(back, 'Build a support beside a Basic Tower');
  await back.build('sugar', [7, 0]);
  await back.sell([8, 0]);
  await finishStep(back, 4);

  await back.bot.chat.next('Step 5 of 5');
  await back.sell([7, 0]);
  await finishStep(back, 5);
  await back.bot.chat.next('You won on Tutorial');
});
