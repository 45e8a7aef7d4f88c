// Bots fight alone, as a party and from the queue, in both languages, and their scores outlast a kill.
import assert from 'node:assert/strict';
import test from 'node:test';
import { versions } from '../support/index.js';
import { query } from '../support/stored.js';
import { startArena, Warrior } from './warrior.js';

const WORDS = {
  en_us: {
    completed: 'Quest Complete!',
    shielded: 'shielded by ice',
    rank: /Your best, (\d+) points/,
    attacks: ['Swipe!', 'Stomp!', 'Howl!', 'Charge!', 'Fissures!', 'Horrible Spell!', 'Avalanche!'],
  },
  pt_br: {
    completed: 'Missão Concluída!',
    shielded: 'protegido pelo gelo',
    rank: /Seu melhor, (\d+) pontos/,
    attacks: ['Patada!', 'Pisão!', 'Uivo!', 'Investida!', 'Fendas!', 'Feitiço Horrível!', 'Avalanche!'],
  },
};
const LOCALES = Object.keys(WORDS);

/** The warriors take turns in their languages and versions. */
function arrive(server, names) {
  return Promise.all(names.map(async (name, index) => {
    const locale = LOCALES[index % LOCALES.length];
    const bot = await server.join(name, { locale, version: versions[index % versions.length] });
    return Object.assign(new Warrior(bot), { words: WORDS[locale] });
  }));
}

/** Gives the score that the warrior is told of. */
async function slay(warrior) {
  await warrior.slayYeti();
  return warrior.words.rank.exec((await warrior.bot.chat.next(warrior.words.rank)).text)[1];
}

async function assertListed(server, command, scores) {
  for (const [name, score] of scores) await server.run(command, `${name}: ${score} points`);
}

test('alone, each is told every attack in their language, and a kill loses no new or old score', async (t) => {
  const server = await startArena(t, { config: { warriorHealth: 1_000_000, yetiHealth: 600 }, tickRate: 200 });
  await server.stop();
  query(server, `INSERT INTO scores (plugin, board, uuid, name, score)
                 VALUES ('Behemoth', 'behemoth', '00000000-0000-3000-8000-000000000001', 'Veteran', 3510)`);
  await server.start();

  const warriors = await arrive(server, ['Alice', 'Bruno']);
  const scores = await Promise.all(warriors.map(async (warrior) => {
    const { bot, words } = warrior;
    const isTold = (attack) => bot.actionBar.all.some(({ text }) => text.startsWith(attack));
    await warrior.enter();
    await warrior.charge(() => warrior.yeti, () => bot.bossBars[0].title.text.includes(words.shielded));
    await warrior.charge(() => warrior.yeti, () => words.attacks.slice(0, -1).every(isTold), { strikes: false });
    const score = await slay(warrior);
    assert.deepEqual(words.attacks.filter(isTold), words.attacks);
    return [bot.name, score];
  }));

  await server.kill();
  await server.start();
  await assertListed(server, 'behemoth top', scores);
  await assertListed(server, 'behemoth top classic', [['Veteran', 3510]]);
  assert.equal(server.log.all.filter((line) => line.includes('Veteran')).length, 1);
});

test('a party of two, and then four from the queue, see each other and win together', async (t) => {
  const server = await startArena(t, { config: { warriorHealth: 1_000_000, yetiHealth: 100 }, tickRate: 100 });
  const warriors = await arrive(server, ['Alice', 'Bruno', 'Carol', 'Dinis']);
  const win = async (group) => {
    await Promise.all(group.map((it) => it.bot.until(() => it.bodies.length === group.length, 'the allies')));
    const scores = await Promise.all(group.map(slay));
    await Promise.all(group.map((warrior) => warrior.openChest(warrior.words.completed)));
    return group.map(({ bot }, index) => [bot.name, scores[index]]);
  };

  const [alice, bruno, ...others] = warriors;
  alice.bot.command('party invite Bruno');
  await bruno.bot.chat.next('Alice convidou');
  bruno.bot.command('party accept');
  await alice.bot.chat.next(/Bruno.*joined/);
  await bruno.enter(() => alice.bot.command('behemoth'));
  await win([alice, bruno]);

  await server.run('tick rate 20', /20/);
  await Promise.all([alice, ...others].map(({ bot }) => bot.changeWorld(() => bot.command('behemoth play'))));
  await alice.bot.until(() => alice.bot.bossBars.some(({ title }) => title.text.includes('4/4')), 'a full room');
  await server.run('tick rate 100', /100/);
  const scores = await win(warriors);

  await server.kill();
  await server.start();
  await assertListed(server, 'behemoth top group', scores);
});
