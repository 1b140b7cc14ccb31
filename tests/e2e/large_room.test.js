// A hundred players in one room, over real sockets.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { greet, startRace } from './support/player.js';
import { comeBack, resumed, startAgain } from './support/restarts.js';
import { runProgram, startServer } from './support/server.js';

test('a hundred players from one address race through a restart, and every run is stored', async (t) => {
  const first = await startServer(t);
  const players = [];
  while (players.length < 100) players.push(await greet(t, first, `Player ${players.length + 1}`));
  players[0].send('create', { game: 'flappy', size: 100 });
  const { code } = await players[0].next('room');
  for (const guest of players.slice(1)) guest.send('join', { code });
  await players[0].next('room', (room) => room.players.length === 100);
  await startRace(...players);
  await first.stop('SIGINT');

  const server = await startAgain(t, first);
  const [host] = await Promise.all(players.map((player) => comeBack(t, server, player)));
  assert.equal((await resumed(host)).lanes.length, 100);
  assert.equal((await host.next('results')).standings.length, 100);
  await server.stop();
  assert.match((await runProgram(t, 'arcade-admin', '--data-dir', server.dataDir, 'verify')).stdout, /All 100 runs/);
});
