// Stands between a client and a test's own server, on loopback.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { PassThrough, Transform } from 'node:stream';
import { setTimeout } from 'node:timers/promises';

import { random } from './random.js';

/** Passes the connections of `listener` on to `server`. Resolves to the listener's port. */
export async function forward(t, listener, event, server, makePipe = () => new PassThrough()) {
  const sockets = new Set();
  listener.on(event, (client) => {
    const upstream = connect({ host: '127.0.0.1', port: server.port, noDelay: true });
    for (const [from, to] of [[client, upstream], [upstream, client]]) {
      sockets.add(from);
      from.on('error', () => to.destroy()).pipe(makePipe()).pipe(to);
    }
  });
  t.after(() => {
    listener.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  return listener.address().port;
}

/**
 * Delays each direction by half the round trip, and by up to `jitterMs` more. Like TCP, it never
 * reorders. `cut` breaks every connection, and loses what was under way.
 */
export async function startLaggingProxy(t, server, { roundTripMs, jitterMs = 0 }) {
  const lagging = () => {
    let last = Promise.resolve();
    return new Transform({
      transform(chunk, _encoding, next) {
        const due = setTimeout(roundTripMs / 2 + random() * jitterMs);
        last = Promise.all([last, due]).then(() => this.push(chunk));
        next();
      },
      flush: (done) => last.then(() => done()),
    });
  };
  const listener = createServer({ noDelay: true });
  const clients = [];
  listener.on('connection', (client) => clients.push(client));
  const port = await forward(t, listener, 'connection', server, lagging);
  const cut = () => clients.splice(0).forEach((client) => client.destroy(new Error('cut')));
  return { url: `http://127.0.0.1:${port}`, cut };
}

/** A reverse proxy that strips `prefix` from each request. Resolves to the address with it. */
export async function startPrefixProxy(t, server, prefix) {
  const stripping = () =>
    new Transform({
      transform(chunk, _encoding, next) {
        const stripped = chunk.toString('latin1').replace(new RegExp(`^([A-Z]+) ${prefix}/`), '$1 /');
        next(null, Buffer.from(stripped, 'latin1'));
      },
    });
  const port = await forward(t, createServer({ noDelay: true }), 'connection', server, stripping);
  return `http://127.0.0.1:${port}${prefix}`;
}
