// Usage: node json_spectators.js WEBSOCKET-URL SPECTATORS
// Spectators with no rules, who watch 32 of the server's bots play breakout. It prints when all watch.

import { once } from 'node:events';

import WebSocket from 'ws';

const [url, spectators] = process.argv.slice(2);
const SEATS = 32;

async function watch(request) {
  const socket = new WebSocket(url, { skipUTF8Validation: true });
  const send = (message) => socket.send(JSON.stringify(message));
  const awaitRoom = (data) => {
    const { type, code } = JSON.parse(data);
    if (type === 'room') socket.off('message', awaitRoom).emit('entered', code);
  };
  socket.on('message', awaitRoom);
  await once(socket, 'open');
  send({ type: 'hello', name: 'Script' });
  send({ ...request, watch: true });
  const [code] = await once(socket, 'entered');
  return { code, send };
}

const host = await watch({ type: 'create', game: 'breakout', size: SEATS });
for (let seat = 0; seat < SEATS; seat++) host.send({ type: 'add_bot', skill: 'hard' });
for (let watching = 1; watching < spectators; watching++) await watch({ type: 'join', code: host.code });
host.send({ type: 'begin' });
console.log(`${spectators} watching`);
