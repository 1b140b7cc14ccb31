import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { gather, greet } from './support/player.js';
import { launch, programPath, startServer, temporaryFolder } from './support/server.js';
import { openWindow, startDisplay } from './support/window.js';

async function assertRefused(t, args, sentence, config = temporaryFolder(t)) {
  const env = { DISPLAY: '', XDG_CONFIG_HOME: config };
  const { status, stderr } = await launch(t, programPath('arcade-client'), args, { env }).ended;
  assert.equal(status, 1);
  assert.match(stderr, sentence);
  assert.equal(stderr.trim().split('\n').length, 1);
}

test('a missing display and bad flags each get one sentence', async (t) => {
  await assertRefused(t, [], /no display/);
  await assertRefused(t, ['--join', 'A'], /a code is 5 characters/);
  await assertRefused(t, ['--create', 'chess'], /runner/);
  await assertRefused(t, ['--server', 'ftp://localhost'], /address/);
  await assertRefused(t, ['--profile', '../elsewhere'], /profile's name/);
});

test('damaged settings are named and left alone', async (t) => {
  const config = temporaryFolder(t);
  const file = join(config, 'arcade', 'default.json');
  mkdirSync(join(config, 'arcade'));
  writeFileSync(file, '{"name": ');
  await assertRefused(t, [], /default\.json/, config);
  assert.equal(readFileSync(file, 'utf8'), '{"name": ');
});

test('a wrong code and a server that is gone each get one sentence', async (t) => {
  const server = await startServer(t);
  const flags = ['--server', server.url, '--name', 'Lost', '--join', 'aaaaa'];
  const display = await startDisplay(t);
  await (await openWindow(t, display, flags)).warns(/^No room has the code AAAAA\.\n$/);

  await server.stop();
  const window = await openWindow(t, display, flags);
  await window.warns(/^Cannot reach http:\/\/127\.0\.0\.1:\d+: no server is listening there\.\n$/);
  await window.shows(/^Arcade$/);
});

test('a restarted client is the same player, in the same seat', async (t) => {
  const server = await startServer(t);
  const host = await greet(t, server, 'Host');
  const code = await gather(host);
  const display = await startDisplay(t);
  const flags = ['--server', server.url, '--name', 'Again', '--join', code];
  const first = await openWindow(t, display, flags);
  await first.shows(/Lobby/);
  const { id } = (await host.next('room', ({ players }) => players.length === 2)).players[1];
  first.child.kill('SIGKILL');
  await first.ended;
  await host.next('room', ({ players }) => players[1]?.connected === false);

  const second = await openWindow(t, display, []);
  await second.shows(new RegExp(`${code} - Lobby`));
  const { players } = await host.next('room', (room) => room.players[1]?.connected);
  assert.deepEqual(players.map((player) => [player.id, player.name]), [[host.id, 'Host'], [id, 'Again']]);
  const settings = join(display.env.XDG_CONFIG_HOME, 'arcade', 'default.json');
  assert.equal(statSync(settings).mode & 0o777, 0o600);
});
