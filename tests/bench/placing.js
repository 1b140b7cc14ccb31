// Run by scripts/bench. How long the players of a build-off wait for the answers to their pieces, and whether that makes a tick late.
// Usage: node placing.js [ROUNDS] [RACERS]

import { within } from '../e2e/support/deadline.js';
import { greet } from '../e2e/support/player.js';
import { programPath, withCleanUp } from '../e2e/support/server.js';
import { launchOnCore, startBusyServer, watchLateness } from './support.js';

const BUILDERS = 12;
const [ROUNDS = 5, RACERS = 200] = process.argv.slice(2).map(Number);
const MOST_SECONDS = 100 * ROUNDS;

const percentile = (sorted, share) => sorted[Math.ceil(share * sorted.length) - 1];

/** Each arcade-bot places its piece 1 to 2.5 s after it gets its hand, and prints how long the answer took. */
async function measure(t, game) {
  const server = await startBusyServer(t, RACERS, MOST_SECONDS);
  // The bots would leave with the last person to give up a seat.
  const host = await greet(t, server, 'Host', { bot: true, state_hz: 0 });
  host.send('create', { game, size: BUILDERS + 1 });
  const { code } = await host.next('room');
  const bots = Array.from({ length: BUILDERS }, (_, seed) =>
    launchOnCore(t, 1, [programPath('arcade-bot'), '--server', server.url, '--join', code, '--seed', seed, '--races', ROUNDS]),
  );
  await host.next('room', ({ players }) => players.length === BUILDERS + 1);

  const lateness = await watchLateness(server);
  host.send('build_off', { game, rounds: ROUNDS });
  // Until now its seat has kept the bots from starting a race.
  host.send('join', { code, watch: true });
  await within(Promise.all(bots.map(({ ended }) => ended)), 'the last round', 1000 * MOST_SECONDS);

  const answers = bots.flatMap(({ output }) => [...output.stdout.matchAll(/^Piece .*: (\w+) after (\d+) ms/gm)]);
  const count = (wanted) => answers.filter(([, answer]) => answer === wanted).length;
  if (count('placed') < (BUILDERS * ROUNDS) / 2) throw new Error(`Only ${count('placed')} pieces were placed in ${game}.`);
  const waitsMs = answers.map(([, , ms]) => Number(ms)).sort((a, b) => a - b);
  return {
    answers: answers.length,
    placed: count('placed'),
    'no way': count('no_way_through'),
    '50%, ms': percentile(waitsMs, 0.5),
    '95%, ms': percentile(waitsMs, 0.95),
    'longest, ms': waitsMs.at(-1),
    'CPU of jobs, ms': Math.round(1000 * (await server.metric('arcade_build_off_cpu_seconds_total'))),
    ...(await lateness()),
  };
}

const rows = {};
for (const game of ['runner', 'flappy', 'swing']) rows[game] = await withCleanUp((t) => measure(t, game));
console.log(`${ROUNDS} rounds with ${BUILDERS} builders, beside ${RACERS} players in rallies`);
console.table(rows);
