// Two players share the keyboard of a big screen on the desktop.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { until } from './support/deadline.js';
import { startAgain } from './support/restarts.js';
import { startServer } from './support/server.js';
import { openWindow, startDisplay } from './support/window.js';

test('two join with their keys, keep their seats over a restart, and start a race', async (t) => {
  const first = await startServer(t);
  const screen = await openWindow(t, await startDisplay(t), ['--server', first.url, '--screen']);
  const [, code] = await screen.shows(/(\w{5}) - Lobby/);
  const room = async () => (await first.request(`/api/v1/rooms/${code}`)).body;
  const seated = async () => (await room()).players?.filter(({ connected }) => connected).map(({ id }) => id) ?? [];

  await screen.press('v');
  await until(async () => (await seated()).length === 1, 'the first to have a seat');
  await screen.press('n');
  await until(async () => (await seated()).length === 2, 'both to have a seat');
  const before = await seated();

  await first.stop();
  await startAgain(t, first);
  await until(async () => (await seated()).length === 2, 'both to be back');
  assert.deepEqual(await seated(), before);

  // For a moment after joining, a press is taken for a double one.
  await until(async () => {
    const { phase, players } = await room();
    if (phase !== 'lobby') return true;
    await screen.press(players[0].ready ? 'n' : 'v');
    return false;
  }, 'both to be ready');
  await screen.shows(/Racing|Countdown/);
});
