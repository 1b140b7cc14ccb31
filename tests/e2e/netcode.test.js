// The real client core, in arcade-bot, behind a slow and unreliable proxy.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';

import { greet } from './support/player.js';
import { startLaggingProxy } from './support/proxy.js';
import { launch, programPath, startServer } from './support/server.js';

const LAST_TICK = 540;
const REPORT = /^Place \d: (.*)\. Offline: (.*)\. Late inputs: (\d+)\. Corrections: (\d+)\.$/m;

/** A bot races through a proxy until its host retires. `meddle` runs as the race begins. */
async function raceThrough(t, lag, course, meddle = async () => {}) {
  const server = await startServer(t);
  const proxy = await startLaggingProxy(t, server, lag);
  const host = await greet(t, server, 'Host');
  host.send('create', course);
  const { code } = await host.next('room');
  const flags = ['--server', proxy.url, '--join', code, '--skill', 'hard', '--races', '1'];
  const bot = launch(t, programPath('arcade-bot'), flags);
  await host.next('room', ({ players }) => players[1]?.ready);
  host.send('ready', { ready: true });
  const untilTick = (due) => host.next('state', ({ tick }) => tick >= due);
  await meddle({ proxy, host, untilTick });
  await untilTick(LAST_TICK);
  // The bot would leave with the last person, before its results.
  const second = await greet(t, server, 'Second');
  second.send('join', { code });
  await second.next('room');
  host.send('leave');

  const { replay } = (await second.next('results')).standings.find((standing) => standing.bot);
  const { inputs } = (await server.request(`/api/v1/replays/${replay}`)).body;
  const { status, stdout, stderr } = await bot.ended;
  assert.equal(status, 0, stderr);
  const [, online, offline, late, corrections] = REPORT.exec(stdout);
  return { online, offline, late: Number(late), corrections: Number(corrections), inputs };
}

describe('over real sockets', { concurrency: true }, () => {
  for (const course of [{ game: 'runner', mode: 'sprint' }, { game: 'swing', mode: 'sprint' }]) {
    it(`300 ms of ping changes nothing in ${course.game}`, async (t) => {
      const run = await raceThrough(t, { roundTripMs: 300, jitterMs: 50 }, course);
      assert.ok(run.inputs.length >= 2);
      assert.deepEqual([run.online, run.late, run.corrections], [run.offline, 0, 0]);
    });
  }

  const swing = { game: 'swing', mode: 'sprint' };

  it('a player whose connection breaks mid-race resumes, and loses no press', async (t) => {
    const run = await raceThrough(t, { roundTripMs: 40 }, swing, async ({ proxy, host, untilTick }) => {
      await untilTick(120);
      proxy.cut();
      const away = await host.next('room', ({ players }) => players[1]?.connected === false);
      assert.equal(away.phase, 'racing');
    });
    assert.ok(run.inputs.some(({ tick }) => tick > 240));
    assert.deepEqual([run.online, run.late, run.corrections], [run.offline, 0, 0]);
  });

  it('at 1.4 s of ping, presses count late and the player is corrected', async (t) => {
    const run = await raceThrough(t, { roundTripMs: 1400 }, swing);
    assert.ok(run.inputs.length > 0 && run.late > 0 && run.corrections > 0, JSON.stringify(run));
  });
});
