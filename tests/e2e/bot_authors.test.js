// What docs/programmers/bots.md offers.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { EXAMPLES, launchExample } from './support/bots.js';
import { within } from './support/deadline.js';
import { greet } from './support/player.js';
import { IDLE_SCORE } from './support/runner.js';
import { launch, programPath, runProgram, startServer, temporaryFolder } from './support/server.js';

/** Resolves to the objects that `arcade-replay step` prints for these lines. */
async function step(t, args, lines) {
  const { child, ended } = launch(t, programPath('arcade-replay'), ['step', ...args], { stdio: 'pipe' });
  // The run may end before its input does.
  child.stdin.on('error', () => {}).end(lines.join('\r\n'));
  const { status, stdout, stderr } = await within(ended, 'the run to end');
  assert.equal(status, 0, stderr);
  return stdout.trim().split('\n').map((line) => JSON.parse(line));
}

describe('someone who writes a bot', { concurrency: true }, () => {
  for (const file of EXAMPLES) {
    test(`is told by ${file} that there is no such room`, async (t) => {
      const { status, stderr } = await within(launchExample(t, file, await startServer(t), 'ACE47').ended, 'the bot to end');
      assert.equal(status, 1);
      assert.match(stderr, /^[^\n]*room[^\n]*\n$/);
    });

    test(`can run ${file}, which jumps`, async (t) => {
      const server = await startServer(t);
      const host = await greet(t, server, 'Host');
      host.send('create', { game: 'runner', watch: true });
      const { code } = await host.next('room');
      const bot = launchExample(t, file, server, code);
      await host.next('state', ({ tick }) => tick > 400);
      host.send('stop_race');
      const [{ score, replay, outcome }] = (await host.next('results')).standings;
      assert.ok(score > IDLE_SCORE && outcome === 'stopped', `${outcome} with ${score}`);
      const { status, stdout, stderr } = await within(bot.ended, 'the bot to end');
      assert.deepEqual([status, stdout], [0, `Score ${score}, replay ${replay}\n`], stderr);
    });
  }

  test('can step through every game, and gets lasting ids, true velocities and a replay', async (t) => {
    const { games } = (await (await startServer(t)).request('/api/v1/games')).body;
    const file = join(temporaryFolder(t), 'run.json');
    const lines = Array.from({ length: 900 }, (_, tick) => (tick % 31 === 5 ? '{"action": true}' : ''));
    for (const [game, mode] of games.flatMap(({ id, modes }) => modes.map((it) => [id, it]))) {
      const states = await step(t, [game, '--mode', mode, '--seed', '5', '-o', file], lines);
      assert.equal((await runProgram(t, 'arcade-replay', 'verify', file)).status, 0, `${game} ${mode}`);
      let followed = 0;
      for (const [tick, { players: [{ things }] }] of states.slice(0, -1).entries()) {
        const where = `${game} ${mode} on tick ${tick}`;
        const next = new Map(states[tick + 1].players[0].things.map((thing) => [thing.id, thing]));
        assert.equal(new Set(things.map(({ id }) => id)).size, things.length, where);
        for (const { id, x, y, w, h, vx, vy, kind } of lines[tick] ? [] : things.filter((it) => next.has(it.id))) {
          const then = next.get(id);
          const miss = Math.hypot(x + w / 2 + vx - then.x - then.w / 2, y + h / 2 + vy - then.y - then.h / 2);
          assert.ok(miss < 0.01, `${kind} in ${where} is ${miss} px off`);
          ++followed;
        }
      }
      assert.ok(followed > 0, `${game} ${mode}`);
    }
  });

  test('is told what is wrong with a line, and can go on', async (t) => {
    const answers = await step(t, ['runner'], ['jump', '{"tick": 30}', '{"tick": 9}', '{"action": true}']);
    assert.deepEqual(answers.slice(0, -1).map(({ code, tick }) => code ?? tick), [0, 'bad_message', 30, 'input_too_late', 31]);
    assert.equal(answers.at(-1).inputs.length, 1);
  });
});
