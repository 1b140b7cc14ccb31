import assert from 'node:assert/strict';
import { Agent } from 'node:http';
import test from 'node:test';

import { getFrom, newCode } from './support/abuse.js';
import { connect, gather, greet } from './support/player.js';
import { comeBack } from './support/restarts.js';
import { startServer } from './support/server.js';

const WRONG_CODES = 600;
const NEW_ROOMS = 900;
const CONNECTIONS = 3000;
const SCHOOL = 300;

const forwardedFor = (server, address) => ({ ...server, headers: { 'X-Forwarded-For': address } });

/** Has new players send what `ask` gives until one is refused with `code`. Resolves to how many were not. */
async function countUntil(t, server, code, ask) {
  for (let count = 0; count < 2 * NEW_ROOMS; count++) {
    const player = await greet(t, server, 'Eager');
    player.send(...ask());
    player.send('ping', { time: 0 });
    await player.next('pong');
    player.socket.close();
    if (player.received.some((message) => message.code === code)) return count;
  }
  return Infinity;
}

const guessCodes = (t, server) => countUntil(t, server, 'too_many_wrong_codes', () => ['join', { code: newCode() }]);

test('a school behind one address does at once all that people do, and nobody is refused', async (t) => {
  const password = 'open sesame';
  const server = await startServer(t, { args: ['--password', password] });
  const { body: page } = await server.request('/play/');
  const files = [...page.matchAll(/static\/[^"]+/g)].map(([path]) => `/${path}`);
  const headers = { Authorization: `Bearer ${password}`, 'Accept-Encoding': 'gzip' };

  async function attend(number) {
    // A browser opens six connections for a page, and leaves them open.
    const agent = new Agent({ keepAlive: true, maxSockets: 6 });
    t.after(() => agent.destroy());
    const statusOf = async (path, extra) => (await getFrom('127.0.0.1', server.url + path, { agent, headers: { ...headers, ...extra } })).statusCode;
    const loaded = await Promise.all(['/play/', '/api/v1/rooms', '/api/v1/leaderboards/runner', ...files].map((path) => statusOf(path)));
    assert.deepEqual(new Set(loaded), new Set([200]));
    assert.equal(await statusOf('/api/v1/identity', { Authorization: `Bearer typo ${number}` }), 401);
    for (const code of ['XXXXX', 'XXXXX', newCode()]) assert.equal(await statusOf(`/api/v1/rooms/${code}`), 404);

    const pupil = await greet(t, server, 'Pupil', { password, state_hz: 0 });
    await gather(pupil);
    pupil.send('quick', { game: 'runner' });
    await pupil.next('room', (room) => room.public);
    pupil.send('leave');
    await pupil.next('left');
    assert.deepEqual(pupil.received.filter(({ type }) => type === 'error'), []);
  }
  await Promise.all(Array.from({ length: SCHOOL }, (_, number) => attend(number)));
});

test('a lone battle has rivals, however many others its address has', async (t) => {
  const server = await startServer(t);
  for (let count = 0; count < 40; count++) {
    const pupil = await greet(t, server, 'Pupil', { state_hz: 0 });
    pupil.send('quick', { game: 'runner', mode: 'battle' });
    await pupil.next('room');
    pupil.send('begin');
    assert.ok((await pupil.next('start')).lanes.length >= 8);
  }
});

test('one address gets only so many rooms, unless that limit is lifted', async (t) => {
  const openRooms = async (args) =>
    countUntil(t, await startServer(t, { args }), 'too_many_rooms', () => ['create', { game: 'runner' }]);
  const opened = await openRooms([]);
  assert.ok(opened >= NEW_ROOMS && opened < 2 * NEW_ROOMS, `${opened} rooms`);
  assert.equal(await openRooms(['--no-address-limits']), Infinity);
});

test('after too many wrong codes, not even a right one is confirmed to that address, but seats are given back', async (t) => {
  const server = await startServer(t);
  const host = await greet(t, server, 'Host');
  const url = `${server.url}/api/v1/rooms/${await gather(host)}`;
  // The limit lets one more through every so often, and so may have to be reached twice.
  let reply;
  for (let tries = 0; tries < 3 && reply?.statusCode !== 429; tries++) {
    assert.notEqual(await guessCodes(t, server), Infinity);
    reply = await getFrom('127.0.0.1', url);
  }
  assert.equal(reply.statusCode, 429);
  assert.ok(Number(reply.headers['retry-after']) > 0);
  assert.equal((await getFrom('127.0.0.2', url)).statusCode, 200);
  host.socket.terminate();
  await comeBack(t, server, host);
});

test('a flood of empty fragments, which never make a message, is cut off', async (t) => {
  const server = await startServer(t);
  const player = await connect(t, server);
  player.socket.send('', { fin: false });
  const emptyContinuation = Buffer.from([0x00, 0x80, 0, 0, 0, 0]);
  player.socket._socket.write(Buffer.alloc(6 * 2_000_000, emptyContinuation));
  await player.closed();
  assert.equal(await server.metric('arcade_refusals_total{reason="rate_limited"}'), 1);
});

test('30 players behind a trusted proxy have limits of their own', async (t) => {
  const server = await startServer(t, { env: { ARCADE_TRUSTED_PROXY: '10.0.0.0/8, 127.0.0.1' } });
  assert.notEqual(await guessCodes(t, forwardedFor(server, '192.0.2.99')), Infinity);
  for (let number = 1; number <= 30; number++) {
    // The part before the last hop is the client's own word.
    const proxied = forwardedFor(server, `192.0.2.99, 192.0.2.${number}`);
    for (let tab = 0; tab < 13; tab++) await connect(t, proxied);
    const player = await greet(t, proxied, 'Proxied');
    player.send('join', { code: 'XXXXX' });
    assert.equal((await player.next('error')).code, 'room_not_found');
  }
  const crowded = forwardedFor(server, '192.0.2.200');
  for (let count = 0; count < CONNECTIONS; count++) await connect(t, crowded);
  await assert.rejects(connect(t, crowded), /503/);
});

test('a forwarded header from anyone else is ignored', async (t) => {
  const server = await startServer(t, { args: ['--trusted-proxy', '10.0.0.1'] });
  assert.ok((await guessCodes(t, forwardedFor(server, '192.0.2.1'))) >= WRONG_CODES);
  assert.ok((await guessCodes(t, forwardedFor(server, '192.0.2.2'))) < WRONG_CODES / 2);
});
