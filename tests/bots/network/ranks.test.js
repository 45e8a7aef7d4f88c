// PostgreSQL has triggers of its own for the ranges that make a rank a short sum.
import assert from 'node:assert/strict';
import test from 'node:test';
import { startNetwork } from '../support/network.js';

const wrongRanges = `SELECT id FROM (
    SELECT *, lead(score) OVER list AS next_score, lead(sequence) OVER list AS next_sequence FROM score_ranges
    WINDOW list AS (ORDER BY score, sequence)) r
  WHERE size > 2048 OR size != (SELECT count(*) FROM scores s WHERE hidden = 0
    AND (s.score, s.sequence) >= (r.score, r.sequence)
    AND (next_score IS NULL OR (s.score, s.sequence) < (next_score, next_sequence)))`;

test('ranges split and join, and count right, whatever changes the scores', async (t) => {
  const { database, servers: [one] } = await startNetwork(t, ['one']);
  const ranges = (change) => {
    database.query(change);
    assert.deepEqual(database.query(wrongRanges), [], change);
    return database.query('SELECT id FROM score_ranges').length;
  };
  const many = ranges(`INSERT INTO scores (plugin, board, uuid, name, score)
    SELECT 'Vault', 'points', md5(n::text)::uuid, 'P' || n, n * 7919 % 101 - 50 FROM generate_series(1, 3300) n`);
  assert(many >= 2);
  ranges('UPDATE scores SET hidden = 1 WHERE sequence % 30 = 0');
  ranges('UPDATE scores SET score = -score WHERE sequence % 20 = 0');

  const ann = await one.join('Ann');
  const [[ahead]] = database.query('SELECT count(*) FROM scores WHERE hidden = 0 AND score >= 1');
  assert.equal(String(await ann.ask('vault score', /points/)), `points 1 at ${Number(ahead) + 1}`);
  assert(ranges('DELETE FROM scores WHERE score > -10') < many);
});
