// Usage: node json_players.js WEBSOCKET-URL PLAYERS
// Players with no rules, who sprint in rooms of 8 and jump once a second. It prints when all sit.

import { once } from 'node:events';

import WebSocket from 'ws';

import { pollSockets } from './peers/poll.js';

const [url, players] = process.argv.slice(2);
const ROOM_SIZE = 8;

async function seat(request) {
  const socket = new WebSocket(url);
  const send = (message) => socket.send(JSON.stringify(message));
  let jumping;
  socket.on('message', (data) => {
    if (data.includes('"state"')) return;
    const message = JSON.parse(data);
    if (message.type === 'room') socket.emit('seated', message.code);
    if (message.type === 'results') {
      clearInterval(jumping);
      send({ type: 'ready', ready: true });
    }
    if (message.type !== 'start') return;
    const tickZeroMs = performance.now() + message.starts_in_ms;
    const jump = () => {
      const tick = Math.ceil((performance.now() - tickZeroMs) * 0.06);
      if (tick > 0) send({ type: 'input', tick, action: true });
    };
    jumping = setInterval(jump, 900 + Math.random() * 200);
  });
  await once(socket, 'open');
  send({ type: 'hello', name: 'Script' });
  send(request);
  const [code] = await once(socket, 'seated');
  return { code, send };
}

for (let seated = 0; seated < players; seated += ROOM_SIZE) {
  const room = [await seat({ type: 'create', game: 'runner', mode: 'sprint' })];
  while (room.length < ROOM_SIZE) room.push(await seat({ type: 'join', code: room[0].code }));
  for (const { send } of room) send({ type: 'ready', ready: true });
}
pollSockets();
console.log(`${players} of ${players} seated`);
