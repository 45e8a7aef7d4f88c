import { PATIENT, type Scene } from '../play/stage.ts';

/** With this seed, so many seconds of `/refuge wait` lead from the first morning into each weather. */
const SEED = 7;
const [STORM, FOG] = [1524, 2614];
const RAID = 1200 * 3 + 730;

export const refuge: Scene = async (stage) => {
  await stage.start({ properties: { 'view-distance': 7 } });
  const bot = await stage.join();
  const run = async (command: string, seconds = 0) => {
    bot.command(`refuge ${command}`.trim());
    await bot.sync();
    await stage.wait(seconds);
  };
  const shoot = async (view: string, hover?: number) => {
    stage.forgetChat(bot);
    await stage.shoot(bot, view, { hover });
  };

  bot.model.level.isStreamed = true;
  await bot.changeWorld(() => bot.command(`refuge new ${SEED}`), PATIENT);
  await stage.wait(3, { measure: true });
  await shoot('prologue');
  bot.model.dialogs.shown = null;
  await run('craft', 1);
  await shoot('recipes', 0);
  bot.closeMenu();
  await stage.shoot(bot, 'waking');

  for (let step = 0; step < 9; step++) await run('skip');
  await run('go farm', 6);
  bot.model.dialogs.shown = null;
  await shoot('survivor');
  await bot.holdItem(/Map/);
  await stage.wait(1);
  await shoot('map');
  await bot.holdItem(/Compass/);

  await run('go convoy', 3);
  await run(`wait ${STORM}`, 4);
  await bot.until(() => bot.entities('lightning_bolt').length > 0, 'lightning', PATIENT);
  bot.lookAt(bot.entities('lightning_bolt')[0].position);
  await shoot('storm');
  await run(`wait ${FOG - STORM}`, 4);
  await shoot('fog');

  await run(`wait ${RAID - FOG}`, 9);
  const raider = stage.movingMobs(bot).at(-1);
  if (raider) bot.lookAt(raider.position);
  await shoot('raid');
  await stage.shootRequested(bot);
};
