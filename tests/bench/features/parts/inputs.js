// Files of any size, as an operator's would be.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { SavedWorld } from '../../../bots/anvil/saved-world.js';
import { MODELS, towers } from '../../../bots/packs/helpers.js';
import { offlineUuid } from '../../../bots/support/index.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Fields of 17 by 11 cells, each with its rock elsewhere, and each with a file of 20 waves. */
export const levelFiles = (count) => Object.fromEntries(many(count, (index) => {
  const cell = (row, column) => (row === 1 + index % 10 && column === index % 17 ? '#' : '.');
  const layout = [`S${'.'.repeat(15)}E`, ...many(10, (row) => many(17, (column) => cell(row + 1, column)).join(''))];
  const waveEntities = many(20, (wave) => `wave=${wave + 1}:entityType=ZOMBIE`);
  const file = `field${index}.yml`;
  return [
    [`levels/${file}`, JSON.stringify({ levelName: `Field ${index}`, wavesConfigFile: file, layout })],
    [`waves/${file}`, JSON.stringify({ waveEntities })]];
}).flat());

export function listFiles(count) {
  const player = (name) => ({ uuid: offlineUuid(name), name });
  const ban = { created: '2026-01-31 18:00:00 +0100', source: 'Server', expires: 'forever', reason: 'Griefing' };
  return {
    'banned-players.json': many(count, (index) => ({ ...player(`Griefer_${index}`), ...ban })),
    'banned-ips.json': many(count, (index) => ({ ip: `2001:db8::${(index + 1).toString(16)}`, ...ban })),
    'whitelist.json': many(count, (index) => player(`Member_${index}`)),
  };
}

export function modelFiles(count) {
  const models = Object.values(towers);
  const file = (index) => [`${MODELS}/models/m${index}.bbmodel`, models[index % models.length]];
  return Object.fromEntries(many(count, file));
}

/** Rolling ground, `side` blocks each way, where EternalTD looks for a hub. */
export function hubFiles(side) {
  const world = new SavedWorld();
  for (let x = -side / 2; x < side / 2; x++) {
    for (let z = -side / 2; z < side / 2; z++) {
      const y = 64 + Math.round(6 * Math.sin(x / 9) * Math.sin(z / 13));
      world.fill({ x, y: 48, z }, { x, y, z }, 'stone').set({ x, y, z }, (x * z) % 37 === 1 ? 'glowstone' : 'dirt');
    }
  }
  return world.files('etd_spawn');
}

/** Copies the one player in a stopped server's database, and gives each copy a score on `meadow`. */
export function storePlayers(server, count) {
  const script = `
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
    INSERT INTO players SELECT printf('%08x-0000-4000-8000-000000000000', n * 2654435761 % 4294967296), 'Past' || n,
      game_mode, belongings, saved_at FROM numbers, (SELECT * FROM players LIMIT 1);
    INSERT INTO scores (plugin, board, uuid, name, score)
      SELECT 'EternalTD', 'meadow', uuid, name, 1 + rowid % 60 FROM players;`;
  execFileSync('python3', ['-c', 'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])',
    join(server.dir, 'rampart.db'), script]);
}
