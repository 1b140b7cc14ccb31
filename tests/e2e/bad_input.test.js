import assert from 'node:assert/strict';
import test from 'node:test';

import { connect, gather, greet, startRace } from './support/player.js';
import { IDLE_SCORE, jumpRows } from './support/runner.js';
import { startServer } from './support/server.js';

const CLOSE_INVALID_TEXT = 1007;
const CLOSE_TOO_BIG = 1009;

const MALFORMED = {
  'an empty frame': '',
  'plain words': 'let me in',
  'cut-off JSON': '{"type":"join","code":',
  'a list': '["ping"]',
  'no type': '{}',
  'an unknown type': '{"type":"score","score":999}',
  'a field of the wrong type': '{"type":"join","code":7}',
  'a number beyond any range': '{"type":"input","tick":1e999}',
  'half of a surrogate pair': '{"type":"join","code":"\\ud800"}',
  'deep nesting': `{"type":"ping","time":1,"x":${'['.repeat(2000)}${']'.repeat(2000)}}`,
  'an empty binary frame': Buffer.alloc(0),
  'binary garbage': Buffer.alloc(4096, 0xff),
  'a cut-off binary frame': Buffer.from([1, 1, 0x80]),
};

async function errorCodeFor(player, type, fields) {
  player.send(type, fields);
  return (await player.next('error')).code;
}

async function sendMalformed(player) {
  for (const [what, frame] of Object.entries(MALFORMED)) {
    player.socket.send(frame);
    const error = await player.next('error');
    assert.equal(error.code, 'bad_message', what);
    assert.match(error.message, /^[A-Z].+\.$/, what);
  }
  player.send('ping', { time: 5 });
  assert.equal((await player.next('pong')).time, 5);
}

async function sendOutOfPlace(player, code) {
  assert.equal(await errorCodeFor(player, 'join', { code }), 'hello_first');
  assert.equal(await errorCodeFor(player, 'hello', { name: ' \u200b ' }), 'bad_name');
  player.send('hello', { name: 'Stray' });
  assert.equal(await errorCodeFor(player, 'hello', { name: 'Stray' }), 'already_greeted');
  assert.equal(await errorCodeFor(player, 'ready', { ready: true }), 'not_in_room');
  assert.equal(await errorCodeFor(player, 'join', { code: 'nope' }), 'room_not_found');
  assert.equal(await errorCodeFor(player, 'create', { game: 'chess' }), 'unknown_game');
  player.send('join', { code });
  assert.equal(await errorCodeFor(player, 'input', { tick: 1, action: true }), 'not_racing');
  assert.equal(await errorCodeFor(player, 'lock', { locked: true }), 'not_host');
}

test('bad messages are refused, and a race in the same room goes on unharmed', async (t) => {
  const server = await startServer(t);
  const racer = await greet(t, server, 'Racer');
  const code = await gather(racer);
  const pressTicks = jumpRows(racer, 1);
  await startRace(racer);
  await racer.next('state');

  const joinRoom = async (name) => {
    const player = await greet(t, server, name);
    player.send('join', { code });
    await player.next('start');
    return player;
  };

  await sendMalformed(await connect(t, server));
  await sendMalformed(await joinRoom('Malformed'));
  await sendOutOfPlace(await connect(t, server), code);

  const oversized = await joinRoom('Oversized');
  oversized.send('ping', { time: 1, padding: 'x'.repeat(4096) });
  assert.equal(await oversized.closed(), CLOSE_TOO_BIG);

  const notText = await joinRoom('Not text');
  notText.socket.send(Buffer.from([0x7b, 0xff, 0xfe, 0x7d]), { binary: false });
  assert.equal(await notText.closed(), CLOSE_INVALID_TEXT);

  const flood = await joinRoom('Flood');
  for (let time = 0; time < 5000; time++) flood.send('ping', { time });
  assert.equal((await flood.next('error')).code, 'rate_limited');
  await flood.closed();

  const { standings } = await racer.next('results');
  assert.deepEqual(
    standings.map(({ id }) => id),
    [racer.id],
  );
  assert.ok(standings[0].score > IDLE_SCORE);
  const { body: replay } = await server.request(`/api/v1/replays/${standings[0].replay}`);
  assert.deepEqual(replay.inputs, [{ tick: pressTicks[0], action: true }]);
  assert.deepEqual(
    racer.received.filter(({ type }) => type === 'error'),
    [],
  );
});

test('a second socket with the same token takes the seat, and the first is closed', async (t) => {
  const server = await startServer(t);
  const old = await greet(t, server, 'Red');
  const code = await gather(old);

  const fresh = await greet(t, server, 'Red', { token: old.token });
  assert.equal((await old.next('error')).code, 'replaced');
  await old.closed();

  fresh.send('ready', { ready: true });
  const room = await fresh.next('room', ({ phase }) => phase === 'countdown');
  assert.equal(room.code, code);
  assert.deepEqual(
    room.players.map(({ id, connected }) => ({ id, connected })),
    [{ id: old.id, connected: true }],
  );
});
