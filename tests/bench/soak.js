// Run by scripts/bench soak. People and bots come and go for twenty minutes, and then nothing of
// them may be left.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

import { gather, greet, startRace } from '../e2e/support/player.js';
import { runProgram, withCleanUp } from '../e2e/support/server.js';
import { rounded, startPinnedServer, usageOf } from './support.js';

const MINUTES = 20;
const PARTIES_AT_ONCE = 40;
const SEAT_HOLD_SECONDS = 600;
/** Longer than `fetch` keeps an unused connection. */
const KEEP_ALIVE_SECONDS = 15;
const GAMES = ['runner', 'flappy', 'breakout', 'shooter', 'swing'];
/** By then as many held seats expire as are added, and the caches have filled. */
const STEADY_MINUTE = SEAT_HOLD_SECONDS / 60 + 2;
/** From that minute to the last. */
const MOST_GROWTH = 1.1;

/** Three people, who leave in turn from the lobby, the countdown and the results. */
async function party(t, server, round) {
  const players = await Promise.all(['A', 'B', 'C'].map((name) => greet(t, server, name)));
  await gather(...players);
  if (round % 3 > 0) await startRace(...players);
  if (round % 3 > 1) await players[0].next('results');
  await fetch(`${server.url}/api/v1/leaderboards/runner`).then((reply) => reply.text());
  await sleep(500);
  players[0].send('leave');
  players[1].socket.close();
  players[2].socket.terminate();
}

async function bots(t, server, round) {
  const flags = ['--game', GAMES[round % GAMES.length], '--players', '64', '--seconds', '8'];
  const { status, stderr } = await runProgram(t, 'arcade-bot', '--server', server.url, ...flags);
  assert.equal(status, 0, stderr);
}

await withCleanUp(async (t) => {
  const server = await startPinnedServer(t);
  // The database's reader opens its files when it is first asked, and keeps them.
  await fetch(`${server.url}/api/v1/leaderboards/runner`).then((reply) => reply.text());
  await sleep(KEEP_ALIVE_SECONDS * 1000);
  const idle = usageOf(server.pid);
  let going = true;
  let visits = 0;
  const repeat = async (visit, first) => {
    for (let round = first; going; round++, visits++) await withCleanUp((own) => visit(own, server, round));
  };
  const crowd = [repeat(bots, 0), ...Array.from({ length: PARTIES_AT_ONCE }, (_, first) => repeat(party, first))];

  const memoryKiB = [];
  const report = async (when) => {
    const { arcade_rooms: rooms, arcade_players: players, arcade_runs_stored_total: runs } = await server.metrics();
    const { memoryKiB: KiB, descriptors } = usageOf(server.pid);
    console.log(`${when}: ${rounded(KiB / 1024)} MiB, ${descriptors} descriptors, ${rooms} rooms, ${players} players; ${visits} visits and ${runs} runs so far`);
    memoryKiB.push(KiB);
    return { rooms, players };
  };
  for (let minute = 1; minute <= MINUTES; minute++) {
    await sleep(60_000);
    await report(`Minute ${minute}`);
  }
  going = false;
  await Promise.all(crowd);
  assert.ok(memoryKiB[MINUTES - 1] < MOST_GROWTH * memoryKiB[STEADY_MINUTE - 1], 'Memory keeps growing.');
  await sleep((SEAT_HOLD_SECONDS + 3) * 1000);

  assert.equal(usageOf(server.pid).descriptors, idle.descriptors);
  assert.deepEqual(await report('Afterwards'), { rooms: 0, players: 0 });
  console.log('Memory is flat, and nothing is left over.');
});
