// The committed tables hold only what a release changes: a list is written as names, and as [start, count] runs
// copied from the same list of the release before. The first release builds on minecraft-data.
import minecraftData from 'minecraft-data';

export const base = minecraftData('26.1');

export const RELEASES = { 775: ['26.1', '26.1.1', '26.1.2'], 776: ['26.2'], 777: ['26.3'] };

/** `name property=a|b ...`, in the order that numbers the states: the last property changes fastest. */
export const blockRow = (name, properties) =>
  [name, ...properties.map(([key, values]) => `${key}=${values.join('|')}`)].join(' ');

const names = (entries) => entries.map(({ name }) => name);

function basePackets() {
  return ['configuration', 'play'].flatMap((state) => ['toClient', 'toServer'].map((direction) => [
    `packets/${state}/${direction}`,
    Object.values(base.protocol[state][direction].types.packet[1][0].type[1].mappings),
  ]));
}

export const baseLists = () => ({
  ...Object.fromEntries(basePackets()),
  blocks: base.blocksArray.map(({ name, states }) =>
    blockRow(name, states.map((state) => [state.name, state.values ?? ['true', 'false']]))),
  item: names(base.itemsArray),
  entity_type: names(base.entitiesArray),
  particle_type: names(base.particlesArray),
  sound_event: names(base.soundsArray),
  data_component_type: Object.values(base.protocol.types.SlotComponentType[1].mappings),
});

export const expandRuns = (runs, before) =>
  runs.flatMap((run) => (Array.isArray(run) ? before.slice(run[0], run[0] + run[1]) : run));

export function findRuns(list, before = []) {
  const runs = [];
  for (let index = 0; index < list.length;) {
    const start = before.indexOf(list[index]);
    let count = 1;
    while (start >= 0 && index + count < list.length && before[start + count] === list[index + count]) count++;
    runs.push(start < 0 ? list[index] : [start, count]);
    index += count;
  }
  return runs;
}
