// Battles over real sockets.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { greet, startRace } from './support/player.js';
import { comeBack, resumed, startAgain } from './support/restarts.js';
import { runProgram, startServer, temporaryFolder } from './support/server.js';

const OWN_LANE = { state_hz: 15, state_lanes: 'own' };

/** Keeps the paddle under the ball, a little to one side, and from `lastTick` on well away from it. */
function playBreakout(player, offsetPx, lastTick) {
  player.on('state', ({ tick, players: [{ things, alive }] }) => {
    const ball = things.find(({ kind }) => kind === 'ball');
    if (!ball || !alive) return;
    const away = ball.x < 200 ? 400 : 0;
    player.send('input', { tick: tick + 1, aim: tick < lastTick ? ball.x + offsetPx : away });
  });
}

/** A battle is longer than one wait may be. */
async function resultsOf(player) {
  for (;;) {
    const message = await player.next(['results', 'state'], (it) => it.type === 'results' || it.tick % 120 < 8);
    if (message.type === 'results') return message;
  }
}

test('a hundred clients fight to one winner, and every replay verifies alone', async (t) => {
  const server = await startServer(t);
  const players = [];
  while (players.length < 100) players.push(await greet(t, server, `Player ${players.length + 1}`, OWN_LANE));
  players[0].send('create', { game: 'breakout', mode: 'battle', size: 100 });
  const { code } = await players[0].next('room');
  for (const guest of players.slice(1)) guest.send('join', { code });
  await players[0].next('room', (room) => room.players.length === 100);
  // Long enough to earn many attacks on any course.
  players.forEach((player, index) => playBreakout(player, index / 2 - 17, index === 0 ? Infinity : 2000 + 9 * index));
  await startRace(...players);
  const { standings } = await resultsOf(players[0]);

  assert.equal(standings.length, 100);
  assert.equal(standings.filter(({ place }) => place === 1).length, 1);
  const ticks = standings.map((it) => it.ticks);
  assert.deepEqual(ticks, [...ticks].sort((a, b) => b - a));

  const folder = temporaryFolder(t);
  const files = [];
  let landed = 0;
  for (const standing of standings) {
    const { body: replay } = await server.request(`/api/v1/replays/${standing.replay}`);
    assert.deepEqual([replay.format, replay.ticks], [2, standing.ticks]);
    const heard = (id) => players.find((it) => it.id === id).received.filter(({ type }) => type === 'attack');
    for (const { tick, kind, earned } of replay.attacks) {
      const told = heard(standing.id).find((it) => it.to === standing.id && it.tick === tick);
      assert.deepEqual([told.kind, told.earned], [kind, earned]);
      assert.ok(tick >= earned + 120 && heard(told.from).some((it) => it.to === told.to && it.tick === tick));
      landed++;
    }
    files.push(join(folder, `${standing.replay}.json`));
    writeFileSync(files.at(-1), JSON.stringify(replay));
  }
  const { status, stdout } = await runProgram(t, 'arcade-replay', 'verify', ...files);
  assert.deepEqual([status, stdout.match(/: verified\./g).length], [0, 100]);
  t.diagnostic(`${landed} attacks landed`);
  assert.ok(landed > 10, `${landed} attacks landed`);

  const [winner, second] = await Promise.all(standings.slice(0, 2).map(({ id }) => server.request(`/api/v1/players/${id}`)));
  assert.deepEqual([winner.body.battles, winner.body.battle_wins, winner.body.bests], [1, 1, []]);
  assert.deepEqual([second.body.battle_wins, second.body.recent[0].place, second.body.recent[0].racers], [0, 2, 100]);
  players[0].send('race_ghost', { replay: standings[0].replay });
  assert.equal((await players[0].next('error')).code, 'bad_mode');
  assert.match((await runProgram(t, 'arcade-admin', '--data-dir', server.dataDir, 'verify')).stdout, /All 100 runs/);
});

test('an attack that is on its way when the server restarts lands unless it is cancelled, and a phone watches the replay', async (t) => {
  const first = await startServer(t, { args: ['--drain-seconds', '0'] });
  const red = await greet(t, first, 'Red', OWN_LANE);
  red.send('create', { game: 'breakout', mode: 'battle', size: 30 });
  for (let bot = 0; bot < 20; bot++) red.send('add_bot', { skill: 'hard' });
  playBreakout(red, 8, Infinity);
  await startRace(red);
  const isOnRed = (it) => it.to === red.id;
  await red.next('state', ({ tick }) => tick > 600);
  await red.next('attack', isOnRed);
  await first.stop();

  const server = await startAgain(t, first);
  const back = await comeBack(t, server, red);
  const { resume_tick: resumeTick } = await resumed(back);
  const cancelled = (attack) =>
    [...red.received, ...back.received].some((it) => it.type === 'attack_cancelled' && isOnRed(it) && it.tick === attack.tick);
  const attack = red.received.find((it) => it.type === 'attack' && isOnRed(it));
  assert.ok(attack.tick > resumeTick);
  await back.next('state', ({ tick }) => tick > attack.tick + 40);
  back.send('stop_race');
  const own = (await back.next('results')).standings.find(({ id }) => id === red.id);
  const { attacks } = (await server.request(`/api/v1/replays/${own.replay}`)).body;
  assert.equal(attacks[0]?.tick === attack.tick, !cancelled(attack));

  const visitor = await newVisitor(await startBrowser(t), SCREENS.upright);
  const tab = await visitor.open(`${server.url}/players/${red.id}`);
  await tab.getByRole('link', { name: /^Watch: Breakout battle/ }).tap();
  await tab.shows(/Replay/);
  await tab.control('The field', 'group').waitFor({ state: 'attached' });
  visitor.assertQuiet();
});
