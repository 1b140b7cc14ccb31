// Nodes that are reached directly, each on a port and so an origin of its own.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';

import { newVisitor, startBrowser } from './support/browser.js';
import { enter } from './support/cluster.js';
import { until, within } from './support/deadline.js';
import { startPostgres } from './support/postgres.js';
import { startServer } from './support/server.js';

const create = (fields) => ['create', { game: 'runner', ...fields }];
const join = ({ room }) => ['join', { code: room.code }];

test('two nodes on their own ports', async (suite) => {
  const postgres = await startPostgres(suite);
  const startNode = () => startServer(suite, { args: ['--database', postgres.url] });
  const one = await startNode();
  const visitor = await newVisitor(await startBrowser(suite));
  const tab = await visitor.open(`${one.url}/play/`);
  await tab.use('Join a room');
  const two = await startNode();

  await suite.test('a page follows a redirect to a node that started after it was loaded', async (t) => {
    const host = await enter(t, two, 'Host', create());
    await tab.getByRole('textbox', { name: /code/i }).fill(host.room.code);
    await tab.keyboard.press('Enter');
    await tab.typeName('Web');
    await tab.shows(new RegExp(`${host.room.code} - Lobby`));
    visitor.assertQuiet();
  });

  await suite.test('an invitation keeps its address in any browser, and has its preview', async (t) => {
    const host = await enter(t, two, 'Faraway', create());
    const preview = async () => {
      const { status, body } = await one.request(`/r/${host.room.code}?watch`, { redirect: 'manual' });
      assert.equal(status, 200);
      return /og:title" content="[^"]*Faraway/.test(body);
    };
    await until(preview, 'the room to be saved');
  });

  await suite.test('a redirected join keeps the old seat until it has the new one', async (t) => {
    const red = await enter(t, one, 'Red', create());
    const friend = await enter(t, one, 'Friend', join(red));
    const follow = async (target) => {
      red.send(...join(target));
      const { url } = await red.next('redirect');
      return enter(t, { webSocketUrl: url }, 'Red', join(target), { token: red.token });
    };
    const namesAtHome = async () => (await one.request(`/api/v1/rooms/${red.room.code}`)).body.players.map(({ name }) => name);

    await assert.rejects(follow(await enter(t, two, 'Alone', create({ size: 1 }))), { code: 'room_full' });
    assert.deepEqual(await namesAtHome(), ['Red', 'Friend']);

    const moved = await follow(await enter(t, two, 'Blue', create()));
    assert.deepEqual([moved.hops, moved.room.players.length], [[], 2]);
    await friend.next('room', ({ players }) => players.length === 1);
    assert.deepEqual(await namesAtHome(), ['Friend']);
  });

  await suite.test('what needs no database is answered while a read of it is stuck', async (t) => {
    const ask = (sql) => execFileSync('psql', [postgres.url, '-Atc', sql], { encoding: 'utf8' }).trim();
    const locker = spawn('psql', [postgres.url, '-At']);
    t.after(() => locker.kill());
    locker.stdin.write('BEGIN; LOCK TABLE runs;\n');
    await until(() => ask("SELECT count(*) FROM pg_locks WHERE relation = 'runs'::regclass AND mode = 'AccessExclusiveLock' AND granted") === '1', 'the lock');

    // Each waits out the lock timeout, so the reader is busy for as long as this test can last.
    let answeredReads = 0;
    const reads = Array.from({ length: 30 }, () => one.request(`/api/v1/replays/${'0'.repeat(16)}`).then(() => ++answeredReads));
    await until(() => ask('SELECT count(*) FROM pg_locks WHERE NOT granted') !== '0', 'a read to wait');
    const paths = ['/api/v1/rooms', '/api/v1/invitations/ACE47', '/api/v1/players/nobody'];
    const replies = await Promise.all(paths.map((path) => one.request(path)));
    assert.deepEqual(replies.map(({ status }) => status), [200, 200, 404]);
    assert.ok(answeredReads < reads.length, 'they were answered only after the reads');

    locker.stdin.end();
    await within(once(locker, 'close'), 'the lock to be released');
    await Promise.all(reads);
  });
});
