// A match far larger than a bot could build: a save of format version 2, put into the database, and its level.
import { SavedWorld } from '../anvil/saved-world.js';
import { offlineUuid, startServer } from '../support/index.js';
import { query, quoted } from '../support/stored.js';
import { centreOf, towers as towerTable, yardFiles } from './match.js';

export const largeMatchId = '00000000000000aa';

const range = (count) => Array.from({ length: count }, (_, index) => index);
const list = (items) => [items.length, items];
const text = (word) => [word.length, word];

/** Towers fill the field from its southern row, over which a match begins. Enemies walk along row 0. */
export const cellOfTower = (index, { columns, rows }) => [index % columns, rows - 1 - Math.floor(index / columns)];

/** The level `yard`, in a saved world whose cells lie where those of a layout do. */
function levelFiles({ columns, rows }, yard) {
  const location = (cell) => `field,${Object.values(centreOf(cell))},0,0`;
  const level = {
    layout: undefined,
    worldName: 'field',
    startLocation: [location([0, 0])],
    endLocation: [location([columns - 1, 0])],
    levelLocations: range(columns * rows).map((index) => location(cellOfTower(index, { columns, rows }))),
  };
  const world = new SavedWorld().fill({ x: 0, y: 64, z: 0 }, { x: 3 * columns - 1, y: 64, z: 3 * rows - 1 }, 'stone');
  return { ...yardFiles({ ...yard, level }), ...world.files('plugins/EternalTD/worlds/field') };
}

/** FNV-1a, 64 bits. */
function checksum(body) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(body)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash;
}

function towerWords(kinds, field) {
  const tower = (kind, index) => {
    const { cost } = towerTable[kind];
    return [1, Object.keys(towerTable).indexOf(kind), 0, cellOfTower(index, field), 1, cost, cost, 0, index, 0, 0];
  };
  const reloads = kinds.flatMap((kind, index) => (kind === 'basic' ? [[index, 0]] : []));
  return [list(kinds.map(tower)), list(kinds.map(() => [0, 0])), [0, 0], list(reloads), 0, kinds.length, 0];
}

/** Enemies that nothing can kill creep along the first half of row 0. Each of `burns` is one hit's napalm. */
function enemyWords(enemies, burns, { columns }) {
  const [health, stride] = [1e12, 0.001];
  const squads = enemies > 0 ? [[enemies, 1, health, 0, 3, 10, stride, 1.74, 0, 0, 0]] : [];
  const enemy = (index) => [health, 0, [1 + (index % (columns >> 1)), 0], 1, stride, 0, [1, 0], 0, 0, 0, 1];
  const burn = (index) => [1060, 1, 0, index % enemies, 0, 0, 3];
  return [list(squads), list(range(enemies).map(enemy)), 0, 0, 0, 0, 0, list(range(burns).map(burn)), 0];
}

function saveText({ player, towers, kindOf, field, enemies, burns, gold }) {
  const hex = offlineUuid(player).replaceAll('-', '');
  const member = [BigInt(`0x${hex.slice(0, 16)}`), BigInt(`0x${hex.slice(16)}`), text(player)];
  const fighting = Number(enemies > 0);
  const words = [
    text('yard'), list([member]), 0, 0,
    [1000, fighting, 20, fighting, 0, 0, 0, 1, 1],
    [list([[gold, 1]]), 0, 0],
    towerWords(range(towers).map(kindOf), field),
    enemyWords(enemies, burns, field),
    0,
  ];
  const body = `${words.flat(Infinity).join(' ')} `;
  return `EternalTD save 2 ${checksum(body)} ${body}`;
}

function store(server, values) {
  const rows = Object.entries(values)
    .map(([key, value]) => `('EternalTD', ${quoted(key)}, bytes_of(${quoted(value)}))`);
  query(server, `INSERT INTO plugin_data VALUES ${rows.join()}`);
}

/**
 * Starts a server on which `player` can `/etd resume` a ranked match on `yard`. With `enemies`, it is in wave 1.
 * `kindOf(index)` names each tower's kind, `yard` is for `yardFiles`, and the other options are `startServer`'s.
 */
export async function startWithLargeMatch(t, {
  towers, field = { columns: 128, rows: 128 }, kindOf = () => 'basic', enemies = 0, burns = 0, gold = 1e9,
  player = 'Alice', yard, files, ...options
}) {
  const server = await startServer(t, { ...options, files: { ...levelFiles(field, yard), ...files } });
  await server.stop();
  store(server, {
    [`match/${largeMatchId}`]: saveText({ player, towers, kindOf, field, enemies, burns, gold }),
    [`player/${offlineUuid(player)}`]: ` ${largeMatchId}`,
  });
  return server.start();
}
