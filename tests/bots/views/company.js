// How other players come into a match, whatever language they read.
import { send } from '../eternaltd/company.js';
import { Defender } from '../eternaltd/match.js';

async function arriveBy(bot, command) {
  const player = new Defender(bot);
  await send(player, command);
  return player;
}

export const watch = (bot, host) => arriveBy(bot, `etd spectate ${host.bot.name}`);

export async function joinAsPartner(bot, host) {
  const accept = `etd accept ${host.bot.name}`;
  host.bot.command(`etd invite ${bot.name}`);
  await bot.chat.next(({ spans }) => spans.some((span) => span.click_event?.command === `/${accept}`));
  return arriveBy(bot, accept);
}
