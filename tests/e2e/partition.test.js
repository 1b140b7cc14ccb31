// One node of two is cut off from PostgreSQL, and its players play on.

import assert from 'node:assert/strict';
import { createServer } from 'node:net';
import { test } from 'node:test';

import { until } from './support/deadline.js';
import { gather, greet, startRace } from './support/player.js';
import { startPostgres } from './support/postgres.js';
import { forward } from './support/proxy.js';
import { startServer } from './support/server.js';

test('a cup that is finished meanwhile is kept whole, and its room stays where its people are', async (t) => {
  const postgres = await startPostgres(t);
  const [link, sockets] = [createServer(), []];
  let cutOff = false;
  const port = await forward(t, link, 'connection', postgres);
  link.on('connection', (socket) => (cutOff ? socket.destroy(new Error('cut')) : sockets.push(socket)));
  const one = await startServer(t, { args: ['--database', postgres.url.replace(`:${postgres.port}/`, `:${port}/`)] });
  const two = await startServer(t, { args: ['--database', postgres.url] });

  const [red, blue] = [await greet(t, one, 'Red'), await greet(t, one, 'Blue')];
  const code = await gather(red, blue);
  red.send('cup', { races: Array(3).fill({ game: 'flappy' }) });
  await red.next('room', ({ cup }) => cup);
  const race = async () => {
    await startRace(red, blue);
    await Promise.all([red.next('results'), blue.next('results')]);
  };
  await race();
  red.send('hold', { held: true });

  cutOff = true;
  for (const socket of sockets) socket.destroy(new Error('cut'));
  await race();
  await race();
  const shown = (await red.next('room', ({ cup }) => cup?.over)).cup;
  const lookUp = async (node) => (await node.request(`/api/v1/rooms/${code}`, { redirect: 'manual' })).status;
  await until(async () => (await lookUp(two)) === 200, 'the other node to take the room');
  cutOff = false;

  await red.next('room', ({ cup }) => cup?.stored && cup.over);
  const { body: page } = await two.request(`/api/v1/cups/${shown.id}`);
  assert.deepEqual(page.table, shown.table);
  const replays = page.races.flatMap(({ standings }) => standings.map(({ replay }) => replay));
  assert.equal(new Set(replays).size, 6);
  for (const id of replays) assert.equal((await two.request(`/api/v1/replays/${id}`)).status, 200);

  await until(async () => (await one.metric('arcade_rooms_taken_back_total')) === 1, 'the room to be taken back');
  await until(async () => (await lookUp(two)) === 307, 'the other node to let go');
  await race();
  assert.deepEqual(red.received.filter(({ type }) => ['restarting', 'error'].includes(type)), []);
});
