// From an empty editor on a phone to a friend's race.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { clearAndPublish, draftIn, installClock, solve } from './support/clearing.js';
import { startServer } from './support/server.js';

const MOST_TAPS = 30;
const MOST_MS = 180_000;
/** To find a control and decide on it, which a script does at once. */
const THINKING_MS = 5000;

test('a course is stamped, changed and published in under 30 taps, and a friend races it from its link', async (t) => {
  const server = await startServer(t);
  const browser = await startBrowser(t);
  const author = await newVisitor(browser, SCREENS.upright, { permissions: ['clipboard-read'] });
  await author.context.addInitScript(installClock);
  await author.context.addInitScript(() => addEventListener('pointerdown', () => (window.taps = (window.taps ?? 0) + 1), true));
  const tab = await author.open(`${server.url}/editor`);
  const taps = () => tab.evaluate(() => window.taps);

  await tab.useEach('Runner', 'Sections', 'Section 1', 'Sections', 'Section 2');
  const stamped = await draftIn(tab);
  await tab.use('Star');
  const grid = await tab.control('Course', 'slider').boundingBox();
  for (const share of [0.3, 0.5]) await tab.touchscreen.tap(grid.x + share * grid.width, grid.y + 0.6 * grid.height);
  await tab.frames();
  const text = await draftIn(tab);
  assert.equal(text.split('*').length, stamped.split('*').length + 2);

  const run = await solve(t, text);
  const editingTaps = await taps();
  await clearAndPublish(tab, run);
  const playingTaps = (await taps()) - editingTaps - 1;
  for (const [field, words] of [['Title', 'Two <b>stars'], ['Your name', 'Mint']]) {
    await tab.use(field, 'textbox');
    await tab.control(field, 'textbox').fill(words);
  }
  await tab.useEach('Publish', 'Copy link');
  const link = await tab.evaluate(() => navigator.clipboard.readText());
  const ms = run.ticks / 0.06 + THINKING_MS * ((await taps()) - playingTaps);
  t.diagnostic(`${await taps()} taps, ${playingTaps} of them in the run, and ${Math.round(ms / 1000)} s`);
  assert.ok((await taps()) < MOST_TAPS && ms < MOST_MS);

  const friend = await newVisitor(browser, SCREENS.upright);
  const page = await friend.open(link);
  await page.getByRole('heading', { name: 'Two <b>stars' }).waitFor();
  await page.getByRole('link', { name: /^Play .?Two/ }).tap();
  await page.shows(/Two <b>stars.* - Racing/);
  await page.control(/^Ghosts: .?Mint/, 'group').waitFor({ state: 'attached' });
  assert.ok(!friend.requests.some((url) => url.includes('full.wasm')));

  const { body: course } = await server.request(`/api/v1${new URL(link).pathname}`);
  assert.equal(course.text.split('\n\n')[1], text.split('\n\n')[1]);
  assert.equal(course.author_ticks, run.ticks);
  // The editor has asked whether those tiles were published before.
  assert.match(author.complaints.join('\n'), /^.*404.*$/);
  friend.assertQuiet();
});
