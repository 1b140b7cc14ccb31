import assert from 'node:assert/strict';
import { Agent } from 'node:http';
import test from 'node:test';

import { getFrom } from './support/abuse.js';
import { connect, gather, greet } from './support/player.js';
import { startServer } from './support/server.js';

const BURST = 120;
const CLASSROOM = 40;

const forwardedFor = (server, address) => ({ ...server, headers: { 'X-Forwarded-For': address } });

/** Has new players send `request` until one is refused with `code`. Resolves to how many were not. */
async function countUntil(t, server, code, request) {
  for (let count = 0; count < 2 * BURST; count++) {
    const player = await greet(t, server, 'Eager');
    player.send(request.type, request);
    player.send('ping', { time: 0 });
    await player.next('pong');
    player.socket.close();
    if (player.received.some((message) => message.code === code)) return count;
  }
  return Infinity;
}

const guessCodes = (t, server) => countUntil(t, server, 'too_many_wrong_codes', { type: 'join', code: 'XXXXX' });

test('a classroom behind one address mistypes codes and opens rooms, and fits', async (t) => {
  const server = await startServer(t);
  for (let count = 0; count < CLASSROOM; count++) {
    // What a browser leaves open after loading the page.
    const agent = new Agent({ keepAlive: true });
    t.after(() => agent.destroy());
    const files = await Promise.all(Array.from({ length: 6 }, () => getFrom('127.0.0.1', server.url, { agent })));
    assert.ok(files.every(({ statusCode }) => statusCode === 200));
    const pupil = await greet(t, server, 'Pupil');
    for (const code of ['XXXXX', 'WWWWW']) {
      pupil.send('join', { code });
      assert.equal((await pupil.next('error')).code, 'room_not_found');
    }
    await gather(pupil);
    await gather(pupil);
    assert.equal((await server.request('/api/v1/rooms')).status, 200);
  }
});

test('one address gets only so many rooms, unless that limit is lifted', async (t) => {
  const openRooms = async (args) =>
    countUntil(t, await startServer(t, { args }), 'too_many_rooms', { type: 'create', game: 'runner' });
  const opened = await openRooms([]);
  assert.ok(opened >= BURST && opened < 2 * BURST, `${opened} rooms`);
  assert.equal(await openRooms(['--no-address-limits']), Infinity);
});

test('after too many wrong codes, not even a right one is confirmed to that address', async (t) => {
  const server = await startServer(t);
  const url = `${server.url}/api/v1/rooms/${await gather(await greet(t, server, 'Host'))}`;
  // The limit lets one more through every so often, and so may have to be reached twice.
  let reply;
  for (let tries = 0; tries < 3 && reply?.statusCode !== 429; tries++) {
    assert.notEqual(await guessCodes(t, server), Infinity);
    reply = await getFrom('127.0.0.1', url);
  }
  assert.equal(reply.statusCode, 429);
  assert.ok(Number(reply.headers['retry-after']) > 0);
  assert.equal((await getFrom('127.0.0.2', url)).statusCode, 200);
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
  for (let count = 0; count < 768; count++) await connect(t, crowded);
  await assert.rejects(connect(t, crowded), /503/);
});

test('a forwarded header from anyone else is ignored', async (t) => {
  const server = await startServer(t, { args: ['--trusted-proxy', '10.0.0.1'] });
  assert.ok((await guessCodes(t, forwardedFor(server, '192.0.2.1'))) >= BURST);
  assert.ok((await guessCodes(t, forwardedFor(server, '192.0.2.2'))) < BURST / 2);
});
