// One arcade lives through a drain, a killed node, a frozen one and a crash of its database, one after another.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { enter, startCluster } from './support/cluster.js';
import { until } from './support/deadline.js';
import { startRace } from './support/player.js';
import { comeBack, resumed } from './support/restarts.js';

const create = (mode) => ['create', { game: 'runner', mode }];
const join = ({ room }) => ['join', { code: room.code }];
const statusOf = async (place, path) => (await place.request(path)).status;

test('two nodes and PostgreSQL behind Caddy', async (suite) => {
  const { postgres, front, nodes } = await startCluster(suite, { args: ['--drain-seconds', '600'] });
  const [one, two] = nodes;
  const announced = [];

  /** Two players who come in through different nodes, in a race on the first. */
  async function raceOn(t, owner, other, mode = 'survival') {
    const red = await enter(t, owner.front, 'Red', create(mode));
    const blue = await enter(t, other.front, 'Blue', join(red));
    await startRace(red, blue);
    return [red, blue];
  }

  async function storedResults(player) {
    const { standings } = await player.next('results');
    for (const { id, replay } of standings) {
      announced.push(replay ?? (await player.next('stored', (it) => it.id === id)).replay);
    }
    return standings;
  }

  /** The players come back, race on a little, and stop. Resolves to the tick that they went on from. */
  async function goOn(t, place, players) {
    const [host] = await Promise.all(players.map((player) => comeBack(t, place, player)));
    const { resume_tick: from } = await resumed(host);
    await host.next('state', ({ tick }) => tick > from);
    host.send('stop_race');
    for (const { ticks } of await storedResults(host)) assert.ok(ticks > from);
    return from;
  }

  await suite.test('a draining node hands newcomers on, and at the end its race', async (t) => {
    // Nobody is out of a sprint, so this race lasts until the second signal.
    const [red, blue] = await raceOn(t, one, two, 'sprint');
    await red.next('state', ({ tick }) => tick > 60);
    const exit = one.stop();
    assert.equal((await red.next('error')).code, 'draining');
    assert.equal(await statusOf(one.front, '/readyz?exclude=database'), 503);
    await until(async () => (await statusOf(front, '/readyz')) === 200, 'Caddy to leave the node out');

    const newcomer = await enter(t, one.front, 'Green', create());
    assert.deepEqual(newcomer.hops, [two.front.webSocketUrl]);
    blue.socket.terminate();
    const back = await enter(t, two.front, 'Blue', ['ping', { time: 0 }], { token: blue.token });
    assert.equal(back.room.phase, 'racing');

    process.kill(one.pid, 'SIGTERM');
    const { tick } = await red.next('paused');
    assert.equal((await red.next('restarting')).url, two.front.webSocketUrl);
    assert.equal((await exit).status, 0);
    assert.equal(await goOn(t, front, [red, back]), tick);
    await one.restart();
  });

  await suite.test('another node takes the rooms of a killed one', async (t) => {
    const [red, blue] = await raceOn(t, two, one, 'sprint');
    await red.next('state', ({ tick }) => tick > 240);
    await two.stop('SIGKILL');
    assert.ok((await goOn(t, front, [red, blue])) > 0);
    assert.equal(await statusOf(one, `/api/v1/rooms/${red.room.code}`), 200);
    await two.restart();
  });

  await suite.test('a node that wakes after its room has gone on elsewhere says so, and sends its players there', async (t) => {
    const [red, blue] = await raceOn(t, one, two, 'sprint');
    await red.next('state', ({ tick }) => tick > 240);
    process.kill(one.pid, 'SIGSTOP');
    const lookUp = () => two.request(`/api/v1/rooms/${red.room.code}`, { redirect: 'manual' });
    await until(async () => (await lookUp()).status === 200, 'the other node to take the room');
    await comeBack(t, two.front, blue);
    await until(() => postgres.sql(`SELECT epoch = attended_epoch FROM saved_rooms WHERE code = '${red.room.code}'`) === 't', 'a save');
    process.kill(one.pid, 'SIGCONT');
    await red.next('error', ({ code }) => code === 'room_moved');
    await red.next('restarting');
    assert.equal(await one.metric('arcade_rooms_given_up_total'), 1);
    assert.ok((await goOn(t, one.front, [red, blue])) > 0);
    assert.equal((await two.request(`/api/v1/players/${red.id}`)).body.recent.length, 1);
  });

  await suite.test('races go on while the database is down, and are stored when it is back', async (t) => {
    const [red] = await raceOn(t, one, two);
    await postgres.crash();
    const { standings } = await red.next('results');
    assert.deepEqual(standings.map(({ replay }) => replay), [null, null]);
    assert.equal(await statusOf(one, '/readyz'), 503);
    assert.equal(await statusOf(front, '/api/v1/leaderboards/runner'), 503);
    assert.equal(await statusOf(front, '/'), 200);

    const green = await enter(t, two.front, 'Green', create());
    await assert.rejects(enter(t, one.front, 'Gold', join(green)), { code: 'store_unavailable' });

    await postgres.start();
    announced.push((await red.next('stored')).replay, (await red.next('stored')).replay);
    for (const node of nodes) await until(async () => (await statusOf(node, '/readyz')) === 200, 'readiness');
    assert.equal((await enter(t, one.front, 'Gold', join(green))).room.players.length, 2);
  });

  await suite.test('every run that was announced is there, on both nodes', async () => {
    assert.equal(new Set(announced).size, 8);
    for (const node of nodes) {
      await until(async () => (await statusOf(node, '/api/v1/leaderboards/runner')) === 200, 'the boards');
      for (const id of announced) assert.equal(await statusOf(node.front, `/api/v1/replays/${id}`), 200);
      const { status, stderr } = await node.stop();
      assert.equal(status, 0);
      assert.ok(!stderr.includes(postgres.password));
    }
  });
});
