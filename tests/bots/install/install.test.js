import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import test from 'node:test';
import { playYard } from '../eternaltd/match.js';
import { binary } from '../support/index.js';

const build = resolve(binary, '../..');

test('an installed server hosts a match with nothing from the checkout', async (t) => {
  const prefix = mkdtempSync(join(tmpdir(), 'rampart-prefix-'));
  t.after(() => rmSync(prefix, { recursive: true }));
  execFileSync('cmake', ['--install', build, '--prefix', prefix]);
  assert(existsSync(join(prefix, 'lib/systemd/system/rampart.service')));

  const { server, alice, bot } = await playYard(t, {
    waves: ['wave=1:entityType=ZOMBIE'],
    config: { speed: 20 },
    server: { program: join(prefix, 'bin/rampart') },
  });
  await alice.playWave();
  await bot.titles.next('Victory!');

  const mapped = readFileSync(`/proc/${server.pid}/maps`, 'utf8');
  assert(mapped.includes(join(prefix, 'lib/rampart/plugins/eternaltd.so')));
  assert(!mapped.includes(build));
});
