// A WebSocket proxy on loopback that writes down all that passes between clients and a server.

import { once } from 'node:events';

import WebSocket, { WebSocketServer } from 'ws';

/** Each `state` stands alone and is large, so only one in so many is kept. */
const STATES_PER_KEPT = 30;

export class Recorder {
  /** `{us, client, event, json?}`, where `event` is `open`, `sent`, `received` or `close`. */
  #events = [];
  #startedAt = performance.now();

  constructor(t, server) {
    this.t = t;
    this.server = server;
  }

  /** Resolves to the server's address for the client called `client`. `cut` breaks its connection. */
  async addressFor(client) {
    const proxy = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    const cut = () => proxy.clients.forEach((socket) => socket.terminate());
    proxy.on('connection', (socket) => this.#relay(client, socket));
    this.t.after(() => {
      cut();
      proxy.close();
    });
    await once(proxy, 'listening');
    const host = `127.0.0.1:${proxy.address().port}`;
    return { url: `http://${host}`, webSocketUrl: `ws://${host}/ws`, cut };
  }

  /** One event on each line. */
  text() {
    return this.#events.map((event) => `${JSON.stringify(event)}\n`).join('');
  }

  #relay(client, socket) {
    const note = (event, data) => {
      const frame = data && { json: JSON.parse(data) };
      if (frame?.json?.type === 'state' && states++ % STATES_PER_KEPT !== 0) return;
      this.#events.push({ us: Math.round((performance.now() - this.#startedAt) * 1000), client, event, ...frame });
    };
    let states = 0;
    const upstream = new WebSocket(this.server.webSocketUrl);
    note('open');
    socket.pause();
    upstream.on('open', () => socket.resume());
    for (const [from, to, event] of [[socket, upstream, 'sent'], [upstream, socket, 'received']]) {
      from.on('message', (data, binary) => {
        if (to.readyState !== WebSocket.OPEN) return;
        note(event, data);
        to.send(data, { binary });
      });
      from.on('close', () => to.close());
      // A close always follows.
      from.on('error', () => {});
    }
    socket.on('close', () => note('close'));
  }
}
