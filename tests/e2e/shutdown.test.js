import assert from 'node:assert/strict';
import test from 'node:test';

import { gather, greet, startRace } from './support/player.js';
import { comeBack, startAgain } from './support/restarts.js';
import { startServer } from './support/server.js';

async function assertStored(t, dataDir, standing) {
  const { request } = await startServer(t, { dataDir });
  const { id, name, score, ticks, replay } = standing;
  const { entries } = (await request('/api/v1/leaderboards/runner')).body;
  assert.deepEqual(entries, [{ rank: 1, id, name, score, ticks, replay }]);
}

test('SIGTERM tells the players, lets their race end, stores it and exits with 0', async (t) => {
  const server = await startServer(t);
  const racer = await greet(t, server, 'Racer');
  const latecomer = await greet(t, server, 'Latecomer');
  await gather(racer);
  await startRace(racer);
  await racer.next('state');

  const exit = server.stop('SIGTERM');
  assert.equal((await racer.next('error')).code, 'draining');
  assert.equal((await server.request('/readyz')).status, 503);
  latecomer.send('create', { game: 'runner' });
  assert.equal((await latecomer.next('error')).code, 'draining');

  const [standing] = (await racer.next('results')).standings;
  assert.equal(standing.outcome, 'crashed');
  assert.equal(await racer.closed(), 1000);
  assert.equal((await exit).status, 0);
  await assertStored(t, server.dataDir, standing);
});

test('a race that outlasts the drain is saved, and stored by the next server', async (t) => {
  const server = await startServer(t, { env: { ARCADE_DRAIN_SECONDS: '1' } });
  const racer = await greet(t, server, 'Racer');
  await gather(racer);
  await startRace(racer);
  assert.equal((await server.stop('SIGTERM')).status, 0);
  await racer.next('paused');

  const next = await startAgain(t, server);
  const [standing] = (await (await comeBack(t, next, racer)).next('results')).standings;
  assert.equal(standing.outcome, 'crashed');
  await next.stop();
  await assertStored(t, server.dataDir, standing);
});

test('Ctrl-C, or a second signal, does not wait for the race', async (t) => {
  for (const signals of [['SIGINT'], ['SIGTERM', 'SIGTERM']]) {
    const server = await startServer(t);
    const racer = await greet(t, server, 'Racer');
    await gather(racer);
    await startRace(racer);

    const exit = server.stop(signals[0]);
    await racer.next('error');
    if (signals[1]) server.stop(signals[1]);
    await racer.next('paused');
    await racer.next('restarting');
    assert.equal((await exit).status, 0);
  }
});

test('closing the terminal lets the race end, and stores it', async (t) => {
  const server = await startServer(t);
  const racer = await greet(t, server, 'Racer');
  await gather(racer);
  await startRace(racer);

  const exit = server.stop('SIGHUP');
  await racer.next('error');
  server.stop('SIGHUP');
  const [standing] = (await racer.next('results')).standings;
  assert.equal(standing.outcome, 'crashed');
  assert.equal((await exit).status, 0);
  await assertStored(t, server.dataDir, standing);
});

test('under nohup it ignores SIGHUP, and it always ignores the signals that ask for a reload', async (t) => {
  const server = await startServer(t, { prefix: ['nohup'] });
  for (const signal of ['SIGHUP', 'SIGUSR1', 'SIGUSR2']) process.kill(server.pid, signal);
  await gather(await greet(t, server, 'Racer'));
  assert.equal((await server.request('/readyz')).status, 200);
});
