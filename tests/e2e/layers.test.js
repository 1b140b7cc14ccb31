// Imports point inward.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const under = (parent, names) => names.split(' ').map((name) => join(parent, name));

/** In each chain, a folder may include those before it. An unlisted subfolder counts as its parent. */
const CHAINS = [
  under('common', 'sim text games courses protocol build_off tour wording'),
  ['common/protocol', 'common/posix', 'common/cli'],
  ['common/tour', 'server/records', ...under('server/room', 'base people race cup feed build_off state saving .'), 'server/lobby'],
  ['server/records', ...under('server/store', 'base sql scores rooms waiting .'), 'server/admin'],
  ['common/posix', 'server/store/base'],
  ['common/cli', 'server/admin'],
  ['server/lobby', ...under('server', 'cluster api net .')],
  ['server/store', 'server/cluster'],
  ['common/wording', 'server/api'],
  ['common/cli', 'server'],
  ['common/wording', 'client/core', ...under('client/view', 'draw audio ui games state parts hud/battle hud/rally hud')],
  ['client/view/hud', ...under('client/view/screens', 'sheets coach runs tour panels home room build_off cup'), 'client/view', 'client/platform'],
  ['client/view', ...under('client/editor', 'draft art files tries screens'), 'client/platform'],
  ['client/view', ...under('client/tv', 'parts race screens couch .'), 'client/platform'],
  ['client/core', ...under('client', 'net platform')],
  ['common/cli', 'client/net', 'client/bot'],
  ['client/net', 'client/replay'],
];
const LAYERS = new Set(CHAINS.flat());

const layerOf = (path) => (LAYERS.has(path) || path === '.' ? path : layerOf(dirname(path)));

function mayInclude(layer, other) {
  const justBelow = CHAINS.flatMap((chain) => chain[chain.indexOf(layer) - 1] ?? []);
  return layer === other || justBelow.some((below) => mayInclude(below, other));
}

test('no folder includes one above it', () => {
  const files = ['common', 'server', 'client'].flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((name) => join(top, name)));
  const includes = files
    .filter((file) => /\.[ch]pp$/.test(file))
    .flatMap((file) => [...readFileSync(join(ROOT, file), 'utf8').matchAll(/^#include "(.*)"/gm)].map(([, header]) => [file, header]));
  assert.ok(includes.length > 500);
  assert.deepEqual(includes.filter(([file, header]) => !mayInclude(layerOf(file), layerOf(header))), []);
  assert.ok(!mayInclude('server/store', 'server/room/base') && !mayInclude('client/view/ui', 'client/view/state'));
});
