import assert from 'node:assert/strict';
import { cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { assertSilent, contentsOf, enter, give, goHome, startQuickly } from '../server/helpers.js';
import { offlineUuid, prepareServer, versions } from '../support/index.js';
import { assertSound, jsonListTest, listIn, query, sqliteTest } from '../support/stored.js';
import { offeredTo } from './helpers.js';

async function kickedBy(server, bot, command, answer) {
  const kicked = bot.kicked();
  await server.run(command, answer);
  return (await kicked).text;
}

test('say reaches every world, msg one player, and neither reads codes in the text', async (t) => {
  const server = await startQuickly(t);
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  const carol = await server.join('Carol', { locale: 'pt_br' });
  await enter(bob);
  server.send('say &c{sender} hi');
  for (const bot of [alice, bob]) await bot.chat.next('[Server] &c{sender} hi');
  await alice.ask('w bob a secret', 'You whisper to Bob: a secret');
  await bob.chat.next('Alice whispers to you: a secret');
  await assertSilent(carol, /secret/);
  await carol.ask('msg Nobody oi', 'Nobody não está online');
  await alice.ask('help tell', '/msg <player> <message>');
  await alice.ask('help kick', /Unknown command/);
  await alice.ask('minecraft:kick Bob', /do not have permission/);
  await alice.ask('minecraft:list', /There are 3 of/);
  await alice.ask('version', /Rampart \d+\.\d+\.\d+, for Minecraft 26\.1/);
  assert.equal(await kickedBy(server, bob, 'kick bob Be nice', 'Kicked Bob: Be nice'), 'Be nice');
  assert.equal(await kickedBy(server, alice, 'kick Alice', 'Kicked Alice'), 'Kicked by an operator');
});

test('bans disconnect, refuse and last in vanilla\'s files until a pardon', async (t) => {
  const server = await startQuickly(t);
  const bob = await server.join('Bob');
  assert.match(await kickedBy(server, bob, 'ban bob No griefing', 'Banned Bob'), /banned.*No griefing$/);
  await server.run('ban Bob', /banned already/);
  const [{ created, ...ban }] = listIn(server, 'banned-players.json');
  assert.deepEqual(ban,
    { uuid: offlineUuid('Bob'), name: 'Bob', source: 'Server', expires: 'forever', reason: 'No griefing' });
  assert.match(created, /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d [+-]\d{4}$/);
  await server.restart();
  assert.match((await server.refused('Bob')).text, /No griefing/);

  const alice = await server.join('Alice');
  assert.match(await kickedBy(server, alice, 'ban-ip 127.0.0.1', 'Banned IP'), /IP address is banned/);
  assert.equal(listIn(server, 'banned-ips.json')[0].ip, '127.0.0.1');
  assert.match((await server.refused('Carol')).text, /Banned by an operator/);
  await server.run('ban-ip 300.1.1.1', /neither an IP address/);
  await server.run('banlist', 'There are 2 ban');
  await server.log.next('Bob was banned by Server: No griefing');
  await server.run('banlist ips', 'There are 1 ban');
  await server.run('pardon-ip 127.0.0.1', 'Unbanned IP 127.0.0.1');
  await server.run('pardon BOB', 'Unbanned Bob');
  await server.run('pardon Bob', 'not banned');
  await server.join('Bob');
});

jsonListTest('the whitelist lets in its players and operators, and an edit by hand is never lost', async (t) => {
  const server = await startQuickly(t, { ops: ['Olive'], properties: { 'enforce-whitelist': true } });
  const [alice, bob, olive] = [await server.join('Alice'), await server.join('Bob'), await server.join('Olive')];
  await server.run('whitelist add alice', 'Added Alice');
  assert.match(await kickedBy(server, bob, 'whitelist on', 'turned on'), /not on this server's whitelist/);
  assert.match(server.read('server.properties'), /^white-list=true$/m);
  assert.match((await server.refused('Bob')).text, /whitelist/);

  server.write('whitelist.json', [...listIn(server, 'whitelist.json'), { uuid: offlineUuid('Bob'), name: 'Bob' }]);
  await kickedBy(server, alice, 'whitelist remove Alice', 'Removed Alice');
  await olive.ask('whitelist list', /1 whitelisted player\(s\): Bob$/);
  server.write('whitelist.json', '[{');
  await server.run('whitelist reload', /Nothing changed: .*whitelist\.json/);
  await server.run('whitelist add Carol', /Nothing changed/);
  assert.equal(server.read('whitelist.json'), '[{');
  await server.join('Bob');
  await server.run('whitelist off', 'turned off');
  await server.join('Carol');
});

test('online, a name that has never joined is listed, and gets its UUID at its first login', async (t) => {
  const server = await startQuickly(t, { online: true, env: { OPS: 'olive', WHITELIST: 'Alice,\n Bob\n' } });
  const idsIn = (file) => listIn(server, file).map(({ uuid }) => uuid).sort();
  await server.run('ban Bob', 'Banned Bob');
  assert.match((await server.refused('Olive', { authenticate: false })).text, /verify/);
  assert.match((await server.refused('Carol')).text, /whitelist/);
  assert.match((await server.refused('Bob')).text, /banned/);
  await server.join('Alice');
  assert(offeredTo(await server.join('Olive')).includes('stop'));
  await server.restart();
  const idOf = (name) => server.sessions.profile(name).id;
  assert.deepEqual([idsIn('ops.json'), idsIn('whitelist.json')], [[idOf('Olive')], ['Alice', 'Bob'].map(idOf).sort()]);
});

test('permissions.yml decides what is offered and run, and a reload takes effect at once', async (t) => {
  const permissions = `
groups:
  default: [-minecraft.command.msg]
  staff: ["minecraft.command.*", -minecraft.command.stop]
players:
  alice: [group.staff, -minecraft.command.op]
`;
  const server = await startQuickly(t, { files: { 'permissions.yml': permissions } });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  const among = (bot) => ['ban', 'backup', 'list', 'msg', 'op', 'stop'].filter((name) => offeredTo(bot).includes(name));
  assert.deepEqual([among(alice), among(bob)], [['ban', 'list', 'msg'], ['list']]);
  await alice.ask('op Bob', /do not have permission/);
  await alice.ask('give Bob stone', /Gave/);

  server.write('banned-ips.json', [{ ip: '203.0.113.9' }]);
  server.write('permissions.yml', 'players: {}\n---\ngroups: {}');
  await server.run('permissions reload', /line 3: a second YAML document/);
  await server.run('banlist', /There are 0 ban/);
  server.write('permissions.yml', 'players:\n  Bob: [group.staf]');
  await server.run('permissions reload', /permissions\.yml: line 2: there is no group staf/);
  await alice.ask('give Bob stone', /Gave/);
  server.write('permissions.yml', `# Old Mac line ends\rplayers:\r  ${offlineUuid('Bob')}: ["*"]`);
  await server.run('permissions reload', /Reloaded/);
  await bob.until(() => among(bob).length === 6);
  await alice.until(() => among(alice).join() === 'list,msg');
});

test('transfer sends players on, and only accepts-transfers lets them in', async (t) => {
  const properties = { 'network-compression-threshold': -1 };
  const server = await startQuickly(t, { ops: ['Player775'], properties });
  const bots = await Promise.all(versions.map((version) => server.join(`Player${version}`, { version })));
  const transfers = bots.map((bot) => bot.record('transfer'));
  await bots[0].ask('transfer own.invalid', 'Transferring 1 player(s) to own.invalid:25565');
  assert.deepEqual(await transfers[0].next(), { host: 'own.invalid', port: 25565 });
  await server.run('transfer all.invalid 40000 @a', 'Transferring 3');
  for (const feed of transfers) assert.deepEqual(await feed.next(), { host: 'all.invalid', port: 40000 });
  await server.run('transfer one.invalid 1 player777', 'Transferring 1');
  assert.deepEqual(await transfers[2].next(), { host: 'one.invalid', port: 1 });

  const arrive = async (target) => {
    const client = await target.raw();
    client.handshake(versions[0], 3);
    client.loginStart('Alice');
    return client.packets.next();
  };
  assert.match((await arrive(server)).body.toString(), /does not accept transfers/);
  const LOGIN_FINISHED = 2;
  const welcoming = await startQuickly(t, { properties, env: { ACCEPTS_TRANSFERS: 'true' } });
  assert.equal((await arrive(welcoming)).id, LOGIN_FINISHED);
});

sqliteTest('a backup made while players come and go is whole and private, and a server starts from it', async (t) => {
  const server = await startQuickly(t, { ops: ['Ann'], properties: { 'view-distance': 2 } });
  const bots = await Promise.all(['Ann', 'Ben', 'Cat'].map((name) => server.join(name)));
  for (const { name } of bots) await give(server, name, 'diamond', 7);
  await Promise.all(bots.map((bot) => enter(bot)));
  const world = ['my_hub/level.dat', 'my_hub/region/r.0.0.mca'];
  for (const file of [...world, 'notes/mine.txt']) server.write(file, file);
  let backingUp = true;
  const travelling = Promise.all(bots.map(async (bot) => {
    while (backingUp) await goHome(bot).then(() => enter(bot));
  }));
  for (let count = 0; count < 5; count++) await server.run('backup', /Saved a backup in backups\/\d{4}-/);
  backingUp = false;
  await travelling;

  const backups = readdirSync(join(server.dir, 'backups')).map((name) => ({ dir: join(server.dir, 'backups', name) }));
  assert.equal(backups.length, 5);
  for (const backup of backups) {
    assert.equal(statSync(backup.dir).mode & 0o077, 0, 'others can open the backup');
    assertSound(backup);
    assert.deepEqual(query(backup, 'SELECT count(*) FROM players WHERE belongings LIKE \'%diamond%\''), [[3]]);
  }
  const restored = await prepareServer(t);
  cpSync(backups[4].dir, restored.dir, { recursive: true });
  assert.deepEqual([world.map((file) => restored.read(file)), restored.exists('notes')], [world, false]);
  await restored.start();
  await restored.log.next('Loaded Probe');
  const ann = await restored.join('Ann');
  assert.deepEqual([contentsOf(ann), offeredTo(ann).includes('stop')], [{ 36: '7 diamond' }, true]);

  restored.write('backups', 'a file in the way');
  await restored.run('backup', /The backup failed/);
});
