import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { greet } from './support/player.js';
import { startServer, temporaryFolder } from './support/server.js';
import { openWindow, startDisplay } from './support/window.js';

async function inputsOf(server, game, name) {
  const { entries } = (await server.request(`/api/v1/leaderboards/${game}`)).body;
  const { replay } = entries.find((entry) => entry.name === name);
  return (await server.request(`/api/v1/replays/${replay}`)).body.inputs;
}

test('a friend scans the invitation, races a desktop player, and finds the run on the site', async (t) => {
  const server = await startServer(t);
  const display = await startDisplay(t);
  const args = ['--server', server.url, '--name', 'Desk', '--create', 'runner'];
  const desktop = await openWindow(t, display, args);
  const [, code] = await desktop.shows(/- (\w+) - Lobby/);

  const picture = join(temporaryFolder(t), 'qr.png');
  await desktop.click('QR code');
  await desktop.shows(/Scan to join/);
  await desktop.press('Tab');
  await desktop.screenshot(picture);
  const link = String(await display.run('zbarimg', '--quiet', '--raw', '--nodbus', picture)).trim();
  assert.equal(link, `${server.url}/r/${code}`);
  await desktop.press('Escape');

  const friend = await newVisitor(await startBrowser(t));
  const tab = await friend.open(link);
  await tab.getByRole('heading', { name: 'Race Desk' }).waitFor();
  await tab.enterAs('Web');
  await tab.shows(new RegExp(`${code} - Lobby`));
  await tab.keyboard.press('Enter');
  await desktop.press('Return');
  await tab.shows(/Countdown/);
  await tab.shows(/Racing/);
  await tab.keyboard.press('Space');
  await Promise.all([tab.shows(/Results/), desktop.shows(/Results/)]);
  assert.equal((await inputsOf(server, 'runner', 'Web')).length, 1);

  await tab.goto(server.url);
  await tab.getByRole('link', { name: 'Leaderboards' }).click();
  await tab.getByRole('link', { name: 'All time' }).click();
  await tab.getByRole('link', { name: 'Survival', exact: true }).click();
  const own = tab.locator('li.own');
  assert.match(await own.innerText(), /Web/);
  assert.equal(await tab.getByRole('listitem').count(), 2);
  await own.getByRole('link', { name: 'Watch' }).click();
  await tab.shows(/Replay/);
  await tab.keyboard.press('Escape');
  await tab.waitForURL(/leaderboards/);
  await own.getByRole('link', { name: 'Race' }).click();
  await tab.shows(/Lobby|Countdown/);

  friend.assertQuiet();
  const [{ token }] = (await tab.settings()).identities;
  assert.deepEqual(friend.requests.filter((url) => !url.startsWith(server.url) || url.includes(token)), []);
});

async function joinByTouch(t, form, game) {
  const server = await startServer(t);
  const host = await greet(t, server, 'Host');
  host.send('create', { game });
  const { code } = await host.next('room');
  const visitor = await newVisitor(await startBrowser(t), SCREENS[form]);
  const tab = await visitor.open(`${server.url}/r/${code}`);
  await tab.getByLabel('Your name').fill('Thumb');
  await tab.getByRole('button', { name: 'Join' }).tap();
  await tab.shows(/Lobby/);
  host.send('ready', { ready: true });
  await tab.use('Ready');
  await tab.shows(/Racing/);
  return { server, host, visitor, tab };
}

const viewOf = (tab) => tab.evaluate(() => [scrollX, scrollY, visualViewport.scale]);

test('a race is played by touch on an upright phone', async (t) => {
  const { server, visitor, tab } = await joinByTouch(t, 'upright', 'runner');
  await tab.swipe([0.5, 0.8], [0.5, 0.5], [0.5, 0.25]);
  await tab.shows(/Results/);
  assert.equal((await inputsOf(server, 'runner', 'Thumb')).length, 1, 'one touch is one jump');
  assert.deepEqual(await viewOf(tab), [0, 0, 1]);
  visitor.assertQuiet();
});

test('a finger steers on a sideways phone', async (t) => {
  const { host, visitor, tab } = await joinByTouch(t, 'sideways', 'breakout');
  const [{ id }] = (await tab.settings()).identities;
  const paddleX = ({ players }) => players.find((player) => player.id === id).x;
  const startX = paddleX(await host.next('state'));
  await tab.swipe([0.12, 0.9], [0.18, 0.9], [0.24, 0.9]);
  await host.next('state', (state) => paddleX(state) > startX + 50);
  assert.deepEqual(await viewOf(tab), [0, 0, 1]);
  visitor.assertQuiet();
});
