// Badly behaved clients, for a test's own server on loopback. Each stops when it is told to.

import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { connect } from 'node:net';

import WebSocket from 'ws';

/** Another loopback address, so that the limits per address keep them apart from the players. */
const ABUSER = '127.0.0.2';
/** And a third, so that the floods do not get these refused before they can do their harm. */
const DEAF_ABUSER = '127.0.0.3';

/** Resolves to the reply, whose body is thrown away. */
export async function getFrom(localAddress, url, options = {}) {
  const [reply] = await once(get(url, { localAddress, ...options }), 'response');
  await once(reply.resume(), 'end');
  return reply;
}

let codesMadeUp = 0;
/** A room code that has not been tried yet, since a repeated guess is free. */
export const newCode = () => [...(codesMadeUp++ % 8 ** 5).toString(8).padStart(5, '0')].map((digit) => 'ACEFHJKM'[digit]).join('');

async function flood(server) {
  const socket = new WebSocket(server.webSocketUrl, { localAddress: ABUSER });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', name: 'Flood' }));
  const kinds = [{ type: 'create', game: 'runner' }, { type: 'list_rooms' }, { type: 'join' }];
  for (let count = 0; count < 1000; count++) socket.send(JSON.stringify({ ...kinds[count % kinds.length], code: newCode() }));
  socket.close();
  await once(socket, 'close');
}

/** Has the server race a room of bots and describe it in JSON, and reads none of that. */
function deafHost(server) {
  const socket = new WebSocket(server.webSocketUrl, { localAddress: DEAF_ABUSER }).on('error', () => {});
  socket.on('open', () => {
    socket.pause();
    const bots = Array(31).fill({ type: 'add_bot' });
    const room = { type: 'create', game: 'breakout', size: 32 };
    for (const message of [{ type: 'hello', name: 'Deaf' }, room, ...bots, { type: 'begin' }]) {
      socket.send(JSON.stringify(message));
    }
  });
  return socket;
}

/**
 * Floods messages, leaves requests half sent, stops reading, and hammers a leaderboard, until the
 * function that it returns is called. Each of the `deafHosts` adds 31 bots.
 */
export function abuse(server, deafHosts) {
  const port = Number(new URL(server.url).port);
  const board = '/api/v1/leaderboards/runner?limit=200';
  const raw = (bytes) => {
    const socket = connect({ port, host: '127.0.0.1', localAddress: ABUSER }).on('error', () => {});
    socket.pause().write(bytes);
    return socket;
  };
  const stuck = Array.from({ length: 50 }, () => [
    raw('GET /healthz HTTP/1.1\r\nHost: half'),
    raw('GET /api/v1/openapi.json HTTP/1.1\r\nHost: deaf\r\n\r\n'.repeat(40)),
  ]).flat();
  const deaf = Array.from({ length: deafHosts }, () => deafHost(server));

  let going = true;
  const repeat = async (attack) => {
    // Being cut off is what an abuser should expect.
    while (going) await attack().catch(() => {});
  };
  const agent = new Agent({ keepAlive: true });
  const hammer = () => getFrom(ABUSER, server.url + board, { agent });
  const loops = [repeat(() => flood(server)), ...Array.from({ length: 16 }, () => repeat(hammer))];
  return async () => {
    going = false;
    await Promise.all(loops);
    agent.destroy();
    for (const socket of stuck) socket.destroy();
    for (const socket of deaf) socket.terminate();
  };
}
