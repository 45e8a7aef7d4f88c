import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import test from 'node:test';
import { binary, startServer } from '../support/index.js';
import { Defender } from './match.js';

/** The simulator's best moves for the meadow that this server wrote out. */
function buildOrder(server) {
  const flags = ['--dir', join(server.dir, 'plugins/EternalTD'), '--strategy', 'supports', '--build-order'];
  const csv = execFileSync(join(dirname(binary), 'etd-sim'), ['meadow', ...flags], { encoding: 'utf8' });
  return csv.trim().split('\n').slice(1).map((line) => {
    const [wave, action, kind, column, row] = line.split(',');
    return { wave: +wave, action, kind, cell: [+column, +row] };
  });
}

/** Whether it went through. Luck may leave a player with less gold than the simulator had. */
async function tryMove(player, { action, kind, cell }) {
  player.bot.chat.skip();
  await (action === 'place' ? player.build(kind, cell) : player[action](cell));
  return !player.bot.chat.unread.some(({ text }) => text.startsWith('Not enough gold'));
}

/** Resolves to the title that ends the match. */
async function play(player, moves) {
  for (let wave = 1; player.bot.titles.all.length === 0; wave++) {
    while (moves[0]?.wave <= wave && await tryMove(player, moves[0])) moves.shift();
    await player.playWave({ timeout: 60_000 });
    await player.bot.sync();
  }
  return player.bot.titles.last.text;
}

test('one bot wins the meadow while another loses it, on different workers', async (t) => {
  const server = await startServer(t, { properties: { 'tick-rate': 2000 } });
  const winner = new Defender(await server.join('Winner'));
  const loser = new Defender(await server.join('Loser'));
  await winner.enter('meadow');
  await loser.enter('meadow');
  const workerOf = async (name) => /worker (\d+)/.exec(await server.log.next(new RegExp(`Opened meadow.*${name}`)))[1];
  assert.notEqual(await workerOf('Winner'), await workerOf('Loser'));

  assert.deepEqual(await Promise.all([play(winner, buildOrder(server)), play(loser, [])]), ['Victory!', 'Defeat']);

  await winner.leave();
  await server.run('etd highscore meadow', 'wave 30, by Winner');
  for (const { bot } of [winner, loser]) {
    await bot.until(() => bot.worldChanges === 2 && bot.loaded && bot.sidebar === null, 'the hub');
    assert.deepEqual(bot.inventory.filter(Boolean), []);
  }
});
