// Checks every language file of the repository against its English twin.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import test from 'node:test';
import { fileURLToPath } from 'node:url';

const config = fileURLToPath(new URL('../../../config', import.meta.url));

const placeholdersOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join(' ');

/** Takes `{ path: content }` of one plugin's `lang/`, whose files share one set of keys. */
function faultsOf(files) {
  const faults = [];
  const languages = new Map([['en', new Map()], ['pt', new Map()]]);
  for (const [path, content] of Object.entries(files)) {
    const language = basename(path, '.yml');
    if (!languages.has(language)) languages.set(language, new Map());
    const phrases = languages.get(language);
    // Line by line, as a YAML parser would let a repeated key replace the first.
    for (const line of content.split('\n').filter((each) => !/^\s*(#|$)/.test(each))) {
      const [, key, text] = /^([\w.-]+): +"(.*)"$/.exec(line) ?? [];
      if (!key) faults.push(`${path}: not a key and a quoted text: ${line}`);
      else if (phrases.has(key)) faults.push(`${path}: ${key} is also in ${phrases.get(key).path}`);
      else phrases.set(key, { path, text });
    }
  }
  const english = languages.get('en');
  for (const [language, phrases] of languages) {
    for (const [key, { path }] of english) {
      if (!phrases.has(key)) faults.push(`${join(dirname(path), language)}.yml: ${key} is missing`);
    }
    for (const [key, { path, text }] of phrases) {
      const wanted = english.has(key) ? placeholdersOf(english.get(key).text) : null;
      if (wanted === null) faults.push(`${path}: ${key} is not in English`);
      else if (placeholdersOf(text) !== wanted) faults.push(`${path}: ${key} must have the placeholders ${wanted}`);
    }
  }
  return faults;
}

test('every language has every key once, with the placeholders of the English', async (t) => {
  const paths = readdirSync(config, { recursive: true }).filter((path) => /^[^/]+\/lang\/.*\.yml$/.test(path));
  const plugins = new Set(paths.map((path) => path.split('/')[0]));
  assert.ok(plugins.has('server') && plugins.has('eternaltd'));
  for (const plugin of plugins) {
    await t.test(plugin, () => {
      const own = paths.filter((path) => path.startsWith(`${plugin}/`));
      const files = own.map((path) => [path, readFileSync(join(config, path), 'utf8')]);
      assert.deepEqual(faultsOf(Object.fromEntries(files)), []);
    });
  }
});

test('the check finds each kind of fault', () => {
  const files = {
    'en.yml': 'a: "{x}"\nb: "B"\nc: "C"',
    'pt.yml': 'a: "{y}"\nc: "C"\nc: "C"\nd: "D"\ne: E',
    'topic/en.yml': 'c: "C"',
  };
  assert.deepEqual(faultsOf(files), [
    'pt.yml: c is also in pt.yml',
    'pt.yml: not a key and a quoted text: e: E',
    'topic/en.yml: c is also in en.yml',
    'pt.yml: b is missing',
    'pt.yml: a must have the placeholders {x}',
    'pt.yml: d is not in English',
  ]);
});
