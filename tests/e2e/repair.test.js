// A server and its operator, on a database that is locked, full or damaged.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { until } from './support/deadline.js';
import { greet, raceOnce } from './support/player.js';
import { launch, programPath, runProgram, startServer, temporaryFolder, untilMatch } from './support/server.js';
import { damage, databaseIn, holdWriteLock, sql } from './support/sqlite.js';

const RELEASED = fileURLToPath(new URL('../release/ea11c78/arcade.sqlite3', import.meta.url));
const OWN_MOUNTS = ['--map-root-user', '--mount'];

const readiness = async (server) => (await server.request('/readyz')).status;
const untilReady = (server) => until(async () => (await readiness(server)) === 200, 'the server to be ready');
const runsIn = (file) => Number(sql(file, 'SELECT count(*) FROM runs'));

async function admin(t, dataDir, ...args) {
  const { status, stdout, stderr } = await runProgram(t, 'arcade-admin', '--data-dir', dataDir, ...args);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** The folder of a stopped server, with a run each by Kind and by Rude, and a backup of it. */
async function usedFolder(t) {
  const server = await startServer(t, { args: ['--keep-backups', '0'] });
  const [kind, rude] = [await greet(t, server, 'Kind'), await greet(t, server, 'Rude')];
  await raceOnce(kind, rude);
  await server.stop();
  const backup = join(temporaryFolder(t), 'backup.sqlite3');
  await admin(t, server.dataDir, 'backup', backup);
  return { dataDir: server.dataDir, backup, kind, rude };
}

function releasedFolder(t) {
  const dataDir = temporaryFolder(t);
  copyFileSync(RELEASED, databaseIn(dataDir));
  return dataDir;
}

/** A real file system with no free block, which only the commands that follow `prefix` can see. */
async function fullDisk(t, database) {
  const folder = temporaryFolder(t);
  const script = 'mount -t tmpfs -o size=4m disk "$1"; cp "$2" "$1/arcade.sqlite3"; cat /dev/zero >"$1/filler"; cat';
  const { child, output } = launch(t, 'unshare', [...OWN_MOUNTS, 'sh', '-c', script, 'sh', folder, database], { stdio: 'pipe' });
  await untilMatch(child.stderr, () => output.stderr, /No space left/, 'the disk to fill');
  const prefix = ['nsenter', `--target=${child.pid}`, '--user', '--mount', '--preserve-credentials'];
  return { folder, prefix, run: (...command) => execFileSync(prefix[0], [...prefix.slice(1), ...command]) };
}

/** The server is unready, but serves a ranked race, whose run is stored once the fault ends. */
async function assertRidesOut(t, server, endFault) {
  assert.equal(await readiness(server), 503);
  const racer = await greet(t, server, 'Racer');
  await raceOnce(racer);
  assert.equal(racer.received.find(({ type }) => type === 'start').ranked, true);
  assert.equal(await readiness(server), 503);
  endFault();
  const { replay } = await racer.next('stored');
  assert.equal((await server.request(`/api/v1/replays/${replay}`)).status, 200);
  await untilReady(server);
}

describe('a database', { concurrency: true }, () => {
  for (const [age, folderOf] of [['current', async (t) => (await usedFolder(t)).dataDir], ['released', releasedFolder]]) {
    test(`that is locked can be backed up and served, in the ${age} schema`, async (t) => {
      const dataDir = await folderOf(t);
      const release = await holdWriteLock(t, dataDir);
      const backup = join(temporaryFolder(t), 'backup.sqlite3');
      await admin(t, dataDir, 'backup', backup);
      assert.equal(runsIn(backup), runsIn(databaseIn(dataDir)));
      await assertRidesOut(t, await startServer(t, { dataDir }), release);
    });

    const skip = spawnSync('unshare', [...OWN_MOUNTS, 'true']).status !== 0 && 'this user may not mount a file system';
    test(`on a full disk can be backed up and served, in the ${age} schema`, { skip }, async (t) => {
      const original = databaseIn(await folderOf(t));
      const { folder, prefix, run } = await fullDisk(t, original);
      const backup = join(temporaryFolder(t), 'backup.sqlite3');
      run(programPath('arcade-admin'), '--data-dir', folder, 'backup', backup);
      assert.equal(runsIn(backup), runsIn(original));
      await assertRidesOut(t, await startServer(t, { dataDir: folder, prefix }), () => run('rm', join(folder, 'filler')));
    });
  }

  test('that is unlocked makes an idle server ready', async (t) => {
    const dataDir = releasedFolder(t);
    const release = await holdWriteLock(t, dataDir);
    const server = await startServer(t, { dataDir });
    assert.equal(await readiness(server), 503);
    release();
    await untilReady(server);
  });

  test('with a damaged page makes the server unready, until a restore while it runs', async (t) => {
    const { dataDir, backup, kind, rude } = await usedFolder(t);
    await admin(t, dataDir, 'ban', rude.id);
    await admin(t, dataDir, 'remove-player', kind.id);
    damage(dataDir, 'cup_players_by_player');
    const server = await startServer(t, { dataDir, args: ['--keep-backups', '0'] });
    const racer = await greet(t, server, 'Racer');
    await raceOnce(racer);
    assert.equal((await server.request(`/api/v1/players/${racer.id}`)).status, 503);
    assert.equal((await server.request('/api/v1/leaderboards/runner')).status, 200);
    assert.equal((await server.request('/readyz')).body.error.message, 'The database is damaged.');
    assert.equal(await server.metric('arcade_store_healthy'), 0);

    const said = await admin(t, dataDir, 'restore', backup);
    assert.ok(said.includes(`${rude.id} (Rude) is no longer banned.`), said);
    assert.ok(said.includes(`${kind.id} (Kind) was deleted, and is back`), said);
    const [, aside] = /The damaged database is in (.*)\.\n/.exec(said);
    assert.equal(sql(aside, `SELECT name FROM players WHERE id = '${racer.id}'`), 'Racer');
    await untilReady(server);
    await raceOnce(await greet(t, server, 'Later'));
    await server.stop();
    assert.equal(sql(databaseIn(dataDir), 'PRAGMA integrity_check'), 'ok');
    assert.equal(sql(databaseIn(dataDir), 'SELECT name FROM players ORDER BY name'), 'Kind\nLater\nRude');
  });

  test('whose damage fails a write takes the waiting run after a restore', async (t) => {
    const { dataDir, backup } = await usedFolder(t);
    damage(dataDir, 'runs_by_player');
    const server = await startServer(t, { dataDir, args: ['--keep-backups', '0'] });
    const racer = await greet(t, server, 'Racer');
    await raceOnce(racer);
    assert.equal(await readiness(server), 503);
    await admin(t, dataDir, 'restore', backup);
    await racer.next('stored');
    await untilReady(server);
  });

  test('that cannot even be opened is kept aside by a restore', async (t) => {
    const { dataDir, backup } = await usedFolder(t);
    damage(dataDir, 'sqlite_master');
    const bytes = readFileSync(databaseIn(dataDir));
    await assert.rejects(startServer(t, { dataDir }), /so restore a backup with arcade-admin/);
    const said = await admin(t, dataDir, 'restore', backup);
    assert.match(said, /It is not known which bans/);
    assert.ok(readFileSync(/is in (.*)\.\n/.exec(said)[1]).equals(bytes));
    assert.match(await admin(t, dataDir, 'verify'), /All 2 runs/);
  });

  test('is backed up by the server before a migration, and daily', async (t) => {
    const dataDir = releasedFolder(t);
    const server = await startServer(t, { dataDir, args: ['--keep-days', '36500'] });
    await server.logs(/Backed up to/);
    const [before, daily] = readdirSync(join(dataDir, 'backups')).sort().map((name) => join(dataDir, 'backups', name));
    assert.match(before, /before-migration-[\d-]{10}-schema-3\.sqlite3$/);
    assert.equal(sql(before, 'SELECT version FROM schema_version'), '3');
    assert.match(daily, /daily-[\d-]{10}\.sqlite3$/);
    for (const file of [before, daily]) {
      const restored = temporaryFolder(t);
      await admin(t, restored, 'restore', file);
      assert.equal(runsIn(databaseIn(restored)), runsIn(databaseIn(releasedFolder(t))));
    }
  });
});
