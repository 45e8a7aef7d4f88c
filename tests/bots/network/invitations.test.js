// The games' own invitations, across servers.
import assert from 'node:assert/strict';
import test from 'node:test';
import { chatButton, send } from '../eternaltd/company.js';
import { Defender, yardFiles } from '../eternaltd/match.js';
import { wake } from '../refuge/camper.js';
import { assertSilent } from '../server/helpers.js';
import { consoleSays, startPair, untilHeard } from './helpers.js';

/** Ann is in a match on the first server, and Ben in the hub of the second. */
async function startMatch(t, files) {
  const pair = await startPair(t, { files: { ...yardFiles(), ...files } });
  const [one, two] = pair.servers;
  const [ann, ben] = [await one.join('Ann'), await two.join('Ben', { locale: 'pt_br' })];
  await new Defender(ann).enter('yard');
  await untilHeard(ann, ben);
  return { ...pair, one, two, ann, ben };
}

test('an invitation reaches another server in its reader\'s language, and brings them into the match', async (t) => {
  const { ann, ben, follow } = await startMatch(t);
  await ann.ask('etd invite ben', 'You invited Ben');
  const accept = await chatButton(ben, '[Aceitar]', 'Ann convida você para defender');
  await ben.changeWorld(() => ben.command('vault open plot'));
  accept();
  await ben.chat.next('/hub');
  await ben.changeWorld(() => ben.command('hub'));
  const arrived = await follow(ben, () => ben.command('EternalTD accept ann'));
  await arrived.until(() => arrived.sidebar && arrived.hotbar[5], 'the match');
  await ann.ask('etd invite Ben', /Ben is .*already|already .*Ben/);
});

test('an invitation to the Refuge does the same', async (t) => {
  const { servers: [one, two], follow } = await startPair(t, { properties: { 'tick-rate': 200 } });
  const [ann, ben] = [await one.join('Ann'), await two.join('Ben')];
  await wake(ann, 'refuge new 7');
  await untilHeard(ann, ben);
  ann.command('refuge invite Ben');
  const arrived = await follow(ben, await chatButton(ben, '[Join]'));
  await ann.until(() => ann.tabList.some(({ name }) => name === arrived.name), 'Ben to be in the world');
});

test('nobody is moved to a server that drains, or whose node has been taken from them', async (t) => {
  const { one, two, ann, ben, follow } = await startMatch(t);
  const transfers = ben.record('transfer');
  ann.command('etd invite Ben');
  const accept = await chatButton(ben, '[Aceitar]');
  await one.run('drain', /Draining/);
  await untilHeard(ann, ben);
  accept();
  await ben.chat.next('Ann está no servidor one, que não pode receber você agora');
  ann.command('party invite Ben');
  await ben.chat.next('Ann convidou você');
  await ben.ask('party accept', 'Ann está no servidor one.');

  await one.run('drain cancel', 'Cancelled the drain');
  await two.run('rank deny default rampart.connect.one', /default/);
  await untilHeard(ann, ben);
  for (const go of [accept, () => ben.command('party follow')]) {
    ben.actionBar.skip();
    go();
    await ben.actionBar.next(/one/);
  }
  assert.deepEqual(transfers.all, []);
  await two.run('rank unset default rampart.connect.one', /default/);
  await ben.sync();
  await follow(ben, accept);
});

test('to a game\'s commands and menus, one who has vanished is not online until they invite', async (t) => {
  const { one, two, ann, ben } = await startMatch(t);
  const [cat, dan] = [await one.join('Cat'), await one.join('Dan')];
  await one.run('vanish on Cat', /Cat/);
  await two.run('vanish on Ben', /Ben/);
  await consoleSays(one, 'vanish list', /Cat/, /Ben/);
  for (const name of ['Ben', 'Cat', 'Nobody']) {
    for (const command of ['etd status', 'etd profile', 'etd spectate', 'etd accept', 'spleef watch']) {
      assert.equal(String(await dan.ask(`${command} ${name}`, name)), `${name} is not online.`, command);
    }
    assert.equal(String(await ann.ask(`etd invite ${name}`, name)), `${name} is not online.`);
  }
  ann.command('etd invite');
  await ann.until(() => ann.menu, 'the menu');
  assert.deepEqual(ann.menu.slots.flatMap((item) => /Cat|Dan/.exec(item?.name?.text) ?? []), ['Dan']);
  for (const bot of [ben, cat]) await assertSilent(bot, /invites|convida/);

  await one.run('vanish on Ann', /Ann/);
  await ann.ask('etd invite Dan', 'You invited Dan');
  await send({ bot: dan }, 'etd accept Ann');
});
