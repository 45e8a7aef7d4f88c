import assert from 'node:assert/strict';
import test from 'node:test';
import { play } from '../eternaltd/build-order.js';
import { arrive, chatButton, press, send, team } from '../eternaltd/company.js';
import { Defender, yardFiles } from '../eternaltd/match.js';
import { startServer } from '../support/index.js';
import { dailyBuildOrder, startOn, withClock } from './calendar.js';

// The modifiers of a date never change.
const handsOff = '2027-01-06';
const blackoutLastStand = '2027-01-08';
const garrisonSiege = '2027-01-09';

const PATIENT = { timeout: 60_000 };

async function enterDaily(server, name, options) {
  const player = new Defender(await server.join(name, options));
  await send(player, 'etd daily');
  return player;
}

const leave = ({ bot }) => bot.changeWorld(() => bot.command('etd leave'));
const timesMade = (server) => server.log.all.filter((line) => line.includes('Made the daily challenge')).length;

/** The lines of the two lists, without their headings. */
async function board(server) {
  await server.run('etd daily top', 'Yesterday,');
  // The database answers in order, so this line comes after the last of them.
  await server.run('etd highscore meadow', 'High score');
  const lines = server.log.all.slice(server.log.all.findLastIndex((line) => line.includes('Today,')));
  const entries = (part) => part.flatMap((line) => /\d\. (\w+: .*)/.exec(line)?.[1] ?? []);
  const split = lines.findIndex((line) => line.includes('Yesterday,'));
  return { today: entries(lines.slice(0, split)), yesterday: entries(lines.slice(split)) };
}

/** Builds as the simulator does before the next wave, and plays it. */
async function defend(player, date) {
  const { wave } = await player.status();
  for (const { action, kind, cell } of dailyBuildOrder(date).filter((move) => move.wave === wave + 1)) {
    await (action === 'place' ? player.build(kind, cell) : player[action](cell));
  }
  assert.match(await player.playWave(PATIENT), /cleared/);
}

test("today's challenge is made once, when it is first asked for, and outlasts a reload", async (t) => {
  const server = await startServer(t);
  const bots = [await server.join('Alice'), await server.join('Bob')];
  assert.equal(timesMade(server), 0);
  const day = new Date().getUTCDate();
  await Promise.all(bots.map((bot) => send({ bot }, 'etd daily')));
  if (day === new Date().getUTCDate()) assert.equal(timesMade(server), 1);
  await bots[0].ask('etd daily', 'You are already in a game');

  await bots[0].ask('etd start', 'Wave 1');
  await bots[0].ask('etd pause', 'paused');
  const { text: status } = await bots[0].ask('etd status', /^daily-\d{4}-\d\d-\d\dZ: wave 1, fighting/);
  await bots[0].changeWorld(() => server.run('etd reload', /[Rr]eloaded/));
  await send({ bot: bots[0] }, 'etd resume');
  await bots[0].ask('etd status', status);
});

test('two servers agree on the challenge, whatever their files say', withClock, async (t) => {
  const files = yardFiles({ config: { startingGold: 9999, lives: 50, baseHealth: 500, speed: 20 } });
  files[`plugins/EternalTD/levels/daily-${handsOff}Z.yml`] = files['plugins/EternalTD/levels/yard.yml'];
  const sights = [];
  for (const options of [{}, { files }]) {
    const { server } = await startOn(t, handsOff, options);
    const alice = await enterDaily(server, 'Alice');
    const blocks = [];
    for (let x = 1; x < 60; x += 3) for (let z = 1; z < 30; z += 3) blocks.push(alice.bot.blockAt({ x, y: 64, z }));
    const before = alice.sidebar;
    await defend(alice, handsOff);
    const { text: summary } = await alice.bot.ask('etd summary', 'Summary of');
    sights.push({ blocks, before, summary, after: await alice.status() });
  }
  assert.deepEqual(sights[1], sights[0]);
  assert.ok(sights[0].blocks.includes('verdant_froglight'), 'a start is in sight');
  assert.ok(sights[0].before.includes('Gold: 250'));
});

test("the simulator's moves win, and the board ranks by wave and then by lives", withClock, async (t) => {
  const { server } = await startOn(t, garrisonSiege);
  const [winner, careful, idle] = await Promise.all(['Winner', 'Careful', 'Idle'].map((it) => enterDaily(server, it)));
  // Of two equal scores the earlier would lead.
  await idle.playWave(PATIENT);
  await defend(careful, garrisonSiege);
  await leave(careful);
  assert.equal(await play(winner, dailyBuildOrder(garrisonSiege)), 'Victory!');
  await winner.bot.until(() => winner.bot.chat.all.some(({ text }) => text.includes('Seize the Day')));
  const { lives } = await winner.status();
  assert.deepEqual((await board(server)).today, [
    `Winner: won, lives ${lives}`, 'Careful: wave 1, lives 20', 'Idle: wave 1, lives 11',
  ]);
  await idle.bot.ask('etd daily top', 'Your place: 3 of 3');
  assert.match(winner.bot.bossBars[0].title.text, /^Small Garrison \+ Siege \(\d+\/24 towers\)$/);
  assert.equal(winner.bot.bossBars[0].progress, 1);

  assert.match(await winner.playWave(PATIENT), /Wave 16 cleared/);
  assert.match((await board(server)).today[0], /^Winner: won, sudden death to wave 16, lives \d+$/);
});

