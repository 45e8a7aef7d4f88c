import assert from 'node:assert/strict';
import test from 'node:test';
import { offeredTo } from '../admin/helpers.js';
import { startQuickly } from '../server/helpers.js';
import { startServer, versions } from '../support/index.js';
import { clickOn, linesAfter, withHubKit } from './helpers.js';

const CLOSED_CHAT_LINES = 10;
const textsAfter = async (bot, command) => (await linesAfter(bot, command)).map(String);

/** Reads a topic by its links, and returns its heading and the entries of all its pages. */
async function readHelp(bot, first) {
  const topic = { entries: [] };
  for (let command = first; command;) {
    const lines = await linesAfter(bot, command);
    assert.ok(lines.length <= CLOSED_CHAT_LINES, `/${command} takes ${lines.length} lines`);
    topic.heading = lines[0].text;
    topic.entries.push(...lines.slice(1).filter(({ text }) => text.startsWith('/')));
    const next = lines.at(-1).spans.find(({ text }) => /\[(Next|Próxima)\]/.test(text));
    command = next?.click_event.command.slice(1);
  }
  return topic;
}

/** The words of a line that are in grey, which is its description. */
const descriptionIn = ({ spans }) => spans.filter(({ color }) => color === 'gray').map(({ text }) => text).join('');

test('every bundled command and each of its subcommands has a description', async (t) => {
  const files = { 'plugins/enabled.properties': 'models=true\npacks=true\n' };
  const server = await startServer(t, { properties: { 'tick-rate': 200 }, ops: ['Reader'], files });
  let reader = await server.join('Reader');
  const { entries } = await readHelp(reader, 'help');
  const unexplained = new Set(offeredTo(reader));
  for (const name of ['etd', 'bunny', 'fmm', 'rspm', 'stop']) assert.ok(unexplained.has(name), name);
  for (const entry of entries) {
    assert.match(descriptionIn(entry), /\w+ \w+/, entry.text);
    assert.doesNotMatch(entry.text, /a command of the plugin/);
    // One player who asked for everything would be kicked for spamming.
    await reader.quit();
    reader = await server.join('Reader');
    const [action, command] = clickOn(entry);
    assert.equal(action, 'run_command');
    const { heading, entries: forms } = await readHelp(reader, command.slice(1));
    const [name, ...aliases] = heading.match(/(?<=^\/|also \/|, \/)[\w-]+/g);
    for (const each of [name, ...aliases]) assert.ok(unexplained.delete(each), each);
    assert.ok(forms.length > 0, heading);
    for (const form of forms.filter(({ text }) => /^\/\S+ [a-z]/.test(text))) {
      assert.match(descriptionIn(form), /\w+ \w+/, form.text);
    }
  }
  assert.deepEqual([...unexplained], []);
});

test('help and corrections show a player only what they may run', async (t) => {
  const server = await startQuickly(t, { ops: ['Op'] });
  const alice = await server.join('Alice');

  await t.test('the list has pages, with links both ways', async () => {
    const names = (await readHelp(alice, 'help')).entries.map(({ text }) => text.split(' ')[0]);
    for (const name of ['/etd', '/games', '/spawn', '/lobby', '/leave']) assert.ok(names.includes(name), name);
    assert.ok(!names.includes('/kick'));
    assert.deepEqual(clickOn((await linesAfter(alice, 'help 2')).at(-1), 'Previous'), ['run_command', '/help 1']);
    for (const page of [0, 99, 2147483647]) await alice.ask(`help ${page}`, `There is no page ${page}.`);
  });

  await t.test('a command lists its forms, and a click begins to type one', async () => {
    const { entries } = await readHelp(alice, 'help /eternaltd');
    const join = entries.find(({ text }) => text.startsWith('/etd join'));
    assert.equal(join.text, '/etd join [level] [difficulty] plays a level; without one, lists them');
    assert.deepEqual(clickOn(join), ['suggest_command', '/etd join ']);
    assert.ok(!entries.some(({ text }) => text.includes('cheat')));
    assert.deepEqual((await textsAfter(alice, 'help etd go')).slice(1), ['/etd start sends the next wave']);
    assert.deepEqual(await alice.complete('/help l'), ['leave', 'list', 'lobby']);
    assert.deepEqual(await alice.complete('/help ki'), []);
  });

  await t.test('an operator\'s commands are not guessed for a player', async () => {
    assert.deepEqual(await textsAfter(alice, 'kik Op'), ['Unknown command \'kik\'. Type /help for a list.']);
    assert.doesNotMatch((await textsAfter(alice, 'etd chaet')).join(), /cheat/);
    const operator = await server.join('Op');
    await operator.ask('kik Alice', 'Did you mean /kick Alice?');
    await operator.ask('etd chaet', 'Did you mean /etd cheat?');
  });

  await t.test('the console gets the whole list at once', async () => {
    await server.run('help', '/whitelist decides who may join');
    await server.run('whitelst ad Bob', 'Did you mean /whitelist add Bob?');
  });
});

