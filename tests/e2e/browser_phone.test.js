// What a phone has and a desktop has not. Where Chromium lacks a part of it, the test stands in for it.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { chromium } from 'playwright-core';

import { launchOptions, newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { startRoom } from './support/browser_room.js';
import { startServer } from './support/server.js';

/** Runs in the page. A share sheet that ends as `window.outcome` says. */
function addShareSheet() {
  window.shared = [];
  navigator.share = async (data) => {
    window.shared.push({ ...data, during: window.event?.type });
    if (window.outcome) throw new DOMException('', window.outcome);
  };
}

/** Runs in the page. Wake locks, and `setHidden`, which takes them away as a browser does. */
function addWakeLocks() {
  const locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => (lock.released = true) };
    locks.push(lock);
    return lock;
  };
  window.locksHeld = () => locks.filter(({ released }) => !released).length;
  window.setHidden = (value) => {
    if (value) for (const lock of locks) lock.release();
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
}

/** Safari sends this after the composition has ended, so it does not say `isComposing`. */
async function pressEnterOfInputMethod(tab) {
  const devtools = await tab.context().newCDPSession(tab);
  const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 };
  await devtools.send('Input.dispatchKeyEvent', { ...key, type: 'keyDown', text: '\r' });
  await devtools.send('Input.dispatchKeyEvent', { ...key, type: 'keyUp' });
  await tab.frames();
}

test('Share opens the sheet within the touch, and copies only if the sheet fails', async (t) => {
  // A link to localhost is not worth sharing, and is only copied.
  const { code, visitor } = await startRoom(t, ['--public-url', 'https://arcade.example']);
  const link = `https://arcade.example/r/${code}`;
  const friend = await visitor(t, { prepare: addShareSheet, permissions: ['clipboard-read'] });
  const tab = await friend.enter();
  for (const outcome of ['', 'AbortError', 'NotAllowedError']) {
    assert.doesNotMatch(await tab.locator('#announcements').textContent(), /Copied/);
    await tab.evaluate((name) => (window.outcome = name), outcome);
    await tab.use('Share');
  }
  await tab.says('Copied');
  assert.equal(await tab.evaluate(() => navigator.clipboard.readText()), link);
  const shared = await tab.evaluate(() => window.shared);
  assert.deepEqual(shared.map(({ url, during }) => [url, during]), Array(3).fill([link, 'pointerup']));
  friend.assertQuiet();
});

