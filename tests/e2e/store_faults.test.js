import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';

import { gather, greet, raceOnce, startRace } from './support/player.js';
import { random } from './support/random.js';
import { runProgram, startServer, temporaryFolder } from './support/server.js';
import { holdWriteLock } from './support/sqlite.js';

/** Each starts the fault, and resolves to the function that ends it. */
const FAULTS = {
  'a locked database': (t, server) => holdWriteLock(t, server.dataDir),
  // No file of the server's can be written past its first byte.
  async 'a full disk'(_t, server) {
    const limit = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    limit(1);
    return () => limit('unlimited');
  },
};

async function rideOut(t, startFault) {
  const server = await startServer(t, { args: ['--max-backlog', '2'] });
  const players = [await greet(t, server, 'Red'), await greet(t, server, 'Blue')];
  const endFault = await startFault(t, server);

  const standings = await raceOnce(...players);
  assert.deepEqual(standings.map(({ replay }) => replay), [null, null]);
  assert.equal((await server.request('/readyz')).body.error.code, 'store_unavailable');
  assert.equal(await server.metric('arcade_store_healthy'), 0);
  assert.equal(await server.metric('arcade_store_backlog'), 2);
  assert.equal((await server.request('/api/v1/leaderboards/runner')).status, 200);

  const [start] = await startRace(...players);
  assert.deepEqual([start.ranked, start.stored], [false, false]);
  await players[0].next('results');

  endFault();
  for (const { id } of players) {
    const { replay } = await players[0].next('stored', (stored) => stored.id === id);
    const { recent } = (await server.request(`/api/v1/players/${id}`)).body;
    assert.deepEqual(recent.map((run) => run.replay), [replay]);
  }
  assert.equal((await server.request('/readyz')).status, 200);
  assert.equal(await server.metric('arcade_runs_stored_total'), 2);
  assert.equal((await startRace(...players))[0].ranked, true);
}

const KILLED_SERVERS = 10;
const KILLS_EACH = 5;
const ROOMS = 8;
const FINISHING_MS = 200;

/** Kills the server amid finishing races. Resolves to the runs that it had announced. */
async function killAmidRaces(t, server) {
  const announced = [];
  const players = [];
  for (let room = 0; room < ROOMS; room++) {
    const player = await greet(t, server, `Player ${room}`);
    player.on('results', ({ standings: [run] }) => run.replay && announced.push(run));
    await gather(player);
    players.push(player);
  }
  const firstEnd = Promise.race(players.map((player) => once(player, 'results')));
  for (const player of players) {
    await startRace(player);
    await setTimeout(FINISHING_MS / ROOMS);
  }
  await firstEnd;
  await setTimeout(random() * FINISHING_MS);
  await server.stop('SIGKILL');
  await Promise.all(players.map((player) => player.closed()));
  return announced;
}

async function surviveKills(t) {
  const dataDir = temporaryFolder(t);
  const announced = [];
  for (let kill = 0; kill < KILLS_EACH; kill++) {
    announced.push(...(await killAmidRaces(t, await startServer(t, { dataDir }))));
  }
  const { request } = await startServer(t, { dataDir });
  for (const { id, replay, score } of announced) {
    assert.equal((await request(`/api/v1/replays/${replay}`)).body.score, score);
    const { entries } = (await request(`/api/v1/leaderboards/runner?around=${id}&limit=1`)).body;
    assert.equal(entries[0].replay, replay);
  }
  assert.equal((await runProgram(t, 'arcade-admin', '--data-dir', dataDir, 'verify')).status, 0);
  return announced.length;
}

describe('the store', { concurrency: true }, () => {
  for (const [name, startFault] of Object.entries(FAULTS)) {
    test(`rides out ${name}, and then stores each run once`, (t) => rideOut(t, startFault));
  }

  test(`loses no announced run to ${KILLED_SERVERS * KILLS_EACH} SIGKILLs`, async (t) => {
    const counts = await Promise.all(Array.from({ length: KILLED_SERVERS }, () => surviveKills(t)));
    const total = counts.reduce((sum, count) => sum + count);
    t.diagnostic(`${total} of ${KILLED_SERVERS * KILLS_EACH * ROOMS} runs were announced`);
    assert.ok(total >= KILLED_SERVERS * KILLS_EACH);
  });
});
