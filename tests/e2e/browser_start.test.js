// Start-up in browsers that lack something, and on connections that fail.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { countColours } from './support/browser.js';
import { startRoom } from './support/browser_room.js';

/** Runs in the page, and takes away what Safari 15.0 or a chat app's browser on plain HTTP lacks. */
function removeNewerFeatures() {
  const features = [
    [Array.prototype, 'at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'with'],
    [String.prototype, 'at', 'toWellFormed'],
    [Object, 'hasOwn', 'groupBy'],
    [Promise, 'withResolvers'],
    [AbortSignal, 'timeout', 'any'],
    [Element.prototype, 'role', 'requestFullscreen'],
    [Navigator.prototype, 'clipboard', 'locks', 'wakeLock', 'getGamepads', 'share'],
    [Crypto.prototype, 'subtle', 'randomUUID'],
    [window, 'structuredClone', 'BroadcastChannel', 'OffscreenCanvas', 'AudioContext', 'requestIdleCallback'],
  ];
  for (const [owner, ...names] of features) for (const name of names) delete owner[name];
}

const STORAGE_FAULTS = {
  blocked: () => {
    const get = () => {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  },
  missing: () => {
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { value: null });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  },
  damaged: () => location.host && localStorage.setItem('arcade.settings.1', '{"name'),
};

const script = (body) => (route) => route.fulfill({ contentType: 'text/javascript', body });
const FAILURES = [
  ['a module that the browser cannot parse', '**/play/main.js', script('class { %'), /browser is too old.*SyntaxError/],
  ['a module that does not arrive', '**/play/main.js', (route) => route.abort(), /part of the page did not arrive/],
  ['a module that throws', '**/play/main.js', script('noSuchFunction()'), /noSuchFunction is not defined/],
  ['a missing client', '**/arcade.wasm', (route) => route.fulfill({ status: 404 }), /arcade\.wasm \(HTTP status 404\)/],
  ['a client that does not compile', '**/arcade.wasm', (route) => route.fulfill({ body: 'junk' }), /CompileError/],
  ["a proxy's error page", '**/api/**', (route) => route.fulfill({ status: 502, body: '<h1>' }), /HTTP status 502/],
  ['a server that is down', '**/api/**', (route) => route.abort(), /server cannot be reached/],
];

test('start-up', async (suite) => {
  const { server, host, code, link, visitor } = await startRoom(suite);

  for (const [cause, pattern, answer, words] of FAILURES) {
    await suite.test(`names its cause: ${cause}`, async (t) => {
      const prepare = () => localStorage.setItem('arcade.settings.1', '{"name":"Web"}');
      const friend = await visitor(t, { prepare });
      await friend.context.route(pattern, answer);
      const tab = await friend.open(link);
      await tab.getByRole('heading', { name: 'cannot start' }).waitFor();
      assert.match(await tab.locator('#card').innerText(), words);
    });
  }

  await suite.test("names its cause on the site's own pages too", async (t) => {
    const friend = await visitor(t);
    await friend.context.route('**/site/main.js', script('class { %'));
    assert.match(await (await friend.open(server.url)).getByRole('main').innerText(), /browser is too old/);
  });

  await suite.test('does without the scripts that a proxy adds', async (t) => {
    const friend = await visitor(t);
    const added = '<script src="http://localhost:1/beacon.js"></script><script defer src="http://localhost:1/late.js"></script></body>';
    await friend.context.route(`${server.url}/`, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace('</body>', added) });
    });
    const tab = await friend.open(server.url);
    await tab.getByRole('link', { name: 'Play now' }).waitFor();
    assert.match(friend.complaints.join(), /late\.js.*Content Security Policy/);
    assert.equal(await tab.getByText('Arcade cannot start').count(), 0);
    await friend.context.route('**/site/main.js', script(''));
    await tab.reload();
    assert.equal(await tab.getByRole('main').innerText(), '');
  });

  await suite.test('needs nothing that is newer than Safari 15', async (t) => {
    const friend = await visitor(t, { prepare: removeNewerFeatures });
    const tab = await friend.open(server.url);
    await tab.getByLabel('Room code').fill(link);
    await tab.keyboard.press('Enter');
    await tab.enterAs('Old 山');
    await tab.use('Copy link');
    await tab.says('Copied');
    friend.assertQuiet();
  });

  for (const [fault, prepare] of Object.entries(STORAGE_FAULTS)) {
    await suite.test(`goes on with storage that is ${fault}, and a reload keeps the player`, async (t) => {
      const friend = await visitor(t, { prepare });
      const kept = friend.context.waitForEvent('response', (reply) => reply.request().method() === 'PUT');
      const tab = await friend.enter(fault);
      await kept;
      await tab.reload();
      await tab.shows(/Lobby/);
      const { players } = (await server.request(`/api/v1/rooms/${code}`)).body;
      assert.equal(players.filter(({ name }) => name === fault).length, 1);
      friend.assertQuiet();
      await tab.use('Leave');
      await tab.shows(/^Arcade$/);
    });
  }

  await suite.test('recovers from a WebGL context that was lost on the name card', async (t) => {
    const friend = await visitor(t);
    const tab = await friend.open(link);
    await tab.getByLabel('Your name').waitFor();
    await tab.evaluate(() => {
      document.querySelector('#canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    });
    await tab.enterAs('Back again');
    await tab.shows(/Lobby/);
    assert.ok((await tab.evaluate(countColours)) > 10);
    await tab.use('Ready');
    await host.next('room', ({ players }) => players.some(({ name, ready }) => name === 'Back again' && ready));
    friend.assertQuiet();
  });
});
