// What the benchmarks of whole processes share.

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';

import { launch, listeningUrl, programPath, temporaryFolder } from '../e2e/support/server.js';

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
