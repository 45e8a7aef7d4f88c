// tests/unit/versus has the rules and the balance.
import assert from 'node:assert/strict';
import test from 'node:test';
import { startServer } from '../support/index.js';
import { chatButton, choose, press } from './company.js';
import { Defender, named } from './match.js';

/** The east field begins so many cells from the west one. */
const eastShift = 12;
const eastern = ([column, row]) => [column + eastShift, row];
const portuguese = { locale: 'pt_br' };

const start = (t, tickRate, options) => startServer(t, { properties: { 'tick-rate': tickRate }, ...options });
const armed = (bot) => bot.until(() => bot.sidebar && bot.hotbar[8]?.type === 'iron_sword', 'the kit of versus');
const isEast = (bot) => bot.position.x > 31;
const shows = (bot, line) => bot.until(() => bot.sidebar.lines.some(({ text }) => line.test(text)), `${line}`);

async function queueUp(bots, command = 'etd versus') {
  for (const bot of bots) await bot.changeWorld(() => bot.command(command));
  await Promise.all(bots.map(armed));
}

async function figures(bot) {
  const { text } = await bot.ask('etd status', /^versus: /);
  const [round, gold, income, lives, towers, enemies] = text.match(/\d+/g).map(Number);
  return { round, gold, income, lives, towers, enemies };
}

async function openSendMenu(bot) {
  bot.hold(8);
  await bot.ticks(1);
  bot.rightClickAir();
  await bot.until(() => bot.menu, 'the menu of packs');
}

test('one against one', async (t) => {
  const server = await start(t, 80);
  const [ann, bia, cid] = [await server.join('Ann'), await server.join('Bia', portuguese), await server.join('Cid')];
  await queueUp([ann, bia]);
  const [anns, bias] = [ann, bia].map((bot) => (isEast(bot) ? eastern : (cell) => cell));
  const [annsHands, biasHands] = [new Defender(ann), new Defender(bia)];

  await t.test('each builds on their own field only', async () => {
    assert.notEqual(isEast(ann), isEast(bia));
    await annsHands.build('basic', anns([3, 5]));
    await biasHands.use('Torre básica', bias([5, 5]));
    await annsHands.build('basic', bias([3, 5]));
    await ann.chat.next('You can only build on the play area.');
    assert.deepEqual([(await figures(ann)).towers, (await figures(bia)).towers], [1, 1]);
    assert.equal(annsHands.bodyOn(bias([5, 5])).type, 'skeleton');
  });

  await t.test('the tower panel upgrades', async () => {
    await annsHands.aim('Basic Tower', anns([3, 5]));
    await annsHands.click(() => ann.swing());
    await press(ann, 'Upgrade to level 2: 40 gold');
    await ann.until(() => ann.menu?.slots.some(named('Basic Tower Level 2')), 'the upgraded tower');
    ann.closeMenu();
  });

  await t.test('there is no pause and no speed', async () => {
    await ann.ask('etd pause', 'does not work in this game');
    await bia.ask('etd speed 4', 'não funciona neste jogo');
  });

  await t.test('a pack raises the income, and the other side is told', async () => {
    await bia.chat.next('Rodada 1: Zumbis chegam aos dois campos.');
    await openSendMenu(bia);
    await press(bia, 'Devastador');
    await bia.chat.next('Você pode enviar estes a partir da rodada 12.');
    await press(bia, 'Zumbis');
    await ann.chat.next('Bia sends Zombies!');
    assert.equal(bia.menu.title.text, 'Enviar Mobs');
    assert.deepEqual([(await figures(bia)).income, (await figures(ann)).income], [22, 20]);
    await shows(ann, /Income: 22/);
  });

  await t.test('a spectator sees both sides', async () => {
    await cid.changeWorld(() => cid.command('versus watch Ann'));
    await cid.until(() => cid.sidebar && cid.bossBars.length === 2 && cid.entities('skeleton').length === 2);
    await shows(cid, /Income: 22/);
  });

  let back;
  await t.test('one who disconnects returns to their towers and tools', async () => {
    await ann.quit();
    back = await server.join('Ann');
    await back.changeWorld(() => back.command('versus rejoin'));
    await armed(back);
    await new Defender(back).build('barricade', anns([0, 2]));
    assert.equal((await figures(back)).towers, 2);
  });

  await t.test('giving up is a loss, and the rematch is a click away', async () => {
    await choose({ bot: back }, 'Give up');
    await bia.chat.next('Vitória de Bia: desistência de Ann.');
    const rematches = [await chatButton(back, 'play again'), await chatButton(bia, 'jogar de novo')];
    await back.chat.next('Your versus rating: 1000 → 984');
    await bia.chat.next('Sua pontuação no Versus: 1000 → 1016');
    await back.changeWorld(rematches[0]);
    await bia.changeWorld(rematches[1]);
    await Promise.all([back, bia].map(armed));
    assert.equal((await figures(back)).towers, 0);
  });
});

