// Has a release store a cup, a battle, groups and a copied run, and save rooms in mid-race.

import { gather, greet, startRace } from '../../e2e/support/player.js';
import { jumpRows } from '../../e2e/support/runner.js';

const greetAll = (t, server, ...names) => Promise.all(names.map((name) => greet(t, server, name)));

/** An input that is sent in the countdown would be too far ahead to count. */
async function pressEarly(player, ...ticks) {
  player.received = player.received.filter(({ type }) => type !== 'state');
  await player.next('state');
  for (const tick of ticks) player.send('input', { tick, action: true });
}

/** Seats the players in a room that the first one asks for, with a `create` or a `race_ghost`. */
async function meet([type, fields], host, ...guests) {
  for (const player of [host, ...guests]) player.received.length = 0;
  host.send(type, fields);
  const { code } = await host.next('room', ({ phase }) => phase === 'lobby');
  for (const guest of guests) {
    guest.send('join', { code });
    await guest.next('room', (room) => room.code === code);
  }
}

/** The cup has teams, a bot, a reset name and a deleted player. Resolves to the groups' ids. */
async function playCup(t, server) {
  const players = await greetAll(t, server, 'Ann', 'Ben', 'Crude', 'Dropout');
  const [ann, ben, crude, dropout] = players;
  await gather(...players);
  ann.send('add_bot', { skill: 'easy' });
  ann.send('reset_name', { id: crude.id });
  ann.send('cup', { races: [{ game: 'flappy' }, { game: 'runner' }], teams: 2 });
  for (const race of [0, 1]) {
    await ann.next('room', ({ cup }) => cup?.race === race);
    await startRace(...players);
    await pressEarly(ben, 10);
  }
  await ann.next('room', ({ cup }) => cup?.stored && cup.over);
  dropout.send('forget');
  await dropout.next('forgotten');

  ann.send('create_group', { with_room: true });
  const ofRoom = (await ann.next('groups')).created;
  await ben.next('groups');
  ben.send('create_group', { name: 'Smith & co' });
  const titled = (await ben.next('groups')).created;
  for (const player of [ann, crude]) {
    player.received.length = 0;
    player.send('join_group', { id: titled });
    await player.next('groups', ({ groups }) => groups.length === 2);
  }
  ben.send('remove_from_group', { id: titled, player: crude.id });
  await ben.next('groups');

  // For a chart, and for the month's table.
  await meet(['create', { game: 'runner' }], ann);
  jumpRows(ann, 2);
  await startRace(ann);
  await ann.next('results');
  await meet(['create', { game: 'runner', course: 'daily' }], ann, ben);
  await startRace(ann, ben);
  await ann.next('results');
  return [ofRoom, titled];
}

async function playBattle(t, server) {
  const players = await greetAll(t, server, 'Fighter', 'Rival');
  await meet(['create', { game: 'flappy', mode: 'battle' }], ...players);
  await startRace(...players);
  await pressEarly(players[0], 10, 30, 55);
  await players[0].next('results');
}

async function playCopy(t, server) {
  for (const player of await greetAll(t, server, 'Original', 'Copier')) {
    await meet(['create', { game: 'runner', mode: 'sprint', course: 'daily' }], player);
    await startRace(player);
    for (let press = 0, tick = 20; press < 70; tick += 8 + ((++press * press) % 23)) {
      await player.next('state', (state) => state.tick >= tick - 40);
      player.send('input', { tick, action: true });
    }
    await player.next('state', ({ tick }) => tick > 1400);
    player.send('stop_race');
    await player.next('results');
  }
}

/** Resolves to the groups' ids. */
export async function playParty(t, server) {
  const [groupIds] = await Promise.all([playCup(t, server), playBattle(t, server), playCopy(t, server)]);
  return groupIds;
}

/**
 * Stops a server that does not drain, in the middle of a cup's rally, a battle and a ghost race.
 * Resolves to `{players, room, seed, tick}` for each, as its host was last told.
 */
export async function saveRaces(t, server, ghostReplay) {
  const parties = await Promise.all(['Cup', 'Battle', 'Ghost'].map((name) => greetAll(t, server, `${name} host`, `${name} guest`)));
  const [cup, battle, ghost] = parties;
  await meet(['create', { game: 'runner' }], ...cup);
  cup[0].send('reset_name', { id: cup[1].id });
  cup[0].send('hide_code', { hidden: true });
  cup[0].send('cup', { teams: 2 });
  await cup[0].next('room', (room) => room.cup);
  await meet(['create', { game: 'runner', mode: 'battle' }], ...battle);
  await meet(['race_ghost', { replay: ghostReplay }], ...ghost);

  await Promise.all(parties.map(async (players) => {
    const [host] = players;
    host.send('add_bot', { skill: 'hard' });
    await host.next('room', (room) => room.players.length === 3);
    await startRace(...players);
    await pressEarly(host, 30);
    await host.next('state', ({ tick }) => tick >= 120);
  }));
  await server.stop();
  return Promise.all(parties.map(async (players) => {
    const latest = (type) => players[0].received.findLast((it) => it.type === type);
    const { tick } = await players[0].next('paused');
    return { players: players.map(({ id, name, token }) => ({ id, name, token })), room: latest('room'), seed: latest('start').seed, tick };
  }));
}
