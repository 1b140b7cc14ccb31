// What one player costs a server under one load. The server has core 0, and its players core 1.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import { abuse } from '../e2e/support/abuse.js';
import { makeCertificate } from '../e2e/support/certificates.js';
import { freePort, programPath, says, temporaryFolder, untilMatch } from '../e2e/support/server.js';
import { launchOnCore, rounded, startPinnedServer, usageOf } from './support.js';

/** Longer than a countdown. */
const WARM_UP_SECONDS = 5;

const scriptPath = (name) => fileURLToPath(new URL(name, import.meta.url));

function costs(players, idle, before, after) {
  const playerSeconds = players * (after.atSeconds - before.atSeconds);
  return {
    'CPU µs/s': rounded((after.cpuMicros - before.cpuMicros) / playerSeconds),
    'bytes/s': rounded((after.bytes - before.bytes) / playerSeconds),
    'core stolen %': rounded((after.stolenMicros - before.stolenMicros) / 1e4 / (after.atSeconds - before.atSeconds)),
    KiB: rounded((after.memoryKiB - idle.memoryKiB) / players),
  };
}

function botCommand(url, players, seconds, flags, binDir) {
  const load = ['--players', players, '--seconds', WARM_UP_SECONDS + seconds + 3, '--as-people'];
  return [programPath('arcade-bot', binDir), '--server', url, ...load, ...flags];
}

