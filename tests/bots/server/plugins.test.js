import assert from 'node:assert/strict';
import test from 'node:test';
import { assertSilent, contentsOf, enter, give, goHome, joinMeadow, startQuickly } from './helpers.js';

test('a plugin hears of each join, entry and exit once, in order', async (t) => {
  const server = await startQuickly(t);
  const alice = await server.join('Alice');
  await enter(alice);
  await goHome(alice);
  await alice.quit();
  await server.log.next('Alice left: ');
  const heard = server.log.all.flatMap((line) => /\[Probe\] (?!ready)(\w+) Alice/.exec(line)?.[1] ?? []);
  assert.deepEqual(heard, ['joined', 'entered', 'left', 'entered', 'left', 'entered', 'disconnected']);
});

test('a plugin that throws ends its own world alone, and its player goes home', async (t) => {
  const server = await startQuickly(t, { properties: { workers: 1 } });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  await give(server, 'Alice', 'stone', 5);
  await enter(bob);
  const faults = { throw: /thrown on purpose/, throwlater: /thrown by a task/, badfield: /pig lacks metadata/ };
  for (const [command, cause] of Object.entries(faults)) {
    await enter(alice);
    for (const setUp of ['spawn pig 0 65 0', 'bar 1', 'relic 3']) alice.command(`probe ${setUp}`);
    await alice.changeWorld(() => alice.command(`probe ${command}`));
    await alice.chat.next(/ended because of an error/);
    assert.match(await server.log.next(cause), /room of Probe/);
    assert.deepEqual([contentsOf(alice), alice.bossBars], [{ 36: '5 stone' }, []]);
  }

  const before = alice.worldChanges;
  await alice.ask('probe throw', /command failed/);
  await server.run('probe throw', /thrown on purpose/);
  await assertSilent(bob, /error|failed/);
  await alice.sync();
  assert.deepEqual([alice.worldChanges, bob.worldChanges], [before, 1]);
});

test('a reload sends the plugin\'s players home with their items, and leaves other games running', async (t) => {
  const server = await startQuickly(t);
  const defenders = [await server.join('Alice'), await server.join('Bob')];
  const carol = await server.join('Carol');
  await enter(carol);
  for (const bot of defenders) {
    await give(server, bot.name, 'stone', 5);
    await joinMeadow(bot);
  }
  await server.run('reload eternaltd', /Reloaded EternalTD/);
  for (const bot of defenders) {
    await bot.until(() => bot.worldChanges === 2 && bot.loaded);
    await bot.sync();
    assert.deepEqual([contentsOf(bot), bot.abilities.mayFly], [{ 36: '5 stone' }, false]);
    await joinMeadow(bot);
  }
  await server.run('reload nothing', /no plugin called nothing/);
  await carol.sync();
  assert.equal(carol.worldChanges, 1);
});

test('a reload that meets a player on the way into a game loses nothing', async (t) => {
  const server = await startQuickly(t, { ops: ['Bob'], properties: { 'tick-rate': 1000 } });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  await give(server, 'Alice', 'stone', 5);
  for (let lead = 0; lead < 6; lead++) {
    const before = alice.worldChanges;
    alice.command('probe enter room');
    await server.log.next('Alice ran /probe enter');
    await bob.ticks(lead);
    await bob.ask('reload probe', /Reloaded Probe/);
    await alice.until(() => alice.worldChanges > before && alice.loaded && alice.hotbar[0], 'her return');
    await alice.sync();
    assert.deepEqual(contentsOf(alice), { 36: '5 stone' });
  }
});
