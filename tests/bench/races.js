// Run by scripts/bench. The server has core 0, and its players core 1.

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import { abuse } from '../e2e/support/abuse.js';
import { freePort, programPath, says, withCleanUp } from '../e2e/support/server.js';
import { launchOnCore, rounded, startPinnedServer, usageOf } from './support.js';

const REFERENCE_PLAYERS = 1000;
/** Longer than a countdown. */
const WARM_UP_SECONDS = 5;
/** A whole race, with its results, its storing and the next countdown. */
const RACE_SECONDS = 65;
const SHORT_SECONDS = 15;
/** Mostly after a battle's first attacks. */
const CROWD_SECONDS = 30;
const ROUND_SECONDS = 10;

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
  const load = ['--players', players, '--seconds', WARM_UP_SECONDS + seconds + 2, '--as-people'];
  return [programPath('arcade-bot', binDir), '--server', url, ...load, ...flags];
}

async function measureArcade(t, { players, seconds, flags = [], json = false, abused = false, serverBin, botBin }) {
  const server = await startPinnedServer(t, serverBin);
  const sample = async () => {
    const metrics = await server.metrics();
    return { ...usageOf(server.pid), bytes: metrics.arcade_sent_bytes_total, metrics };
  };
  const idle = await sample();
  const script = fileURLToPath(new URL('json_players.js', import.meta.url));
  const load = launchOnCore(t, 1, json
    ? [process.execPath, script, server.webSocketUrl, players]
    : botCommand(server.url, players, seconds, flags, botBin));
  await says(load, new RegExp(`${players} of ${players} seated`));
  await sleep(WARM_UP_SECONDS * 1000);
  const stopAbuse = abused ? abuse(server, 7) : undefined;
  const before = await sample();
  await sleep(seconds * 1000);
  const after = await sample();
  await stopAbuse?.();

  const grown = (name) => after.metrics[`arcade_${name}`] - before.metrics[`arcade_${name}`];
  const onTime = grown('tick_lateness_seconds_bucket{le="0.0167"}') / grown('tick_lateness_seconds_count');
  const row = {
    ...costs(players, idle, before, after),
    'inputs/s': rounded(grown('inputs_total') / players / seconds, 2),
    stored: grown('runs_stored_total'),
    'ticks on time %': rounded(100 * onTime, 2),
  };
  if (json) return row;
  const { status, stdout, stderr } = await load.ended;
  if (status !== 0) {
    console.error(`With ${players} players: ${stderr}`);
    process.exitCode = 1;
  }
  const reported = (pattern) => Number(pattern.exec(stdout)?.[1]);
  return { ...row, 'racing %': reported(/raced (\d+)%/), 'relay p99 ms': reported(/99% within (\d+)/) };
}

async function measureColyseus(t, { players, seconds }) {
  const folder = process.env.ARCADE_PEERS_DIR;
  const port = await freePort();
  const start = (core, script, ...args) =>
    launchOnCore(t, core, [process.execPath, join(folder, script), ...args], { env: { NODE_ENV: 'production' } });
  const server = start(0, 'colyseus_server.js', port);
  await says(server, /listening/);
  const idle = usageOf(server.child.pid);
  const load = start(1, 'colyseus_players.js', port, players);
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

async function table(scenarios) {
  const rows = {};
  for (const [name, scenario] of Object.entries(scenarios)) {
    console.log(`Measuring ${name} for ${scenario.seconds} s`);
    rows[name] = await withCleanUp((t) => (scenario.measure ?? measureArcade)(t, scenario));
  }
  return rows;
}

const eachCost = (valueOf) => Object.fromEntries(['CPU µs/s', 'bytes/s', 'KiB'].map((name) => [name, valueOf(name)]));
const ratios = (above, below) => eachCost((name) => rounded(above[name] / below[name], 2));

/** As in `1.01 (0.97 to 1.04)`: the median of an odd number of values, and their range. */
function spread(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return `${sorted[(sorted.length - 1) / 2]} (${sorted[0]} to ${sorted.at(-1)})`;
}

/**
 * The released bot is the load for both servers, so that only the server differs. They take turns
 * to go first, which evens out a machine that slowly gets faster or slower.
 */
async function againstRelease(game, players, roundCount) {
  const releaseBin = process.env.ARCADE_RELEASE_BIN;
  const flags = ['--game', game, '--seed', 1];
  const servers = [['release', releaseBin], ['today', undefined]];
  const rounds = [];
  while (rounds.length < roundCount) {
    const round = {};
    for (const [name, serverBin] of rounds.length % 2 === 0 ? servers : [...servers].reverse()) {
      const scenario = { players, seconds: ROUND_SECONDS, flags, serverBin, botBin: releaseBin };
      round[name] = await withCleanUp((t) => measureArcade(t, scenario));
      console.log(`${game}, round ${rounds.length + 1}, ${name}: ${JSON.stringify(round[name])}`);
    }
    rounds.push({ ...round, 'today / release': ratios(round.today, round.release) });
  }
  const row = (name) => [`${game}, ${name}`, eachCost((cost) => spread(rounds.map((round) => round[name][cost])))];
  return Object.fromEntries(['release', 'today', 'today / release'].map(row));
}

const PARTS = {
  async reference() {
    const rows = await table({
      Colyseus: { players: REFERENCE_PLAYERS, seconds: SHORT_SECONDS, measure: measureColyseus },
      Arcade: { players: REFERENCE_PLAYERS, seconds: RACE_SECONDS },
    });
    return { ...rows, 'Colyseus / Arcade': ratios(rows.Colyseus, rows.Arcade) };
  },

  async release() {
    return { ...(await againstRelease('runner', REFERENCE_PLAYERS, 5)), ...(await againstRelease('breakout', 400, 3)) };
  },

  async scale() {
    const sizes = [500, 5000, 10_000].map((players) => [`${players} players`, { players, seconds: RACE_SECONDS }]);
    const rows = await table(Object.fromEntries(sizes));
    return { ...rows, '5000 / 500': ratios(rows['5000 players'], rows['500 players']) };
  },

  async crowds() {
    const rows = {};
    for (const [game, mode, players] of [['runner', 'sprint', 1000], ['runner', 'battle', 1000], ['breakout', 'rally', 400], ['breakout', 'battle', 400], ['shooter', 'battle', 400]]) {
      const inRoomsOf = (size) => ({ players, seconds: CROWD_SECONDS, flags: ['--game', game, '--mode', mode, '--room-size', size] });
      const sizes = await table({ [`${game} ${mode}, 8`]: inRoomsOf(8), [`${game} ${mode}, 100`]: inRoomsOf(100) });
      const [small, large] = Object.values(sizes);
      Object.assign(rows, sizes, { [`${game} ${mode}, 100 / 8`]: ratios(large, small) });
    }
    return rows;
  },

  games() {
    const short = (players, ...flags) => ({ players, seconds: SHORT_SECONDS, flags });
    return table({
      runner: short(REFERENCE_PLAYERS),
      flappy: short(REFERENCE_PLAYERS, '--game', 'flappy'),
      swing: short(REFERENCE_PLAYERS, '--game', 'swing'),
      breakout: short(400, '--game', 'breakout'),
      shooter: short(400, '--game', 'shooter'),
      'runner, rooms of 32': short(1024, '--room-size', 32),
      'runner, under abuse': { ...short(REFERENCE_PLAYERS), abused: true },
      'runner, JSON': { ...short(400), json: true },
    });
  },
};

for (const part of process.argv.slice(2)) console.table(await PARTS[part]());
