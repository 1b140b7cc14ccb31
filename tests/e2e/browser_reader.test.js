// The browser client as a screen reader meets it: through the accessibility tree, with no pointer.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { until } from './support/deadline.js';
import { gather, greet, raceOnce } from './support/player.js';
import { startServer } from './support/server.js';

/** Chromium's own accessibility tree, which is what it hands to a screen reader. */
async function readerOf(tab) {
  const devtools = await tab.context().newCDPSession(tab);
  const nodes = async () =>
    (await devtools.send('Accessibility.getFullAXTree')).nodes
      .filter((node) => !node.ignored)
      .map(({ role, name, properties, backendDOMNodeId }) => ({
        ...Object.fromEntries(properties.map((property) => [property.name, property.value.value])),
        role: role.value,
        name: name?.value ?? '',
        backendNodeId: backendDOMNodeId,
      }));
  const find = (role, name, state = {}) =>
    until(async () => {
      const named = (node) => name.test?.(node.name) ?? node.name === name;
      const inState = (node) => Object.entries(state).every(([key, value]) => node[key] === value);
      return (await nodes()).find((node) => node.role === role && named(node) && inState(node));
    }, `the ${role} ${name} ${JSON.stringify(state)}`);
  async function call(method, role, name) {
    const { backendNodeId } = await find(role, name);
    const { object } = await devtools.send('DOM.resolveNode', { backendNodeId });
    const functionDeclaration = `function () { this.${method}(); }`;
    await devtools.send('Runtime.callFunctionOn', { objectId: object.objectId, functionDeclaration });
  }
  return {
    find,
    reads: (text) => find('StaticText', text),
    names: async (role) => (await nodes()).filter((node) => node.role === role).map(({ name }) => name),
    activate: (name) => call('click', 'button', name),
    focus: (role, name) => call('focus', role, name),
  };
}

/** Runs in the page, and keeps all that is added to its live regions. */
function recordAnnouncements() {
  window.announced = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (['log', 'alert'].includes(target.role)) window.announced.push(...[...addedNodes].map((it) => it.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
}

async function openPage(t, server, path, screen) {
  const visitor = await newVisitor(await startBrowser(t), screen, { permissions: ['clipboard-read', 'clipboard-write'] });
  await visitor.context.addInitScript(recordAnnouncements);
  const tab = await visitor.open(server.url + path);
  if (path.startsWith('/r/')) await tab.enterAs('Reader');
  return { visitor, tab, reader: await readerOf(tab) };
}

test('a screen reader goes from the menu through a lobby and a race to the results', async (t) => {
  const server = await startServer(t);
  const { visitor, tab, reader } = await openPage(t, server, '/play/');
  await reader.find('heading', 'Arcade', { level: 1 });
  await reader.activate(/^Change game/);
  await reader.activate('Flappy');
  await reader.find('button', 'Flappy', { pressed: 'true' });
  for (const name of ['Classic', 'Choose', 'Play with friends']) await reader.activate(name);
  await tab.typeName('Reader');

  await reader.find('heading', 'Lobby: Flappy survival');
  const code = (await reader.reads(/^Room code: /)).name.slice(-5);
  const friend = await greet(t, server, '<b>Friend</b>');
  friend.send('join', { code });
  await reader.find('list', 'Players');
  await reader.reads('<b>Friend</b>, not ready');
  friend.send('ready', { ready: true });
  await reader.reads('<b>Friend</b>, ready');
  for (const name of ['Add bots', 'Add an easy bot', 'Back', /^Manage .* \(easy\)$/, 'Remove']) await reader.activate(name);
  await reader.find('heading', 'Players 2');
  await reader.activate('Copy link');
  await reader.activate('Start');

  await reader.find('application', 'The game', { focused: true });
  await reader.find('heading', 'You share first place!');
  await reader.find('list', 'Standings');
  await reader.reads(/^1st, Reader, you, 0/);
  await reader.reads(/^1st, <b>Friend<\/b>, 0/);
  await reader.find('button', 'Play again', { focused: true });

  const announced = await tab.evaluate(() => window.announced);
  const due = ['Home', `${code} - Lobby`, `${code} - Countdown`, 'Go!', `${code} - Results`, 'You share first place!'];
  assert.deepEqual([...new Set(announced.filter((text) => due.includes(text)))], due);
  assert.ok(announced.some((text) => /^[123]$/.test(text)), `the countdown, in ${announced}`);
  assert.ok(announced.some((text) => text.startsWith('Copied')), `the notice, in ${announced}`);
  visitor.assertQuiet();
});

test("the page's focus and the client's follow each other, and a dialog hides the rest", async (t) => {
  const server = await startServer(t);
  const champion = await greet(t, server, 'Champion');
  await raceOnce(champion);
  const { visitor, tab, reader } = await openPage(t, server, '/play/');
  await reader.find('button', 'Play', { focused: true });
  await tab.keyboard.press('Tab');
  await reader.find('button', "Today's course", { focused: true });
  await reader.focus('button', 'Leaderboards');
  await tab.keyboard.press('Enter');

  await reader.find('button', 'All time', { pressed: 'true' });
  await reader.activate('Survival');
  await reader.find('button', 'Previous', { disabled: true });
  await reader.activate(/^Champion/);
  await reader.activate('Watch');
  await reader.find('slider', 'Position');
  await reader.activate('Back');
  await reader.find('heading', 'Leaderboards');
  await reader.activate('Back');

  await reader.activate('You');
  await reader.focus('textbox', 'Key from another device');
  await tab.keyboard.insertText(champion.token);
  await reader.activate('Use it');
  await reader.find('dialog', 'Play as Champion?');
  await reader.find('button', 'Cancel', { focused: true });
  assert.deepEqual(await reader.names('button'), ['Yes, that is me', 'Cancel']);
  assert.deepEqual(await reader.names('textbox'), []);
  assert.deepEqual(visitor.requests.filter((url) => url.includes(champion.token)), []);
  visitor.assertQuiet();
});

for (const form of ['desktop', 'upright']) {
  test(`on the ${form} screen, a pointer, a key and a screen reader each press a button once`, async (t) => {
    const server = await startServer(t);
    const code = await gather(await greet(t, server, 'Host'));
    const { visitor, tab, reader } = await openPage(t, server, `/r/${code}`, SCREENS[form]);
    await reader.find('button', 'QR code');
    const ways = [
      () => tab.use('Copy link'),
      () => tab.keyboard.press('Enter'),
      () => tab.keyboard.press('Space'),
      () => reader.activate('Copy link'),
    ];
    const copies = () => tab.evaluate(() => window.announced.filter((text) => text.startsWith('Copied')).length);
    for (const [index, press] of ways.entries()) {
      await press();
      await reader.find('button', 'Copy link', { focused: true });
      // A second press would wait in the client's queue for a frame or two.
      for (let turn = 0; turn < 3; turn++) await tab.frames();
      assert.equal(await copies(), index + 1);
    }

    await tab.locator('#tree').getByText('Copied').waitFor({ state: 'detached' });
    await tab.evaluate(() => {
      window.changes = 0;
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(() => window.changes++).observe(document.querySelector('#tree'), everything);
    });
    for (let turn = 0; turn < 5; turn++) await tab.frames();
    assert.equal(await tab.evaluate(() => window.changes), 0, 'a still screen leaves the page alone');
    visitor.assertQuiet();
  });
}
