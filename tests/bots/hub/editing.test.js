import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import test from 'node:test';
import { versions } from '../support/index.js';
import { listen, LOOPBACK } from '../support/loopback.js';
import { scopeOf } from '../support/scope.js';
import { sees, startHub, textsOf, withoutGames } from './helpers.js';

const commentsIn = (text) => text.split('\n').filter((line) => line.startsWith('#'));

test('commands furnish every copy at once, and keep comments and hand edits', async (t) => {
  const server = await startHub(t, null, { ops: ['Op'], files: withoutGames });
  const shipped = server.read('hub.yml');
  await server.run('hub size 1', /at most 1/);
  const op = await server.join('Op');
  const others = await Promise.all(versions.map((version) => server.join(`Bot${version}`, { version })));
  const allSee = (text) => Promise.all([op, ...others].map((bot) => sees(bot, text)));

  await op.ask('hologram create hello &aHello: # 1', 'Created hello');
  await allSee('Hello: # 1');
  const [hologram] = op.entities('text_display');
  server.write('hub.yml', server.read('hub.yml').replace('npcs:', 'npcs: # mine\n  cow: {at: 3 65 3, type: cow}'));
  for (const command of ['npc create guide <gold>Guide', 'npc addline guide two', 'npc addline guide three',
    'npc setline guide 2 {player}', 'npc removeline guide 1', 'npc set guide item bow', 'launchpad create up',
    'portal create gate ~-1 ~ ~5 ~1 ~2 ~5']) await op.ask(command, /^(Created|Changed)/);
  await allSee('Guide\n{player}');
  for (const bot of others) {
    await bot.until(() => bot.entities('block_display').length === 2, 'the pad and the portal');
    assert.equal(bot.entities('cow').length, 1);
  }
  assert(op.entities('text_display').includes(hologram), 'what has not changed stays');
  assert.deepEqual(commentsIn(server.read('hub.yml')), commentsIn(shipped));
  assert.match(server.read('hub.yml'), /npcs: # mine\n {2}cow: \{at: 3 65 3, type: cow\}\n {2}guide:\n/);
  assert.match(server.read('hub.yml'), /from: -1, 65, 5\n {4}to: 1, 67, 5\n/);
  assert.deepEqual(await op.complete('/npc info '), ['cow', 'guide']);
  await op.ask('npc info guide', 'name: <gold>Guide');

  const before = server.read('hub.yml');
  await op.ask('npc create GUIDE', 'exists already');
  await op.ask('npc set guide type arrow', "Nothing changed: type is 'arrow', but must be player, or a mob");
  await op.ask('npc set guide nmae x', "did you mean 'name'?");
  await op.ask('npc setline guide 2 x', 'guide has no line 2');
  await op.ask('portal create far 1e30 0 0 0 0 0', 'Nothing changed: from is');
  await others[0].ask('npc remove guide', 'You do not have permission');
  assert.equal(server.read('hub.yml'), before);

  await op.ask('hologram delete hello', 'Removed hello');
  await others[0].until(() => textsOf(others[0]).length === 1, 'the hologram to go');
  await server.restart();
  assert.deepEqual(textsOf(await server.join('Op')), ['Guide\n{player}']);
});

test('a faulty file is named with its line, and neither it nor the hub loses anything', async (t) => {
  const good = 'holograms:\n  a: {at: 0 66 3, lines: A}\n';
  const server = await startHub(t, `${good}  b: {at: nowhere}\n`, { ops: ['Op'], files: withoutGames });
  await server.log.next("hub.yml: line 3: at is 'nowhere'");
  const op = await server.join('Op', { locale: 'pt_br' });
  assert.deepEqual(textsOf(op), ['A']);
  await op.ask('hologram create c', /Corrija isto primeiro: hub.yml: line 3/);
  await op.ask('hologram remove b', 'b foi removido');

  const broken = 'holograms:\n  a:\n    lines: "B\n';
  server.write('hub.yml', broken);
  await op.ask('hub reload', /O hub fica como está: hub.yml: line \d/);
  await op.ask('hub size 5', /Nada mudou/);
  assert.equal(server.read('hub.yml'), broken);
  server.write('hub.yml', '');
  for (const command of ['hub reload', 'hub size 5']) await op.ask(command, 'hub.yml is empty or missing');
  assert.deepEqual([server.read('hub.yml'), textsOf(op)], ['', ['A']]);
  server.write('hub.yml', good.replace('A', 'C'));
  server.send('reload');
  await sees(op, 'C');
});

test('an editor cannot reach the console or an operator\'s commands through a fixture', async (t) => {
  const hub = 'npcs:\n  a: {at: 0 65 2}\n  b: {at: 9 65 2, permission: x, console: "op {player}"}\n';
  const server = await startHub(t, hub, {
    files: { ...withoutGames, 'permissions.yml': 'players: {Eve: [rampart.command.hub.edit]}' },
  });
  const eve = await server.join('Eve');
  for (const command of ['set a console op Eve', 'add a CONSOLE op Eve', 'unset b permission', 'move b',
    'set a message <click:run_command:"/op Eve">Free cake']) {
    await eve.ask(`npc ${command}`, 'rampart.command.hub.console');
  }
  for (const command of ['op Eve', '/op Eve', 'minecraft:op Eve', 'npc set a console op Eve',
    'hub size 1', 'msg @a hi']) {
    await eve.ask(`npc set a command ${command}`, 'that you may run yourself');
  }
  await eve.ask('npc set a command /msg {player} hi', 'Changed a');
});

test('a skin is looked up by name, is kept for a start without the service, or is given whole', async (t) => {
  const id = '069a79f444e94726a5befca90e38aaf5';
  const textures = { name: 'textures', value: 'bm90Y2g=', signature: 'c2lnbmVk' };
  const answers = new Map([
    ['/names/minecraft/profile/lookup/name/notch', { id, name: 'Notch' }],
    [`/sessions/session/minecraft/profile/${id}?unsigned=false`, { id, name: 'Notch', properties: [textures] }],
  ]);
  let isDown = false;
  const port = await listen(scopeOf(t), createServer(({ url }, response) => {
    response.writeHead(isDown ? 503 : answers.has(url) ? 200 : 404).end(JSON.stringify(answers.get(url) ?? {}));
  }));
  const server = await startHub(t, 'npcs:\n  a: {at: 0 65 2, texture: Z2l2ZW4=, signature: c2ln}\n', {
    ops: ['Op'],
    files: withoutGames,
    properties: {
      'profile-server': `http://${LOOPBACK}:${port}/names/`, 'session-server': `http://${LOOPBACK}:${port}/sessions`,
    },
  });
  const wears = (bot, ...parts) => bot.until(() => parts.every((part) =>
    JSON.stringify(bot.entities('mannequin')[0]?.metadata.profile ?? {}).includes(part)), `the skin ${parts}`);
  const op = await server.join('Op');
  await wears(op, 'Z2l2ZW4=', 'c2ln');
  await op.ask('npc set a skin Nobody', 'cannot look up the skin of nobody: nobody has that name');
  await op.ask('npc set a skin Notch', 'Changed a');
  await wears(op, textures.value, textures.signature);

  isDown = true;
  await server.restart();
  await server.log.next('cannot look up the skin of notch: the service answered 503');
  await wears(await server.join('Op'), textures.value);
});
