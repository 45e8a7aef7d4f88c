import { PATIENT, type Scene } from '../play/stage.ts';

/** With this seed, so many seconds of `/refuge wait` lead from the first morning into each weather. */
const SEED = 7;
const [STORM, FOG] = [1524, 2614];
const RAID = 1200 * 3 + 700;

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
  await bot.holdItem('filled_map');
  await stage.wait(1);
  await shoot('map');
  await bot.holdItem('compass');

  await run('go convoy', 3);
  await run(`wait ${STORM}`, 4);
  await bot.until(() => bot.entities('lightning_bolt').length > 0, 'lightning', PATIENT);
  bot.lookAt(bot.entities('lightning_bolt')[0].position);
  await shoot('storm');
  await run(`wait ${FOG - STORM}`, 4);
  await shoot('fog');

  // The creatures are in their last stage by the time of the Refuge.
  for (let step = 0; step < 11; step++) await run('skip');
  await run('go refuge', 3);
  bot.model.dialogs.shown = null;
  const [x, y, z] = [bot.eyes.x, bot.eyes.y - 2, bot.eyes.z].map(Math.floor);
  const place = async (id: string, type: string, east: number, south: number) => {
    await run(`give ${id} 1`);
    await bot.holdItem(type);
    bot.useItemOn({ x: x + east, y, z: z + south });
    await bot.sync();
  };
  await place('turret', 'dispenser', 3, 2);
  await place('turret', 'dispenser', -3, -2);
  await place('lamp', 'redstone_lamp', -3, 2);
  await place('lamp', 'redstone_lamp', 3, -2);
  await place('generator', 'blast_furnace', 0, 3);
  await run('give cell 1');
  await bot.holdItem('fire_charge');
  bot.useItemOn({ x, y: y + 1, z: z + 3 });
  await run(`wait ${RAID - FOG}`);
  const near = () => stage.movingMobs(bot).filter(({ position }) => Math.hypot(position.x - x, position.z - z) < 10);
  await bot.until(() => near().length >= 3, 'raiders', PATIENT);
  bot.lookAt({ ...near()[0].position, y: bot.eyes.y - 0.5 });
  await shoot('raid');
  await stage.shootRequested(bot);
};
