import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

import { newVisitor, startBrowser } from './support/browser.js';
import { gather, greet, raceOnce } from './support/player.js';
import { startPrefixProxy } from './support/proxy.js';
import { launch, listeningUrl, programPath, startServer, temporaryFolder } from './support/server.js';

const MARKUP_NAME = '<img src=x onerror=a';

/** Sends the path as it is written, which `fetch` would tidy. */
async function rawGet(url, path, headers = {}) {
  const reply = await new Promise((done, fail) => get(url, { path, headers }, done).on('error', fail));
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}

const assetsOf = async (url) => /static\/\w+/.exec((await rawGet(url, '/')).body)[0];

test('a copy of the program serves the site from anywhere, compressed and cacheable', async (t) => {
  const folder = temporaryFolder(t);
  copyFileSync(programPath('arcade-server'), join(folder, 'server'));
  const url = await listeningUrl(launch(t, './server', ['--port', '0'], { cwd: folder }));

  const page = await rawGet(url, '/');
  assert.equal(page.headers['content-type'], 'text/html; charset=utf-8');
  assert.match(page.headers['content-security-policy'], /^default-src 'none'/);
  assert.doesNotMatch(page.headers['content-security-policy'], /'unsafe-/);
  assert.equal(page.headers['cache-control'], 'no-cache');
  assert.equal((await rawGet(url, '/', { 'if-none-match': page.headers.etag })).status, 304);

  const path = `/${await assetsOf(url)}/client/arcade.wasm`;
  const plain = await rawGet(url, path, { 'accept-encoding': 'gzip;q=0' });
  const zipped = await rawGet(url, path, { 'accept-encoding': 'br;q=0, GZIP' });
  assert.equal(zipped.headers['content-type'], 'application/wasm');
  assert.match(zipped.headers['cache-control'], /immutable/);
  assert.ok(zipped.body.length < plain.body.length / 2);
  assert.deepEqual(gunzipSync(zipped.body), plain.body);
  const smallest = await rawGet(url, path, { 'accept-encoding': 'gzip, deflate, br' });
  assert.equal(smallest.headers['content-encoding'], 'br');
  assert.deepEqual(brotliDecompressSync(smallest.body), plain.body);
});

test('only Safari 15 gets the looser policy that it needs to start', async (t) => {
  const { url } = await startServer(t);
  const agent = (version) => `Mozilla/5.0 (iPhone; CPU iPhone OS ${version}_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148`;
  const [old, current] = await Promise.all([15, 17].map((version) => rawGet(url, '/play/', { 'user-agent': agent(version) })));
  assert.match(old.headers['content-security-policy'], /script-src 'self' 'unsafe-eval'; connect-src 'self' ws: wss:$/);
  assert.match(current.headers['content-security-policy'], /script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'$/);
  assert.match(old.headers.vary, /User-Agent/);
});

test('no path leaves the files of the site', async (t) => {
  const { url } = await startServer(t);
  const assets = await assetsOf(url);
  const outside = ['../version', '../pages/site.html', '%2e%2e/version', '..%2f..%2farcade.db', 'style', ''];
  for (const path of [...outside.map((rest) => `/${assets}/${rest}`), '/../arcade.db', '/static/old/art/icon.svg']) {
    assert.equal((await rawGet(url, path)).status, 404, path);
  }
});

test('the boards update live, work by keyboard, and keep a name as text', async (t) => {
  const server = await startServer(t);
  const visitor = await newVisitor(await startBrowser(t));
  const tab = await visitor.open(`${server.url}/leaderboards/RUNNER?period=week`);
  await tab.getByText('No scores yet').waitFor();

  const player = await greet(t, server, MARKUP_NAME);
  await raceOnce(player);
  await tab.getByRole('link', { name: MARKUP_NAME, exact: true }).waitFor();

  await tab.getByRole('link', { name: 'Flappy', exact: true }).focus();
  await tab.keyboard.press('Enter');
  await tab.waitForURL(`${server.url}/leaderboards/flappy?period=week`);
  await tab.getByText('No scores yet').waitFor();
  assert.equal(await tab.evaluate(() => document.activeElement.textContent), 'Flappy');
  await tab.goBack();
  await tab.getByRole('link', { name: MARKUP_NAME, exact: true }).click();
  await tab.getByRole('heading', { name: MARKUP_NAME }).waitFor();
  assert.equal(tab.url(), `${server.url}/players/${player.id}`);

  player.send('quick', { game: 'swing' });
  await tab.goto(server.url);
  const rooms = tab.getByRole('region', { name: 'Public rooms' });
  await rooms.getByText(MARKUP_NAME).waitFor();
  await rooms.getByRole('link', { name: 'Join' }).click();
  await tab.getByRole('heading', { name: `Race ${MARKUP_NAME}` }).waitFor();

  assert.deepEqual(visitor.requests.filter((url) => url.endsWith('/x')), []);
  visitor.assertQuiet();
});

test('the front page has a card with words and a picture for every game, and loads no client', async (t) => {
  const server = await startServer(t);
  const { games } = (await server.request('/api/v1/games')).body;
  const visitor = await newVisitor(await startBrowser(t));
  const tab = await visitor.open(server.url);
  await tab.getByRole('heading', { name: 'The games' }).waitFor();
  const cards = await tab.getByRole('article').all();
  assert.equal(cards.length, games.length);
  const waysIn = { 'Play now': '?tour', "Today's course": `${games[0].id}?mode=rally&course=daily`, 'Start a quick match': `${games[0].id}?start=quick&mode=rally` };
  for (const [name, rest] of Object.entries(waysIn)) {
    assert.equal(await tab.getByRole('link', { name }).getAttribute('href'), `${server.url}/play/${rest}`);
  }
  for (const card of cards) {
    const title = await card.getByRole('heading').textContent();
    assert.match(await card.getByRole('paragraph').textContent(), /\w.*\.$/);
    await assert.doesNotReject(card.locator('img').evaluate((image) => image.decode()), `${title} has no picture`);
  }
  assert.deepEqual(visitor.requests.filter((url) => url.includes('/client/arcade.')), []);
  visitor.assertQuiet();
});

// tests/unit/games/wording_test.cpp checks the client's C++ against the same cases.
test('the site words titles, results and namesakes as the shared cases say', async () => {
  const cases = JSON.parse(readFileSync(new URL('../wording/cases.json', import.meta.url), 'utf8'));
  const { hasNamesake, resultOf, tagOf, titleOf } = await import(programPath('../site/stage/modules/common/wording.js'));
  const worded = {
    titles: cases.titles.map((row) => ({ ...row, text: titleOf(row) })),
    results: cases.results.map((row) => ({ ...row, text: resultOf(row.mode, row) })),
    crowd: cases.crowd.map((row) => ({ ...row, tag: tagOf(row), namesake: hasNamesake(row, cases.crowd) })),
  };
  assert.deepEqual(worded, cases);
});

test('behind a proxy under /arcade/, the pages, the game and the link all work', async (t) => {
  const server = await startServer(t);
  const base = await startPrefixProxy(t, server, '/arcade');
  const visitor = await newVisitor(await startBrowser(t));
  const tab = await visitor.open(`${base}/leaderboards`);
  await tab.getByRole('link', { name: 'Play Runner rally' }).click();
  const invitation = tab.waitForResponse(/invitations/);
  const [, code] = await tab.shows(/- (\w+) - (Countdown|Racing)/);
  await tab.keyboard.press('Escape');
  await tab.use('Room');
  assert.equal((await (await invitation).json()).url, `${base}/r/${code}`);
  assert.deepEqual(visitor.requests.filter((url) => !url.startsWith(`${base}/`)), []);
  visitor.assertQuiet();
});

test('an invitation carries the address that the operator states', async (t) => {
  const server = await startServer(t, { args: ['--public-url', ' HTTPS://Games.example/arcade/ '] });
  const code = await gather(await greet(t, server, 'Host'));
  const { body } = await server.request(`/api/v1/invitations/${code}`);
  assert.equal(body.url, `https://games.example/arcade/r/${code}`);
});
