// A key that the player has chosen plays, on a real keyboard and in both clients.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newVisitor, startBrowser } from './support/browser.js';
import { greet } from './support/player.js';
import { startServer } from './support/server.js';
import { openWindow, startDisplay } from './support/window.js';

async function inputsOfTheRun(server) {
  const [entry] = (await server.request('/api/v1/leaderboards/flappy')).body.entries;
  return (await server.request(`/api/v1/replays/${entry.replay}`)).body.inputs;
}

test('in a window', async (t) => {
  const server = await startServer(t);
  const window = await openWindow(t, await startDisplay(t), ['--server', server.url, '--name', 'Red', '--create', 'flappy']);
  for (const name of ['Room', 'Options', 'Controls', 'Action: Space, A']) await window.click(name);
  await window.control('Action: Press a key or a button');
  await window.press('comma');
  await window.control('Action: ,, A');
  await window.press('Escape', 'Escape', 'Escape');
  await window.shows(/Lobby/);
  await window.press('Return');
  await window.shows(/Racing/);
  await window.press('comma');
  await window.shows(/Results/);
  assert.equal((await inputsOfTheRun(server)).length, 1);
});

test('in a browser, also after a reload', async (t) => {
  const server = await startServer(t);
  const visitor = await newVisitor(await startBrowser(t));
  const tab = await visitor.open(`${server.url}/play/`);
  await tab.useEach('Options', 'Controls', 'Action: Space, A');
  await tab.keyboard.press('j');
  await tab.control('Action: J, A').waitFor({ state: 'attached' });
  await tab.frames();

  const host = await greet(t, server, 'Host');
  host.send('create', { game: 'flappy' });
  const { code } = await host.next('room');
  await tab.goto(`${server.url}/r/${code}`);
  await tab.enterAs('Web');
  await tab.shows(/Lobby/);
  host.send('leave');
  await host.next('left');
  await tab.keyboard.press('Enter');
  await tab.shows(/Racing/);
  await tab.keyboard.press('j');
  await tab.shows(/Results/);
  assert.equal((await inputsOfTheRun(server)).length, 1);
  visitor.assertQuiet();
});
