import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';

import { gather, greet, startRace } from './support/player.js';
import { startLaggingProxy } from './support/proxy.js';
import { launch, programPath, runProgram, startServer, untilMatch } from './support/server.js';

test('the metrics follow a race, and the manual names each of them', async (t) => {
  const server = await startServer(t);
  const player = await greet(t, server, 'Red');
  await gather(player);
  await startRace(player);
  await player.next('state', ({ tick }) => tick > 60);
  player.send('input', { tick: 1, action: true });
  player.send('lock', {});
  await player.next('error');

  const expected = {
    arcade_rooms: 1,
    arcade_races: 1,
    arcade_players: 1,
    arcade_inputs_total: 1,
    arcade_late_inputs_total: 1,
    'arcade_refusals_total{reason="bad_message"}': 1,
  };
  for (const [name, value] of Object.entries(expected)) assert.equal(await server.metric(name), value, name);
  for (const name of ['sent_bytes_total', 'received_bytes_total', 'tick_lateness_seconds_count']) {
    assert.ok((await server.metric(`arcade_${name}`)) > 60, name);
  }

  const manual = readFileSync(new URL('../../docs/hosts/monitoring.md', import.meta.url), 'utf8');
  for (const [, name] of (await server.request('/metrics')).body.matchAll(/^# TYPE (\w+)/gm)) {
    assert.ok(manual.includes(`\`${name}\``), name);
  }
});

test("a JSON log holds none of a client's text, and a flood of refusals does not flood it", async (t) => {
  const server = await startServer(t, { args: ['--log-format', 'JSON', '--log-level', 'debug'] });
  for (let round = 0; round < 10; round++) {
    const player = await greet(t, server, 'Forger');
    for (let count = 0; count < 500; count++) player.send('\n{"level":"error","message":"Forged"}');
    player.send('ping', { time: 0 });
    await player.next('pong');
  }
  const { stderr } = await server.stop();
  const lines = stderr.trim().split('\n').map((line) => JSON.parse(line));
  assert.doesNotMatch(stderr, /Forge/);
  assert.equal(lines[0].message, 'Refused 127.0.0.1: bad_message.');
  assert.ok(lines.length < 1000, `${lines.length} lines`);
  assert.match(lines.find(({ level }) => level === 'info').message, /^Stopping/);
});

const loadFlags = (url, seconds) => ['--server', url, '--game', 'Breakout', '--players', '5', '--room-size', '2', '--seconds', String(seconds)];

test('a load fills its rooms, plays, and stops by itself', async (t) => {
  const server = await startServer(t);
  const { status, stdout, stderr } = await runProgram(t, 'arcade-bot', ...loadFlags(server.url, 5));
  assert.equal(status, 0, stderr);
  assert.match(stdout, /5 of 5 seated/);
  assert.ok((await server.metric('arcade_inputs_total')) > 100, 'a pointer moves on every tick');
});

test('a load fails when its players are dropped', async (t) => {
  const server = await startServer(t);
  const load = launch(t, programPath('arcade-bot'), loadFlags(server.url, 4));
  await untilMatch(load.child.stdout, () => load.output.stdout, /5 of 5 seated/, 'the players to sit');
  await server.stop('SIGKILL');
  const { status, stderr } = await load.ended;
  assert.deepEqual([status, stderr], [1, '5 players were dropped. A connection broke.\n']);
});

test('a load fails when its players fall out of step', async (t) => {
  const proxy = await startLaggingProxy(t, await startServer(t), { roundTripMs: 1400 });
  const { status, stderr } = await runProgram(t, 'arcade-bot', ...loadFlags(proxy.url, 8));
  assert.equal(status, 1);
  assert.match(stderr, /runs fell out of step/);
});
