import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startServer } from './support/server.js';
import { openWindow, startDisplay } from './support/window.js';

const ROOM_CODE_FIELD = [650, 530];
const READY_BUTTON = [140, 590];

test('two windows go from the menu to the results, and race again', async (t) => {
  const server = await startServer(t);
  const display = await startDisplay(t);

  // The first uses the keyboard alone.
  const host = await openWindow(t, display, ['--server', server.url]);
  await host.type('Keys');
  await host.press('Return', 'Return');
  const [, code] = await host.shows(/- (\w+) - Lobby/);

  // The second shares its config folder, and so finds the server, but is someone else.
  const guest = await openWindow(t, display, []);
  await guest.type('Mouse');
  await guest.click(...ROOM_CODE_FIELD);
  await guest.type(` ${code.toLowerCase()}`);
  await guest.press('Return');
  await guest.shows(new RegExp(`${code} - Lobby`));

  await host.press('Return');
  await guest.click(...READY_BUTTON);
  await Promise.all([host.shows(/Racing/), guest.shows(/Racing/)]);
  await host.press('space');
  await guest.click(500, 300);
  await Promise.all([host.shows(/Results/), guest.shows(/Results/)]);

  const { entries } = (await server.request('/api/v1/leaderboards/runner')).body;
  assert.deepEqual(entries.map(({ name }) => name).sort(), ['Keys', 'Mouse']);
  for (const { name, replay } of entries) {
    const { inputs } = (await server.request(`/api/v1/replays/${replay}`)).body;
    assert.equal(inputs.length, 1, `${name} pressed and let go once`);
  }

  await host.press('Return');
  await guest.press('Return');
  await Promise.all([host.shows(/Countdown|Racing/), guest.shows(/Countdown|Racing/)]);
});
