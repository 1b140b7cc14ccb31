// Run by scripts/bench. The server has core 0, and its players core 1.

import { withCleanUp } from '../e2e/support/server.js';
import { measureArcade, measurePeer } from './measure.js';
import { rounded } from './support.js';

const REFERENCE_PLAYERS = 1000;
/** A whole race, with its results, its storing and the next countdown. */
const RACE_SECONDS = 65;
const SHORT_SECONDS = 15;
/** Mostly after a battle's first attacks. */
const CROWD_SECONDS = 30;
const ROUND_SECONDS = 10;
/** On a shared machine, one measurement of CPU can be a fifth off. */
const ROUNDS = 3;

const short = (players, ...flags) => ({ players, seconds: SHORT_SECONDS, flags });
const playing = (game, mode) => short(REFERENCE_PLAYERS, '--game', game, '--mode', mode);

async function table(scenarios) {
  const rows = {};
  for (const [name, scenario] of Object.entries(scenarios)) {
    console.log(`Measuring ${name} for ${scenario.seconds} s`);
    rows[name] = await withCleanUp((t) => (scenario.peer ? measurePeer : measureArcade)(t, scenario));
  }
  return rows;
}

const eachCost = (valueOf) => Object.fromEntries(['CPU µs/s', 'bytes/s', 'KiB'].map((name) => [name, valueOf(name)]));
const ratios = (above, below) => eachCost((name) => rounded(above[name] / below[name], 2));

function againstRunner(rows) {
  for (const row of Object.values(rows)) row['CPU / runner'] = ratios(row, rows.runner)['CPU µs/s'];
  return rows;
}

/** As in `1.01 (0.97 to 1.04)`: the median of an odd number of values, and their range. */
function spread(values) {
  const sorted = [...values].sort((a, b) => a - b);
  if (sorted[0] === sorted.at(-1)) return String(sorted[0]);
  return `${sorted[(sorted.length - 1) / 2]} (${sorted[0]} to ${sorted.at(-1)})`;
}

/** The median and the range of each figure in the tables that `measure` gives. */
async function inRounds(count, measure) {
  const rounds = [];
  while (rounds.length < count) rounds.push(await measure(rounds.length));
  const mapValues = (object, valueOf) => Object.fromEntries(Object.keys(object).map((key) => [key, valueOf(key)]));
  return mapValues(rounds[0], (row) => mapValues(rounds[0][row], (column) => spread(rounds.map((round) => round[row][column]))));
}

/**
 * Each server gets its own version's bot as its load. They take turns
 * to go first, which evens out a machine that slowly gets faster or slower.
 */
function againstRelease(game, players, roundCount) {
  const releaseBin = process.env.ARCADE_RELEASE_BIN;
  const load = { players, seconds: ROUND_SECONDS, flags: ['--game', game, '--seed', 1] };
  const [release, today] = [`${game}, release`, `${game}, today`];
  const servers = [[release, { ...load, serverBin: releaseBin }], [today, load]];
  return inRounds(roundCount, async (round) => {
    const rows = await table(Object.fromEntries(round % 2 === 0 ? servers : [...servers].reverse()));
    return { ...rows, [`${game}, today / release`]: ratios(rows[today], rows[release]) };
  });
}

const PARTS = {
  reference: () => inRounds(ROUNDS, async () => {
    const whole = { players: REFERENCE_PLAYERS, seconds: RACE_SECONDS };
    // These have no results to store, so each second is like the next.
    const steady = { players: REFERENCE_PLAYERS, seconds: CROWD_SECONDS };
    const rows = await table({
      'Arcade, JSON': { ...steady, json: true },
      Colyseus: { ...steady, peer: 'colyseus' },
      Bun: { ...steady, peer: 'bun' },
      Arcade: whole,
      // On its own, since recording the calls costs CPU.
      'Arcade, recorded': { ...whole, floor: true },
    });
    return {
      ...rows,
      'Colyseus / Arcade': ratios(rows.Colyseus, rows.Arcade),
      'Bun / Arcade': ratios(rows.Bun, rows.Arcade),
      'Colyseus / JSON': ratios(rows.Colyseus, rows['Arcade, JSON']),
      'Arcade / floor': { 'CPU µs/s': rounded(rows.Arcade['CPU µs/s'] / rows['Arcade, recorded']['floor µs/s'], 2) },
    };
  }),

  pointers: () => inRounds(ROUNDS, async () => {
    const rows = await table({
      breakout: playing('breakout', 'survival'),
      runner: playing('runner', 'sprint'),
      shooter: playing('shooter', 'survival'),
      'breakout, recorded': { ...playing('breakout', 'survival'), floor: true },
    });
    rows['breakout, floor'] = { 'CPU µs/s': rows['breakout, recorded']['floor µs/s'] };
    return againstRunner(rows);
  }),

  tls: () => inRounds(ROUNDS, async () => {
    const load = { players: REFERENCE_PLAYERS, seconds: SHORT_SECONDS, botMemory: true };
    const rows = await table({
      plain: load,
      'own TLS': { ...load, tls: 'own' },
      'behind Caddy': { ...load, tls: 'caddy' },
      'own TLS, in a burst': { ...load, seconds: ROUND_SECONDS, tls: 'own', handshakes: 2000 },
    });
    return { ...rows, 'behind Caddy / own TLS': ratios(rows['behind Caddy'], rows['own TLS']) };
  }),

  async release() {
    return { ...(await againstRelease('runner', REFERENCE_PLAYERS, 5)), ...(await againstRelease('breakout', 400, 3)) };
  },

  async scale() {
    const sizes = [500, 5000, 10_000].map((players) => [`${players} players`, { players, seconds: RACE_SECONDS, control: true }]);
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

  async games() {
    const rows = await table({
      runner: short(REFERENCE_PLAYERS),
      flappy: playing('flappy', 'survival'),
      swing: playing('swing', 'sprint'),
      'runner rally': playing('runner', 'rally'),
      'shooter rally': playing('shooter', 'rally'),
      'runner battle': playing('runner', 'battle'),
      'shooter battle': playing('shooter', 'battle'),
      'runner, rooms of 32': short(1024, '--room-size', 32),
      'runner, under abuse': { ...short(REFERENCE_PLAYERS), abused: true },
      'runner, beside JSON spectators': { ...short(REFERENCE_PLAYERS), spectators: 200 },
    });
    return againstRunner(rows);
  },
};

for (const part of process.argv.slice(2)) console.table(await PARTS[part]());
