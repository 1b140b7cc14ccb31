// What an operator does on the way from SQLite to PostgreSQL.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';

import { until } from './support/deadline.js';
import { gather, greet, raceOnce, startRace } from './support/player.js';
import { startPostgres } from './support/postgres.js';
import { freePort, runProgram, startServer, temporaryFolder } from './support/server.js';

test('one command moves the scores to PostgreSQL, and a backup brings them back', async (t) => {
  const small = await startServer(t);
  const [{ replay, id }] = await raceOnce(await greet(t, small, '빨강'), await greet(t, small, 'Blue'));
  const paths = ['/api/v1/leaderboards/runner', `/api/v1/replays/${replay}`, `/api/v1/players/${id}`];
  const contents = (server) => Promise.all(paths.map(async (path) => (await server.request(path)).body));
  const before = await contents(small);
  await small.stop();

  const postgres = await startPostgres(t);
  const admin = (...args) => runProgram(t, 'arcade-admin', '--database', postgres.url, ...args);
  const moved = await admin('move', '--data-dir', small.dataDir);
  assert.match(moved.stdout, /^postgresql:\/\/127.0.0.1:\d+\/postgres now has the 2 runs of /);
  assert.deepEqual(await contents(await startServer(t, { args: ['--database', postgres.url] })), before);
  assert.match((await admin('move', '--data-dir', small.dataDir)).stderr, /already has some/);
  assert.match((await admin('verify')).stdout, /All 2 runs/);

  const [file, dataDir] = [join(temporaryFolder(t), 'backup.sqlite3'), temporaryFolder(t)];
  assert.equal((await admin('backup', file)).status, 0);
  assert.equal((await runProgram(t, 'arcade-admin', '--data-dir', dataDir, 'restore', file)).status, 0);
  assert.deepEqual(await contents(await startServer(t, { dataDir })), before);
});

test('a restore outlasts a safety copy that takes longer than a transaction may be idle', async (t) => {
  const postgres = await startPostgres(t);
  const node = await startServer(t, { args: ['--database', postgres.url] });
  await raceOnce(await greet(t, node, 'Red'));
  await node.stop();
  // Whether the session would be ended, as the restore's own transaction sees it.
  postgres.sql(
    "CREATE FUNCTION check_idle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ASSERT current_setting('idle_in_transaction_session_timeout') = '0'; RETURN NULL; END $$",
    'CREATE TRIGGER check_idle BEFORE DELETE ON runs EXECUTE FUNCTION check_idle()',
  );
  const admin = (...args) => runProgram(t, 'arcade-admin', '--database', postgres.url, '--data-dir', temporaryFolder(t), ...args);
  const file = join(temporaryFolder(t), 'backup.sqlite3');
  await admin('backup', file);
  const { status, stderr } = await admin('restore', file);
  assert.equal(status, 0, stderr);
});

test('a drain spends its time on waiting for the database', async (t) => {
  const postgres = await startPostgres(t);
  const node = await startServer(t, { args: ['--database', postgres.url, '--drain-seconds', '600'] });
  const red = await greet(t, node, 'Red');
  await gather(red);
  await startRace(red);
  await postgres.stop();
  const exit = node.stop();
  await red.next('results');
  // Past the last wait for the store, by the server's own clock.
  const clockMs = async () => {
    red.send('ping', { time: 0 });
    return (await red.next('pong')).server_ms;
  };
  const endedAtMs = await clockMs();
  await until(async () => (await clockMs()) > endedAtMs + 6500, 'the clock');
  await postgres.start();
  await red.next('stored');
  assert.equal((await exit).status, 0);
});

test('a frozen database holds up neither a greeting nor the exit', async (t) => {
  const postgres = await startPostgres(t);
  const node = await startServer(t, { args: ['--database', postgres.url] });
  const backends = String(execFileSync('pgrep', ['-P', postgres.pid()])).trim().split('\n');
  const signal = (name) => backends.forEach((pid) => process.kill(pid, name));
  signal('SIGSTOP');
  try {
    assert.equal((await greet(t, node, 'Red', { token: 'a'.repeat(32) })).received[0].unsure, true);
    assert.equal((await node.stop()).status, 0);
  } finally {
    signal('SIGCONT');
  }
});

test('a node that cannot start says why in one line, without the password', async (t) => {
  const port = await freePort();
  const database = ['--database', `postgresql://arcade:hunter2@127.0.0.1:${port}/arcade`];
  for (const [flags, message] of [
    [database, `Cannot keep scores in postgresql://127.0.0.1:${port}/arcade: Connection refused.`],
    [['--node-url', 'http://localhost'], '--node-url requires --database.'],
    [[...database, '--node-url', 'node1'], '--node-url: must be an address such as'],
  ]) {
    const { status, stderr } = await runProgram(t, 'arcade-server', '--port', '0', ...flags);
    assert.notEqual(status, 0);
    assert.ok(stderr.includes(message) && !stderr.includes('hunter2'), stderr);
  }
});

test('a node URL is taken in any of its forms, and two nodes with the same one say so', async (t) => {
  const { url } = await startPostgres(t);
  for (const typed of [' WSS://Example.org/a/ws/\n', 'https://example.org/a/']) {
    const node = await startServer(t, { args: ['--database', url, '--node-url', typed] });
    assert.equal((await greet(t, node, 'Red')).received[0].node, 'wss://example.org/a/ws');
    if (typed.startsWith('https')) await node.logs(/Another node also has the address https:\/\/example.org\/a\./);
  }
});
