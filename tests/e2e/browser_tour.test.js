// A newcomer's first visit, on a phone. With ARCADE_SCREENSHOTS set to a folder, it leaves there what they saw.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { greet } from './support/player.js';
import { startServer } from './support/server.js';

/** A jump from here clears a crate even if the tap lands a fifth of a second late. */
const TAKE_OFF_PX = 130;
const TRIES = 5;

async function photograph(tab, name) {
  const folder = process.env.ARCADE_SCREENSHOTS;
  if (folder) await tab.screenshot({ path: join(folder, `tour-${name}.png`) });
}

/** A race alone shows no room's code, so this overhears it. Gives the latest. */
function overhearCodes(tab) {
  let code;
  tab.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      code = /"code":"([A-Z\d]{5})"/.exec(payload)?.[1] ?? code;
    }),
  );
  return () => code;
}

/** Taps the phone before each crate that `eyes`, who watches the room, sees. Resolves to the result. */
async function play(tab, eyes) {
  eyes.received.length = 0;
  let clearedX = 0;
  for (;;) {
    const news = await eyes.next(['state', 'results']);
    if (news.type === 'results') return news.standings[0];
    const [{ x, things }] = news.players;
    const ahead = things.find((it) => ['crate', 'mud'].includes(it.kind) && it.x > Math.max(x, clearedX));
    if (!ahead || ahead.x - x > TAKE_OFF_PX) continue;
    clearedX = ahead.x + TAKE_OFF_PX;
    await tab.touchscreen.tap(300, 350);
  }
}

test('a newcomer goes from the front page to a retry, a medal, a look and a second device', async (t) => {
  const server = await startServer(t);
  const [course] = (await server.request('/api/v1/tour')).body.courses;
  const browser = await startBrowser(t);
  const phone = await newVisitor(browser, SCREENS.upright, { permissions: ['clipboard-read'] });
  const tab = await phone.open(server.url);
  const code = overhearCodes(tab);
  await tab.getByRole('link', { name: 'Play now' }).tap();
  await tab.shows(new RegExp(`${course.title} - (Countdown|Racing)`));
  await photograph(tab, 'countdown');

  const eyes = await greet(t, server, 'Eyes');
  eyes.send('join', { code: code(), watch: true });
  const first = await eyes.next('start');
  let result = { ticks: Infinity };
  for (let tries = 1; result.ticks > course.medals.bronze; ++tries) {
    assert.ok(tries <= TRIES, `${result.ticks} ticks are too slow for bronze`);
    await tab.use('Try again');
    await eyes.next('start', ({ race }) => race === first.race + tries);
    result = await play(tab, eyes);
    await tab.shows(/Results/);
  }
  await tab.says(/New medal/);
  await eyes.next('leaderboard', ({ entries }) => entries[0]?.ticks === result.ticks);
  await tab.locator('#tree').getByText('The coach is watching').waitFor({ state: 'detached' });
  await photograph(tab, 'finish');

  await tab.use('The tour');
  await photograph(tab, 'map');
  await tab.useEach('Back', 'You', 'Your look', 'Flower');
  await photograph(tab, 'looks');
  await tab.useEach('Back', 'Copy my key');
  await tab.says('Copied');
  const key = await tab.evaluate(() => navigator.clipboard.readText());
  await tab.useEach('Back', "Today's course");
  await tab.shows(/daily - (Countdown|Racing)/);
  assert.equal((await server.request(`/api/v1/rooms/${code()}`)).body.players[0].look.hat, 1);
  await tab.close();

  const laptop = await newVisitor(browser);
  const second = await laptop.open(`${server.url}/play/`);
  await second.use('You');
  await second.control('Key from another device', 'textbox').fill(key);
  await second.useEach('Use it', 'Yes, that is me', 'Your look', 'Flower', 'Back', 'Back', 'The tour');
  await second.control(new RegExp(`^${course.title}, \\w+ medal`)).waitFor({ state: 'attached' });
  await photograph(second, 'second-device');
  assert.equal((await second.settings()).look.hat, 1);
  phone.assertQuiet();
  laptop.assertQuiet();
});
