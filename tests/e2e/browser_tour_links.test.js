// The links that lead into the tour, in a real browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { startServer } from './support/server.js';

test("links lead to the tour, a course, today's course and a champion's run, with no typing", async (t) => {
  const server = await startServer(t);
  const { courses } = (await server.request('/api/v1/tour')).body;
  const [first, last] = [courses[0], courses.at(-1)];
  const visitor = await newVisitor(await startBrowser(t), SCREENS.upright);
  const tab = await visitor.open(`${server.url}/play/?tour`);
  const racedRoom = async () => {
    const [, code] = await tab.shows(/(\w{5}) - (Countdown|Racing)/);
    return (await server.request(`/api/v1/rooms/${code}`)).body;
  };
  assert.equal((await racedRoom()).course_id, first.id);
  assert.equal(tab.url(), `${server.url}/play/`, 'a room of one seat is no invitation');

  await tab.goto(`${server.url}/play/?course=${last.id.toUpperCase()}`);
  await tab.locator('#game').getByText(last.title).first().waitFor({ state: 'attached' });
  assert.equal((await racedRoom()).course_id, last.id);

  await tab.goto(`${server.url}/watch/${last.id}`);
  await tab.control('Champion', 'heading').waitFor({ state: 'attached' });

  await tab.goto(`${server.url}/play/?course=0123456789abcdef`);
  await tab.getByText('There is no such course').waitFor();
  visitor.assertQuiet();

  const other = await (await newVisitor(visitor.context.browser())).open(`${server.url}/play/flappy?course=daily`);
  const [, code] = await other.shows(/(\w{5}) - (Countdown|Racing)/);
  const { game, course, size } = (await server.request(`/api/v1/rooms/${code}`)).body;
  assert.deepEqual({ game, course, size }, { game: 'flappy', course: 'daily', size: 1 });
});
