// Run by scripts/bench. What saving rooms costs, and how long a restart keeps players from their race.

import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { startCluster } from '../e2e/support/cluster.js';
import { until } from '../e2e/support/deadline.js';
import { startAgain } from '../e2e/support/restarts.js';
import { launch, programPath, says, startServer, withCleanUp } from '../e2e/support/server.js';
import { launchOnCore, rounded, startPinnedServer } from './support.js';

const REFERENCE_PLAYERS = 1000;
const SAVING_SECONDS = 30;
const CROWD = 5000;
const CLUSTER_LOAD = 200;
const args = ['--no-address-limits', '--drain-seconds', '0'];
const loadFlags = (url, players) =>
  ['--server', url, '--players', players, '--seconds', 600, '--as-people', '--expect-restarts'].map(String);
const secondsSince = (start) => rounded((performance.now() - start) / 1000);

const ALL_RACING_AGAIN = /[1-9]\d* interrupted[^]* 0 dropped.* 0 interrupted, longest pause (\d+)/;

async function untilRacing(load, players) {
  await says(load, new RegExp(`${players} of ${players} seated(.*\\n){6}`));
  load.output.stdout = '';
}

/** While no run ends, the threads other than the rooms' own do little but write saves. */
async function savingShare(t) {
  const server = await startPinnedServer(t);
  const load = launchOnCore(t, 1, [programPath('arcade-bot'), ...loadFlags(server.url, REFERENCE_PLAYERS)]);
  await untilRacing(load, REFERENCE_PLAYERS);
  const nanosOf = (thread) => parseInt(readFileSync(`/proc/${server.pid}/task/${thread}/schedstat`, 'utf8'));
  const sample = () => [nanosOf(server.pid), readdirSync(`/proc/${server.pid}/task`).reduce((sum, it) => sum + nanosOf(it), 0)];
  const before = sample();
  await sleep(SAVING_SECONDS * 1000);
  const [rooms, all] = sample().map((nanos, index) => nanos - before[index]);
  console.log(`In the reference race, the store's threads add ${rounded((100 * (all - rooms)) / rooms)}% to the CPU of the rooms' thread.`);
}

async function crowdOnSqlite(t, signal) {
  const options = { args, prefix: ['taskset', '--cpu-list', '0'] };
  const first = await startServer(t, options);
  const load = launchOnCore(t, 1, [programPath('arcade-bot'), ...loadFlags(first.url, CROWD)]);
  await untilRacing(load, CROWD);
  const stoppedAt = performance.now();
  await first.stop(signal);
  const exited = secondsSince(stoppedAt);
  const startedAt = performance.now();
  const second = await startAgain(t, first, options);
  const listening = secondsSince(startedAt);
  await says(load, ALL_RACING_AGAIN);
  const racing = secondsSince(startedAt);
  const refusals = (await second.request('/metrics')).body.match(/^arcade_refusals_total.* [1-9].*/gm) ?? [];
  return { 'old one gone, s': exited, 'new one listens, s': listening, 'all racing, s': racing, refusals: refusals.join() || 0 };
}

async function pauseOnPostgres(t, signal) {
  const { caddy, front, nodes } = await startCluster(t, { args, durable: true });
  const env = { SSL_CERT_FILE: caddy.authorityFile };
  const load = launch(t, programPath('arcade-bot'), loadFlags(front.url, CLUSTER_LOAD), { env });
  await untilRacing(load, CLUSTER_LOAD);
  // Caddy sends all who come from one address to one node.
  const [full, empty] = (await nodes[0].metric('arcade_rooms')) > 0 ? nodes : [...nodes].reverse();

  const signalledAt = performance.now();
  process.kill(full.pid, signal);
  await until(async () => (await empty.metric('arcade_rooms')) === CLUSTER_LOAD / 8, 'the rooms to move');
  const moved = secondsSince(signalledAt);
  const [, pauseMs] = await says(load, ALL_RACING_AGAIN);
  return { 'rooms moved, s': moved, 'longest pause, s': rounded(pauseMs / 1000), 'all racing, s': secondsSince(signalledAt) };
}

async function table(title, measure, signals) {
  const rows = {};
  for (const signal of signals) rows[signal] = await withCleanUp((t) => measure(t, signal));
  console.log(title);
  console.table(rows);
}

await withCleanUp(savingShare);
await table(`${CROWD} players on SQLite`, crowdOnSqlite, ['SIGTERM', 'SIGKILL']);
await table(`${CLUSTER_LOAD} players on one of two nodes, from the signal`, pauseOnPostgres, ['SIGTERM', 'SIGKILL', 'SIGSTOP']);
