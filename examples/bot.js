// A runner bot. Usage: node bot.js ws://localhost:8080/ws [ROOM-CODE]. It needs `npm install ws`.

import WebSocket from 'ws';

const [url, code] = process.argv.slice(2);
const JUMP_TICKS = 45;
/** A press is sent this long before its tick, so that ping cannot make it late. */
const LEAD_TICKS = 50;

const socket = new WebSocket(url);
/** @type {(type: string, fields: object) => void} */
const send = (type, fields) => socket.send(JSON.stringify({ type, ...fields }));
let [myId, seated, clearedX, landsOnTick] = ['', false, 0, 0];

/** @typedef {{x: number, speed: number, things: {kind: string, x: number, w: number}[]}} Lane */

/** @type {(tick: number, me: Lane) => void} */
function jumpInTime(tick, me) {
  const ahead = me.things.filter(({ kind, x }) => kind === 'obstacle' && x > clearedX);
  if (ahead.length === 0) return;
  // Obstacles that stand close together take one jump.
  const endX = ahead.reduce((end, { x, w }) => (x - end < 20 ? x + w : end), ahead[0].x);
  const takeOffX = Math.min(endX - 39 * me.speed, ahead[0].x - 65);
  const due = Math.max(tick + Math.ceil((takeOffX - me.x) / me.speed), landsOnTick);
  if (due > tick + LEAD_TICKS) return;
  send('input', { tick: due, action: true });
  [clearedX, landsOnTick] = [endX, due + JUMP_TICKS];
}

socket.on('open', () => send('hello', { name: 'Node bot', bot: true, state_lanes: 'own' }));
socket.on('message', (data) => {
  const message = JSON.parse(String(data));
  if (message.type === 'error') console.error(message.message);
  if (message.type === 'room') seated = true;
  // An error may come unasked, and ends nothing while the bot has its seat.
  if (message.type === 'left' || (message.type === 'error' && !seated)) process.exit(1);
  if (message.type === 'welcome') {
    myId = message.id;
    send(code ? 'join' : 'create', { code, game: 'runner' });
    send('ready', { ready: true });
  }
  if (message.type === 'hand') send('ready', { ready: true }); // It places nothing, so nobody should wait.
  if (message.type === 'state' && message.players[0]?.id === myId) jumpInTime(message.tick, message.players[0]);
  const mine = message.type === 'results' && message.standings.find((/** @type {{id: string}} */ { id }) => id === myId);
  if (!mine) return;
  console.log(`Score ${mine.score}, replay ${mine.replay}`);
  socket.close();
});
