// Three friends in one race: one in Chromium, one in Firefox and one in WebKit, which is Safari's engine.
// With ARCADE_SCREENSHOTS set to a folder, it leaves there what each of them saw.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { countColours } from './support/browser.js';
import { until } from './support/deadline.js';
import { startChromium, startFirefox, startWebKit } from './support/engines.js';
import { programPath, startServer, temporaryFolder } from './support/server.js';

const PARTY = [
  { engine: 'Chromium', start: startChromium, name: 'Zoë' },
  { engine: 'Firefox', start: startFirefox, name: '山田 🚀' },
  { engine: 'WebKit', start: startWebKit, name: 'علی\u200Cرضا' },
];

const pinnedFile = (name) => readFileSync(new URL(`../replays/${name}`, import.meta.url), 'utf8');
const digestOf = (text) => createHash('sha256').update(text).digest('hex');

/** Runs in the page. The middle of the enabled element with that role and name, if there is one. */
function locate(role, name) {
  const selector = { button: 'button, #tree [role=button]', textbox: 'input' }[role] ?? `#tree [role=${role}]`;
  const nameOf = (element) => element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).firstChild?.textContent;
  const found = [...document.querySelectorAll(selector)].find(
    (element) => nameOf(element) === name && !element.matches('[aria-disabled=true], [data-settling]'),
  );
  const box = found?.getBoundingClientRect();
  return box?.width > 0 && [box.x + box.width / 2, box.y + box.height / 2];
}

/** Runs in the page. The hash of each tick of each replay, from the client that the page has loaded. */
async function traceInPage(replays) {
  const urlOf = (name) => new URL(`../client/${name}`, document.querySelector('[type=module]').src);
  const { default: instantiate } = await import(urlOf('arcade.js'));
  const program = await instantiate({ wasmBinary: await (await fetch(urlOf('arcade.wasm'))).arrayBuffer() });
  return replays.map((replay) => program.traceReplay(replay));
}

async function arrive(t, { engine, start, name }) {
  const browser = await start(t);
  t.diagnostic(`${engine} ${browser.version}`);
  const untilInPage = (what, ...call) => until(() => browser.evaluate(...call), `${what} in ${engine}`);
  const find = (role, label) => untilInPage(`the ${role} ${label}`, locate, role, label);
  const use = async (label, role = 'button') => browser.clickAt(...(await find(role, label)));
  return {
    ...browser,
    engine,
    name,
    find,
    use,
    shows: ({ source }) => untilInPage(`the title ${source}`, (it) => new RegExp(it).exec(document.title), source),
    texts: (role) =>
      browser.evaluate((it) => [...document.querySelectorAll(`#tree [role=${it}]`)].map((node) => node.textContent), role),
    async enter(url, button) {
      await browser.goto(url);
      await use('Your name', 'textbox');
      // As an input method or an emoji keyboard gives it. The display's keyboard has no such keys.
      await browser.evaluate((text) => document.execCommand('insertText', false, text), name);
      await use(button);
    },
    async checkPicture(screen) {
      assert.ok((await browser.evaluate(countColours)) > 10, `${engine} draws the ${screen}`);
      const folder = process.env.ARCADE_SCREENSHOTS;
      if (folder) writeFileSync(join(folder, `${screen}-${engine}.png`), await browser.screenshot());
    },
  };
}

test('Chromium, Firefox and WebKit meet by a link, race, and agree on every tick', async (t) => {
  const server = await startServer(t);
  const friends = [];
  for (const friend of PARTY) friends.push(await arrive(t, friend));
  const [host, ...guests] = friends;
  const everyone = (step) => Promise.all(friends.map(step));

  await host.enter(`${server.url}/play/runner?start=create`, 'Create the room');
  const [, code] = await host.shows(/- (\w+) - Lobby/);
  const link = await until(async () => (await host.texts('paragraph')).join(' ').match(/\S+\/r\/\w+/)?.[0], 'the link');
  assert.ok(link.endsWith(`/r/${code}`), link);
  for (const guest of guests) {
    await guest.enter(new URL(link.includes('://') ? link : `http://${link}`).href, 'Join');
    await guest.shows(new RegExp(`${code} - Lobby`));
  }
  await everyone(async (friend) => {
    for (const guest of guests.filter((it) => it !== friend)) await friend.find('listitem', `${guest.name}, not ready`);
    await friend.checkPicture('lobby');
  });

  await everyone(async (friend) => {
    await friend.use(guests.includes(friend) ? 'Ready' : 'Start');
    await friend.shows(/Racing/);
    await friend.type(' ');
    await friend.shows(/Results/);
  });

  const { entries } = (await server.request('/api/v1/leaderboards/runner')).body;
  assert.deepEqual(entries.map(({ name }) => name).sort(), PARTY.map(({ name }) => name).sort());
  await everyone(async (friend) => {
    await friend.find('list', 'Standings');
    const standings = await friend.texts('listitem');
    for (const { name, score } of entries) {
      const line = new RegExp(`^\\w+, ${name}, (you, )?${score}\\b`);
      assert.ok(standings.some((text) => line.test(text)), `${friend.engine} shows ${line} in ${standings}`);
    }
    await friend.checkPicture('results');
    // The results ignore presses for a moment, since those may be meant for the race.
    await until(async () => {
      const button = await friend.evaluate(locate, 'button', 'Replay');
      if (button) await friend.clickAt(...button);
      return friend.evaluate(locate, 'slider', 'Position');
    }, `the replay in ${friend.engine}`);
    await friend.find('heading', friend.name);
    await friend.find('button', 'Again');
    await friend.checkPicture('replay');
  });

  const runs = await Promise.all(entries.map(async ({ replay }) => (await server.request(`/api/v1/replays/${replay}`)).body));
  assert.equal(new Set(runs.map(({ seed }) => seed)).size, 1, 'it was one race');
  for (const { name, inputs } of runs) assert.equal(inputs.length, 1, `${name} jumped`);

  // What the server's build of the rules makes of this race, and the pinned runs of every game.
  const file = join(temporaryFolder(t), 'run.json');
  const cases = runs.map((run) => {
    writeFileSync(file, JSON.stringify(run));
    return { label: run.name, json: JSON.stringify(run), digest: digestOf(execFileSync(programPath('arcade-trace'), [file])) };
  });
  for (const [label, digest] of Object.entries(JSON.parse(pinnedFile('digests.json')))) {
    cases.push({ label, json: pinnedFile(label), digest });
  }
  await everyone(async (friend) => {
    const traces = await friend.evaluate(traceInPage, cases.map(({ json }) => json));
    for (const [index, { label, digest }] of cases.entries()) {
      assert.equal(digestOf(traces[index]), digest, `${label} in ${friend.engine}`);
    }
  });
});
