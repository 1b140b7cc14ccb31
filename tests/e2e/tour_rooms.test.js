// A course of the tour, played with JSON alone.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { greet, startRace } from './support/player.js';
import { comeBack, resumed, startAgain } from './support/restarts.js';
import { startServer } from './support/server.js';

const AT_ONCE = { args: ['--drain-seconds', '0'] };
const LOOK = { hat: 2, color: 3, trail: 1 };

/** Red, alone in a room on the tour's first course. */
async function enterTour(t, server) {
  const [course] = (await server.request('/api/v1/tour')).body.courses;
  const red = await greet(t, server, 'Red', { look: LOOK });
  red.send('create', { game: course.game, course_id: course.id });
  return { course, red, room: await red.next('room') };
}

describe('a room on the tour', { concurrency: true }, () => {
  test('lets a lone player retry, and keeps two players apart by colour', async (t) => {
    const server = await startServer(t);
    const { course, red, room } = await enterTour(t, server);
    assert.deepEqual([room.mode, room.course, room.course_id], ['rally', 'drawn', course.id]);
    await startRace(red);
    for (const race of [2, 3]) {
      red.send('retry');
      const start = await red.next('start');
      assert.deepEqual([start.race, start.course_id, start.ranked], [race, course.id, true]);
      assert.ok(start.starts_in_ms <= 1000);
      red.received.length = 0;
      await red.next('state', ({ players }) => players[0].progress > 0);
    }
    assert.equal(await server.metric('arcade_runs_stored_total'), 0);

    const blue = await greet(t, server, 'Blue');
    blue.send('look', { ...LOOK, hat: 99 });
    assert.match((await blue.next('error')).message, /"hat" must be/);
    blue.send('look', LOOK);
    blue.send('join', { code: room.code });
    assert.deepEqual(
      (await blue.next('room')).players.map(({ look }) => look),
      [LOOK, { ...LOOK, color: 0 }],
    );
    red.send('retry');
    assert.equal((await red.next('error')).code, 'not_alone');
  });

  test('outlives its server, and its run is ranked on the course and can be raced', async (t) => {
    const first = await startServer(t, AT_ONCE);
    const { course, red } = await enterTour(t, first);
    red.send('retry');
    await red.next('state', ({ tick }) => tick > 60);
    await first.stop();

    const server = await startAgain(t, first);
    const back = await comeBack(t, server, red);
    const start = await resumed(back);
    assert.deepEqual([start.course_id, start.lanes[0].look], [course.id, LOOK]);
    // A rally ends without any input too, though that takes longer than one wait may.
    let news = {};
    while (news.type !== 'results') news = await back.next(['state', 'results']);
    const [{ outcome, ticks, replay }] = news.standings;
    assert.equal(outcome, 'finished');

    const board = await back.next('leaderboard', ({ entries }) => entries.length > 0);
    assert.deepEqual([board.course_id, board.entries[0].ticks, board.entries[0].replay], [course.id, ticks, replay]);
    const blue = await greet(t, server, 'Blue');
    blue.send('race_ghost', { replay });
    await blue.next('room');
    const [rematch] = await startRace(blue);
    assert.deepEqual([rematch.course_id, rematch.ranked, rematch.lanes.length], [course.id, true, 2]);
  });
});
