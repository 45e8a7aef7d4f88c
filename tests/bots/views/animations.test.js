import assert from 'node:assert/strict';
import test from 'node:test';
import { Defender, startYard } from '../eternaltd/match.js';
import { DECLINED, MODELS, modelsSeenBy, startWith, towers as shipped } from '../packs/helpers.js';
import { watch } from './company.js';

const modelsOn = { 'plugins/enabled.properties': 'models=true\npacks=true\n' };
const [DELAY, DURATION, TRANSLATION] = [8, 9, 11];

/** A model of one bone. Each animation lifts it to heights, in blocks, at ticks. */
function lifter(animations) {
  const { elements: [cube], textures } = JSON.parse(shipped.etd_barricade);
  const keyframe = ([tick, height]) => ({ channel: 'position', time: tick / 20, data_points: [{ y: 16 * height }] });
  return {
    meta: { format_version: '5.0', model_format: 'free' },
    elements: [cube],
    textures,
    outliner: [{ uuid: 'bone', children: [cube.uuid] }],
    animations: Object.entries(animations).map(([name, heights]) => (
      { name, animators: { bone: { keyframes: Object.entries(heights).map(keyframe) } } })),
  };
}

const imp = lifter({
  spawn: { 0: -2, 9: 0 }, idle: { 0: 0, 6: 1, 18: 0 }, walk: { 0: 0, 6: 2, 12: 0 }, death: { 0: 0, 30: -3 },
});
const impFile = `${MODELS}/models/imp.bbmodel`;

/** Each glide that the bot is sent from now on: its model, the height and size that it goes to, and its ticks. */
function glidesOf(bot) {
  const glides = bot.feed('glides');
  bot.on('entity_metadata', ({ entityId, metadata }) => {
    if (!metadata.some(({ key }) => key === DELAY)) return;
    const { metadata: shown } = bot.entities().find(({ id }) => id === entityId);
    glides.push({
      model: shown.item_stack.components.item_model.split(':')[1],
      height: shown.translation.y,
      size: shown.scale.x,
      ticks: shown.transformation_interpolation_duration,
      keys: metadata.map(({ key }) => key),
    });
  });
  return glides;
}

async function expectGlides(glides, ...expected) {
  for (const wanted of expected) {
    const { height, ticks } = await glides.next();
    assert.deepEqual([height, ticks], wanted);
  }
}

async function startWithImp(t, options) {
  const server = await startWith(t, ['models', 'packs'], { files: { [impFile]: imp } });
  const bot = await server.join('Alice', options);
  await bot.packs.next();
  await bot.sync();
  return { server, bot, glides: glidesOf(bot) };
}

test('a still model sends nothing, and an animated one spawns and then idles in long glides', async (t) => {
  const { server, bot, glides } = await startWithImp(t);
  bot.command('fmm spawn static imp');
  await bot.chat.next(/Spawned imp/);
  await bot.ticks(45);
  assert.deepEqual(modelsSeenBy(bot), ['freeminecraftmodels:imp']);
  assert.deepEqual(glides.all, []);

  bot.command('fmm spawn dynamic imp');
  await expectGlides(glides, [0, 9], [1, 6], [0, 12], [1, 6], [0, 12]);
  assert.deepEqual(glides.all[3].keys, [DELAY, DURATION, TRANSLATION]);

  await t.test('a reload that changes only an animation takes effect', async () => {
    server.write(impFile, lifter({ idle: { 0: 0, 9: 5, 12: 0 } }));
    server.send('fmm reload');
    await glides.next(({ height }) => height === 5);
    await expectGlides(glides, [0, 3], [5, 9]);
  });
});

for (const [locale, refusal] of [['en_us', /no animation called fly/], ['pt_br', /animação chamada fly/]]) {
  test(`an unknown animation is refused with those that there are, in ${locale}`, async (t) => {
    const { bot } = await startWithImp(t, { locale });
    bot.command('fmm spawn dynamic imp fly');
    assert.match(String(await bot.chat.next(refusal)), /death, idle, spawn, walk/);
  });
}

async function play(t, yard) {
  const server = await startYard(t, { files: { ...modelsOn, [impFile]: imp }, ...yard });
  const alice = new Defender(await server.join('Alice'));
  await alice.bot.packs.next();
  await alice.enter('yard');
  return { server, alice, glides: glidesOf(alice.bot) };
}

test('a tower idles and attacks, and its enemy walks and dies as a model or as a mob', async (t) => {
  const waves = ['wave=1:entityType=ZOMBIE:model=Imp:healthMultiplier=0.1', 'wave=2:entityType=PIG'];
  const { server, alice, glides } = await play(t, { waves });
  const bob = await watch(await server.join('Bob', { packReplies: [DECLINED] }), alice);
  await alice.build('basic', [5, 1]);
  await glides.next(({ model }) => model.startsWith('etd_basic_stone/'));
  await alice.startWave();

  const [zombie, stand] = await Promise.all([bob.spawnOf('zombie'), alice.bot.entityEvents.next(
    ({ entity }) => entity.type === 'armor_stand' && entity.attributes.scale)]);
  await glides.next(({ model, height }) => model === 'imp/0' && height === 2);
  await glides.next(({ model, height, ticks }) => model === 'imp/0' && height === -3 && ticks >= 27);
  await alice.bot.until(() => !modelsSeenBy(alice.bot).includes('freeminecraftmodels:imp/0'), 'the body to go');
  await bob.bot.sync();

  assert(glides.all.some(({ model, size }) => model.startsWith('etd_basic') && size < 0.01), 'the bolt is shot');
  assert.equal(String(stand.entity.metadata.custom_name), String(zombie.metadata.custom_name));
  assert(!alice.bot.entityEvents.all.some(({ entity }) => entity.type === 'zombie'));
  assert.deepEqual(modelsSeenBy(bob.bot), []);
});

test('an enemy becomes its mob when its model goes, and the log says what to do', async (t) => {
  const waves = ['wave=1:entityType=ZOMBIE:model=imp:amount=20'];
  const { server, alice, glides } = await play(t, { tickRate: 40, waves });
  await alice.startWave();
  await glides.next(({ model }) => model === 'imp/0');
  server.write(impFile, 'broken');
  server.send('fmm reload');
  await server.log.next(/The model imp is not loaded, so .* plain mobs\. Put imp\.bbmodel in/);
  await alice.bot.until(() => alice.bot.entities('zombie').length > 0 && modelsSeenBy(alice.bot).length === 0, 'mobs');
});

test('a wave entry whose model is not an id is refused with its line', async (t) => {
  const server = await startYard(t, { waves: ['wave=1:entityType=ZOMBIE:model=imp.bbmodel'] });
  assert.match(server.log.all.join('\n'), /yard\.yml.*'imp\.bbmodel' is not a model's id/);
});

test("--check names a wave's model that is missing", async (t) => {
  const server = await startYard(t, { waves: ['wave=1:entityType=ZOMBIE:model=imq'], files: modelsOn });
  await server.stop();
  assert.throws(() => server.runOnce('--check'),
    ({ stdout }) => stdout.includes('A wave of yard names the model imq, which is missing'));
});
