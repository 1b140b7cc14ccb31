import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import test from 'node:test';

import { within } from './support/deadline.js';
import { connect as openWebSocket, gather, greet } from './support/player.js';
import { startServer } from './support/server.js';

function assertError(reply, status, code, what) {
  assert.equal(reply.status, status, what);
  assert.deepEqual(Object.keys(reply.body), ['error'], what);
  assert.equal(reply.body.error.code, code, what);
  assert.match(reply.body.error.message, /^[A-Z].+\.$/, what);
}

/** For requests that no HTTP client would send. */
async function rawRequest(server, bytes) {
  const socket = connect(server.port, '127.0.0.1').end(bytes);
  const [head, body] = (await within(text(socket), 'a raw reply')).split('\r\n\r\n');
  assert.match(head, /^content-type: application\/json$/im);
  return { status: Number(head.split(' ')[1]), body: JSON.parse(body) };
}

test('a new server is healthy, lists its games and has an empty board', async (t) => {
  const { request } = await startServer(t);
  assert.equal((await request('/healthz')).status, 200);
  assert.equal((await request('/readyz')).status, 200);

  const games = await request('/api/v1/games');
  const runner = games.body.games.find(({ id }) => id === 'runner');
  assert.deepEqual(runner.modes, ['survival', 'sprint', 'rally', 'battle']);
  assert.equal(games.headers.get('access-control-allow-origin'), '*');

  const head = await request('/api/v1/games', { method: 'HEAD' });
  assert.equal(head.headers.get('content-length'), games.headers.get('content-length'));

  for (const query of ['', '?mode=&course=&period=&limit=&cursor=&around=', '?period=week']) {
    const { date, ...page } = (await request(`/api/v1/leaderboards/runner${query}`)).body;
    assert.deepEqual(page, { entries: [], next: null }, query);
    assert.equal(date && new Date(date).getUTCDay(), query.endsWith('week') ? 1 : undefined, query);
  }
});

test('only public rooms are listed', async (t) => {
  const server = await startServer(t);
  await gather(await greet(t, server, 'Private'));
  const seeker = await greet(t, server, 'Public');
  seeker.send('quick', { game: 'runner' });
  const { code } = await seeker.next('room');

  const { rooms } = (await server.request('/api/v1/rooms')).body;
  assert.deepEqual(
    rooms.map((room) => room.code),
    [code],
  );
});

test('every error has a fitting status and a body with a code and a message', async (t) => {
  const server = await startServer(t);
  const board = '/api/v1/leaderboards/runner';
  for (const [path, status, code, init] of [
    ['/nowhere', 404, 'not_found'],
    ['/ws', 426, 'upgrade_required'],
    ['/api/v1/leaderboards/chess', 404, 'unknown_game'],
    ['/api/v1/replays/0123456789abcdef', 404, 'replay_not_found'],
    ['/api/v1/replays/%ff%00%27', 404, 'replay_not_found'],
    ['/api/v1/players/0123456789abcdef', 404, 'player_not_found'],
    [board, 405, 'method_not_allowed', { method: 'POST', body: '{"score":999}' }],
    [board, 413, 'body_too_large', { method: 'POST', body: 'x'.repeat(5000) }],
    [board, 431, 'headers_too_large', { headers: { padding: 'x'.repeat(9000) } }],
  ]) {
    assertError(await server.request(path, init), status, code, path);
  }

  const upgrade = 'GET /ws HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n';
  const key = 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n';
  for (const [bytes, status, code] of [
    ['\x16\x03\x01 not HTTP\r\n\r\n', 400, 'bad_request'],
    ['GET /%zz HTTP/1.1\r\n\r\n', 400, 'bad_request'],
    [`${upgrade}\r\n`, 400, 'bad_request'],
    [`${upgrade}${key}Sec-WebSocket-Version: 8\r\n\r\n`, 426, 'upgrade_required'],
  ]) {
    assertError(await rawRequest(server, bytes), status, code, bytes);
  }
});

test('a bad parameter gets a 400 that names it', async (t) => {
  const server = await startServer(t);
  for (const query of [
    'runner?mode=marathon',
    'shooter?mode=sprint',
    'runner?course=chosen',
    'runner?period=year',
    'runner?period=day&period=week',
    'runner?rules=99',
    'runner?limit=0',
    'runner?limit=201',
    'runner?limit=5x',
    'runner?around=me',
    'runner?cursor=start',
    'runner?cursor=1.2.0123456789abcdef&around=0123456789abcdef',
  ]) {
    const reply = await server.request(`/api/v1/leaderboards/${query}`);
    assertError(reply, 400, 'bad_parameter', query);
    assert.ok(reply.body.error.message.includes(`"${/\?(\w+)/.exec(query)[1]}"`), query);
  }
});

test('one address gets 3,000 connections, unless that limit is lifted', async (t) => {
  const crowded = async (env) => {
    const server = await startServer(t, { env });
    for (let count = 0; count < 3000; count++) await openWebSocket(t, server);
    return server.request('/healthz');
  };
  assertError(await crowded({ ARCADE_NO_ADDRESS_LIMITS: '0' }), 503, 'too_many_connections');
  assert.equal((await crowded({ ARCADE_NO_ADDRESS_LIMITS: '1' })).status, 200);
});
