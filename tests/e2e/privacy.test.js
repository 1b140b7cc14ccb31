// What must not be shown, or kept, under default settings.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { getFrom } from './support/abuse.js';
import { until } from './support/deadline.js';
import { gather, greet, startRace } from './support/player.js';
import { startPostgres } from './support/postgres.js';
import { comeBack } from './support/restarts.js';
import { startServer, temporaryFolder } from './support/server.js';
import { databaseIn, sql } from './support/sqlite.js';

/** Each gives a server, one that shares its data, and a function that reads all of that data. */
const ARCADES = {
  async SQLite(t) {
    const server = await startServer(t);
    const files = () => readdirSync(server.dataDir).filter((name) => name.startsWith('arcade.sqlite3'));
    const rawBytes = () => files().map((name) => readFileSync(join(server.dataDir, name), 'latin1'));
    return [server, server, () => sql(databaseIn(server.dataDir), '.dump') + rawBytes()];
  },
  async 'two nodes'(t) {
    const postgres = await startPostgres(t);
    const start = () => startServer(t, { args: ['--database', postgres.url] });
    const tables = () => postgres.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").split('\n');
    return [await start(), await start(), () => postgres.sql(...tables().map((table) => `TABLE ${table}`))];
  },
};

/** Each gives the options of a server, and a function that runs SQL on its database. */
const DATABASES = {
  async SQLite(t) {
    const dataDir = temporaryFolder(t);
    return [{ dataDir }, (statement) => sql(databaseIn(dataDir), statement)];
  },
  async PostgreSQL(t) {
    const postgres = await startPostgres(t);
    return [{ args: ['--database', postgres.url] }, postgres.sql];
  },
};

/** Saved rooms are in base64, where a name has one of three forms. */
function holds(text, name) {
  const inBase64 = [0, 1, 2].map((skip) => Buffer.from(name.slice(skip)).toString('base64').slice(0, 8));
  return [name, ...inBase64].some((form) => text.includes(form));
}

for (const [kind, start] of Object.entries(ARCADES)) {
  test(`after a rename or a deletion on ${kind}, the old name is in no table and no reply`, async (t) => {
    const [server, other, readAll] = await start(t);
    const [friend, person] = [await greet(t, server, 'Friend'), await greet(t, server, 'Firstnamexq')];
    const code = await gather(friend, person);
    person.send('create_group', { with_room: true });
    const { id: group } = await friend.next('group_invitation');
    friend.send('join_group', { id: group });
    friend.send('cup', { races: [{ game: 'flappy' }] });
    await friend.next('room', ({ cup }) => cup);
    await startRace(friend, person);
    const { replay } = (await friend.next('results')).standings.find(({ id }) => id === person.id);
    const { cup } = await friend.next('room', (room) => room.cup?.stored);
    person.send('leave');
    await person.next('left');
    const rival = await greet(t, other, 'Rival');
    rival.send('race_ghost', { replay });
    const ghostRoom = (await rival.next('room')).code;
    await startRace(rival);
    await rival.next('results');

    const api = [`players/${person.id}`, `players/${friend.id}`, `groups/${group}`, `cups/${cup.id}`, `replays/${replay}`, 'leaderboards/flappy', `rooms/${code}`, `rooms/${ghostRoom}`];
    const paths = [...api.map((path) => `/api/v1/${path}`), `/cups/${cup.id}`, `/r/${code}`, `/r/${ghostRoom}`];
    async function everything() {
      const said = await Promise.all(paths.map(async (path) => (await server.request(path)).body));
      for (const [node, room] of [[server, code], [other, ghostRoom]]) {
        const watcher = await greet(t, node, 'Watcher');
        watcher.send('join', { code: room, watch: true });
        await watcher.next('leaderboard');
        watcher.send('leave');
        await watcher.next('left');
        said.push(watcher.received);
      }
      return JSON.stringify(said) + readAll();
    }
    assert.ok(holds(await everything(), 'Firstnamexq'));

    person.send('rename', { name: 'Secondnamezj' });
    await until(async () => !holds(await everything(), 'Firstnamexq'), 'the first name to go');
    assert.equal((await server.request(`/api/v1/groups/${group}`)).body.name, 'Secondnamezj & co');
    person.send('forget');
    await until(async () => !holds(await everything(), 'Secondnamezj'), 'the second name to go');
  });
}

