import assert from 'node:assert/strict';
import { chownSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { connect, gather, greet, raceOnce } from './support/player.js';
import { runProgram, startServer, temporaryFolder } from './support/server.js';
import { databaseIn, sql } from './support/sqlite.js';

test('an operator moderates, backs up, restores and verifies while the server runs', async (t) => {
  const server = await startServer(t);
  const admin = async (...args) => {
    const ended = await runProgram(t, 'arcade-admin', '--data-dir', server.dataDir, ...args);
    assert.equal(ended.status, 0, ended.stderr);
    return ended;
  };
  const names = async () => {
    const { entries } = (await server.request('/api/v1/leaderboards/runner')).body;
    return entries.map(({ name }) => name).sort();
  };
  const [kind, rude] = [await greet(t, server, 'Kind'), await greet(t, server, 'Rude')];
  const standings = await raceOnce(kind, rude);
  const backup = join(temporaryFolder(t), 'scores.sqlite3');
  await admin('backup', backup);

  assert.equal((await admin('find', 'rude')).stdout, `${rude.id}  Rude\n`);
  await admin('reset-name', rude.id.toUpperCase());
  const plain = (await rude.next('renamed')).name;
  assert.deepEqual(await names(), ['Kind', plain]);

  await admin('ban', rude.id);
  assert.equal((await rude.next('error')).code, 'banned');
  await rude.closed();
  const again = await connect(t, server);
  again.send('hello', { name: 'Rude', token: rude.token });
  assert.equal((await again.next('error')).code, 'banned');
  assert.deepEqual(await names(), ['Kind']);
  await admin('unban', rude.id);
  assert.deepEqual(await names(), ['Kind', plain]);

  await admin('remove-run', standings.find(({ id }) => id === kind.id).replay);
  await kind.next('leaderboard', ({ entries }) => entries.map(({ name }) => name).join() === plain);

  await admin('restore', backup);
  assert.deepEqual(await names(), ['Kind', 'Rude']);
  assert.equal((await greet(t, server, 'Rude', { token: rude.token })).id, rude.id);
  const verified = await admin('verify');
  assert.match(verified.stderr, /2 of 2 \(100%\)/);
  assert.match(verified.stdout, /All 2 runs/);
});

test('a mistyped folder or id is named, and no database is made', async (t) => {
  const empty = temporaryFolder(t);
  for (const attempt of [1, 2]) {
    const { status, stderr } = await runProgram(t, 'arcade-admin', '--data-dir', empty, 'verify');
    assert.equal(status, 1);
    assert.match(stderr, /There are no scores in/, `attempt ${attempt}`);
  }
  const { dataDir } = await startServer(t);
  const { stderr } = await runProgram(t, 'arcade-admin', '--data-dir', dataDir, 'ban', 'Rude');
  assert.match(stderr, /not an id/);
});

test('an operator sees who is online, and can rename someone who has no run yet', async (t) => {
  const server = await startServer(t);
  const admin = (...args) => runProgram(t, 'arcade-admin', '--data-dir', server.dataDir, ...args);
  assert.equal((await admin('rooms')).stderr, 'Nobody is online.\n');
  const [host, rude, idle] = [await greet(t, server, 'Émile'), await greet(t, server, 'Rude'), await greet(t, server, 'Idle')];
  const code = await gather(host, rude);
  assert.deepEqual((await admin('rooms')).stdout.split('\n'), [
    `${code}  runner survival, lobby, private`,
    `  ${rude.id}  Rude  (player)`,
    `  ${host.id}  Émile  (host)`,
    'In no room',
    `  ${idle.id}  Idle  (in the menus)`,
    '',
  ]);
  await admin('reset-name', rude.id);
  assert.notEqual((await rude.next('renamed')).name, 'Rude');

  await server.stop();
  assert.match((await admin('rooms')).stderr, /No server answered/);
  assert.equal(sql(databaseIn(server.dataDir), 'SELECT count(*) FROM roll_calls'), '0');
});

test("what root's commands leave in a service's folder belongs to the service", { skip: process.getuid() !== 0 && 'It needs root.' }, async (t) => {
  const server = await startServer(t);
  await raceOnce(await greet(t, server, 'Red'));
  await server.stop();
  const [{ dataDir }, service] = [server, 65534];
  const paths = () => ['', ...readdirSync(dataDir, { recursive: true })].map((name) => join(dataDir, name));
  for (const path of paths()) chownSync(path, service, service);

  // Only root may enter the folder of this backup.
  const backup = join(temporaryFolder(t), 'scores.sqlite3');
  for (const words of [['backup', backup], ['restore', backup], ['find', 'Red']]) {
    const { status, stderr } = await runProgram(t, 'arcade-admin', '--data-dir', dataDir, ...words);
    assert.equal(status, 0, stderr);
  }
  assert.ok(paths().some((path) => path.includes('before-restore')));
  assert.deepEqual(paths().filter((path) => statSync(path).uid !== service), []);
});
