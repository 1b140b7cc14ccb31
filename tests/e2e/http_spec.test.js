// What RFC 9110 and RFC 9112 ask of a server.

import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import test from 'node:test';

import { within } from './support/deadline.js';
import { startServer } from './support/server.js';

const HANDSHAKE = 'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n';

const get = (target, headers = '') => `GET ${target} HTTP/1.1\r\nHost: given\r\n${headers}\r\n`;
const exchange = (server, bytes) => within(text(connect(server.port, '127.0.0.1').end(bytes)), 'a raw reply');

test('a target in absolute form is served like its path', async (t) => {
  const server = await startServer(t);
  assert.match(await exchange(server, get('http://example.org/healthz')), /^HTTP\/1.1 200 [^]*\r\nok\n$/);
  assert.match(await exchange(server, get('HTTPS://example.org:8443?x')), /content="http:\/\/example.org:8443\/previews/);
  assert.match(await exchange(server, get('http://example.org/api/v1/leaderboards/runner?limit=0')), /bad_parameter/);
  assert.match(await exchange(server, get('http://example.org/ws', `${HANDSHAKE}Sec-WebSocket-Version: 13\r\n`)), /^HTTP\/1.1 101 /);
});

test('every reply has a Date, and a 426 says what to upgrade to', async (t) => {
  const server = await startServer(t);
  const upgrades = [get('/ws'), get('/ws', `${HANDSHAKE}Sec-WebSocket-Version: 8\r\n`)];
  for (const request of [get('/healthz'), get('/nothing'), 'nonsense\r\n\r\n', ...upgrades]) {
    const reply = await exchange(server, request);
    const [, date] = /^Date: (.*)\r$/m.exec(reply);
    assert.equal(new Date(date).toUTCString(), date);
    assert.ok(Math.abs(Date.parse(date) - Date.now()) < 600_000, date);
    if (!upgrades.includes(request)) continue;
    for (const line of [/^HTTP\/1.1 426 /, /^Upgrade: websocket\r$/m, /^Connection: Upgrade/m]) assert.match(reply, line);
  }
});

test('gzip is sent to whoever accepts it, on one line or several', async (t) => {
  const server = await startServer(t);
  const [script] = /static\/[^"]+\.js/.exec((await server.request('/')).body);
  const zipped = async (...values) =>
    /^Content-Encoding: gzip/m.test(await exchange(server, get(`/${script}`, values.map((it) => `Accept-Encoding: ${it}\r\n`).join(''))));
  assert.deepEqual([await zipped('deflate;q=0, gzip'), await zipped('deflate', 'gzip'), await zipped('deflate, gzip;q=0')], [true, true, false]);
});

test('pipelined probes are limited, and a probe on a new connection still passes', async (t) => {
  const server = await startServer(t);
  const statuses = (await exchange(server, get('/healthz').repeat(30_000))).match(/^HTTP\/1.1 \d+/gm);
  assert.equal(statuses.at(-1), 'HTTP/1.1 429');
  assert.match(await exchange(server, get('/healthz')), /^HTTP\/1.1 200 /);
});