for (const [kind, prepare] of Object.entries(DATABASES)) {
  test(`a room that is set aside on ${kind} loses a name that is changed or deleted, and else waits`, async (t) => {
    const [options, run] = await prepare(t);
    const first = await startServer(t, options);
    const names = ['Renamedxq', 'Deletedzj', 'Bystander'];
    const players = await Promise.all(names.map((name) => greet(t, first, name)));
    const codes = await Promise.all(players.map((player) => gather(player)));
    await first.stop('SIGINT');
    // As a newer version might, this puts bytes before those that this version knows.
    run("UPDATE saved_states SET bytes = 'AAAA' || bytes");

    const second = await startServer(t, options);
    for (const code of codes) await second.logs(new RegExp(`Set the saved room ${code} aside`));
    const namesKept = () => names.filter((name) => holds(run('SELECT bytes FROM saved_states'), name));
    assert.deepEqual(namesKept(), names);
    const [renamed, deleted] = await Promise.all(players.slice(0, 2).map(({ name, token }) => greet(t, second, name, { token })));
    renamed.send('rename', { name: 'Another' });
    deleted.send('forget');
    await until(() => namesKept().length === 1, 'two names to go');
    await second.stop('SIGINT');

    run('UPDATE saved_states SET bytes = substr(bytes, 5)');
    assert.equal((await comeBack(t, await startServer(t, options), players[2])).room.code, codes[2]);
  });
}

test('other users of the machine cannot read a new database', async (t) => {
  const { dataDir } = await startServer(t);
  for (const ending of ['', '-wal', '-shm']) assert.equal(statSync(databaseIn(dataDir) + ending).mode & 0o777, 0o600);
});

test("a group's page tells a hidden code to its members only", async (t) => {
  const server = await startServer(t);
  const host = await greet(t, server, 'Host');
  const code = await gather(host);
  host.send('create_group', { with_room: true });
  const path = `/api/v1/groups/${(await host.next('groups')).created}`;
  const roomFor = async (token = '') => (await server.request(path, { headers: { 'Arcade-Token': token } })).body.room;
  assert.equal(await roomFor(), code);
  host.send('hide_code', { hidden: true });
  await host.next('room', (room) => room.code_hidden);
  assert.deepEqual([await roomFor(), await roomFor('a'.repeat(32)), await roomFor(host.token)], [undefined, undefined, code]);
});

test('the metrics are for this machine and for --metrics-from, and a proxy is neither', async (t) => {
  const server = await startServer(t, { args: ['--metrics-from', '127.0.0.5, 192.0.2.0/24', '--trusted-proxy', '127.0.0.9'] });
  const statusFor = async (from, headers) => (await getFrom(from, `${server.url}/metrics`, { headers })).statusCode;
  const publicName = { Host: 'arcade.example.org' };
  assert.equal(await statusFor('127.0.0.1'), 200);
  assert.equal(await statusFor('127.0.0.5', publicName), 200);
  assert.equal(await statusFor('127.0.0.9', { 'X-Forwarded-For': '192.0.2.7' }), 200);

  for (const headers of [publicName, { 'X-Forwarded-For': '127.0.0.1' }, { 'CF-Connecting-IP': '192.0.2.7' }, { Forwarded: 'for=192.0.2.7' }, { Origin: 'https://example.org' }]) {
    assert.equal(await statusFor('127.0.0.1', headers), 404, JSON.stringify(headers));
  }
  assert.equal(await statusFor('127.0.0.5', { 'X-Forwarded-For': '192.0.2.7' }), 404);
  assert.equal(await statusFor('127.0.0.9', { 'X-Forwarded-For': '127.0.0.1' }), 404);
});
