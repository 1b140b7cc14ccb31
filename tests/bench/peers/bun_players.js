// Usage: node bun_players.js PORT PLAYERS
// Plays the reference race against bun_relay.js, and prints the bytes received so far, once a second.

import { once } from 'node:events';

import WebSocket from 'ws';

import { pollSockets } from './poll.js';

const [port, players] = process.argv.slice(2).map(Number);
const press = new Uint8Array(4);
let bytes = 0;
for (let index = 0; index < players; index++) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`);
  await once(socket, 'open');
  socket.on('message', (frame) => (bytes += frame.length));
  setTimeout(() => setInterval(() => socket.send(press), 1000), Math.random() * 1000);
}
pollSockets();
setInterval(() => console.log(`${bytes} bytes`), 1000);
