import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { greet, startRace } from './support/player.js';
import { runProgram, startServer } from './support/server.js';

describe('fair play', { concurrency: true }, () => {
  test('stops showing new courses to someone who keeps skipping them', async (t) => {
    const server = await startServer(t);
    const starts = [];
    for (let look = 0; look < 25; ++look) {
      const player = await greet(t, server, 'Picky');
      player.send('create', { game: 'runner', mode: 'sprint' });
      starts.push(...(await startRace(player)));
      player.send('leave');
      await player.next('left');
    }
    const ranked = starts.filter((start) => start.ranked);
    assert.deepEqual(starts.slice(0, 8), ranked.slice(0, 8));
    assert.ok(ranked.length < 12, `${ranked.length} ranked courses`);
    assert.equal(new Set(starts.filter((start) => !start.ranked).map(({ seed }) => seed)).size, 1);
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
