import assert from 'node:assert/strict';
import { accepts, container, refuses, single } from './stream.js';

const map = (s, fields) => s.send('map', { itemDamage: 1, scale: 0, locked: false, columns: 0, ...fields });
const patch = (x, y, columns, rows, data = Buffer.alloc(columns * rows, 5)) => ({ x, y, columns, rows, data });
const icon = (type, direction = 0) => ({ icons: [{ type, x: 0, z: 0, direction }] });

refuses('pixels beyond the edge of a map', 'map', (s) => map(s, patch(127, 0, 2, 1)));
refuses('too few colours for their rectangle', 'map', (s) => map(s, patch(0, 0, 2, 2, Buffer.alloc(3))));
refuses('a colour that maps lack', 'map', (s) => map(s, patch(0, 0, 1, 1, Buffer.of(248))));
refuses('a marker of an unknown type', 'id-range', (s) => map(s, icon(35)));
refuses('a marker with a 17th direction', 'map', (s) => map(s, icon(0, 16)));

accepts('a spawn in another level, at which a compass spins', (s) => {
  const location = { x: 1, y: 2, z: 3 };
  s.send('spawn_position', { globalPos: { dimensionName: 'test:hub', location }, yaw: 0, pitch: 0 });
  assert.deepEqual(s.model.maps.compass, location);
  s.send('respawn');
  assert.equal(s.model.maps.compass, null);
});

function biomes(s, sections, position = { x: 0, z: 0 }) {
  s.chunk();
  s.send('chunk_biomes', { biomes: [{ position, data: Buffer.concat(sections) }] });
}
const uniform = (count, id = 0) => Array(count).fill(single(id));

refuses('biomes for 23 sections', 'sections', (s) => biomes(s, uniform(23)));
refuses('biomes for 25 sections', 'sections', (s) => biomes(s, uniform(25)));
refuses('new biomes that were not listed', 'id-range', (s) => biomes(s, uniform(24, 66)));
refuses('biomes for a chunk that is not held', 'chunk-biomes', (s) => biomes(s, uniform(24), { x: 40, z: 0 }));

accepts('new biomes, and finds each where it was put', (s) => {
  const ids = ['plains', 'desert'].map((name) => s.idOf('worldgen/biome', name));
  biomes(s, [container(64, 1, ids, [...Array(16 + 2 * 4 + 3).fill(0), 1]), ...uniform(23)]);
  const biomeAt = (x, y, z) => s.model.level.biomeAt({ x, y, z });
  assert.deepEqual([biomeAt(12, -60, 8), biomeAt(8, -60, 12), biomeAt(12, -64, 8)], ['desert', 'plains', 'plains']);
});
