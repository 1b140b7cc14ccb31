// Kills servers under load, and checks that no room and no announced run is lost.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

import { enter } from './cluster.js';
import { until } from './deadline.js';
import { random } from './random.js';
import { comeBack } from './restarts.js';
import { launch, programPath, says } from './server.js';

/** Kills fall in countdowns, in races and between them, since a witness's race takes about 6 s. */
const MAX_UP_MS = 11_000;

/** Races alone again and again without a press, and remembers each run that it is told is stored. */
class Witness {
  #announced = new Set();
  #player;
  #watching;
  #leaving = false;

  async join(t, place) {
    this.#player = await enter(t, place, 'Witness', ['create', { game: 'runner' }]);
    this.#watching = this.#watch(t, place);
    // It is thrown by `leave`.
    this.#watching.catch(() => {});
    return this;
  }

  /** Resolves to the ids of the announced runs. */
  async leave() {
    await Promise.race([this.#watching, until(() => this.#connected(), 'a witness to be back')]);
    this.#leaving = true;
    this.#player.socket.terminate();
    await this.#watching;
    return [...this.#announced];
  }

  #connected = () => this.#player.socket.readyState === this.#player.socket.OPEN;

  async #watch(t, place) {
    const { code } = this.#player.room;
    while (!this.#leaving) {
      const player = this.#player;
      const getReady = ({ players }) => players[0].ready || player.send('ready', { ready: true });
      getReady(player.received.findLast(({ type }) => type === 'room'));
      player.on('room', getReady);
      while (player.socket.readyState !== player.socket.CLOSED) await once(player, 'news');
      for (const message of player.received) {
        for (const { replay } of message.standings ?? [message]) if (replay) this.#announced.add(replay);
      }
      if (!this.#leaving) this.#player = await comeBack(t, place, player);
      assert.equal(this.#player.room.code, code);
    }
  }
}

/**
 * `place` is the arcade's address. `killAndRestart(round)` ends a process and starts the next, and
 * `saved(rooms)` says whether that many have been saved once. Resolves to how many runs were announced.
 */
export async function killUnderLoad(t, { place, kills, players, witnesses, killAndRestart, saved, env }) {
  const flags = ['--server', place.url, '--players', players, '--seconds', 3600, '--as-people', '--expect-restarts'];
  const load = launch(t, programPath('arcade-bot'), flags.map(String), { env });
  await says(load, new RegExp(`${players} of ${players} seated`));
  const present = [];
  while (present.length < witnesses) present.push(await new Witness().join(t, place));
  await until(() => saved(Math.ceil(players / 8) + witnesses), 'every room to be saved');

  for (let round = 0; round < kills; ++round) {
    await sleep(random() * MAX_UP_MS);
    await killAndRestart(round);
  }
  load.output.stdout = '';
  const [, dropped] = await says(load, /\n.* (\d+) dropped.* 0 interrupted/);
  assert.equal(dropped, '0');

  const announced = (await Promise.all(present.map((witness) => witness.leave()))).flat();
  for (const id of announced) assert.equal((await place.request(`/api/v1/replays/${id}`)).status, 200, id);
  return announced.length;
}
