// Usage: node handshakes.js PORT COUNT
// A burst of TLS handshakes on loopback, all begun at once. It prints how long they took.

import { once } from 'node:events';
import { connect, createSecureContext } from 'node:tls';

const [port, count] = process.argv.slice(2).map(Number);
// As browsers do, whatever this machine would prefer.
const secureContext = createSecureContext({ ecdhCurve: 'X25519:P-256' });

async function shakeHands() {
  const socket = connect({ host: '127.0.0.1', port, secureContext, rejectUnauthorized: false });
  await once(socket, 'secureConnect');
  socket.end();
}

const startMs = performance.now();
await Promise.all(Array.from({ length: count }, shakeHands));
console.log(`${Math.round(performance.now() - startMs)} ms`);
