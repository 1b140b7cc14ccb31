// A server that ends while its database is away.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { until } from './support/deadline.js';
import { gather, greet, startRace } from './support/player.js';
import { startPostgres } from './support/postgres.js';
import { comeBack, startAgain } from './support/restarts.js';
import { startServer, temporaryFolder } from './support/server.js';
import { holdWriteLock } from './support/sqlite.js';

const waitingFiles = (dataDir) => readdirSync(dataDir).filter((name) => name.endsWith('.bin'));

/** Plays a cup of one race, at whose start the outage begins. */
async function playCupInOutage(t, server, beginOutage) {
  const players = [await greet(t, server, 'Red'), await greet(t, server, 'Blue')];
  await gather(...players);
  players[0].send('cup', { races: [{ game: 'flappy' }] });
  await players[0].next('room', ({ cup }) => cup);
  await startRace(...players);
  const endOutage = await beginOutage();
  const { standings } = await players[0].next('results');
  assert.deepEqual(standings.map(({ replay }) => replay), [null, null]);
  return { players, standings, endOutage };
}

async function assertAllStoredOnce(t, server, { players, standings }) {
  const { cup } = (await comeBack(t, server, players[0])).room;
  assert.ok(cup.over && cup.stored);
  for (const { id, score } of standings) {
    const { recent, cups } = (await server.request(`/api/v1/players/${id}`)).body;
    assert.deepEqual([recent.map((run) => run.score), cups.map((it) => it.id)], [[score], [cup.id]]);
  }
  await until(() => waitingFiles(server.dataDir).length === 0, 'the file to go');
}

function holdsCup(dataDir) {
  try {
    return waitingFiles(dataDir).some((name) => readFileSync(join(dataDir, name), 'latin1').includes('"standings"'));
  } catch {
    return false; // A newer file has just taken its place.
  }
}

describe('runs, a cup and their room', { concurrency: true }, () => {
  test('outlast a stop while SQLite is locked', async (t) => {
    const first = await startServer(t, { args: ['--drain-seconds', '0'] });
    const played = await playCupInOutage(t, first, () => holdWriteLock(t, first.dataDir));
    const { status, stderr } = await first.stop();
    assert.equal(status, 1);
    assert.ok(stderr.includes(`wait in ${first.dataDir}`), stderr);

    const second = await startAgain(t, first);
    played.endOutage();
    await assertAllStoredOnce(t, second, played);
  });

  test('outlast a kill while PostgreSQL is frozen', async (t) => {
    const postgres = await startPostgres(t);
    const args = ['--database', postgres.url];
    const first = await startServer(t, { args });
    const backends = String(execFileSync('pgrep', ['-P', postgres.pid()])).trim().split('\n');
    const signal = (name) => backends.forEach((pid) => process.kill(pid, name));
    let played;
    try {
      played = await playCupInOutage(t, first, () => signal('SIGSTOP'));
      await until(() => holdsCup(first.dataDir), 'the cup to be on disk');
      await first.stop('SIGKILL');
    } finally {
      signal('SIGCONT');
    }
    await assertAllStoredOnce(t, await startAgain(t, first, { args }), played);
  });

  test('are not thrown away if their file is damaged, and the log names it', async (t) => {
    const dataDir = temporaryFolder(t);
    const name = `waiting-1-${'0'.repeat(16)}.bin`;
    writeFileSync(join(dataDir, name), 'damaged');
    const { status, stderr } = await (await startServer(t, { dataDir })).stop();
    assert.ok(stderr.includes(`${name}, so the file stays`), stderr);
    assert.deepEqual([status, waitingFiles(dataDir)], [0, [name]]);
  });
});
