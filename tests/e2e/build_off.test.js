// A build-off over real sockets, with JSON alone.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { launchEachBot } from './support/bots.js';
import { until, within } from './support/deadline.js';
import { gather, greet } from './support/player.js';
import { comeBack, startAgain } from './support/restarts.js';
import { startServer } from './support/server.js';

/** Tries a few places from column `from` on, as a program that knows no piece must. Resolves to the `placed`. */
async function placeNear(player, piece, from) {
  for (let attempt = 0; attempt < 6; ++attempt) {
    const at = { piece, x: from + 4 * Math.floor(attempt / 2), y: 1 - (attempt % 2) };
    player.send('place', at);
    const answer = await player.next(['placed', 'error'], ({ type, id }) => type === 'error' || id === player.id);
    if (answer.type === 'placed') {
      assert.deepEqual(answer, { type: 'placed', id: player.id, ...at });
      return answer;
    }
    assert.match(answer.code, /^(bad_place|no_way_through)$/);
  }
  return assert.fail(`${piece} found no place.`);
}

const roomWhere = async (player, matches) => (await player.next('room', (it) => it.build_off && matches(it.build_off))).build_off;

describe('a build-off', { concurrency: true }, () => {
  test('goes on after the server is killed while its course is built, and ends on a page', async (t) => {
    const first = await startServer(t);
    const players = [await greet(t, first, 'Red'), await greet(t, first, 'Blue')];
    await gather(...players);
    players[1].send('build_off', { game: 'runner' });
    assert.equal((await players[1].next('error')).code, 'not_host');
    players[0].send('build_off', { game: 'runner', rounds: 1 });
    const empty = await roomWhere(players[0], ({ building }) => building);
    assert.deepEqual([empty.round, empty.rounds, empty.over], [1, 1, false]);
    const [redHand, blueHand] = await Promise.all(players.map(async (it) => (await it.next('hand')).pieces));
    assert.deepEqual([redHand.length, blueHand.length], [3, 3]);

    players[0].send('place', { piece: redHand[0], x: -1, y: 1 });
    assert.equal((await players[0].next('error')).code, 'bad_place');
    const placed = await placeNear(players[0], redHand[0], 40);
    assert.deepEqual(await players[1].next('placed'), placed);
    const { text } = await roomWhere(players[1], (it) => it.text !== empty.text);
    // This is answered once it is stored, after all that was saved before it.
    players[1].send('rename', { name: 'Blue' });
    await players[1].next('renamed');
    await first.stop('SIGKILL');

    const server = await startAgain(t, first);
    const [red, blue] = await Promise.all(players.map((it) => comeBack(t, server, it)));
    assert.deepEqual([red.room.build_off.text, red.room.build_off.building], [text, true]);
    assert.deepEqual((await blue.next('hand')).pieces, blueHand);
    red.send('place', { piece: redHand[0], x: 100, y: 1 });
    assert.equal((await red.next('error')).code, 'wrong_phase');
    await placeNear(blue, blueHand[0], 80);

    const start = await red.next('start');
    assert.notEqual(start.course_text, text);
    await red.next('state', ({ tick }) => tick > 600);
    const last = await roomWhere(red, ({ over }) => over);
    assert.equal(last.text, start.course_text);
    assert.deepEqual(last.table.map(({ name }) => name).sort(), ['Blue', 'Red']);
    assert.ok(last.table[0].points > 0);
    assert.deepEqual((await roomWhere(blue, ({ over }) => over)).table, last.table);

    const page = await until(async () => (await server.request(`/api/v1/cups/${last.id}`)).body.build_off, 'the page');
    assert.equal(page.text, last.text);
    assert.ok((await server.metric('arcade_build_off_latency_seconds_count')) > 0);
  });

  test('is played by arcade-bot, and upsets neither example', async (t) => {
    const server = await startServer(t);
    const screen = await greet(t, server, 'Screen');
    screen.send('create', { game: 'runner', watch: true });
    const red = await greet(t, server, 'Red');
    const { code } = await screen.next('room');
    red.send('join', { code });
    await red.next('room');
    const bots = launchEachBot(t, server, code);
    const { players } = await screen.next('room', (room) => room.players.filter(({ ready }) => ready).length === bots.length);
    const builder = players.find(({ name }) => name === 'Bot');
    screen.send('cup', { races: [{ game: 'flappy', build_off: true }] });
    screen.send('begin');
    await red.next('hand');
    red.send('ready', { ready: true });

    assert.equal((await screen.next('placed')).id, builder.id);
    await screen.next('room', (room) => room.build_off?.building && room.players.every(({ id, ready }) => ready || id === builder.id));
    await screen.next('state', ({ tick }) => tick > 600);
    const { standings } = await screen.next('results');
    assert.equal(standings.find(({ id }) => id === builder.id).outcome, 'finished');
    const ends = await within(Promise.all(bots.map(({ ended }) => ended)), 'the bots to end');
    for (const { status, stderr } of ends) assert.equal(status, 0, stderr);
    assert.match(ends[0].stdout, /^Piece \w+ at \d+, \d+: placed after \d+ ms\.$/m);
  });

  test('of a big screen, four gamepads and twelve phones at one address meets no limit', async (t) => {
    const server = await startServer(t);
    const screen = await greet(t, server, 'Screen');
    screen.send('create', { game: 'runner', size: 100, watch: true, screen: true });
    const { code } = await screen.next('room');
    const players = await Promise.all(Array.from({ length: 16 }, (_, index) => greet(t, server, `Guest ${index}`)));
    for (const player of players) player.send('join', { code });
    const { host } = await screen.next('room', (room) => room.players.length === players.length);
    [screen, ...players].find(({ id }) => id === host).send('build_off', { game: 'runner' });
    const { builders } = await roomWhere(screen, ({ building }) => building);
    assert.equal(builders.length, 12);

    screen.setMaxListeners(builders.length + 1);
    await Promise.all(builders.map(async (id, index) => {
      const player = players.find((it) => it.id === id);
      const [piece] = (await player.next('hand')).pieces;
      const x = 20 + 11 * index;
      for (const column of [x + 2, x + 1, x]) player.send('hover', { piece, x: column, y: 1 });
      await screen.next('hovering', (it) => it.id === id && it.x === x);
      await placeNear(player, piece, x);
    }));
    const reasons = [...(await server.request('/metrics')).body.matchAll(/^arcade_refusals_total\{reason="(\w+)"/gm)].map(([, reason]) => reason);
    assert.deepEqual(reasons.filter((it) => !['bad_place', 'no_way_through'].includes(it)), []);
  });
});
