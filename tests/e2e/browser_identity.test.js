// One player over time, and on two devices.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { startRoom } from './support/browser_room.js';
import { until } from './support/deadline.js';
import { greet } from './support/player.js';
import { startServer } from './support/server.js';

/** What the server reads in this browser's cookie. */
async function cookieOf({ context }, server) {
  const reply = await context.request.get(`${server.url}/api/v1/identity/cookie`);
  return reply.status() === 204 ? undefined : reply.json();
}

const untilCookieNames = (name, visitor, server) =>
  until(async () => (await cookieOf(visitor, server))?.name === name, `the cookie to hold ${name}`);

/** As Safari does after seven days. */
async function loseStorage(tab, server) {
  await tab.goto(`${server.url}/leaderboards/`);
  await tab.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
}

/** From the menu, through a race alone, and back to the menu. */
async function raceAlone(tab, name) {
  await tab.useEach(/^Change game/, 'Classic', 'Choose', 'Play with friends');
  if (name) await tab.typeName(name);
  await tab.shows(/Lobby/);
  await tab.use('Start');
  await tab.shows(/Results/);
  await tab.goto(new URL('../play/', tab.url()).href);
  await tab.use('Leave');
}

test('the identity outlasts the storage, each visit renews it, and a guest does not replace it', async (t) => {
  const { server, link, visitor } = await startRoom(t);
  const friend = await visitor(t);
  const tab = await friend.enter('山田 🚀');
  await untilCookieNames('山田 🚀', friend, server);
  const [{ id, token }] = (await tab.settings()).identities;

  const guest = await friend.open(link);
  await guest.getByRole('button', { name: 'Play as someone else' }).click();
  await guest.enterAs('Guest');
  await guest.shows(/Lobby/);
  await guest.close();
  assert.deepEqual(await cookieOf(friend, server), { token, name: '山田 🚀' });

  await loseStorage(tab, server);
  await tab.goto(link);
  await tab.shows(/Lobby/);
  const restored = await tab.settings();
  assert.deepEqual([restored.name, restored.identities[0].id], ['山田 🚀', id]);

  await tab.goto('about:blank');
  await friend.context.clearCookies();
  await tab.goto(`${server.url}/leaderboards/`);
  await untilCookieNames('山田 🚀', friend, server);
  friend.assertQuiet();
});

test('a new name on a second device stays, and deleting the data leaves none in the browser', async (t) => {
  const server = await startServer(t);
  const browser = await startBrowser(t);
  const namesOnBoard = async () => (await server.request('/api/v1/leaderboards/runner')).body.entries.map(({ name }) => name);
  const laptop = await newVisitor(browser, SCREENS.sideways, { permissions: ['clipboard-read'] });
  const first = await laptop.open(`${server.url}/play/`);
  await raceAlone(first, 'Before');
  assert.deepEqual(await namesOnBoard(), ['Before']);
  await first.use('You');
  await first.use('Copy my key');
  await first.says('Copied');
  const key = await first.evaluate(() => navigator.clipboard.readText());
  await first.goto('about:blank');

  const phone = await newVisitor(browser, SCREENS.upright);
  const second = await phone.open(`${server.url}/play/`);
  await second.use('You');
  await second.control('Key from another device', 'textbox').fill(key);
  await second.use('Use it');
  await second.use('Yes, that is me');
  await second.use('Rename');
  await second.typeName('After');
  await until(async () => (await namesOnBoard())[0] === 'After', 'the new name');
  await untilCookieNames('After', phone, server);
  await second.close();

  await first.goto(`${server.url}/play/`);
  await raceAlone(first);
  assert.deepEqual(await namesOnBoard(), ['After']);
  await untilCookieNames('After', laptop, server);

  await first.use('You');
  await first.use('Delete my data');
  await first.use('Delete');
  await first.says('Your data is deleted');
  await untilCookieNames(undefined, laptop, server);
  assert.deepEqual(await laptop.context.cookies(), []);
  assert.doesNotMatch(await first.evaluate(() => JSON.stringify([localStorage, sessionStorage])), /Before|After|token/);
  await first.reload();
  await first.use('You');
  await first.control('Add your name').waitFor();
  laptop.assertQuiet();
  phone.assertQuiet();
});

test('a host who reloads is the host again', async (t) => {
  const server = await startServer(t);
  const visitor = await newVisitor(await startBrowser(t), SCREENS.sideways);
  const tab = await visitor.open(`${server.url}/play/runner?start=create`);
  await tab.enterAs('Web');
  const [, code] = await tab.shows(/- (\w+) - Lobby/);
  const friend = await greet(t, server, 'Friend');
  friend.send('join', { code });
  const { host } = await friend.next('room');

  await tab.reload();
  await friend.next('room', ({ players }) => !players[0].connected);
  await tab.use('Room');
  await tab.use('Lock');
  assert.equal((await friend.next('room', ({ locked }) => locked)).host, host);
  visitor.assertQuiet();
});
