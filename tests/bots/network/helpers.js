import { setTimeout } from 'node:timers/promises';
import { LOOPBACK } from '../support/loopback.js';
import { prepareNetwork } from '../support/network.js';

export const trade = (bot, diamonds) => bot.ask(`vault trade ${diamonds}`, /traded/).then(String);
export const accountOf = (bot) => bot.ask('vault account', /^account/).then(String);

/** Asks again until `check` is truthy, for a change of which no event tells. */
export async function eventually(check, what, timeout = 15_000) {
  for (const end = Date.now() + timeout; Date.now() < end; await setTimeout(20)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`waited ${timeout} ms for ${what}`);
}

export const consoleSays = (server, command, start, wanted) =>
  eventually(async () => wanted.test(await server.run(command, start)), `${command} to say ${wanted}`);

/** As Velocity does it: the last server is left only when the next has accepted the login. */
export async function switchTo(server, bot, options) {
  const next = server.connect(bot.name, options);
  await next.until(() => next.state !== 'login' && next.state !== 'handshaking', 'the end of the login');
  await bot.quit();
  await next.untilLoaded();
  return next;
}

export const leases = (database) => database.query('SELECT count(*) FROM leases')[0][0];

/** Has a live server called `stuck` hold the lease whose kind, subject and record `select` selects. */
export const holdElsewhere = (database, select) => database.query(`
  INSERT INTO servers VALUES (7, 'stuck', '', '', 2, now(), now() + interval '1 hour');
  INSERT INTO leases SELECT *, 7, '' FROM (SELECT ${select}) key`);

/**
 * Two servers that transfer players to each other, and `follow`, which has a bot obey as a client would.
 * A server's port is only known once it runs, so its address has a number that stands for it.
 */
export async function startPair(t, { properties, ...options } = {}) {
  const { prepare } = await prepareNetwork(t, [], { ...options, properties: { 'tick-rate': 40, ...properties } });
  const addressed = (index) => ({ 'network-address': `${LOOPBACK}:${index + 1}`, 'accepts-transfers': true });
  const start = async (name, index) => (await prepare(name, addressed(index))).start();
  const servers = await Promise.all(['one', 'two'].map(start));
  const follow = async (bot, action, joining) => {
    const transfers = bot.record('transfer');
    await action();
    const { port } = await transfers.next();
    await bot.quit();
    return servers[port - 1].join(bot.name, joining);
  };
  return { servers, follow };
}

/** Resolves when the listener's server has heard all that the speaker's has told the others so far. */
export async function untilHeard(speaker, listener) {
  await eventually(async () => /whisper/.test(await speaker.ask(`msg ${listener.name} heard?`, /whisper|not online/)),
    `${listener.name} to be known`);
  await listener.chat.next('heard?');
}