test('on a phone', async (suite) => {
  const { server, code, link, visitor } = await startRoom(suite);

  await suite.test('a copy that the browser refuses is not called copied', async (t) => {
    const prepare = () => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
      document.execCommand = () => false;
    };
    const tab = await (await visitor(t, { prepare })).enter();
    await tab.use('Copy link');
    await tab.says('did not allow the copy');
    assert.doesNotMatch(await tab.locator('#announcements').textContent(), /Copied/);
  });

  await suite.test('the screen stays awake in a room, also after a visit to another app', async (t) => {
    const tab = await (await visitor(t, { prepare: addWakeLocks })).enter();
    const holds = (count) => tab.waitForFunction((it) => window.locksHeld() === it, count);
    await holds(1);
    await tab.evaluate(() => window.setHidden(true));
    await holds(0);
    await tab.evaluate(() => window.setHidden(false));
    await holds(1);
    await tab.use('Leave');
    await holds(0);
  });

  await suite.test('the sound obeys the silent switch, and comes back after an interruption', async (t) => {
    const prepare = () => {
      navigator.audioSession = { type: 'auto' };
      window.AudioContext = new Proxy(AudioContext, { construct: (Real) => (window.audio = new Real()) });
    };
    const tab = await (await visitor(t, { prepare })).enter();
    const running = () => tab.waitForFunction(() => window.audio?.state === 'running');
    await tab.use('Copy link');
    await running();
    assert.equal(await tab.evaluate(() => navigator.audioSession.type), 'ambient');
    await tab.evaluate(() => window.audio.suspend());
    await tab.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await running();
  });

  await suite.test('after the tab was killed, the game is not said to be open in another', async (t) => {
    const friend = await visitor(t);
    const killed = await friend.enter('Survivor');
    (await friend.context.newCDPSession(killed)).send('Page.crash').catch(() => {});
    await killed.waitForEvent('crash');
    const page = await friend.open(server.url);
    assert.ok(await page.evaluate(() => localStorage.getItem('arcade.holder.1')), 'the dead tab left its claim');
    await page.goto(link);
    await page.shows(new RegExp(`${code} - Lobby`));
  });

  await suite.test("an input method's Enter submits nothing", async (t) => {
    const tab = await (await visitor(t)).open(`${server.url}/play/runner?start=create`);
    await tab.getByLabel('Your name').fill('やま');
    await pressEnterOfInputMethod(tab);
    assert.ok(await tab.getByRole('heading', { name: 'Runner survival' }).isVisible());
    await tab.keyboard.press('Enter');
    await tab.useEach('Leave', 'Join a room');

    const field = tab.control('Room code', 'textbox');
    await field.fill('?');
    await pressEnterOfInputMethod(tab);
    assert.equal(await tab.locator('#alert').textContent(), '');
    await tab.keyboard.press('Enter');
    await tab.says('No room has that code');
  });

  await suite.test('the game keeps clear of a notch, and touches land where they are drawn', async (t) => {
    const tab = await (await visitor(t)).enter();
    const insets = { left: 59, right: 59, top: 0, bottom: 21 };
    await (await tab.context().newCDPSession(tab)).send('Emulation.setSafeAreaInsetsOverride', { insets });
    await tab.frames();
    await tab.frames();
    const { width, height } = SCREENS.sideways.viewport;
    const safe = { x: 59, y: 0, width: width - 2 * 59, height: height - 21 };
    assert.deepEqual(await tab.locator('#canvas').boundingBox(), safe);
    assert.ok((await tab.control('Leave').boundingBox()).x >= safe.x);
    await tab.use('Leave');
    await tab.shows(/^Arcade$/);
  });
});

test('a password is masked, and a keyboard leaves it and a code as they are typed', async (t) => {
  const password = 'open sesame';
  const server = await startServer(t, { args: ['--password', 'the old one'] });
  const tab = await (await newVisitor(await startBrowser(t), SCREENS.upright)).open(`${server.url}/play/`);
  const habitsOf = (field) => field.evaluate((it) => [it.type, it.autocapitalize, it.getAttribute('autocorrect')]);
  assert.deepEqual(await habitsOf(tab.getByLabel('Password')), ['password', 'none', 'off']);
  await tab.getByLabel('Password').fill('the old one');
  await tab.keyboard.press('Enter');
  await tab.use('Join a room');
  assert.deepEqual(await habitsOf(tab.control('Room code', 'textbox')), ['text', 'none', 'off']);

  // The game asks for itself if the password changes while it is open.
  await server.stop();
  await startServer(t, { port: server.port, args: ['--password', password] });
  await tab.useEach('Back', 'Play with friends');
  await tab.typeName('Web');
  const field = tab.locator('#tree input[type=password]');
  assert.deepEqual(await habitsOf(field), ['password', 'none', 'off']);
  await field.fill(password.slice(0, 4));
  await tab.frames();
  await field.blur();
  await field.press('End');
  await field.pressSequentially(password.slice(4));
  await tab.keyboard.press('Enter');
  await tab.shows(/Lobby/);
});

test('Chromium finds nothing in the way of installing the site', async (t) => {
  const server = await startServer(t);
  // It installs nothing in a private window, which is what the other tests use.
  const context = await chromium.launchPersistentContext('', launchOptions());
  t.after(() => context.close());
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  for (const path of ['/', '/play/']) {
    await page.goto(server.url + path);
    assert.deepEqual((await devtools.send('Page.getAppManifest')).errors, []);
    assert.deepEqual((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors, []);
  }
});