test('the modifiers are told before and in the match, and hold', withClock, async (t) => {
  const { server } = await startOn(t, blackoutLastStand);
  const alice = new Defender(await server.join('Alice'));
  const { bot } = alice;
  bot.command('games');
  await press(bot, 'EternalTD: Daily Challenge');
  await bot.until(() => bot.menu?.title.text === `Challenge of ${blackoutLastStand}` && bot.menu.slots[4]);
  assert.deepEqual([1, 2].map((slot) => `${bot.menu.slots[slot].name}: ${bot.menu.slots[slot].lore}`), [
    'Blackout: No Beam Generator can be built.', 'Last Stand: You have 3 lives.',
  ]);
  await arrive(alice, () => bot.click(4));
  await bot.chat.next('Blackout: No Beam Generator can be built.');
  await bot.chat.next('Last Stand: You have 3 lives.');
  assert.equal(bot.sidebar.title.text, `Daily ${blackoutLastStand}`);

  await alice.build('beam', dailyBuildOrder(blackoutLastStand)[0].cell);
  await bot.chat.next('Not in this challenge. Blackout');
  assert.deepEqual(await alice.status(), { wave: 0, phase: 'building', gold: 250, lives: 3, towers: 0, enemies: 0 });
  await alice.startWave();
  const retry = await chatButton(bot, '[Retry]');
  await bot.until(() => bot.worldChanges === 2 && bot.loaded, 'the hub');
  await arrive(alice, retry);
  assert.equal(bot.sidebar.title.text, `Daily ${blackoutLastStand}`);
});

test('a Brazilian reads the challenge and its board in Portuguese', withClock, async (t) => {
  const { server } = await startOn(t, garrisonSiege);
  const { bot } = await enterDaily(server, 'Bia', { locale: 'pt_br' });
  await bot.chat.next('Desafio de hoje: Guarnição pequena + Cerco');
  await bot.chat.next('No máximo 24 torres de pé');
  await bot.chat.next(/O próximo desafio chega em 1[12] h \d+ min/);
  assert.equal(bot.sidebar.title.text, `Desafio ${garrisonSiege}`);
  assert.equal(bot.bossBars[0].title.text, 'Guarnição pequena + Cerco (0/24 torres)');
  bot.command('etd start');
  await bot.until(() => bot.bossBars[0].progress > 0, 'the end of the wave', PATIENT);
  await bot.ask('etd daily top', '1. Bia: onda 1, vidas 11');
  await bot.chat.next('Sua posição: 1 de 1');
  await bot.chat.next(`Ontem, ${blackoutLastStand}: Apagão + Última defesa`);
});

test('a match counts for its own day, after midnight, a restart and a week', withClock, async (t) => {
  const { server, setDate } = await startOn(t, garrisonSiege);
  let alice = await enterDaily(server, 'Alice');
  setDate('2027-01-10');
  const bob = await enterDaily(server, 'Bob');
  assert.equal(bob.bot.sidebar.title.text, 'Daily 2027-01-10');
  await defend(alice, garrisonSiege);
  await alice.bot.ask('etd daily info', "counts for yesterday's board");
  assert.deepEqual(await board(server), { today: [], yesterday: ['Alice: wave 1, lives 20'] });
  const left = await alice.status();

  await server.restart();
  alice = new Defender(await server.join('Alice'));
  const resume = await chatButton(alice.bot, '[Resume]', `Daily ${garrisonSiege}, wave 1`);
  await arrive(alice, resume);
  assert.deepEqual(await alice.status(), left);
  assert.ok(alice.bot.chat.all.some(({ text }) => text.includes('Small Garrison: At most 24')));
  await defend(alice, garrisonSiege);
  assert.deepEqual(await board(server), { today: [], yesterday: ['Alice: wave 2, lives 20'] });
  await leave(alice);

  setDate('2027-01-17');
  await send(alice, 'etd resume');
  await alice.bot.chat.next('The board of that day has closed');
  await defend(alice, garrisonSiege);
  assert.deepEqual(await board(server), { today: [], yesterday: [] });
});

test('co-op takes no place on the board', withClock, async (t) => {
  const { server } = await startOn(t, garrisonSiege);
  const alice = await enterDaily(server, 'Alice');
  await defend(alice, garrisonSiege);
  const bob = new Defender(await server.join('Bob'));
  await team(alice, bob);
  await bob.bot.chat.next('Siege: Enemies close in');
  await alice.bot.chat.next('The daily board is for those who play alone');
  await defend(alice, garrisonSiege);
  await leave(bob);
  await leave(alice);
  assert.deepEqual((await board(server)).today, ['Alice: wave 1, lives 20']);
});

test('a level is let go after its day, unless a match still plays it', withClock, async (t) => {
  const { server, setDate } = await startOn(t, garrisonSiege);
  const stayer = await enterDaily(server, 'Stayer');
  const visitor = new Defender(await server.join('Visitor'));
  const visit = async (date) => {
    setDate(date);
    await send(visitor, 'etd daily');
    await visitor.leave();
  };
  for (const date of ['2027-01-10', '2027-01-11', '2027-01-12', garrisonSiege]) await visit(date);
  assert.equal(timesMade(server), 4);
  await visit('2027-01-10');
  assert.equal(timesMade(server), 5);
  await defend(stayer, garrisonSiege);
});
