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

  await window.click('Leaderboards');
  await window.click('Survival');
  await window.click(/^Champion/);
  await window.click('Watch');
  await window.shows(/Replay/);
  await window.press('p');
  const [, code] = await window.shows(/- (\w+) - (Countdown|Racing)/);

  const watcher = await greet(t, server, 'Watcher');
  watcher.send('join', { code, watch: true });
  assert.equal((await watcher.next('room')).ghost.replay, replay);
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

test("looking at another device's key leaves that device connected, and its name as it was", async (t) => {
  const server = await startServer(t);
  const owner = await greet(t, server, 'Owner');
  await raceOnce(owner);
  const { code } = await owner.next('room');
  const window = await openWindow(t, await startDisplay(t), ['--server', server.url, '--name', 'Red']);
  await window.click('You');
  await window.click('Key from another device');
  await window.type(owner.token);
  await window.click('Use it');
  await window.click('Cancel');
  await window.control('Use it');

  const [{ name, connected }] = (await server.request(`/api/v1/rooms/${code}`)).body.players;
  assert.deepEqual({ name, connected }, { name: 'Owner', connected: true });
});
