import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import test from 'node:test';

/** A module that was built on other headers would load, and then call the wrong function or read the wrong field. */
const pinned = { version: 3, fingerprint: '593280447cc8ea93' };
const FOLDERS = ['plugins/api', 'protocol/types', 'protocol/types/generated'];

const inCheckout = (path) => new URL(`../../../${path}`, import.meta.url);
const codeOf = (path) => readFileSync(inCheckout(path), 'utf8').replace(/\/\/.*|\s/g, '');
const headersIn = (folder) =>
  readdirSync(inCheckout(folder)).filter((name) => name.endsWith('.hpp')).sort().map((name) => `${folder}/${name}`);

test('the plugin API has a new version whenever the code of its headers has changed', () => {
  const code = FOLDERS.flatMap(headersIn).map(codeOf).join('');
  const version = Number(/api_version=(\d+)/.exec(code)[1]);
  const fingerprint = createHash('sha256').update(code).digest('hex').slice(0, 16);
  assert.deepEqual({ version, fingerprint }, pinned, `raise api_version in module.hpp; pin it with ${fingerprint}`);
});
