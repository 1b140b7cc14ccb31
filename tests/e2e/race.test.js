import assert from 'node:assert/strict';
import test from 'node:test';

import { gather, greet, startRace } from './support/player.js';
import { IDLE_SCORE, jumpRows } from './support/runner.js';
import { startServer } from './support/server.js';

test('two clients race, and their scores outlive a SIGKILL', async (t) => {
  const server = await startServer(t);
  const red = await greet(t, server, 'Red');
  const blue = await greet(t, server, 'Blue');
  await gather(red, blue);

  jumpRows(red, 1);
  const bluePressTicks = jumpRows(blue, 3);
  const [start, blueStart] = await startRace(red, blue);
  assert.equal(blueStart.seed, start.seed);

  const { standings } = await red.next('results');
  assert.deepEqual((await blue.next('results')).standings, standings);
  const [first, second] = standings;
  assert.deepEqual([first.id, first.name, first.place], [blue.id, 'Blue', 1]);
  assert.deepEqual([second.id, second.name, second.place], [red.id, 'Red', 2]);
  assert.ok(second.score > IDLE_SCORE, `1 row gave ${second.score} on seed ${start.seed}`);
  assert.ok(first.score >= second.score + 2, `3 rows gave ${first.score} on seed ${start.seed}`);

  const entries = standings.map(({ place, id, name, score, ticks, replay }) => {
    return { rank: place, id, name, score, ticks, replay };
  });
  const pushed = await red.next('leaderboard', (board) => board.entries.length === 2);
  assert.deepEqual(pushed.entries, entries);

  const checkScoresOn = async ({ request }) => {
    assert.deepEqual((await request('/api/v1/leaderboards/runner')).body, { entries, next: null });
    const { body: replay } = await request(`/api/v1/replays/${first.replay}`);
    assert.deepEqual(
      [replay.format, replay.game, replay.mode, replay.rules, replay.seed],
      [1, 'runner', 'survival', start.rules, start.seed],
    );
    assert.deepEqual([replay.score, replay.ticks], [first.score, first.ticks]);
    assert.deepEqual(
      replay.inputs,
      bluePressTicks.map((tick) => ({ tick, action: true })),
    );
  };
  await checkScoresOn(server);

  assert.equal((await server.stop('SIGKILL')).signal, 'SIGKILL');
  const restarted = await startServer(t, { dataDir: server.dataDir });
  await checkScoresOn(restarted);

  const back = await greet(t, restarted, 'Blue', { token: blue.token });
  assert.equal(back.id, blue.id);
  await gather(back);
  assert.deepEqual((await back.next('leaderboard')).entries, entries);
});
