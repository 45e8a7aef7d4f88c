import { setTimeout } from 'node:timers/promises';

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
