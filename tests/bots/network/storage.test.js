// The storage's unit tests, which ctest runs on SQLite.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { dirname, join } from 'node:path';
import test from 'node:test';
import { promisify } from 'node:util';
import { binary } from '../support/index.js';
import { postgres } from '../support/postgres.js';

test('the unit tests of the storage hold on PostgreSQL', async () => {
  const database = await (await postgres()).createDatabase();
  const env = { ...process.env, RAMPART_TEST_DATABASE_URL: database.url };
  await promisify(execFile)(join(dirname(binary), 'test_server'), ['[database]'], { env })
    .catch(({ message, stdout }) => assert.fail(`${message}${stdout}`));
  assert.notDeepEqual(database.query('SELECT 1 FROM pg_namespace WHERE nspname LIKE \'test_%\''), []);
});
