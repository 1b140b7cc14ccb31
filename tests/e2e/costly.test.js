// Small requests that could cost the server much, and a server that stalls.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import { text } from 'node:stream/consumers';
import test from 'node:test';
import { setTimeout } from 'node:timers/promises';

import { until, within } from './support/deadline.js';
import { connect, greet, raceOnce } from './support/player.js';
import { startServer } from './support/server.js';
import { databaseIn, sql } from './support/sqlite.js';

/** A server, and the path of a replay of 30 minutes with an aim on every tick. */
async function serverWithLongReplay(t, args = []) {
  const server = await startServer(t, { args });
  const player = await greet(t, server, 'Red');
  const [{ replay }] = await raceOnce(player);
  // In the log, an input is its distance in ticks and its kind, and then its value.
  const AIM = 1 * 4 + 2;
  const threeAims = Buffer.from([AIM, 2, AIM, 4, AIM, 6]).toString('base64');
  sql(databaseIn(server.dataDir), `UPDATE runs SET game = 'breakout', ticks = 108000, inputs = replace(hex(zeroblob(36000)), '00', '${threeAims}')`);
  return { server, player, replay, path: `/api/v1/replays/${replay}` };
}

const request = (path) => `GET ${path} HTTP/1.1\r\nHost: arcade\r\n\r\n`;

test('a long replay counts as many requests, and its 304 reads no input', async (t) => {
  const { server, player, path } = await serverWithLongReplay(t);
  const { headers, body } = await server.request(path);
  assert.equal(body.inputs.length, 108_000);
  const revalidate = async () => (await server.request(path, { headers: { 'If-None-Match': headers.get('etag') } })).status;

  // Small requests spend most of the allowance first. A busy machine makes replays hardly faster than it grows back.
  const small = 'HEAD /api/v1/nothing HTTP/1.1\r\nHost: arcade\r\n\r\n';
  const replies = await within(text(connectTcp(server.port, '127.0.0.1').end(small.repeat(22_000))), 'the small replies');
  assert.equal(replies.match(/^HTTP\/1.1 404/gm).length, 22_000);
  let served = 0;
  while ((await server.request(path, { method: 'HEAD' })).status === 200) assert.ok(++served < 1000);

  sql(databaseIn(server.dataDir), "UPDATE runs SET inputs = '!'");
  await until(async () => (await revalidate()) === 304, 'a 304');
  player.send('rename', { name: 'Crimson' });
  await player.next('renamed');
  await until(async () => (await revalidate()) === 500, 'the replay to be read');
});

test('waiting replays hold up no board, and are not made for clients that have gone', async (t) => {
  const { server, path } = await serverWithLongReplay(t);
  const sockets = Array.from({ length: 700 }, () => connectTcp(server.port, '127.0.0.1').on('error', () => {}));
  t.after(() => sockets.forEach((socket) => socket.destroy()));
  let answered = 0;
  for (const socket of sockets) socket.once('data', () => answered++ && socket.destroy()).write(request(path));
  await within(Promise.race(sockets.map((socket) => once(socket, 'data'))), 'the first replay');
  assert.equal((await server.request('/api/v1/leaderboards/runner')).status, 200);
  assert.ok(answered < sockets.length / 2, `the board came after ${answered} replays`);

  // A client that has only stopped sending still gets its reply, and waits behind the others.
  const last = connectTcp(server.port, '127.0.0.1').end(request(path));
  for (const socket of sockets) socket.destroy();
  assert.match(await within(text(last), 'the last replay'), /^HTTP\/1.1 200 OK\r\n[^]*"tick":108000,"aim":\d+\}\]\}$/);
  // Had they all been made, they would have used up the address's requests twice over.
  assert.equal((await server.request('/api/v1/games')).status, 200);
});

test('hellos that fail count as commands, and a huge name or password is refused', async (t) => {
  const server = await startServer(t, { args: ['--password', 'sesame'] });
  const marks = `a${'\u0344'.repeat(1010)}${'\u0F73'.repeat(670)}`.slice(0, 1600);
  const stranger = await connect(t, server);
  stranger.send('hello', { name: 'Red', password: marks });
  assert.equal((await stranger.next('error')).code, 'wrong_password');
  stranger.send('hello', { name: marks, password: 'sesame' });
  assert.equal((await stranger.next('error')).code, 'bad_name');
  for (let count = 0; count < 300; count++) stranger.send('hello', { name: 'Red', password: 'sesame', token: 'bad' });
  await stranger.next('error', ({ code }) => code === 'too_many_requests');
});

test('what a client sent while the server was stalled is no flood', async (t) => {
  const server = await startServer(t);
  const player = await greet(t, server, 'Red');
  const [STALL_MS, PINGS] = [3000, 900];
  process.kill(server.pid, 'SIGSTOP');
  for (let time = 1; time <= PINGS; time++) player.send('ping', { time });
  await setTimeout(STALL_MS);
  process.kill(server.pid, 'SIGCONT');
  await player.next('pong', ({ time }) => time === PINGS);
  await server.logs(/The server did not run for \d+ ms/);
});
