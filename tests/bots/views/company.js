// How other players come into a match.
import { Defender } from '../eternaltd/match.js';

export async function watch(bot, host) {
  await bot.changeWorld(() => bot.command(`etd spectate ${host.bot.name}`));
  return new Defender(bot);
}

export async function joinAsPartner(bot, host) {
  host.bot.command(`etd invite ${bot.name}`);
  const accepts = (span) => span.click_event?.command?.includes('accept');
  const invitation = await bot.chat.next((line) => line.spans.some(accepts));
  await bot.changeWorld(() => bot.command(invitation.spans.find(accepts).click_event.command.slice(1)));
  await bot.until(() => bot.hotbar[8], 'the kit');
  return new Defender(bot);
}
