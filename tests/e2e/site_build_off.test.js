// The page of a finished build-off.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { cutOffElements, startBrowser } from './support/browser.js';
import { gather, greet } from './support/player.js';
import { programPath, startServer } from './support/server.js';
import { isPainted, previewOf, tabAt } from './support/site.js';

const TITLE = '<b>$& ours';

/** Every hand has one of these, and whoever does not jump runs into it. */
const ROWS_OF_TRAPS = { crate: 1, barricade: 1, boulder: 1, vulture: 1, pit: 0 };

/** The starting course is random, so a road or the like may be in the way. */
async function placeTrap(player, columns) {
  const piece = (await player.next('hand')).pieces.find((kind) => kind in ROWS_OF_TRAPS);
  for (const x of columns) {
    player.send('place', { piece, x, y: ROWS_OF_TRAPS[piece] });
    const answer = await player.next(['placed', 'error'], ({ type, id }) => type === 'error' || id === player.id);
    if (answer.type === 'placed') return;
  }
  assert.fail(`No place for a ${piece}: ${JSON.stringify(player.received.at(-1))}`);
}

test("a build-off's page shows whose each piece is, keeps the course, and goes when the operator removes it", async (t) => {
  const server = await startServer(t);
  const [red, blue] = [await greet(t, server, '<b>Red'), await greet(t, server, 'Blue')];
  const code = await gather(red, blue);
  red.send('build_off', { game: 'runner', rounds: 1 });
  await placeTrap(red, [16, 20, 24, 28]);
  assert.equal(previewOf(await server.request(`/r/${code}`)).title, 'Race <b>Red in Runner build-off');
  assert.equal((await server.request(`/api/v1/rooms/${code}`)).body.build_off.building, true);
  await placeTrap(blue, [46, 50, 54, 58]);
  const browser = await startBrowser(t);
  await red.next('start');
  const { id } = (await red.next('room', (room) => room.build_off?.stored)).build_off;

  const { body: cup, headers } = await server.request(`/api/v1/cups/${id}`);
  const { pieces } = cup.build_off;
  assert.match(headers.get('x-robots-tag'), /noindex/);
  assert.deepEqual(pieces.map(({ owner }) => owner), [red.id, blue.id]);
  assert.equal((await server.request(`/api/v1/replays/${cup.races[0].standings[0].replay}`)).body.course_text, cup.build_off.text);
  assert.doesNotMatch(JSON.stringify((await server.request(`/api/v1/players/${red.id}`)).body), new RegExp(`${id}|"replay"`));
  assert.equal((await server.request(`/api/v1/invitations/${id}?via=https://a.org`)).body.url, `https://a.org/cups/${id}`);
  const preview = previewOf(await server.request(`/cups/${id}`));
  assert.match(preview.title, /won the build-off$/);
  assert.equal(preview.image, `${server.url}/previews/${id}.jpg`);
  assert.equal((await server.request(`/previews/${id}.jpg`)).headers.get('content-type'), 'image/jpeg');

  const own = await tabAt(browser, server, `/players/${blue.id}`, blue);
  await own.link('A build-off of 2 players').tap();
  await own.tab.getByRole('heading', { name: 'won the build-off' }).waitFor();
  await own.tab.waitForFunction(isPainted, '.course canvas');
  const colors = await own.tab.locator('.course rect').evaluateAll((frames) => frames.map((frame) => frame.getAttribute('stroke')));
  assert.deepEqual(new Set(colors), new Set(['#3fd8c2', '#ff6fa5']));
  const counts = pieces.map(({ crashes }) => crashes).filter(Boolean).sort((a, b) => a - b);
  assert.deepEqual((await own.tab.locator('.crash-count').allTextContents()).map(Number), counts);
  assert.match(await own.tab.locator('figcaption').textContent(), new RegExp(`^Nastiest piece: .* with ${counts.at(-1)} crashes$`));
  await own.tab.getByText('Pieces', { exact: true }).tap();
  await own.tab.getByRole('region', { name: 'Pieces' }).getByText('<b>Red · Round 1 of 1').waitFor();
  assert.equal(await own.link('Watch the clean way').getAttribute('href'), `${server.url}/watch/${id}`);
  assert.equal(await own.link('Watch race 1').getAttribute('href'), `${server.url}/watch/${id}?race=1`);
  assert.deepEqual(await own.tab.evaluate(cutOffElements), []);

  // Someone who has never played here keeps it, while Blue's page is still open.
  const stranger = await tabAt(browser, server, `/cups/${id}`);
  await stranger.tab.getByLabel('Title').fill('\u200b');
  await stranger.button('Keep the course').tap();
  await stranger.tab.getByRole('alert').getByText('The title needs at least one visible character.').waitFor();
  await stranger.tab.getByLabel('Title').fill(TITLE);
  await stranger.button('Keep the course').tap();
  await stranger.tab.getByText('Made in a build-off, and kept by Guest').waitFor();
  await stranger.tab.getByRole('link', { name: /^Watch: Clean way/ }).waitFor();
  await stranger.button('Withdraw').waitFor();
  await own.button('Keep the course').tap();
  await own.tab.getByRole('heading', { name: TITLE }).waitFor();
  await own.tab.goto(`${server.url}/cups/${id}`);
  assert.equal(await own.link('Open the course').getAttribute('href'), stranger.tab.url());
  own.visitor.assertQuiet();

  execFileSync(programPath('arcade-admin'), ['--data-dir', server.dataDir, 'remove-build-off', id]);
  for (const path of [`/api/v1/cups/${id}`, `/api/v1/replays/${id}`, `/previews/${id}.jpg`, new URL(stranger.tab.url()).pathname]) {
    assert.equal((await server.request(path)).status, 404, path);
  }
});
