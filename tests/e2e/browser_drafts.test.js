import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { startServer } from './support/server.js';

const FILE = 'game: runner\nrules: 2\ntitle: Größe\n\n|        oo        X                     |\n|########################################|\n';

/** The text of each draft in the browser's storage. */
const draftsIn = (tab) =>
  tab.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => /^arcade\.draft\..*\.txt$/.test(key))
      .map(([, value]) => value.replace(/^\d+\n/, '')),
  );

async function pickFile(tab, name, text) {
  const [chooser] = await Promise.all([tab.waitForEvent('filechooser'), tab.use('Open a file')]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function saveFile(tab, ...controls) {
  const [download] = await Promise.all([tab.waitForEvent('download'), tab.useEach(...controls)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

test('drafts outlast a reload, go to a file and back, and start from a remix', async (t) => {
  const server = await startServer(t);
  const visitor = await newVisitor(await startBrowser(t), SCREENS.upright);
  const tab = await visitor.open(`${server.url}/play`);
  await tab.control('Make a course').waitFor();
  assert.deepEqual(visitor.requests.filter((url) => /editor|client\/full/.test(url)), [], 'the first download leaves the editor out');
  // A key, since the page goes away under it.
  await tab.control('Make a course').focus();
  await tab.frames();
  await tab.keyboard.press('Enter');
  await tab.waitForURL(/editor\/$/);

  await pickFile(tab, 'wrong.txt', FILE.replace('X', '§'));
  await tab.locator('#tree').getByText('Line 5, column 20').waitFor({ state: 'attached' });
  await tab.use('Back');
  await pickFile(tab, 'right.txt', FILE);
  await tab.waitForURL(/draft=/);
  const editing = tab.url();
  await tab.use('Course', 'slider');
  const [edited] = await draftsIn(tab);
  assert.notEqual(edited, FILE);
  await tab.reload();
  await tab.shows(/Editor/);
  assert.equal(tab.url(), editing);
  await tab.use('Back');

  const saved = await saveFile(tab, 'More about Größe', 'Save as a file');
  assert.deepEqual(saved, { name: 'größe.txt', text: edited });
  await pickFile(tab, saved.name, `\uFEFF${saved.text.replaceAll('\n', '\r\n')}`);
  await tab.waitForURL(editing);

  const [course] = (await (await fetch(`${server.url}/api/v1/tour`)).json()).courses;
  await tab.goto(`${server.url}/editor?remix=${course.id}`);
  await tab.waitForURL(/draft=/);
  const drafts = await draftsIn(tab);
  assert.equal(drafts.length, 2);
  assert.ok(drafts.includes(edited) && drafts.some((text) => text.includes(`remix of: ${course.id}\n`)));

  // The same page plays a race.
  await tab.useEach('Back', 'Back', 'Quick match');
  await tab.shows(/Countdown|Racing/);
  assert.match(tab.url(), /\/r\/\w+$/);
  visitor.assertQuiet();
});
