// Run by scripts/bench. What a player costs each part of deploy/public, against one node alone.

import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

import { startCluster } from '../e2e/support/cluster.js';
import { launch, programPath, startServer, untilMatch, withCleanUp } from '../e2e/support/server.js';
import { rounded, usageOf } from './support.js';

const PLAYERS = 1000;
/** A whole race, with its results, its storing and the next countdown. */
const SECONDS = 65;

const withChildren = (pid) => [pid, ...execFileSync('pgrep', ['-P', pid], { encoding: 'utf8' }).trim().split('\n')];

/** `parts` gives the processes of each row. The players come in evenly through `urls`. */
async function measure(t, urls, parts, env) {
  const sample = () =>
    Object.values(parts).map((pids) => {
      const total = (field) => pids.reduce((sum, pid) => sum + usageOf(pid)[field], 0);
      return { cpuMicros: total('cpuMicros'), memoryKiB: total('memoryKiB') };
    });
  const idle = sample();
  const each = PLAYERS / urls.length;
  const flags = ['--players', each, '--seconds', SECONDS + 10, '--as-people'].map(String);
  const loads = urls.map((url) => launch(t, programPath('arcade-bot'), ['--server', url, ...flags], { env }));
  for (const { child, output } of loads) {
    await untilMatch(child.stdout, () => output.stdout, new RegExp(` ${each} of ${each} seated`), 'seats');
  }
  const [before, { stolenMicros }] = [sample(), usageOf(process.pid)];
  await sleep(SECONDS * 1000);
  const after = sample();
  console.log(`Core stolen: ${rounded((usageOf(process.pid).stolenMicros - stolenMicros) / SECONDS / 1e4)}%`);
  for (const { status, stdout, stderr } of await Promise.all(loads.map(({ ended }) => ended))) {
    console.log(stdout.split('\n').slice(-4).join('\n') + stderr);
    process.exitCode ||= status;
  }
  return Object.keys(parts).map((name, index) => ({
    name,
    'CPU µs/s': Math.round((after[index].cpuMicros - before[index].cpuMicros) / PLAYERS / SECONDS),
    KiB: rounded((after[index].memoryKiB - idle[index].memoryKiB) / PLAYERS),
  }));
}

const args = ['--no-address-limits'];
const alone = await withCleanUp(async (t) => {
  const server = await startServer(t, { args });
  return measure(t, [server.url, server.url], { 'One node, SQLite': [server.pid] });
});
const together = await withCleanUp(async (t) => {
  const { postgres, caddy, nodes } = await startCluster(t, { args, durable: true });
  const parts = { 'Two nodes': nodes.map(({ pid }) => pid), Caddy: [caddy.pid], PostgreSQL: withChildren(postgres.pid()) };
  return measure(t, nodes.map(({ front }) => front.url), parts, { SSL_CERT_FILE: caddy.authorityFile });
});
console.table([...alone, ...together]);
