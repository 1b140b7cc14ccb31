// The tour's routes, as a program that knows only JSON reads them.

import assert from 'node:assert/strict';
import test from 'node:test';

import { runProgram, startServer } from './support/server.js';

const NO_ID = '0'.repeat(16);

test('a course has its file, an empty board, and a true run for each medal', async (t) => {
  const server = await startServer(t);
  const { courses } = (await server.request('/api/v1/tour')).body;
  assert.equal(new Set(courses.map((it) => it.id)).size, 60);
  assert.deepEqual(courses.slice(0, 12).map((it) => it.grade), [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]);

  const listed = courses.at(-1);
  const { text, ...course } = (await server.request(`/api/v1/courses/${listed.id.toUpperCase()}`)).body;
  assert.deepEqual(course, listed);
  for (const [medal, ticks] of Object.entries(course.medals)) {
    const path = `/api/v1/courses/${course.id}/runs/${medal}`;
    const run = (await server.request(path)).body;
    assert.deepEqual([run.outcome, run.ticks <= ticks, run.course_text], ['finished', true, text], medal);
    assert.equal((await runProgram(t, 'arcade-replay', 'verify', server.url + path)).status, 0, medal);
  }
  for (const path of [`/api/v1/leaderboards/${course.game}?course_id=${course.id}&period=week`, '/api/v1/tour/ranking']) {
    assert.deepEqual((await server.request(path)).body, { entries: [], next: null }, path);
  }
});

test('a wrong course, medal or parameter is named', async (t) => {
  const server = await startServer(t);
  const { courses } = (await server.request('/api/v1/tour')).body;
  const [{ id, game }] = courses;
  const board = `leaderboards/${game}?course_id=`;
  const refusals = [
    [`courses/${NO_ID}`, 404, 'course_not_found', /course/],
    ['courses/', 404, 'course_not_found', /course/],
    [`courses/${id}/runs/none`, 404, 'replay_not_found', /bronze, silver, gold or champion/],
    [board + NO_ID, 404, 'course_not_found', /course/],
    [board + courses.at(-1).id, 400, 'bad_parameter', /"course_id"/],
    [`${board}${id}&mode=survival`, 400, 'bad_parameter', /"mode"/],
    [`${board}${id}&course=daily`, 400, 'bad_parameter', /"course"/],
    [`${board}${id}&group=${NO_ID}`, 404, 'group_not_found', /group/],
    [`leaderboards/${game}?mode=rally&course=drawn`, 400, 'bad_parameter', /"course"/],
    [`tour/ranking?group=${NO_ID}`, 404, 'group_not_found', /group/],
    [`tour/ranking?around=${NO_ID}&cursor=1.1.${NO_ID}`, 400, 'bad_parameter', /"cursor"/],
  ];
  for (const [path, status, code, words] of refusals) {
    const reply = await server.request(`/api/v1/${path}`);
    assert.deepEqual([reply.status, reply.body.error.code], [status, code], path);
    assert.match(reply.body.error.message, words, path);
  }
});
