import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { greet, raceOnce } from './support/player.js';
import { startServer } from './support/server.js';
import { openWindow, startDisplay } from './support/window.js';

test('a window watches a stored run, and races its ghost', async (t) => {
  const server = await startServer(t);
  const [{ replay }] = await raceOnce(await greet(t, server, 'Champion'));
  const url = `${server.url}/api/v1/replays/${replay}`;
  const display = await startDisplay(t);
  const window = await openWindow(t, display, ['--server', server.url, '--name', 'Red']);

  await window.click(117, 605);
  await window.shows(/Leaderboards/);
  // A row can be clicked only once it has come.
  for (let tries = 0; tries < 200 && /Leaderboards/.test(window.title()); tries++) {
    await window.click(940, 205);
  }
  await window.shows(/Replay/);
  await window.press('p');
  const [, code] = await window.shows(/- (\w+) - Lobby/);

  const watcher = await greet(t, server, 'Watcher');
  watcher.send('join', { code, watch: true });
  assert.equal((await watcher.next('room')).ghost.replay, replay);
  await window.press('Return');
  assert.equal((await watcher.next('start')).seed, (await (await fetch(url)).json()).seed);
  await window.shows(/Results/);
});

test('a window plays a replay file with no server', async (t) => {
  const file = fileURLToPath(new URL('../replays/swing_sprint_1.json', import.meta.url));
  const window = await openWindow(t, await startDisplay(t), ['--replay', file]);
  await window.shows(/Replay/);
  await window.press('p');
  await window.shows(/Practice/);
});
