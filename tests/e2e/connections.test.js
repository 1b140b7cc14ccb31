import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import test from 'node:test';

import { usageOf } from '../bench/support.js';
import { abuse } from './support/abuse.js';
import { within } from './support/deadline.js';
import { gather, greet, startRace } from './support/player.js';
import { startPrefixProxy } from './support/proxy.js';
import { launch, listeningUrl, programPath, runProgram, startServer, temporaryFolder } from './support/server.js';

const refusals = (server, reason) => server.metric(`arcade_refusals_total{reason="${reason}"}`);
const load = (t, address, ...flags) =>
  runProgram(t, 'arcade-bot', '--server', address, '--players', '2', '--seconds', '1', ...flags);

test('a client that stops reading is dropped, and the others notice nothing', async (t) => {
  const server = await startServer(t);
  const host = await greet(t, server, 'Host');
  host.send('create', { game: 'breakout', size: 32 });
  const { code } = await host.next('room');
  for (let bot = 1; bot < 32; bot++) host.send('add_bot');
  const deaf = await greet(t, server, 'Deaf');
  deaf.send('join', { code, watch: true });
  await deaf.next('room');
  await startRace(host);
  deaf.socket.pause();
  // It still talks, so it is not dropped for silence.
  host.on('state', ({ tick }) => deaf.send('ping', { time: tick }));

  host.received.length = 0;
  await host.next('room', ({ spectators }) => spectators === 0);
  assert.equal(await refusals(server, 'not_reading'), 1);
  host.received.length = 0;
  await host.next('state');
});

test('when descriptors run out it waits, and accepts again once they are back', async (t) => {
  const server = await startServer(t);
  const racer = await greet(t, server, 'Racer');
  await gather(racer);
  const limit = (count) => execFileSync('prlimit', [`--pid=${server.pid}`, `--nofile=${count}:`]);
  limit(3);
  const late = greet(t, server, 'Late');
  await server.logs(/Cannot accept/);

  // A countdown passes, in which a loop that spins would have had a core to itself.
  const before = usageOf(server.pid);
  await startRace(racer);
  await racer.next('room', ({ phase }) => phase === 'racing');
  const after = usageOf(server.pid);
  assert.ok(after.cpuMicros - before.cpuMicros < 0.2e6 * (after.atSeconds - before.atSeconds));

  limit(1024);
  assert.equal((await late).name, 'Late');
});

test('a peer that never answers the close, or never finishes its request, is let go', async (t) => {
  const server = await startServer(t);
  const half = connectTcp(server.port, '127.0.0.1').resume();
  half.write('GET /healthz HTTP/1.1\r\nHost:');

  const mute = await greet(t, server, 'Mute');
  const ended = once(mute.socket._socket, 'end');
  // From here on it hears the server, but its WebSocket does not.
  mute.socket._socket.removeAllListeners('data').on('data', () => {});
  await greet(t, server, 'Mute', { token: mute.token });
  await within(ended, 'the server to hang up on the mute peer');
  await within(once(half, 'end'), 'the server to hang up on half a request');
  assert.equal(await refusals(server, 'slow_request'), 1);
});

test('the native client plays through a proxy under /arcade/', async (t) => {
  const base = await startPrefixProxy(t, await startServer(t), '/arcade');
  const { status, stderr } = await load(t, base);
  assert.equal(status, 0, stderr);
});

test('127.0.0.1, ::1 and localhost all work, unless it says that IPv6 is absent', async (t) => {
  for (const [host, typed] of [['127.0.0.1', 'localhost'], ['localhost', '127.0.0.1'], ['::1', '[::1]']]) {
    const flags = ['--host', host, '--port', '0', '--data-dir', temporaryFolder(t)];
    const url = await listeningUrl(launch(t, programPath('arcade-server'), flags)).catch((error) => {
      assert.equal(host, '::1');
      assert.match(error.message, /no (such )?IPv6/);
    });
    if (url) assert.equal((await load(t, `${typed}:${new URL(url).port}`)).status, 0, host);
  }
});

test('a race loses no input while others flood, stall, stop reading and hammer the boards', async (t) => {
  const server = await startServer(t);
  const stop = abuse(server, 1);
  const { status, stdout, stderr } = await runProgram(t, 'arcade-bot', '--server', server.url, '--players', '8', '--seconds', '8');
  await stop();
  assert.equal(status, 0, stderr);
  assert.match(stdout, /8 of 8 seated, 0 runs, \d\d+ inputs, 0 dropped, 0 out of step\nEach/);
  assert.equal(await server.metric('arcade_late_inputs_total'), 0);
  for (const reason of ['rate_limited', 'too_many_requests', 'too_many_rooms', 'too_many_wrong_codes']) {
    assert.ok((await refusals(server, reason)) > 0, reason);
  }
});
