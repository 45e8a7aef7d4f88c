import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'node:test';
import { binary } from '../support/index.js';

const skip = process.env.RAMPART_SANITIZED && 'a sanitized build is no release';
const output = (tool, ...args) => execFileSync(tool, args, { encoding: 'utf8', maxBuffer: 1 << 28 });
const headersOf = (file) => output('readelf', '--wide', '--program-headers', '--dynamic', '--dyn-syms', file);

test('the server and its plugins have stack canaries, full RELRO and no executable stack', { skip }, () => {
  const plugins = join(dirname(binary), '../lib/rampart/plugins');
  for (const file of [binary, ...readdirSync(plugins).map((name) => join(plugins, name))]) {
    const headers = headersOf(file);
    for (const mark of [/__stack_chk_fail/, /GNU_RELRO/, /BIND_NOW/, /GNU_STACK.* RW /]) {
      assert(mark.test(headers), `${file} lacks ${mark}`);
    }
  }
});

test('the server is position independent and calls the fortified C library', { skip }, () => {
  const headers = headersOf(binary);
  assert(/Flags:.* PIE/.test(headers), 'it is not a PIE');
  assert(/ __\w+_chk@/.test(headers), 'it calls no checked function');
});

// The linker drops the CET note where the C library's start files lack it, so only the code tells.
test('the server has CET landing pads and probes large stack frames', { skip: skip || process.arch !== 'x64' }, () => {
  const count = (pattern) =>
    Number(output('sh', '-c', 'objdump -d --no-show-raw-insn "$0" | grep -cE "$1" || true', binary, pattern));
  assert(count('endbr64') > 1000, 'few functions begin with endbr64');
  assert(count('orq +\\$0x0,\\(%rsp\\)') > 0, 'no function touches each page of its frame');
});
