// Usage: node colyseus_players.js PORT PLAYERS
// Plays the reference race against colyseus_server.js, and prints the bytes of state received so
// far, once a second.

import { Client } from '@colyseus/sdk';

import { pollSockets } from './poll.js';

const [port, players] = process.argv.slice(2).map(Number);
let bytes = 0;
let roomId;
for (let index = 0; index < players; index++) {
  const client = new Client(`ws://127.0.0.1:${port}`);
  const room = await (index % 8 === 0 ? client.create('race') : client.joinById(roomId));
  roomId = room.roomId;
  room.serializer.patch = (patch) => (bytes += patch.length);
  setTimeout(() => setInterval(() => room.send(0), 1000), Math.random() * 1000);
}
pollSockets();
setInterval(() => console.log(`${bytes} bytes`), 1000);
