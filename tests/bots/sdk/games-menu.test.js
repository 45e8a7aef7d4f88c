import assert from 'node:assert/strict';
import test from 'node:test';
import { contentsOf, give } from '../server/helpers.js';
import { startServer, versions } from '../support/index.js';

const slotOf = (bot, name) => bot.menu.slots.findIndex((item) => item?.name.text === name);
const menuCalled = (bot, title) =>
  bot.until(() => bot.menu?.title.text === title && bot.menu.slots.some(Boolean), `the menu ${title}`);

test('a newcomer finds every bundled game by the link or the usher, and keeps their items', async (t) => {
  const server = await startServer(t, { properties: { 'tick-rate': 200 } });
  for (const version of versions) {
    const bot = await server.join(`Bot${version}`, { version });
    await give(server, bot.name, 'stone', 5);
    const link = await bot.chat.next('to see all games');
    bot.command(link.spans[0].click_event.command.slice(1));
    await menuCalled(bot, 'Games');
    const names = bot.menu.slots.filter(Boolean).map(({ name }) => name.text);
    for (const game of [/Bunny/, /Behemoth/, /EternalTD/]) assert.match(names.join(), game);
    bot.click(slotOf(bot, 'EternalTD'));
    await menuCalled(bot, 'Choose a level');
    bot.closeMenu();

    const [usher] = bot.entities('allay');
    assert.equal(usher.name, 'Games');
    bot.rightClickEntity(usher);
    await menuCalled(bot, 'Games');
    await bot.changeWorld(() => bot.click(slotOf(bot, names.find((name) => /Bunny/.test(name)))));
    await bot.ask('games', /You are in a game/);
    await bot.changeWorld(() => bot.command('hub'));
    await bot.sync();
    assert.deepEqual(contentsOf(bot), { 36: '5 stone' });
    await bot.quit();
  }
});
