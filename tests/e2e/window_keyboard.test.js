import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startServer } from './support/server.js';
import { openWindow, startDisplay } from './support/window.js';

/** X key codes, which name a key by its place. The letters are those of a US keyboard. */
const KEY = { two: 11, q: 24, w: 25, e: 26, r: 27, bracket: 34 };

for (const [layout, keys, name] of [
  ['fr', [KEY.w, KEY.two, KEY.q, KEY.bracket, KEY.e], 'zéaê'],
  ['kr', [KEY.w, KEY.q], 'wq'],
]) {
  test(`on the ${layout} layout, text is as typed and controls go by position`, async (t) => {
    const server = await startServer(t);
    const display = await startDisplay(t);
    // X gives the layout to the keyboard that was used last, so the test's must have been used.
    await display.run('xdotool', 'key', 'Shift_L');
    // Before the window opens: Xlib can miss a change of layout that comes while it loads the first.
    await display.run('setxkbmap', layout);
    const window = await openWindow(t, display, ['--server', server.url, '--create', 'flappy']);
    await window.press(...keys, 'Return');
    await window.shows(/Lobby/);
    await window.press('Return');
    await window.shows(/Racing/);
    await window.press(KEY.w);
    await window.shows(/Results/);

    const [entry] = (await server.request('/api/v1/leaderboards/flappy')).body.entries;
    assert.equal(entry.name, name);
    const { inputs } = (await server.request(`/api/v1/replays/${entry.replay}`)).body;
    assert.equal(inputs.length, 1, 'the key above the home row flaps');
  });
}

test('a shortcut is on the key that bears its letter', async (t) => {
  const server = await startServer(t);
  const display = await startDisplay(t);
  await display.run('xdotool', 'key', 'Shift_L');
  await display.run('setxkbmap', 'us', '-variant', 'dvorak');
  const window = await openWindow(t, display, ['--server', server.url, '--name', 'Red', '--create', 'flappy']);
  await window.shows(/Lobby/);
  // Dvorak has its P there.
  await window.press(KEY.r);
  await window.shows(/Practice/);
});
