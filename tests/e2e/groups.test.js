// A group's room, and changes to a group over HTTP.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { enter, startCluster } from './support/cluster.js';
import { until } from './support/deadline.js';
import { gather, greet } from './support/player.js';
import { startServer } from './support/server.js';

async function makeGroup(t, server) {
  const maker = await greet(t, server, 'Maker');
  maker.send('create_group', { name: 'Club' });
  return { maker, id: (await maker.next('groups')).created };
}

/** Eight members ask for the group's room at once, by turns at each of `places`. */
async function meetAtOnce(t, places, id) {
  const members = await Promise.all(Array.from({ length: 8 }, (_, index) => enter(t, places[index % places.length], `Member ${index}`, ['meet_group', { id }])));
  const [{ room }] = members;
  assert.deepEqual([...new Set(members.map((member) => member.room.code))], [room.code]);
  const page = await until(async () => {
    const { body } = await places[0].request(`/api/v1/groups/${id}`);
    return body.room === room.code && body;
  }, "the room on the group's page");
  assert.deepEqual([room.game, room.mode, room.course, page.members.length], [page.game, 'rally', 'daily', 9]);
  return members;
}

test("members who open the group's room at once are in one room, on today's course", async (t) => {
  const server = await startServer(t);
  const { id } = await makeGroup(t, server);
  const [first] = await meetAtOnce(t, [server], id);

  first.send('room_group');
  const answer = await first.next('groups', (it) => it.here !== undefined);
  assert.deepEqual([answer.here, answer.created, answer.groups.length], [id, undefined, 1]);
  const guest = await enter(t, server, 'Guest', ['join', { code: first.room.code }]);
  guest.send('room_group');
  assert.equal((await guest.next(['error', 'groups'])).code, 'not_member');
  assert.ok(!JSON.stringify(guest.received).includes(id));
});

test('so are members who come through two nodes, at once or later', async (t) => {
  const { nodes } = await startCluster(t);
  const places = nodes.map((node) => node.front);
  const { id } = await makeGroup(t, places[0]);
  const [{ room }] = await meetAtOnce(t, places, id);
  for (const place of places) assert.equal((await enter(t, place, 'Late', ['meet_group', { id }])).room.code, room.code);
});

test("two who press Group at once make one, and its room goes to today's course once it is empty", async (t) => {
  const server = await startServer(t);
  const pair = [await greet(t, server, 'Red'), await greet(t, server, 'Blue')];
  const code = await gather(...pair);
  for (const player of pair) player.send('room_group');
  const answers = await Promise.all(pair.map((player) => player.next(['groups', 'error'])));
  const ids = answers.flatMap(({ created }) => created ?? []);
  assert.equal(ids.length, 1);

  for (const player of pair) player.socket.close();
  await until(async () => (await server.request(`/api/v1/rooms/${code}`)).body.players.every((it) => !it.connected), 'an empty room');
  const { room } = await enter(t, server, 'Next', ['meet_group', { id: ids[0] }]);
  assert.deepEqual([room.code, room.mode, room.course], [code, 'rally', 'daily']);
});

test('a group is changed over HTTP under the same rules, and a refusal names its cause', async (t) => {
  const server = await startServer(t);
  const { maker, id } = await makeGroup(t, server);
  const token = 'b'.repeat(32);
  const post = async (as, change, group = id) => {
    const { status, body } = await server.request(`/api/v1/groups/${group}`, { method: 'POST', headers: { 'arcade-token': as }, body: JSON.stringify(change) });
    return status === 200 ? body : `${status} ${body.error.code}`;
  };
  const joined = await post(token, { action: 'join', name: ' Web ' });
  assert.deepEqual(joined.groups, [{ id, name: 'Club' }]);
  assert.deepEqual((await server.request(`/api/v1/groups/${id}`)).body.members.at(-1), { id: joined.id, name: 'Web' });
  assert.equal(await post('', { action: 'leave' }), '400 bad_token');
  assert.equal(await post(token, { action: 'dance' }), '400 bad_request');
  assert.equal(await post(token, { action: 'join' }), '400 bad_name');
  assert.equal(await post(token, { action: 'leave' }, '0'.repeat(16)), '404 group_not_found');
  assert.equal(await post(token, { action: 'rename', name: 'Mine' }), '403 not_maker');
  assert.deepEqual((await post(maker.token, { action: 'remove', player: joined.id })).groups, joined.groups);
  assert.equal(await post(token, { action: 'join', name: 'Web' }), '403 removed');
});
