// Every link within the project, and every page that a comment names, must lead somewhere.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import test from 'node:test';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const read = (path) => readFileSync(path, 'utf8');

const filesIn = (folder) => readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
  if (['node_modules', 'target'].includes(entry.name)) return [];
  return entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)];
});

const pages = [join(root, 'README.md'), join(root, 'CHANGELOG.md'), ...filesIn(join(root, 'docs'))]
  .filter((path) => path.endsWith('.md'));
const withoutListings = (page) => read(page).replace(/^```.*?^```$/gms, '');
const anchorsOf = (page) => [...withoutListings(page).matchAll(/^#+ (.*)$/gm)]
  .map(([, heading]) => heading.toLowerCase().replace(/[^\p{L}\d _-]/gu, '').replaceAll(' ', '-'));

test('every link of the manual leads to a file, and to a heading that it has', () => {
  const links = pages.flatMap((page) => [...withoutListings(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
    .map(([text, path, anchor]) => ({ page, text, anchor, target: path ? join(dirname(page), path) : page })));
  assert(links.length > 50);
  const broken = links.filter(({ target, anchor }) =>
    !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)));
  assert.deepEqual(broken.map(({ page, text }) => `${relative(root, page)}: ${text}`), []);
});

test('every page that the code names exists', () => {
  const folders = 'cmake config docker eternaltd packaging plugins protocol scripts server tests tools'.split(' ');
  const missing = folders.flatMap((folder) => filesIn(join(root, folder))).flatMap((file) =>
    (read(file).match(/\bdocs\/[\w/-]+\.md/g) ?? []).filter((page) => !existsSync(join(root, page)))
      .map((page) => `${relative(root, file)}: ${page}`));
  assert.deepEqual(missing, []);
});
