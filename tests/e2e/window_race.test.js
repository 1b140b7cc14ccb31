import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startServer } from './support/server.js';
import { openWindow, startDisplay } from './support/window.js';

test('two windows go from the menu to the results, and race again', async (t) => {
  const server = await startServer(t);
  const display = await startDisplay(t);

  // The first makes a room with the keyboard alone.
  const host = await openWindow(t, display, ['--server', server.url]);
  await host.control('Play');
  await host.press('Tab', 'Tab', 'Tab', 'Return');
  await host.control('Your name');
  await host.type('Keys');
  await host.press('Return');
  const [, code] = await host.shows(/- (\w+) - Lobby/);
  // An idle player is out of a survival race in seconds.
  for (const name of [/^Change game/, 'Classic', 'Choose']) await host.click(name);

  // The second shares its config folder, and so finds the server, but is someone else.
  const guest = await openWindow(t, display, []);
  await guest.click('Join a room');
  await guest.control('Room code');
  await guest.type(` ${code.toLowerCase()}`);
  await guest.press('Return');
  await guest.control('Your name');
  await guest.type('Mouse');
  await guest.press('Return');
  await guest.shows(new RegExp(`${code} - Lobby`));

  await host.click('Start');
  await guest.click('Ready');
  await Promise.all([host.shows(/Racing/), guest.shows(/Racing/)]);
  await host.press('space');
  await guest.clickGame();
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
