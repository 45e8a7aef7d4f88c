import assert from 'node:assert/strict';
import test from 'node:test';
import { linesOnPage } from '../eternaltd/book.js';
import { Defender, startYard } from '../eternaltd/match.js';
import { joinAsPartner } from '../views/company.js';

const folder = 'plugins/EternalTD/lang';

/** The names of the spec's table, in the order of the kit. */
const portugueseTowers = [
  'Torre básica', 'Barricada', 'Torre de açúcar', 'Torre de luneta', 'Gerador de feixe', 'Fábrica de explosões',
  'Caixa de gelo', 'Esmagador de armadura', 'Pedreira de obsidiana', 'Mina de ouro', 'Distribuidor de napalm',
];

async function playTogether(t, locales, files) {
  const server = await startYard(t, { files });
  const alice = new Defender(await server.join('Alice'));
  await alice.enter('yard');
  const partners = [];
  for (const locale of locales) partners.push(await joinAsPartner(await server.join(locale, { locale }), alice));
  await alice.build('basic', [1, 2]);
  await Promise.all(partners.map(({ bot }) => bot.sync()));
  return { server, alice, partners };
}

test('players in one world each read their own language', async (t) => {
  const { alice, partners: [brazilian, portuguese, japanese] } = await playTogether(t, ['pt_br', 'pt_pt', 'ja_jp']);
  await alice.startWave();

  for (const player of [alice, japanese]) {
    await player.bot.chat.next('Wave 1 begins');
    assert.deepEqual(player.labelOn([1, 2]), ['Basic Tower Level 1 Unattuned', 'Damage: 1', 'Attack Speed: 2s']);
    assert.equal(player.bot.hotbar[1].name.text, 'Basic Tower');
  }
  for (const player of [brazilian, portuguese]) {
    const { bot } = player;
    await bot.chat.next('Começa a onda 1');
    assert.deepEqual(player.labelOn([1, 2]),
      ['Torre básica Nível 1 Sem afinidade', 'Dano: 1', 'Velocidade de ataque: 2s']);
    assert.deepEqual(bot.inventory.slice(10, 21).map(({ name }) => name.text), portugueseTowers);
    assert.equal(bot.hotbar[1].lore[0].text, '1 de dano, 10 blocos de alcance, 2s por ataque');
    assert.ok(player.sidebar.includes('Vidas: 20'));
    assert.match(bot.hotbar[0].pages[0].text, /Os inimigos/);
    for (const page of bot.hotbar[0].pages) assert.ok(linesOnPage(page) <= 14, `${linesOnPage(page)}: ${page}`);
  }
});

test("an operator's files change a language, add one, and fall back key by key", async (t) => {
  const { server, alice, partners: [brazilian, portuguese, german] } = await playTogether(t,
    ['pt_br', 'pt_pt', 'de_de'], {
      [`${folder}/en.yml`]: 'label.damage: "Power {value}"\nlabel.damag: "x"\n',
      [`${folder}/pt_PT.yml`]: 'label.damage: "Estrago: {value}"\n',
      [`${folder}/de.yml`]: 'label.damage: "Schaden: {value}"\n',
    });
  const statsOf = (player) => player.labelOn([1, 2]).slice(1);
  assert.deepEqual(statsOf(alice), ['Power 1', 'Attack Speed: 2s']);
  assert.deepEqual(statsOf(brazilian), ['Dano: 1', 'Velocidade de ataque: 2s']);
  assert.deepEqual(statsOf(portuguese), ['Estrago: 1', 'Velocidade de ataque: 2s']);
  assert.deepEqual(statsOf(german), ['Schaden: 1', 'Attack Speed: 2s']);
  assert.ok(server.log.all.some((line) => /en\.yml: line 2: unknown key 'label\.damag'/.test(line)));

  server.write(`${folder}/de.yml`, 'match.none: "Du spielst gerade nicht."\n');
  await german.bot.changeWorld(() => server.run('etd reload', /eloaded/));
  await german.bot.ask('etd start', 'Du spielst gerade nicht.');
});