/** On the server's core, with the same certificate that the server would have. */
async function startCaddy(t, server, { cert, key }) {
  const home = temporaryFolder(t);
  const url = `https://127.0.0.1:${await freePort()}`;
  const site = `${url} {\ntls ${cert} ${key}\nreverse_proxy ${server.url}\n}`;
  writeFileSync(join(home, 'Caddyfile'), `{\nadmin off\ndefault_bind 127.0.0.1\nauto_https disable_redirects\n}\n${site}\n`);
  const env = { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const { child, output } = launchOnCore(t, 0, ['caddy', 'run'], { cwd: home, env });
  await untilMatch(child.stderr, () => output.stderr, /serving initial configuration/, 'Caddy');
  return { url, pid: child.pid };
}

/** The players trust `cert`, and agree on keys as browsers do, whatever this machine would prefer. */
function tlsPlayersEnv(t, { cert }) {
  const config = join(temporaryFolder(t), 'openssl.cnf');
  writeFileSync(config, 'openssl_conf = init\n[init]\nssl_conf = ssl\n[ssl]\nsystem_default = tls\n[tls]\nGroups = X25519:P-256\n');
  return { SSL_CERT_FILE: cert, OPENSSL_CONF: config };
}

/** `tls` is `own`, `caddy` or nothing. Resolves to the server, with the address and the processes of the whole. */
async function startArcade(t, { serverBin, tls, trace }) {
  const files = tls && makeCertificate(t);
  const own = tls === 'own' ? { args: ['--tls-cert', files.cert, '--tls-key', files.key], ca: readFileSync(files.cert) } : {};
  const env = trace && { LD_PRELOAD: programPath('arcade-bench-tap.so'), FLOOR_TRACE: trace };
  const server = await startPinnedServer(t, { binDir: serverBin, env, ...own });
  const caddy = tls === 'caddy' ? await startCaddy(t, server, files) : undefined;
  const usage = () => {
    const total = usageOf(server.pid);
    for (const field of caddy ? ['cpuMicros', 'memoryKiB'] : []) total[field] += usageOf(caddy.pid)[field];
    return total;
  };
  return { ...server, frontUrl: (caddy ?? server).url, usage, clientEnv: files && tlsPlayersEnv(t, files) };
}

function floorCpuMicros(trace, before, after) {
  const times = [before, after].map(({ atSeconds }) => String(Math.round(atSeconds * 1e9)));
  return Number(execFileSync(programPath('arcade-bench-floor'), [trace, ...times]));
}

/** Gives a function that says how much a metric grew between two readings. */
const growth = (before, after) => (name) => after[`arcade_${name}`] - before[`arcade_${name}`];

const ticksOnTimePercent = (grown) =>
  rounded((100 * grown('tick_lateness_seconds_bucket{le="0.0167"}')) / grown('tick_lateness_seconds_count'), 2);

/**
 * With `floor`, the traffic is recorded, and then made again by bare system calls. With `control`,
 * an empty server shares the core, and shows how many ticks the machine itself makes late.
 */
export async function measureArcade(t, scenario) {
  const { players, seconds, flags = [], json, spectators, abused, handshakes, floor, control, tls, serverBin } = scenario;
  const trace = floor && join(temporaryFolder(t), 'trace');
  const server = await startArcade(t, { serverBin, tls, trace });
  const empty = control ? await startPinnedServer(t, {}) : undefined;
  const sample = async () => {
    const emptyMetrics = await empty?.metrics();
    const metrics = await server.metrics();
    return { ...server.usage(), bytes: metrics.arcade_sent_bytes_total, metrics, emptyMetrics };
  };
  const idle = await sample();
  if (spectators) {
    const crowd = [process.execPath, scriptPath('json_spectators.js'), server.webSocketUrl, spectators];
    await says(launchOnCore(t, 1, crowd), /watching/);
  }
  const command = json
    ? [process.execPath, scriptPath('json_players.js'), server.webSocketUrl, players]
    : botCommand(server.frontUrl, players, seconds, flags, serverBin);
  const load = launchOnCore(t, 1, command, { env: server.clientEnv });
  await says(load, new RegExp(`${players} of ${players} seated`));
  await sleep(WARM_UP_SECONDS * 1000);
  const stopAbuse = abused ? abuse(server, 7) : undefined;
  const before = await sample();
  const burstCommand = [process.execPath, scriptPath('handshakes.js'), new URL(server.url).port, handshakes];
  const burst = handshakes && launchOnCore(t, 1, burstCommand);
  await sleep(seconds * 1000);
  const after = await sample();
  await stopAbuse?.();

  const grown = growth(before.metrics, after.metrics);
  const row = {
    ...costs(players, idle, before, after),
    'inputs/s': rounded(grown('inputs_total') / players / seconds, 2),
    stored: grown('runs_stored_total'),
    'ticks on time %': ticksOnTimePercent(grown),
  };
  if (empty) row['in an empty server %'] = ticksOnTimePercent(growth(before.emptyMetrics, after.emptyMetrics));
  if (burst) row['burst ms'] = Number((await says(burst, /(\d+) ms/))[1]);
  if (json) return row;
  // The bot is on Asio's `ssl::stream`, so the difference that TLS makes here is what that holds.
  if (scenario.botMemory) row['bot KiB'] = rounded(usageOf(load.child.pid).memoryKiB / players);
  const { status, stdout, stderr } = await load.ended;
  if (status !== 0) {
    console.error(`With ${players} players: ${stderr}`);
    process.exitCode = 1;
  }
  if (trace) row['floor µs/s'] = rounded(floorCpuMicros(trace, before, after) / players / seconds);
  const reported = (pattern) => Number(pattern.exec(stdout)?.[1]);
  return { ...row, 'racing %': reported(/raced (\d+)%/), 'relay p99 ms': reported(/99% within (\d+)/) };
}

const PEERS = {
  colyseus: (folder) => [process.execPath, join(folder, 'colyseus_server.js')],
  bun: (folder) => [join(folder, 'node_modules/.bin/bun'), join(folder, 'bun_relay.js')],
};

export async function measurePeer(t, { peer, players, seconds }) {
  const folder = process.env.ARCADE_PEERS_DIR;
  const port = await freePort();
  const options = { env: { NODE_ENV: 'production' } };
  const server = launchOnCore(t, 0, [...PEERS[peer](folder), port], options);
  await says(server, /listening/);
  const idle = usageOf(server.child.pid);
  const load = launchOnCore(t, 1, [process.execPath, join(folder, `${peer}_players.js`), port, players], options);
  const sample = async () => {
    load.output.stdout = '';
    const [, bytes] = await says(load, /(\d+) bytes/);
    return { ...usageOf(server.child.pid), bytes: Number(bytes) };
  };
  await sample();
  await sleep(WARM_UP_SECONDS * 1000);
  const before = await sample();
  await sleep(seconds * 1000);
  return { ...costs(players, idle, before, await sample()), 'inputs/s': 1 };
}
