// A player's course, raced with JSON alone.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { launchEachBot } from './support/bots.js';
import { withdraw } from './support/courses.js';
import { until, within } from './support/deadline.js';
import { greet } from './support/player.js';
import { comeBack, resumed, startAgain } from './support/restarts.js';
import { runProgram, startServer, temporaryFolder } from './support/server.js';
import { publishShortCourse, raceOn } from './support/short_course.js';

/** A server, a course on it, and its author. */
async function publish(t) {
  const server = await startServer(t, { args: ['--drain-seconds', '0'] });
  const red = await greet(t, server, 'Red');
  return { server, red, course: await publishShortCourse(t, server, red) };
}

describe("a room on a player's course", { concurrency: true }, () => {
  test('races a bot through a restart, and its replay verifies with no server', async (t) => {
    const { server: first, red, course } = await publish(t);
    red.send('create', raceOn(course));
    red.send('add_bot', { skill: 'hard' });
    red.send('ready', { ready: true });
    const start = await red.next('start');
    assert.deepEqual([start.course_id, start.course_text, start.ranked], [course.id, course.text, true]);
    await red.next('state', ({ tick }) => tick > 20);
    await first.stop();

    const server = await startAgain(t, first);
    const back = await comeBack(t, server, red);
    assert.equal((await resumed(back)).course_text, course.text);
    const [bot, own] = (await back.next('results')).standings;
    assert.deepEqual([bot.bot, bot.outcome, own.outcome], [true, 'finished', 'finished']);
    const { players } = back.received.findLast(({ type }) => type === 'state');
    assert.deepEqual(players.map(({ crashes }) => crashes), [1, 0], 'only the bot jumps the crate');
    const board = await back.next('leaderboard', ({ entries }) => entries.length > 0);
    assert.deepEqual([board.course_id, board.entries[0].replay], [course.id, own.replay]);

    back.send('race_ghost', { replay: own.replay });
    await back.next('room', ({ ghost }) => ghost);
    back.send('ready', { ready: true });
    assert.equal((await back.next('start', ({ race }) => race === 2)).lanes.length, 3);

    const file = join(temporaryFolder(t), 'run.json');
    writeFileSync(file, JSON.stringify((await server.request(`/api/v1/replays/${own.replay}`)).body));
    await server.stop('SIGINT');
    assert.match((await runProgram(t, 'arcade-replay', 'verify', file)).stdout, new RegExp(`verified.*${course.id}`));
  });

  test('puts a dropped try on the map, and falls back to a random rally when it is withdrawn', async (t) => {
    const { server, red, course } = await publish(t);
    red.send('create', raceOn(course));
    red.send('retry');
    await red.next('state', ({ players }) => players[0].crashes === 1);
    red.send('retry');
    await red.next('start', ({ race }) => race === 2);
    red.send('stop_race');
    const crashes = async () => (await server.request(`/api/v1/courses/${course.id}/crashes`)).body;
    const map = await until(async () => (await crashes()).tries > 0 && crashes(), 'the try to be counted');
    assert.deepEqual([map.tries, map.tiles.length], [1, 1]);

    await withdraw(server, course.id, red.token);
    red.send('configure', raceOn(course));
    const room = await red.next('room', (it) => !it.course_id);
    assert.deepEqual([room.game, room.mode, room.course], ['runner', 'rally', 'random']);
    const errors = [await red.next('error'), await red.next('error')];
    assert.deepEqual(errors.map(({ code }) => code), ['course_not_found', 'course_not_found']);
  });

  test('is raced by arcade-bot and by the example bots', async (t) => {
    const { server, red, course } = await publish(t);
    red.send('create', raceOn(course));
    const { code } = await red.next('room');
    const bots = launchEachBot(t, server, code);
    await red.next('room', ({ players }) => players.filter(({ ready }) => ready).length === bots.length);
    red.send('ready', { ready: true });
    const { standings } = await red.next('results');
    assert.deepEqual(standings.map(({ outcome }) => outcome), Array(4).fill('finished'));
    for (const { ended } of bots) {
      const { status, stderr } = await within(ended, 'a bot to end');
      assert.equal(status, 0, stderr);
    }
  });

  test('keeps those bots when the course is removed', async (t) => {
    const { server, red, course } = await publish(t);
    red.send('create', raceOn(course));
    const bots = launchEachBot(t, server, (await red.next('room')).code);
    await red.next('room', ({ players }) => players.filter(({ ready }) => ready).length === bots.length);
    await withdraw(server, course.id, red.token);
    await red.next('room', (it) => !it.course_id);
    red.send('begin');
    await red.next('state');
    red.send('stop_race');
    assert.equal((await red.next('results')).standings.length, 4);
    for (const { ended } of bots) {
      const { status, stderr } = await within(ended, 'a bot to end');
      assert.deepEqual([status, stderr], [0, 'A course was removed, so a random one takes its place.\n']);
    }
  });
});
