import assert from 'node:assert/strict';
import { chmodSync, copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { within } from './support/deadline.js';
import { launch, programPath, startServer, temporaryFolder } from './support/server.js';

const NOBODY = 65534;

async function assertRefusal(t, args, sentence, options = {}) {
  const { path = programPath('arcade-server'), ...launchOptions } = options;
  const { ended } = launch(t, path, args, { cwd: temporaryFolder(t), ...launchOptions });
  const { status, signal, stdout, stderr } = await within(ended, 'the server to give up');
  assert.equal(signal, null);
  assert.notEqual(status, 0);
  assert.equal(stdout, '');
  assert.match(stderr, /^[^\n]+\.\n$/);
  assert.match(stderr, sentence);
}

const inFolder = (dataDir) => ['--port', '0', '--data-dir', dataDir];

test('a busy port gets one sentence', async (t) => {
  const { port } = await startServer(t);
  const sentence = new RegExp(`port ${port}: another program is using it`);
  await assertRefusal(t, ['--port', String(port)], sentence);
});

test('a read-only data folder gets one sentence', async (t) => {
  const folder = temporaryFolder(t);
  const dataDir = join(folder, 'scores');
  mkdirSync(dataDir, 0o555);
  // Root may write anywhere, so then the server runs as nobody, from a copy that nobody can reach.
  const path = join(folder, 'arcade-server');
  copyFileSync(programPath('arcade-server'), path);
  chmodSync(folder, 0o755);
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const sentence = /^Cannot keep scores in .*scores: Permission denied\.$/m;
  await assertRefusal(t, inFolder(dataDir), sentence, { path, cwd: folder, ...user });
});

test('a data folder that is a file, has no name or is damaged gets one sentence', async (t) => {
  const folder = temporaryFolder(t);
  const file = join(folder, 'arcade.sqlite3');
  writeFileSync(file, 'These words are not a database. '.repeat(100));

  await assertRefusal(t, inFolder(file), /^Cannot keep scores in .*: Not a directory\.$/m);
  await assertRefusal(t, inFolder(''), /^Cannot keep scores in a folder with no name\.$/m);
  await assertRefusal(t, inFolder(folder), /^Cannot keep scores in [^:]*: file is not a database/);
});

test('a bad value gets one sentence, from a flag or from a variable', async (t) => {
  await assertRefusal(t, ['--port', '70000'], /--port.*70000/);
  await assertRefusal(t, [], /--port.*eighty/, { env: { ARCADE_PORT: 'eighty' } });
  await assertRefusal(t, ['--port', '0'], /--drain-seconds.*-1/, {
    env: { ARCADE_DRAIN_SECONDS: '-1' },
  });
});

test('a proxy that is no address gets one sentence', async (t) => {
  await assertRefusal(t, ['--port', '0', '--trusted-proxy', '10.0.0.0/33'], /not "10.0.0.0\/33"/);
});

test('variables work as flags, and a flag wins', async (t) => {
  const dataDir = join(temporaryFolder(t), 'made', 'for you');
  const env = { ARCADE_HOST: 'localhost', ARCADE_PORT: '0', ARCADE_DATA_DIR: dataDir };
  const server = await startServer(t, { port: null, dataDir: null, env });
  assert.notEqual(server.port, 8080);
  assert.ok(existsSync(join(dataDir, 'arcade.sqlite3')));

  const other = await startServer(t, { port: 0, env: { ARCADE_PORT: String(server.port) } });
  assert.equal((await other.request('/healthz')).status, 200);
});
