import assert from 'node:assert/strict';
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { greet } from './support/player.js';
import { runProgram, startServer } from './support/server.js';

test('a JSON client plays a rally in every game', async (t) => {
  const server = await startServer(t);
  const { games } = (await server.request('/api/v1/games')).body;
  const play = async ({ id, rally }) => {
    const player = await greet(t, server, id);
    player.send('create', { game: id, mode: 'rally' });
    player.send('ready', { ready: true });
    const { tick, limit_tick: limit, players } = await player.next('state', (state) => state.tick >= 60);
    const [{ progress, act, pace, meter, things }] = players;
    assert.deepEqual([limit, act], [9000, 1], id);
    assert.ok(pace >= 1 && meter >= 0, id);
    assert.ok(progress > 0 && progress < rally.length && things.length > 0, id);
    player.send('input', { tick, move: -1 });
    assert.notEqual((await player.next('ack')).counted, null, id);
  };
  const rallies = games.filter(({ modes }) => modes.includes('rally'));
  assert.ok(rallies.length >= 5);
  await Promise.all(rallies.map(play));
});

test('an assist is seen in the room, the race, the results, the replay and the page', async (t) => {
  const server = await startServer(t);
  const player = await greet(t, server, 'Red');
  player.send('create', { game: 'flappy', mode: 'rally' });
  player.send('assist', { level: 2 });
  await player.next('room', ({ players }) => players[0].assist === 2);
  player.send('ready', { ready: true });
  assert.equal((await player.next('start')).lanes[0].assist, 2);
  player.send('assist', { level: 0 });
  assert.equal((await player.next('error')).code, 'wrong_phase');
  await player.next('state', ({ tick }) => tick >= 120);
  player.send('stop_race');
  const [{ assist, replay }] = (await player.next('results')).standings;
  assert.equal(assist, 2);

  const verified = await runProgram(t, 'arcade-replay', 'verify', `${server.url}/api/v1/replays/${replay}`);
  assert.match(verified.stdout, /verified.* with assist 2 /);
  const { recent, streak_days: days } = (await server.request(`/api/v1/players/${player.id}`)).body;
  assert.deepEqual([recent[0].assist, days], [2, 0]);
});

test("a player's page has their rallies for a program that sends no User-Agent", async (t) => {
  const server = await startServer(t);
  const player = await greet(t, server, 'Red');
  const fan = await greet(t, server, 'Fan');
  player.send('create', { game: 'runner', mode: 'rally' });
  fan.send('join', { code: (await player.next('room')).code, watch: true });
  await fan.next('room');
  player.send('ready', { ready: true });
  const [{ id }] = (await player.next('state', ({ tick }) => tick >= 30)).players;
  player.send('leave');
  await fan.next('results');

  const url = `${server.url}/api/v1/players/${id}`;
  const { recent } = await json(await new Promise((done) => get(url, done)));
  assert.deepEqual(recent.map(({ mode }) => mode), ['rally']);
});

/** Runs in the page. Counts the loops that are playing, and notes each vibration. */
function watchMusicAndMotor() {
  Object.assign(window, { loops: 0, vibrations: [] });
  navigator.vibrate = (ms) => window.vibrations.push(ms);
  for (const [method, change] of Object.entries({ start: 1, stop: -1 })) {
    const original = AudioBufferSourceNode.prototype[method];
    AudioBufferSourceNode.prototype[method] = function (...args) {
      if (this.loop) window.loops += change;
      original.apply(this, args);
    };
  }
}

test('one tap from the front page, a phone races bots with two thumbs, music and vibration', async (t) => {
  const server = await startServer(t);
  const visitor = await newVisitor(await startBrowser(t), SCREENS.upright);
  await visitor.context.addInitScript(watchMusicAndMotor);
  const tab = await visitor.open(server.url);
  await tab.getByRole('link', { name: 'Start a quick match' }).tap();
  const [, code] = await tab.shows(/- (\w+) - (Countdown|Racing)/);
  const fan = await greet(t, server, 'Fan');
  fan.send('join', { code, watch: true });
  const { mode, lanes } = await fan.next('start');
  assert.deepEqual([mode, lanes.map(({ bot }) => bot)], ['rally', [false, true, true, true]]);
  await tab.shows(/Racing/);
  await tab.waitForFunction(() => window.loops === 4 && window.vibrations.length > 0);

  const { x, y, width, height } = await tab.control('Slide', 'group').boundingBox();
  const left = { x: x + width / 2, y: y + height / 2, id: 1 };
  const devtools = await visitor.context.newCDPSession(tab);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', left);
  await touch('touchStart', left, { x: 340, y: left.y, id: 2 });
  await fan.next('state', ({ players }) => players[0].grounded === 0);
  await touch('touchEnd');
  await tab.goBack();
  await tab.getByRole('link', { name: 'Back to your race' }).tap();
  await tab.shows(new RegExp(`${code} - Racing`));
  await tab.use('Menu');
  await tab.use('Leave the room');
  const { standings } = await fan.next('results');
  const { inputs } = (await server.request(`/api/v1/replays/${standings.find(({ bot }) => !bot).replay}`)).body;
  assert.deepEqual(inputs.map(({ action, move }) => action ?? move).sort(), [-1, 0, true]);
  await tab.waitForFunction(() => window.loops === 0);
  visitor.assertQuiet();
});
