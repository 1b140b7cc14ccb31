// A cup over JSON, from its first race to its stored page, on both databases.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { connect, gather, greet, startRace } from './support/player.js';
import { startPostgres } from './support/postgres.js';
import { runProgram, startServer, temporaryFolder } from './support/server.js';

const DATABASES = {
  SQLite: () => [],
  PostgreSQL: async (t) => ['--database', (await startPostgres(t)).url],
};

for (const [name, argsFor] of Object.entries(DATABASES)) {
  test(`a cup is stored on ${name}, and its page follows renames and deletions`, async (t) => {
    const args = await argsFor(t);
    const server = await startServer(t, { args });
    const [red, blue] = [await greet(t, server, '<b>Red</b>'), await greet(t, server, 'Blue')];
    await gather(red, blue);
    red.send('add_bot', { skill: 'hard' });
    red.send('cup', { races: [{ game: 'flappy' }, { game: 'flappy' }], teams: 2 });
    await red.next('room', ({ cup }) => cup);
    await startRace(red, blue);
    await red.next('room', ({ cup }) => cup?.race === 1);
    await startRace(red, blue);
    const { cup } = await red.next('room', (room) => room.cup?.stored && room.cup.over);
    assert.deepEqual(cup.table.map(({ points }) => points), [15, 9, 9]);

    const read = async (from = server) => (await from.request(`/api/v1/cups/${cup.id.toUpperCase()}`)).body;
    const page = await read();
    assert.deepEqual([page.table, page.teams, page.awards], [cup.table, cup.teams, cup.awards]);
    for (const { replay } of page.races.flatMap(({ standings }) => standings)) {
      assert.equal((await server.request(`/api/v1/replays/${replay}`)).status, 200);
    }
    assert.equal((await server.request(`/api/v1/players/${red.id}`)).body.cups[0].id, cup.id);
    const { body: html } = await server.request(`/cups/${cup.id}`);
    assert.match(html, /og:image" content="[^"]*previews\/cup\.jpg/);
    assert.doesNotMatch(html, /<b>/);

    red.send('rename', { name: 'Rose' });
    blue.send('forget');
    await Promise.all([red.next('renamed'), blue.next('forgotten')]);
    await server.stop();
    const restarted = await startServer(t, { args, dataDir: server.dataDir });
    assert.deepEqual((await read(restarted)).table.slice(1).map((row) => row.name), ['Rose', 'Former player']);
    assert.equal((await restarted.request(`/api/v1/cups/${red.id}`)).body.error.code, 'cup_not_found');
  });
}

test('--blocked-words refuses a name at the greeting and at a rename', async (t) => {
  const file = join(temporaryFolder(t), 'words.txt');
  const missing = await runProgram(t, 'arcade-server', '--port', '0', '--blocked-words', file);
  assert.notEqual(missing.status, 0);
  assert.match(missing.stderr, /words\.txt/);

  writeFileSync(file, '\uFEFFRat\r\n');
  const server = await startServer(t, { args: ['--blocked-words', file] });
  const rude = await connect(t, server);
  rude.send('hello', { name: 'R 4 T' });
  assert.equal((await rude.next('error')).code, 'bad_name');
  const pirate = await greet(t, server, 'Pirate');
  pirate.send('rename', { name: 'Big rаt' });
  assert.equal((await pirate.next('error')).code, 'bad_name');
});
