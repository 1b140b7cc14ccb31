// A lone server on SQLite is stopped or killed, and the next one goes on with its rooms.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { within } from './support/deadline.js';
import { killUnderLoad } from './support/kills.js';
import { gather, greet, startRace } from './support/player.js';
import { comeBack, resumed, startAgain } from './support/restarts.js';
import { IDLE_SCORE, jumpRows } from './support/runner.js';
import { launch, programPath, runProgram, startServer } from './support/server.js';
import { databaseIn, sql } from './support/sqlite.js';

const AT_ONCE = { args: ['--drain-seconds', '0'] };
/** A cup's second race, as the first server that saved rooms left it. Never write it anew. */
const latest = (player, type) => player.received.findLast((it) => it.type === type);

/** Nobody is out of a sprint, so it lasts. */
async function startSprint(t, server) {
  const red = await greet(t, server, 'Red');
  red.send('create', { game: 'runner', mode: 'sprint' });
  await startRace(red);
  return red;
}

describe('a restart', { concurrency: true }, () => {
  test('after SIGTERM keeps the room, and its race goes on from the very tick', async (t) => {
    const first = await startServer(t, AT_ONCE);
    const [red, blue, fan] = [await greet(t, first, 'Red'), await greet(t, first, 'Blue'), await greet(t, first, 'Fan')];
    fan.send('join', { code: await gather(red, blue), watch: true });
    jumpRows(red, 1);
    await startRace(red, blue);
    await red.next('results');
    red.send('add_bot', { skill: 'easy' });
    jumpRows(red, Infinity);
    const [start] = await startRace(red, blue);
    await red.next('state', ({ tick, players }) => players.length === 3 && tick > 0 && players[0].score > IDLE_SCORE);
    const before = latest(red, 'room');
    assert.deepEqual([before.players[0].wins, before.spectators], [1, 1]);

    assert.equal((await first.stop()).status, 0);
    const { tick } = await red.next('paused');
    await red.next('restarting');
    const stood = latest(red, 'state');
    assert.equal(stood.tick, tick);

    const second = await startAgain(t, first);
    assert.equal((await second.request(`/api/v1/rooms/${before.code}`)).status, 200);
    await comeBack(t, second, fan);
    await comeBack(t, second, blue);
    const back = await comeBack(t, second, red);
    assert.deepEqual(back.room, before);
    const again = await resumed(back);
    assert.deepEqual([again.race, again.seed, again.resume_tick, again.ranked], [start.race, start.seed, tick, true]);
    assert.ok(Math.abs(again.countdownMs - 3000) < 2);
    const ownPart = ({ players }) => players.find(({ id }) => id === red.id);
    assert.deepEqual(ownPart(await back.next('state')), ownPart(stood));

    const { score, replay } = (await back.next('results')).standings.find(({ id }) => id === red.id);
    assert.ok(score >= ownPart(stood).score);
    const url = `${second.url}/api/v1/replays/${replay}`;
    assert.equal((await runProgram(t, 'arcade-replay', 'verify', url)).status, 0);
    assert.equal((await second.request(`/api/v1/players/${red.id}`)).body.recent.length, 2);
    assert.equal(await second.metric('arcade_rooms_resumed_total'), 1);
    assert.ok((await second.metric('arcade_rooms_saved_total')) > 0);
  });

  test('after SIGKILL goes back to the last save', async (t) => {
    const first = await startServer(t);
    const red = await startSprint(t, first);
    const { tick } = await red.next('state', (state) => state.tick > 120);
    // The first of these may have been made already.
    const saves = (await first.metric('arcade_rooms_saved_total')) + 3;
    while ((await first.metric('arcade_rooms_saved_total')) < saves) await red.next('state');
    await first.stop('SIGKILL');
    await red.closed();

    const again = await resumed(await comeBack(t, await startAgain(t, first), red));
    assert.ok(again.resume_tick >= tick && again.resume_tick < latest(red, 'state').tick);
  });

  test('sets a damaged room aside, and resumes the others', async (t) => {
    const first = await startServer(t, AT_ONCE);
    const [red, blue] = [await greet(t, first, 'Red'), await greet(t, first, 'Blue')];
    const [damaged, sound] = [await gather(red), await gather(blue)];
    await first.stop();
    sql(databaseIn(first.dataDir), `UPDATE saved_states SET bytes = substr(bytes, 1, 40) WHERE code = '${damaged}'`);

    const second = await startAgain(t, first);
    await second.logs(new RegExp(`error Set the saved room ${damaged} aside: it is damaged`));
    assert.equal((await comeBack(t, second, blue)).room.code, sound);
    await assert.rejects(comeBack(t, second, red), /lost their seat/);
    assert.equal(await second.metric('arcade_rooms_lost_total'), 1);
  });

  test("leaves a bot's own rules in agreement with the server's", async (t) => {
    let server = await startServer(t, AT_ONCE);
    let host = await greet(t, server, 'Host');
    host.send('create', { game: 'runner', mode: 'sprint' });
    const { code } = await host.next('room');
    const bot = launch(t, programPath('arcade-bot'), ['--server', server.url, '--join', code, '--races', '1']);
    await host.next('room', ({ players }) => players.length === 2 && players[1].ready);
    await startRace(host);
    for (const [signal, pastTick] of [['SIGTERM', 120], ['SIGKILL', 360]]) {
      await host.next('state', ({ tick }) => tick > pastTick);
      await server.stop(signal);
      server = await startAgain(t, server);
      host = await comeBack(t, server, host);
    }
    await host.next('state', ({ tick }) => tick > 480);
    host.send('stop_race');
    assert.match((await within(bot.ended, 'the bot')).stdout, /^Place \d+: (stopped on tick \d+ with score \d+)\. Offline: \1\./m);
  });

  test('under load, from one address and within its limits, loses nothing', async (t) => {
    let server = await startServer(t);
    await killUnderLoad(t, {
      place: server,
      kills: 4,
      players: 32,
      witnesses: 2,
      saved: (rooms) => Number(sql(databaseIn(server.dataDir), 'SELECT count(*) FROM saved_rooms')) === rooms,
      async killAndRestart() {
        await server.stop('SIGKILL');
        server = await startAgain(t, server);
      },
    });
    assert.doesNotMatch((await server.request('/metrics')).body, /^arcade_refusals_total.* [1-9]/m);
  });
});
