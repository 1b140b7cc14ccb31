// Servers that are started again, and players who find their way back.

import assert from 'node:assert/strict';

import { until } from './deadline.js';
import { greet } from './player.js';
import { startServer } from './server.js';

/** The next process on the same port and data. `options` are those of `startServer`. */
export const startAgain = (t, { port, dataDir }, options = {}) => startServer(t, { port, dataDir, ...options });

/**
 * Greets with the player's token until a server is sure about their seat, as the protocol says to.
 * Resolves to the player on their new connection, with `room`, and fails if the seat is gone.
 */
export async function comeBack(t, place, { name, token }, hello = {}) {
  let webSocketUrl = place.webSocketUrl;
  let back;
  const attempt = async () => {
    const player = await greet(t, { ...place, webSocketUrl }, name, { ...hello, token }).catch(() => null);
    const said = (type) => player?.received.find((it) => it.type === type);
    webSocketUrl = said('redirect')?.url ?? place.webSocketUrl;
    if (player && !said('redirect') && !said('welcome').unsure) {
      assert.ok(said('welcome').room, `${name} has lost their seat.`);
      const room = await player.next('room').catch(() => null);
      if (room) back = Object.assign(player, { room });
    }
    if (!back) player?.socket.terminate();
    return back;
  };
  await until(attempt, `${name} to be back`);
  return back;
}

/** Resolves to the `start` with which a paused race goes on, and the time from it to `resume_tick`. */
export async function resumed(player) {
  const start = await player.next('start', (it) => 'resume_tick' in it);
  return { ...start, countdownMs: start.starts_in_ms + (start.resume_tick * 1000) / 60 };
}
