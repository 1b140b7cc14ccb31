// A WebSocket client that knows the JSON messages and nothing of the rules.

import { EventEmitter, once } from 'node:events';

import WebSocket from 'ws';

import { within } from './deadline.js';

/** Emits each message under its type, except that an `error` is emitted as `refusal`. */
export class Player extends EventEmitter {
  /** Every message so far, in order. */
  received = [];
  #taken = new Set();
  #closeCode = null;

  constructor(socket) {
    super();
    this.socket = socket;
    socket.on('message', (data) => {
      const message = JSON.parse(data);
      this.received.push(message);
      this.emit(message.type === 'error' ? 'refusal' : message.type, message);
      this.emit('news');
    });
    // A close always follows.
    socket.on('error', () => {});
    socket.on('close', (code) => {
      this.#closeCode = code;
      this.emit('news');
    });
  }

  send(type, fields = {}) {
    this.socket.send(JSON.stringify({ type, ...fields }));
  }

  /** The oldest message of this type, or these types, that `matches` and that no earlier call has returned. */
  async next(type, matches = () => true) {
    const message = await this.#until(`a "${type}" message`, () =>
      this.received.find((it) => [type].flat().includes(it.type) && !this.#taken.has(it) && matches(it)),
    );
    this.#taken.add(message);
    return message;
  }

  /** Resolves to the WebSocket close code. */
  closed() {
    return this.#until('the socket to close', () => this.#closeCode);
  }

  async #until(what, find) {
    while (!find()) {
      if (this.#closeCode) throw new Error(`The socket closed before ${what} came.`);
      await within(once(this, 'news'), what);
    }
    return find();
  }
}

/** An open socket that has not said hello. It is dropped when the test ends. */
export async function connect(t, server) {
  const player = new Player(new WebSocket(server.webSocketUrl, { headers: server.headers, ca: server.ca, family: server.ca && 4 }));
  t.after(() => player.socket.terminate());
  await within(once(player.socket, 'open'), 'the WebSocket to open');
  return player;
}

/** A player who has been welcomed, and so has an `id`, a `token` and a `name`. */
export async function greet(t, server, name, helloFields = {}) {
  const player = await connect(t, server);
  player.send('hello', { name, ...helloFields });
  const welcome = await player.next('welcome');
  return Object.assign(player, { id: welcome.id, token: welcome.token, name: welcome.name });
}

/** Seats the players in a new runner room, with the first as its host. Resolves to its code. */
export async function gather(host, ...guests) {
  host.send('create', { game: 'runner' });
  const { code } = await host.next('room');
  for (const guest of guests) {
    guest.send('join', { code });
    await guest.next('room');
  }
  return code;
}

/** Makes the players ready, and resolves to the `start` that each one gets. */
export function startRace(...players) {
  for (const player of players) player.send('ready', { ready: true });
  return Promise.all(players.map((player) => player.next('start')));
}

/** Races in a new room, and resolves to the standings once the runs are stored. */
export async function raceOnce(...players) {
  await gather(...players);
  await startRace(...players);
  return (await Promise.all(players.map((player) => player.next('results'))))[0].standings;
}
