import assert from 'node:assert/strict';
import test from 'node:test';

import { gather, greet, startRace } from './support/player.js';
import { IDLE_SCORE, jumpRows } from './support/runner.js';
import { startServer } from './support/server.js';

test('a rematch is a new race, and the board keeps the best run of each player', async (t) => {
  const server = await startServer(t);
  const red = await greet(t, server, 'Red');
  const blue = await greet(t, server, 'Blue');
  await gather(red, blue);

  const raceWonBy = async (winner) => {
    jumpRows(winner, 1);
    const [start] = await startRace(red, blue);
    const [{ standings }] = await Promise.all([red.next('results'), blue.next('results')]);
    assert.deepEqual([standings[0].id, standings[1].place], [winner.id, 2]);
    return { start, standings };
  };
  const first = await raceWonBy(red);
  const second = await raceWonBy(blue);

  assert.notEqual(second.start.race, first.start.race);
  assert.notEqual(second.start.seed, first.start.seed);
  const room = await red.next('room', ({ players }) => players.at(1)?.wins > 0);
  assert.equal(room.phase, 'results');
  assert.deepEqual(
    room.players.map(({ name, ready, wins }) => ({ name, ready, wins })),
    [
      { name: 'Red', ready: false, wins: 1 },
      { name: 'Blue', ready: false, wins: 1 },
    ],
  );

  const { entries } = (await server.request('/api/v1/leaderboards/runner')).body;
  assert.deepEqual(
    entries.map(({ replay }) => replay).sort(),
    [first.standings[0].replay, second.standings[0].replay].sort(),
  );
  const lost = await server.request(`/api/v1/replays/${second.standings[1].replay}`);
  assert.deepEqual([lost.body.score, lost.body.inputs], [IDLE_SCORE, []]);
});
