// Stands between a client and a test's own server, on loopback.

import { once } from 'node:events';
import { connect } from 'node:net';

/** Passes the connections of `listener` on to `server`. Resolves to the listener's port. */
export async function forward(t, listener, event, server) {
  const sockets = new Set();
  listener.on(event, (client) => {
    const upstream = connect({ host: '127.0.0.1', port: server.port, noDelay: true });
    for (const [from, to] of [[client, upstream], [upstream, client]]) {
      sockets.add(from);
      from.on('error', () => to.destroy()).pipe(to);
    }
  });
  t.after(() => {
    listener.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  return listener.address().port;
}
