// The replays in tests/replays were recorded under released rules, and are never recorded again.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { fileURLToPath } from 'node:url';

import { programPath, startServer } from './support/server.js';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const pinned = JSON.parse(readFileSync(inRepository('tests/replays/digests.json'), 'utf8'));
const replayOf = (name) => JSON.parse(readFileSync(inRepository(`tests/replays/${name}`), 'utf8'));

const OTHER_BUILDS = {
  Clang: [inRepository('build/clang/bin/arcade-trace')],
  WebAssembly: [
    process.execPath,
    '--no-experimental-fetch',
    inRepository('build/web/bin/arcade-trace.js'),
  ],
};

function trace([program, ...args], name) {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 24 };
  return execFileSync(program, [...args, inRepository(`tests/replays/${name}`)], options);
}

for (const [name, digest] of Object.entries(pinned)) {
  test(`${name} has its pinned state on every tick under GCC, Clang and WebAssembly`, () => {
    const reference = trace([programPath('arcade-trace')], name);
    const hashes = reference.trimEnd().split('\n');
    assert.equal(hashes.length, replayOf(name).ticks);
    assert.equal(createHash('sha256').update(reference).digest('hex'), digest);
    for (const [build, command] of Object.entries(OTHER_BUILDS)) {
      const theirs = trace(command, name).split('\n');
      const index = hashes.findIndex((hash, at) => hash !== theirs[at]);
      assert.equal(index, -1, `${build} differs on tick ${index + 1}`);
    }
  });
}

test('every game and mode has a pinned replay', async (t) => {
  const { games } = (await (await startServer(t)).request('/api/v1/games')).body;
  const recorded = Object.keys(pinned).map(replayOf);
  for (const { id, modes, rules, rally } of games) {
    for (const mode of modes) {
      const newest = ['rally', 'battle'].includes(mode) ? rally.rules : rules;
      const matches = (it) => it.game === id && it.mode === mode && it.rules === newest;
      assert.ok(recorded.some(matches), `${id} ${mode}`);
    }
  }
});
