// What the benchmarks of whole processes share.

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';

import { launch, listeningUrl, programPath, says, startServer, temporaryFolder } from '../e2e/support/server.js';

export const launchOnCore = (t, core, command, options) =>
  launch(t, 'taskset', ['--cpu-list', core, ...command].map(String), options);

/** With all of its threads on core 0. `binDir` names a release's programs, and `ca` is for TLS. */
export async function startPinnedServer(t, { binDir, args = [], env, ca } = {}) {
  const flags = ['--port', 0, '--data-dir', temporaryFolder(t), '--no-address-limits'];
  const server = launchOnCore(t, 0, [programPath('arcade-server', binDir), ...flags, ...args], { env });
  const url = await listeningUrl(server);
  const metrics = async () => {
    const [reply] = await once((ca ? https : http).get(`${url}/metrics`, { ca }), 'response');
    const lines = (await text(reply)).split('\n');
    return Object.fromEntries(lines.map((line) => line.split(' ')).map(([name, value]) => [name, Number(value)]));
  };
  return { url, webSocketUrl: `${url.replace('http', 'ws')}/ws`, pid: server.child.pid, metrics };
}

/** With all of its threads on core 0, its limits on addresses in force, and `racers` players in rallies for `seconds`. */
export async function startBusyServer(t, racers, seconds) {
  const server = await startServer(t, { prefix: ['taskset', '--cpu-list', '0'] });
  const flags = ['--server', server.url, '--players', racers, '--mode', 'rally', '--seconds', seconds];
  await says(launchOnCore(t, 1, [programPath('arcade-bot'), ...flags]), new RegExp(`${racers} of ${racers} seated(.*\\n){5}`));
  return server;
}

const LATENESS_LIMITS_MS = [4, 8, 16.7];

async function ticksWithin(server) {
  const { body } = await server.request('/metrics');
  const read = (name) => Number(body.split('\n').find((line) => line.startsWith(`arcade_tick_lateness_seconds_${name} `)).split(' ')[1]);
  return [read('count'), ...LATENESS_LIMITS_MS.map((ms) => read(`bucket{le="${rounded(ms / 1000, 4)}"}`))];
}

/** Resolves to a function, which tells how many ticks there have been since, and how many were late. */
export async function watchLateness(server) {
  const before = await ticksWithin(server);
  return async () => {
    const [ticks, ...within] = (await ticksWithin(server)).map((count, index) => count - before[index]);
    return { ticks, ...Object.fromEntries(LATENESS_LIMITS_MS.map((ms, index) => [`over ${ms} ms late`, ticks - within[index]])) };
  };
}

const MICROS_PER_JIFFY = 10_000;

/** CPU is user and system time together, of every thread. */
export function usageOf(pid) {
  const read = (file) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const [user, system] = read('stat').split(') ')[1].split(' ').slice(11, 13).map(Number);
  return {
    atSeconds: Number(process.hrtime.bigint()) / 1e9,
    cpuMicros: (user + system) * MICROS_PER_JIFFY,
    memoryKiB: Number(/VmRSS:\s+(\d+)/.exec(read('status'))[1]),
    // What the machine's own host took from core 0, which no program here can help.
    stolenMicros: Number(/^cpu0(?: \d+){7} (\d+)/m.exec(readFileSync('/proc/stat', 'utf8'))[1]) * MICROS_PER_JIFFY,
    descriptors: readdirSync(`/proc/${pid}/fd`).length,
  };
}

export const rounded = (value, digits = 1) => Number(value.toFixed(digits));
