// Records JSON clients talking to a release's server. A race whose course matters is on a daily
// one, because a test can give today's server that seed. The pauses keep events apart, so that
// their order is the same when they are played back.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

import { connect, greet, startRace } from '../../e2e/support/player.js';
import { jumpRows } from '../../e2e/support/runner.js';
import { startServer, withCleanUp } from '../../e2e/support/server.js';
import { modesOf } from './programs.js';
import { Recorder } from './recorder.js';

const PAUSE_MS = 300;
const LONGEST_RACE_TICKS = 480;

/** Sends a request, and resolves to the next message of the type `answer`. */
async function ask(player, request, fields, answer) {
  await pause(PAUSE_MS);
  player.received.length = 0;
  player.send(request, fields);
  return player.next(answer);
}

const greetThrough = async (recorder, name, fields) => greet(recorder.t, await recorder.addressFor(name), name, fields);

/** One player uses every control and one does nothing. The host stops a race that lasts. */
async function race(recorder, { game, mode }) {
  const racer = await greetThrough(recorder, 'Racer', { state_lanes: 'own', state_hz: 10 });
  const { code } = await ask(racer, 'create', { game, mode, course: 'daily' }, 'room');
  const idler = await greetThrough(recorder, 'Idler', { state_hz: 0, games: [{ id: game, modes: [mode] }] });
  await ask(idler, 'join', { code }, 'room');
  await ask(idler, 'ready', { ready: true }, 'room');
  await ask(racer, 'begin', {}, 'start');

  for (const [tick, input] of [[20, { action: true }], [45, { move: -1 }], [70, { aim: 300.4, action: true }]]) {
    await racer.next('state', (state) => state.tick >= tick - 20);
    racer.send('input', { tick: tick + 20, ...input });
  }
  const isLast = ({ type, tick }) => type === 'results' || (mode !== 'battle' && tick >= LONGEST_RACE_TICKS);
  if ((await racer.next(['state', 'results'], isLast)).type === 'state') racer.send('stop_race');
  await idler.next('results');
}

/** A cup with teams and the host's tools. A bird that never flaps falls alike on every course. */
async function cup(recorder) {
  const [host, guest, late] = [
    await greetThrough(recorder, 'Host', { state_hz: 0, features: ['visitors'] }),
    await greetThrough(recorder, 'Guest', { state_hz: 0 }),
    await greetThrough(recorder, 'Late', { state_hz: 0 }),
  ];
  const { code } = await ask(host, 'create', { game: 'flappy', size: 100 }, 'room');
  await ask(guest, 'join', { code }, 'room');
  await ask(host, 'hold', { held: true }, 'error');
  await ask(host, 'cup', { races: [{ game: 'flappy' }, { game: 'flappy' }], teams: 2 }, 'room');
  await ask(host, 'hold', { held: true }, 'room');
  await ask(host, 'set_team', { id: guest.id, team: 1 }, 'room');
  await ask(host, 'hide_code', { hidden: true }, 'room');
  await ask(guest, 'react', { reaction: 'cheer' }, 'reaction');
  await ask(host, 'begin', {}, 'start');
  host.send('input', { tick: 10, action: true });
  await host.next('results');

  await ask(host, 'lock', { locked: true }, 'room');
  await ask(late, 'join', { code, knock: true }, 'knocking');
  await ask(host, 'admit', { id: late.id }, 'room');
  await ask(host, 'reset_name', { id: late.id }, 'room');
  await ask(host, 'make_host', { id: guest.id }, 'room');
  await ask(guest, 'begin', {}, 'start');
  guest.send('input', { tick: 10, action: true });
  await guest.next('room', (room) => room.cup.stored && room.cup.over);
  await ask(guest, 'configure', { game: 'runner', size: 4 }, 'room');
}

async function group(recorder) {
  const [maker, member] = [await greetThrough(recorder, 'Maker'), await greetThrough(recorder, 'Member')];
  const { created: id } = await ask(maker, 'create_group', { name: 'Tuesdays' }, 'groups');
  await ask(member, 'join_group', { id }, 'groups');
  await ask(member, 'remove_from_group', { id, player: maker.id }, 'error');
  await ask(member, 'leave_group', { id }, 'groups');
  await ask(member, 'create_group', {}, 'groups');
  await ask(member, 'create', { game: 'flappy', course: 'daily', group: id }, 'groups');
  await ask(member, 'ready', { ready: true }, 'results');
  await ask(maker, 'remove_from_group', { id, player: member.id }, 'groups');
  await ask(member, 'join_group', { id }, 'error');
  await ask(member, 'list_groups', {}, 'groups');
}

/** The requests about rooms and identity, and some that are refused. */
async function requests(recorder) {
  const host = await connect(recorder.t, await recorder.addressFor('Host'));
  await ask(host, 'create', { game: 'runner' }, 'error');
  await ask(host, 'hello', { name: 'Host', protocol: 0 }, 'error');
  host.id = (await ask(host, 'hello', { name: ' Zoe\u0308 ' }, 'welcome')).id;
  await ask(host, 'ping', { time: 1.5 }, 'pong');
  await ask(host, 'create', { game: 'no such game' }, 'error');
  await ask(host, 'create', { game: 'flappy', mode: 'sprint' }, 'error');
  const { code } = await ask(host, 'create', { game: 'runner', course: 'daily', size: 2 }, 'room');
  const { players } = await ask(host, 'add_bot', { skill: 'hard' }, 'room');
  await ask(host, 'remove', { id: players[1].id }, 'room');

  const guest = await greetThrough(recorder, 'Guest');
  await ask(host, 'lock', { locked: true }, 'room');
  await ask(guest, 'join', { code }, 'error');
  await ask(host, 'lock', { locked: false }, 'room');
  await ask(guest, 'join', { code }, 'room');
  await ask(guest, 'begin', {}, 'error');
  const watcher = await greetThrough(recorder, 'Watcher');
  await ask(watcher, 'join', { code }, 'error');
  await ask(watcher, 'join', { code, watch: true }, 'room');

  jumpRows(host, 2);
  await startRace(host, guest);
  const { standings } = await host.next('results');
  await ask(host, 'race_ghost', { replay: standings[1].replay }, 'room');
  jumpRows(host, 1);
  await ask(host, 'begin', {}, 'results');

  await ask(guest, 'rename', { name: 'Дарья' }, 'renamed');
  await ask(guest, 'leave', {}, 'left');
  await ask(guest, 'quick', { game: 'swing', mode: 'sprint' }, 'room');
  await ask(watcher, 'list_rooms', {}, 'rooms');
  const twin = await greetThrough(recorder, 'Twin', { token: guest.token });
  await guest.closed();
  await ask(twin, 'forget', {}, 'forgotten');
}

export async function pinConversations(binDir, folder) {
  mkdirSync(folder);
  const record = (name, converse, ...details) =>
    withCleanUp(async (t) => {
      const recorder = new Recorder(t, await startServer(t, { binDir }));
      await converse(recorder, ...details);
      await pause(PAUSE_MS);
      writeFileSync(join(folder, `${name}.jsonl`), recorder.text());
    });

  const modes = await withCleanUp(async (t) => modesOf(await startServer(t, { binDir })));
  const featured = modes.filter(({ mode }) => mode === 'rally' || mode === 'battle');
  await Promise.all([record('json', requests), record('json_cup', cup), record('json_group', group)]);
  await Promise.all(featured.map((it) => record(`json_${it.game}_${it.mode}`, race, it)));
}
