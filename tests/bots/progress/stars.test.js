import assert from 'node:assert/strict';
import test from 'node:test';
import { arrive, defenders, send, team } from '../eternaltd/company.js';
import { Defender, named, yardLayout } from '../eternaltd/match.js';
import { offlineUuid } from '../support/index.js';
import { query, refuse } from '../support/stored.js';
import { clearWave, follow, loreOf, openMenu, profileOf, startQuickYard } from './helpers.js';
import { advancementCalled, toast, toastsOf } from './screen.js';

const WORDS = {
  en_us: {
    version: 775, easy: 'Easy', hard: 'Hard', earned: '★★☆ The Yard, on Hard', next: 'Keep 18 lives',
    star: 'A Star Is Born', hardened: 'Hardened', stars: 'Constellation', profile: 'Your profile', matches: 'Matches',
    wins: 'Wins on hard: 1', steps: '2 of 20',
  },
  pt_br: {
    version: 777, easy: 'Fácil', hard: 'Difícil', earned: '★★☆ The Yard, no Difícil', next: 'Termine com 18 vidas',
    star: 'Nasce uma estrela', hardened: 'Osso duro', stars: 'Constelação', profile: 'Seu perfil', matches: 'Partidas',
    wins: 'Vitórias no difícil: 1', steps: '2 de 20',
  },
};

async function assertCareer(server, name, expected) {
  const profile = await profileOf(server, name);
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, profile[key]])), expected);
}

for (const [locale, words] of Object.entries(WORDS)) {
  test(`a player picks a difficulty, earns stars and finds them in the menus, in ${locale}`, async (t) => {
    const server = await startQuickYard(t, [3], { level: { icon: 'goat_horn' } });
    const bot = await server.join('Alice', { locale, version: words.version });
    const alice = new Defender(bot);
    await openMenu(bot, 'etd join');
    await follow(bot, words.hard);
    await arrive(alice, () => bot.click(bot.menu.slots.findIndex(named('The Yard'))));
    bot.command('etd start');
    await bot.chat.next(words.earned);
    await bot.chat.next(words.next);
    await toast(bot, words.star);
    await toast(bot, words.hardened);
    assert.equal(advancementCalled(bot, words.stars).done, 2);
    await bot.quit();

    const again = await server.join('Alice', { locale, version: words.version });
    await openMenu(again, 'etd join');
    assert.deepEqual(loreOf(again, 'The Yard').slice(-4, -1),
      [`☆☆☆ ${words.easy}`, '☆☆☆ Normal', `★★☆ ${words.hard} ◀`]);
    assert.equal(again.menu.slots.find(named('The Yard')).count, 2);
    await follow(again, words.profile);
    assert.ok(loreOf(again, words.matches).includes(words.wins));
    assert.ok(loreOf(again, words.stars).includes(words.steps));
    assert.deepEqual([advancementCalled(again, words.star).done, toastsOf(again)], [1, []]);
  });
}

test('a kill at any moment near the win leaves the star or the match, and counts nothing twice', async (t) => {
  const server = await startQuickYard(t, [1, 1]);
  for (const [index, moment] of [/^Wave 2 begins/, /^Wave 2 cleared/, /^★★★ The Yard/].entries()) {
    const name = `Bot${index}`;
    const before = new Defender(await server.join(name));
    await before.enter('yard');
    await clearWave(before);
    await before.bot.chat.next('Achievement: EternalTD');
    // The database answers in order, so wave 1 is then on disk.
    await before.bot.ask('etd highscore yard', 'High score');
    await before.bot.ask('etd start', moment);
    await server.kill();
    await server.start();

    const after = new Defender(await server.join(name));
    if ((await profileOf(server, name)).Stars === 0) {
      assert.ok(index < 2, 'the star was announced');
      await send(after, 'etd resume');
      if ((await after.status()).wave === 1) after.bot.command('etd start');
      // The star may have come before the status.
      await after.bot.until(() => after.bot.chat.all.some(({ text }) => text.includes('★★★ The Yard')), 'the star');
    }
    await assertCareer(server, name, { Stars: 3, Wins: 1, 'Waves cleared': 2 });
    await after.bot.quit();
  }
});

test('the star is on disk before its match is deleted, and a win that is played again counts once', async (t) => {
  const server = await startQuickYard(t, [1, 1]);
  const alice = new Defender(await server.join('Alice'));
  await alice.enter('yard');
  await clearWave(alice);
  await alice.bot.chat.next('Achievement: EternalTD');
  // This holds the disk at the state between the two writes.
  const release = refuse(server, 'DELETE', 'record_values');
  await alice.bot.ask('etd start', '★★★ The Yard');
  await server.kill();
  release();
  await server.start();

  const again = new Defender(await server.join('Alice'));
  await assertCareer(server, 'Alice', { Stars: 3, Wins: 1 });
  await send(again, 'etd resume');
  await again.bot.chat.next('★★★ The Yard');
  await assertCareer(server, 'Alice', { Stars: 3, Wins: 1, 'Waves cleared': 2 });
});

test('cheat mode and setwave earn nothing, even once they are over, and neither does watching', async (t) => {
  const server = await startQuickYard(t, [1, 1], { server: { ops: ['Alice'] } });
  const [alice, bob, carol] = await defenders(server, { Alice: 775, Bob: 776, Carol: 777 });
  await alice.enter('yard');
  await alice.bot.ask('etd setwave 2', '2');
  await clearWave(alice);
  await alice.bot.changeWorld(() => alice.bot.command('etd hub'));
  await alice.enter('yard');
  alice.bot.command('etd cheat');
  alice.bot.command('etd cheat');
  await bob.enter('yard');
  await send(carol, 'etd spectate Bob');
  for (const player of [alice, bob, alice, bob]) await clearWave(player);
  await bob.bot.chat.next('★★★');
  for (const name of ['Alice', 'Carol']) {
    await assertCareer(server, name, { Stars: 0, Wins: 0, 'Waves cleared': 0, Achievements: 0 });
  }
});

