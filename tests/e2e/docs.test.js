import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const matchesIn = (file, pattern) => [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, found]) => found);
const anchorsOf = (file) => matchesIn(file, /^#+ (.*)/gm).map((heading) => heading.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-'));

test('every link in the docs leads somewhere', () => {
  const pages = ['README.md', 'CHANGELOG.md', ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => join('docs', name))];
  const links = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) => matchesIn(join(ROOT, page), /\]\(([^):]+)\)/g).map((link) => [page, link]));
  const isBroken = ([page, link]) => {
    const [path, anchor] = link.split('#');
    const target = path ? resolve(ROOT, dirname(page), path) : join(ROOT, page);
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  };
  assert.ok(links.length > 100);
  assert.deepEqual(links.filter(isBroken), []);
});
