import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { greet, startRace } from './support/player.js';
import { runProgram, startServer } from './support/server.js';

describe('fair play', { concurrency: true }, () => {
  test('ranks the next race however many at that address have quit theirs', async (t) => {
    const server = await startServer(t);
    for (let quits = 0; quits < 120; ++quits) {
      const pupil = await greet(t, server, 'Pupil');
      pupil.send('create', { game: 'runner', mode: 'sprint' });
      assert.equal((await startRace(pupil))[0].ranked, true);
      pupil.send('leave');
      await pupil.next('left');
    }
  });

  test("flags a run that repeats a rival's presses, until the operator clears it", async (t) => {
    const server = await startServer(t);
    const [red, echo] = [await greet(t, server, 'Red'), await greet(t, server, 'Echo')];
    red.send('create', { game: 'runner', mode: 'sprint', course: 'daily' });
    echo.send('join', { code: (await red.next('room')).code });
    await echo.next('room');
    // Each sends its presses ahead of time, and Echo half a second after Red. They repeat
    // themselves every 11 presses, which must not make Red look like the echo.
    for (const [player, leadTicks] of [[red, 58], [echo, 28]]) {
      const presses = Array.from({ length: 70 }, (_, index) => 60 + 18 * index + ((index * index * 7) % 11));
      player.on('state', ({ tick }) => {
        while (presses[0] <= tick + leadTicks) player.send('input', { tick: presses.shift(), action: true });
      });
    }
    await startRace(red, echo);
    await red.next('state', ({ tick }) => tick > 1380);
    red.send('stop_race');
    const [first, second] = (await echo.next('results')).standings;
    assert.deepEqual([first.name, first.unranked, second.place], ['Red', undefined, 2]);
    assert.match(second.unranked, /repeats/);

    const admin = async (...words) => (await runProgram(t, 'arcade-admin', '--data-dir', server.dataDir, ...words)).stdout;
    assert.match(await admin('flags'), new RegExp(`^${second.replay} .* repeats ${first.replay}\n$`));
    await admin('clear-flag', second.replay);
    assert.equal(await admin('flags'), '');
  });
});