test('two against two: a party is one team, and a leaver loses though their partner wins', async (t) => {
  const server = await start(t, 100);
  const [ann, bia, cid, dan] = [
    await server.join('Ann'), await server.join('Bia', portuguese), await server.join('Cid'), await server.join('Dan')];
  ann.command('party invite Bia');
  await bia.chat.next('Ann');
  await bia.ask('party accept', 'Ann');
  await cid.changeWorld(() => cid.command('etd versus 2v2'));
  await bia.changeWorld(() => ann.command('etd versus 2v2'));
  await queueUp([dan], 'etd versus 2v2');
  await Promise.all([ann, bia, cid].map(armed));
  assert.deepEqual([bia, cid, dan].map((bot) => isEast(bot) === isEast(ann)), [true, false, false]);

  await new Defender(ann).build('basic', isEast(ann) ? eastern([3, 5]) : [3, 5]);
  assert.deepEqual([(await figures(bia)).towers, (await figures(cid)).towers], [1, 0]);
  await ann.changeWorld(() => ann.command('etd quit'));
  await ann.chat.next('Your versus rating: 1000 → 984');
  assert.equal((await figures(bia)).income, 40);

  await bia.chat.next('Rodada 1');
  await openSendMenu(bia);
  bia.click(0, { mode: 'quickMove' });
  await bia.chat.next(/^Vitória de .*Bia.* acabaram as vidas de (Cid \+ Dan|Dan \+ Cid)/, { timeout: 60_000 });
  await bia.chat.next('Sua pontuação no Versus: 1000 → 1016');
  await cid.chat.next('Your versus rating: 1000 → 984');
  await ann.ask('etd versus rating', 'Versus rating: 984. Won 0, lost 1, drawn 0.');
});

test('the computer builds, sends and beats an idle player, for no rating', async (t) => {
  const server = await start(t, 1000);
  const [ann, bia] = [await server.join('Ann'), await server.join('Bia', portuguese)];
  ann.command('games');
  await press(ann, 'EternalTD Versus');
  await ann.changeWorld(() => press(ann, 'Computer: Hard'));
  await bia.changeWorld(() => bia.command('etd versus computer easy'));
  const patient = { timeout: 60_000 };
  await ann.chat.next('Computer (Hard) sends Zombies!', patient);
  await ann.chat.next(/^Victory for Computer \(Hard\) in round \d+: no lives are left to Ann/, patient);
  await ann.chat.next(/^Computer \(Hard\): lives \d+, income \d+, packs sent [1-9]\d*, towers [1-9]/);
  await bia.chat.next(/^Vitória de Computador \(Fácil\)/, patient);
  const again = await chatButton(ann, 'play again');
  await ann.until(() => !ann.sidebar, 'the way home', patient);
  await ann.ask('etd versus rating', 'Versus rating: 1000. Won 0, lost 0, drawn 0.');
  await ann.changeWorld(again);
  await ann.until(() => ann.bossBars.some(({ title }) => title.text.startsWith('Computer (Hard)')));
});

test('a kill of the server loses no rating, counts none twice, and is no loss', async (t) => {
  const server = await start(t, 300);
  const standing = async (bot, line) => {
    // The login reads the results in the background, and the database answers in order.
    await bot.ask('versus top', /^1\. /);
    await bot.ask('etd versus rating', line);
  };
  let [ann, bob] = [await server.join('Ann'), await server.join('Bob')];
  await queueUp([ann, bob]);
  // Bob's loss is settled while he is offline.
  await bob.quit();
  await ann.chat.next('Round 1');
  await openSendMenu(ann);
  ann.click(0, { mode: 'quickMove' });
  await ann.chat.next('Your versus rating: 1000 → 1016', { timeout: 60_000 });

  for (let kills = 0; kills < 2; kills++) {
    await server.kill();
    await server.start();
    [ann, bob] = [await server.join('Ann'), await server.join('Bob')];
    await standing(ann, 'Versus rating: 1016. Won 1, lost 0, drawn 0.');
    await standing(bob, 'Versus rating: 984. Won 0, lost 1, drawn 0.');
    await bob.ask('versus top', '2. Bob: rating 984');
    if (kills === 0) await queueUp([ann, bob]);
  }
});

test('only three matches a day against one opponent give points, and a permission guards versus', async (t) => {
  const files = { 'permissions.yml': 'players:\n  Cid: ["-rampart.play.versus"]\n' };
  const server = await start(t, 200, { files });
  const [ann, bob, cid] = [await server.join('Ann'), await server.join('Bob'), await server.join('Cid')];
  for (const change of ['1000 → 1016', '1016 → 1031', '1031 → 1044', '1044 → 1044']) {
    await queueUp([ann, bob]);
    await bob.changeWorld(() => bob.command('hub'));
    await ann.chat.next(`Your versus rating: ${change}`);
  }
  await cid.ask('etd versus', 'You may not play versus');
  await cid.ask('etd versus computer', 'You may not play versus');
});

test('the computer can be chosen from the waiting room, but not from another game', async (t) => {
  const server = await start(t, 80);
  const [ann, bob] = [await server.join('Ann'), await server.join('Bob')];
  await new Defender(ann).enter('meadow');
  await ann.ask('etd versus computer', 'You are already in a game');
  await bob.changeWorld(() => bob.command('etd versus'));
  await queueUp([bob], 'etd versus computer');
  await bob.ask('ETD Versus computer', 'You are already in a game');
  await bob.ask('etd versus rating', /1000/);
});