test('in co-op the stars go to those who defended half of the waves, and a copy is no second win', async (t) => {
  const server = await startQuickYard(t, [1, 1, 1, 1]);
  const [alice, bob, carol] = await defenders(server, { Alice: 775, Bob: 776, Carol: 777 });
  await alice.enter('yard');
  await team(alice, bob);
  await clearWave(alice);
  await clearWave(alice);
  await bob.bot.changeWorld(() => bob.bot.command('etd leave'));
  await clearWave(alice);
  await team(alice, carol);
  await clearWave(alice);
  await toast(alice.bot, 'Better Together');
  await carol.bot.chat.next('at least half of the waves');
  await alice.bot.changeWorld(() => alice.bot.command('etd hub'));

  await send(bob, 'etd resume');
  await team(bob, alice);
  bob.bot.chat.skip();
  await clearWave(bob);
  await clearWave(bob);
  await bob.bot.chat.next('★★☆ The Yard');
  for (const name of ['Alice', 'Bob']) await assertCareer(server, name, { Stars: 2, Wins: 1, 'Waves cleared': 4 });

  // Her winning score is not taken for one from before there were stars.
  await carol.bot.quit();
  await server.join('Carol');
  await server.run('etd highscore yard', 'High score');
  await assertCareer(server, 'Carol', { Stars: 0, Wins: 0, 'Waves cleared': 1 });
});

test('a winning score from before there were stars gives the first', async (t) => {
  const server = await startQuickYard(t, [1, 1, 1]);
  await server.stop();
  for (const [name, board, wave] of [['Alice', 'yard', 7], ['Bob', 'yard', 2], ['Carol', 'yard/coop', 3]]) {
    query(server, 'INSERT INTO scores (plugin, board, uuid, name, score) '
      + `VALUES ('EternalTD', '${board}', '${offlineUuid(name)}', '${name}', ${wave})`);
  }
  await server.start();
  const [bob, alice, carol] = await defenders(server, { Bob: 775, Alice: 776, Carol: 777 });
  for (const { bot } of [alice, carol]) {
    await bot.chat.next('Achievement: A Star Is Born');
    await openMenu(bot, 'etd join');
    assert.ok(loreOf(bot, 'The Yard').includes('★☆☆ Normal ◀'));
  }
  await assertCareer(server, bob.bot.name, { Stars: 0 });
});

test('called waves, abilities, traits and endless play earn their achievements', async (t) => {
  const server = await startQuickYard(t, [], {
    config: { speed: 0.01, baseHealth: 0.1, startingGold: 10 },
    waves: ['wave=1:entityType=ZOMBIE:amount=8:healer', 'wave=2:entityType=ZOMBIE', 'wave=3:entityType=ZOMBIE'],
    waveFile: { suddenDeathWaveEntities: ['wave=1:entityType=ZOMBIE'] },
  });
  const [alice] = await defenders(server, { Alice: 776 });
  const { bot } = alice;
  await alice.enter('yard');
  for (const [command, enemies] of [['start', 8], ['call', 1], ['call', 1]]) {
    bot.command(`etd ${command}`);
    for (let count = 0; count < enemies; count++) await alice.spawnOf('zombie');
    // No wave can be called within 60 ticks of the last enemy's coming.
    await bot.ticks(62);
  }
  for (const ability of ['Meteor', 'Blizzard', 'Overcharge']) {
    bot.drop();
    await bot.until(() => named(ability)(bot.heldItem), ability);
    await alice.use(ability, [0, 0]);
  }
  await alice.build('basic', [1, 1]);
  for (const title of ['Rush Hour', 'All Out', 'None Shall Pass', 'Travelling Light']) await toast(bot, title);
  assert.deepEqual(['Bad Medicine', 'Bring Them On', 'Deep Impact'].map((it) => advancementCalled(bot, it).done),
    [8, 2, 0]);
  bot.chat.skip();
  for (let wave = 0; wave < 5; wave++) await clearWave(alice);
  await toast(bot, 'Overtime');
});

test('a meteor counts the enemies that it kills', async (t) => {
  const server = await startQuickYard(t, [9], { config: { speed: 0.01, baseHealth: 100 } });
  const [alice] = await defenders(server, { Alice: 775 });
  const { bot } = alice;
  await alice.enter('yard');
  await bot.ask('etd speed 4', 'speed');
  bot.command('etd start');
  for (let count = 0; count < 9; count++) await alice.spawnOf('zombie');
  bot.drop();
  await bot.until(() => named('Meteor')(bot.heldItem), 'the meteor');
  // Each takes 40% of full health.
  for (let meteor = 0; meteor < 3; meteor++) {
    bot.actionBar.skip();
    await bot.actionBar.next('ready');
    assert.equal(advancementCalled(bot, 'Deep Impact').done, 0);
    await alice.use('Meteor', [0, 0]);
  }
  await toast(bot, 'Deep Impact');
});

test('a level whose name is like that of a daily challenge is a level', async (t) => {
  const files = { 'plugins/EternalTD/levels/daily-1.yml': { wavesConfigFile: 'yard', layout: yardLayout } };
  const server = await startQuickYard(t, [1], { files });
  const [alice] = await defenders(server, { Alice: 775 });
  await alice.enter('daily-1');
  await clearWave(alice);
  await alice.bot.chat.next('★★★');
  await assertCareer(server, 'Alice', { Stars: 3, 'Daily challenges won': 0 });
});