for (const version of versions) {
  test(`a mistyped command gets one line to click on ${version}`, async (t) => {
    const server = await startQuickly(t);
    const alice = await server.join('Alice', { version });
    const answers = {
      'etd jion meadow': ['Did you mean /etd join meadow?', '/etd join meadow'],
      'edt join meadow': ['Unknown command \'edt\'. Did you mean /etd join meadow?', '/etd join meadow'],
      'join meadow': ['Unknown command \'join\'. Did you mean /etd join meadow?', '/etd join meadow'],
      'etd top': ['Usage: /etd top <level> [difficulty]', '/etd top '],
    };
    for (const [typed, [text, offered]] of Object.entries(answers)) {
      const lines = await linesAfter(alice, typed);
      assert.deepEqual(lines.map((line) => [line.text, clickOn(line)]), [[text, ['suggest_command', offered]]]);
    }
    const lost = await linesAfter(alice, 'etd frobnicate');
    assert.deepEqual(lost.map((line) => clickOn(line)), [['run_command', '/help etd']]);

    const bia = await server.join('Bia', { version, locale: 'pt_br' });
    await bia.ask('etd strat', 'Você quis dizer /etd start?');
    await bia.ask('help gmes', 'Você quis dizer /help games?');
    await bia.ask('help games', '/games abre o menu de todos os jogos');
  });
}

test('/spawn, /lobby and /leave lead out of a match, which stays saved', async (t) => {
  const server = await startQuickly(t);
  const alice = await server.join('Alice');
  const start = alice.position;
  await alice.ask('leave', 'You are not in a game');
  for (const command of ['spawn', 'lobby']) {
    alice.moveTo({ ...start, x: start.x + 3 });
    await alice.sync();
    alice.command(command);
    await alice.until(() => alice.position.x === start.x, 'the way back to the spawn');
  }
  await alice.changeWorld(() => alice.command('etd join meadow'));
  await alice.ask('etd start', /[Ww]ave 1/);
  for (const command of ['leave', 'spawn', 'lobby']) {
    await alice.changeWorld(() => alice.command(command));
    assert.equal(alice.entities('allay').length, 1);
    await alice.changeWorld(() => alice.command('etd resume'));
  }
});

test('a plugin keeps its own /spawn and /lobby, and gets a line in the help', async (t) => {
  const server = await startQuickly(t, { files: withHubKit() });
  const alice = await server.join('Alice');
  for (const command of ['spawn', 'lobby']) await alice.ask(command, 'The plugin\'s spawn');
  await alice.ask('leave', 'You are not in a game');
  assert.deepEqual(await textsAfter(alice, 'help lobby'),
    ['/spawn is a command of the plugin HubKit (also /lobby)', '/spawn', '/spawn set']);

  await server.run('reload hubkit', 'Reloaded HubKit');
  await alice.ask('spawn', 'The plugin\'s spawn');
  await server.run('plugins disable hubkit', 'Disabled HubKit');
  await alice.ask('help spawn', '/spawn takes you back to the hub');
});
