// tests/flashes is too slow under the sanitizers, so it runs here, from the optimised build.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { launch, programPath } from './support/server.js';

test('no game flashes more than three times a second, and a strobe would be found', { timeout: 180_000 }, async (t) => {
  const { status, stdout } = await launch(t, programPath('arcade-flashes-test'), ['--gtest_brief=1']).ended;
  assert.equal(status, 0, stdout);
  assert.match(stdout, /PASSED.* [1-9]\d+ tests/);
});
