// Links and codes as people and their chat apps send them.

import assert from 'node:assert/strict';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';

import { gather, greet, raceOnce } from './support/player.js';
import { startServer } from './support/server.js';

/** The target goes out exactly as it is written. */
async function open(server, path, headers = {}) {
  const reply = await new Promise((done, fail) => get({ port: server.port, host: '127.0.0.1', path, headers }, done).on('error', fail));
  return { status: reply.statusCode, body: await text(reply) };
}

const previewOf = ({ body }) =>
  Object.fromEntries([...body.matchAll(/<meta property="og:([a-z]+)" content="([^"]*)"/g)].map((tag) => tag.slice(1)));

test('an invitation', async (suite) => {
  const server = await startServer(suite);
  const host = await greet(suite, server, '"><b>Zoë & co');
  const code = await gather(host);
  const fullWidth = String.fromCodePoint(...[...code].map((letter) => letter.codePointAt(0) + 0xfee0));

  await suite.test('opens its room with whatever has stuck to it', async () => {
    const tails = ['?a[]=1', '?x=a|b', '?x=100%', '?x={^`\\}', '?x=%e', '.', ')', ']', '%', '%E3%80%82'];
    for (const path of [...tails.map((tail) => code + tail), encodeURIComponent(`\uFEFF${fullWidth}`)]) {
      const page = await open(server, `/r/${path}`);
      assert.equal(page.status, 200, path);
      assert.match(previewOf(page).description, new RegExp(`^Room ${code}`), path);
    }
    assert.equal((await open(server, '/leaderboards/Runner?mode=Sprint&ref=a|b')).status, 200);
    assert.equal((await server.request(`/api/v1/rooms/${code})`)).body.code, code);
  });

  await suite.test('is taken by join however it was typed', async (t) => {
    for (const typed of [fullWidth, `\uFEFF${code}`, `${code}.`, `Come! ${server.url}/r/${code}. See you`]) {
      const friend = await greet(t, server, 'Friend');
      friend.send('join', { code: typed });
      assert.equal((await friend.next(['room', 'error'])).code, code, typed);
    }
  });

  await suite.test('shows a chat app its game, its host as text, and a picture', async () => {
    const preview = previewOf(await open(server, `/r/${code}`));
    assert.equal(preview.title, 'Race &#34;&#62;&#60;b&#62;Zoë &#38; co in Runner survival');
    assert.deepEqual([preview.url, preview.image], [`${server.url}/r/${code}`, `${server.url}/previews/runner.jpg`]);
    assert.equal((await fetch(preview.image)).headers.get('content-type'), 'image/jpeg');

    const proxied = await open(server, '/r/AAAAA', { host: 'Arcade.example', 'x-forwarded-proto': 'https' });
    assert.equal(previewOf(proxied).title, 'Race me in Arcade');
    assert.equal(previewOf(proxied).image, 'https://arcade.example/previews/runner.jpg');
    assert.doesNotMatch((await open(server, '/', { host: 'a"><script>' })).body, /<script>/);
  });
});

test('the link of a run shows a chat app whom to beat', async (t) => {
  const server = await startServer(t);
  await raceOnce(await greet(t, server, 'Red'));
  const [{ replay, score }] = (await server.request('/api/v1/leaderboards/runner')).body.entries;
  const { title, description } = previewOf(await open(server, `/race/${replay}`));
  assert.equal(title, 'Race Red in Runner survival');
  assert.match(description, new RegExp(`^Score to beat: ${score}\\.`));
});

test('the link of a course shows a chat app its title, also on a private server, and a wrong one is a 404', async (t) => {
  const server = await startServer(t, { args: ['--password', 'sesame'] });
  const { courses } = (await server.request('/api/v1/tour', { headers: { Authorization: 'Bearer sesame' } })).body;
  const { id, title } = courses.find(({ game }) => game === 'swing');
  for (const path of [`/courses/${id}`, `/Courses/${id.toUpperCase()}].`, `/watch/${id}`]) {
    const preview = previewOf(await open(server, path));
    assert.deepEqual([preview.title, preview.image], [`Swing: ${title.replaceAll("'", '&#39;')}`, `${server.url}/previews/swing.jpg`], path);
    assert.match(preview.description, /Gold takes 0:\d\d\.\d\d\.$/);
  }
  assert.equal(previewOf(await open(server, '/tour/ranking')).title, 'The tour');
  for (const path of [`/courses/${id.slice(1)}`, `/courses/${'0'.repeat(16)}`, '/tour/rank']) assert.equal((await open(server, path)).status, 404, path);
});

test("only a browser that does not know 'wasm-unsafe-eval' is allowed 'unsafe-eval'", async (t) => {
  const server = await startServer(t);
  for (const [version, allowed] of [[90, true], [96, true], [97, false], [120, false]]) {
    const { headers } = await server.request('/play/', { headers: { 'user-agent': `Mozilla/5.0 Chrome/${version}.0.0.0 Safari/537.36` } });
    assert.equal(headers.get('content-security-policy').includes("'unsafe-eval'"), allowed, String(version));
  }
});

test('the site can be installed: its manifest opens the game full screen, and has its icons', async (t) => {
  const server = await startServer(t);
  const url = new URL(/rel="manifest" href="([^"]+)"/.exec((await server.request('/play/')).body)[1], `${server.url}/play/`);
  const manifest = await (await fetch(url)).json();
  assert.deepEqual([manifest.display, new URL(manifest.start_url, url).pathname], ['fullscreen', '/play/']);
  for (const { src, sizes } of manifest.icons) {
    const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test('the identity cookie gives back what was put in it, to this server alone', async (t) => {
  const server = await startServer(t);
  const path = '/api/v1/identity/cookie';
  const identity = { token: 'a'.repeat(32), name: 'علی; Path=/' };
  const put = (body, headers) => server.request(path, { method: 'PUT', body: JSON.stringify(body), headers });
  assert.equal((await server.request(path)).status, 204);

  const set = (await put(identity, { origin: 'https://arcade.example' })).headers.get('set-cookie');
  assert.match(set, /^[\w-]+=[\w%.~-]+; Max-Age=34560000; HttpOnly; SameSite=Strict; Secure$/);
  const headers = { cookie: `theme=dark; ${set.split(';')[0]}; x=1` };
  const recalled = await server.request(path, { headers });
  assert.deepEqual([recalled.body, recalled.headers.get('cache-control')], [identity, 'no-store']);
  assert.equal((await (await startServer(t)).request(path, { headers })).status, 204);

  assert.equal((await put({ ...identity, token: 'x' })).body.error.code, 'bad_token');
  assert.match((await server.request(path, { method: 'DELETE' })).headers.get('set-cookie'), /=; Max-Age=0;/);
  assert.doesNotMatch((await server.request(path, { method: 'OPTIONS' })).headers.get('access-control-allow-methods'), /PUT|DELETE/);
});

test('a device that keeps its name does not put an old one back on the boards', async (t) => {
  const server = await startServer(t);
  const first = await greet(t, server, 'Old');
  await raceOnce(first);
  first.send('rename', { name: 'New' });
  await first.next('renamed');
  // A saved room would know the new name, and it is to come from the store.
  first.send('leave');
  await first.next('left');
  await server.stop();

  const again = await startServer(t, { dataDir: server.dataDir });
  const back = await greet(t, again, 'Old', { token: first.token, keep_name: true });
  assert.equal((await back.next('renamed')).name, 'New');
  await raceOnce(back);
  const { entries } = (await again.request('/api/v1/leaderboards/runner')).body;
  assert.deepEqual(entries.map(({ name }) => name), ['New']);
});
