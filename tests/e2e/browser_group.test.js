// A group, from the room that it is made of to the next room that it opens.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startRoom } from './support/browser_room.js';
import { greet, raceOnce, startRace } from './support/player.js';
import { jumpRows } from './support/runner.js';

test('a room becomes a group in one tap, whose members race, join, leave and are removed', async (t) => {
  const { server, host, code, visitor } = await startRoom(t);
  jumpRows(host, 1);
  await startRace(host);
  await host.next('results');
  const maker = await (await visitor(t)).enter('Web');
  await maker.use('Room');
  await maker.use('Make a group');
  await maker.says('now the group');
  const [{ id, name }] = await (await maker.waitForFunction(() => {
    const { groups } = JSON.parse(localStorage.getItem('arcade.settings.1'));
    return groups.length > 0 && groups;
  })).jsonValue();
  assert.equal(name, 'Web & co');
  const page = `${server.url}/groups/${id}`;
  const members = async () => (await server.request(`/api/v1/groups/${id}`)).body.members.map((member) => member.name);
  assert.deepEqual(await members(), ['Web', 'Host']);

  await maker.use('Back');
  await maker.use('Back');
  host.send('ready', { ready: true });
  await maker.use('Ready');
  await maker.control('Race the ghost of Host').waitFor({ state: 'attached' });

  await maker.use('Scores');
  await Promise.all([maker.waitForResponse((reply) => reply.ok() && reply.url().endsWith(`&group=${id}`)), maker.use('Everyone')]);

  await raceOnce(await greet(t, server, 'Stranger'));
  await maker.goto(`${server.url}/leaderboards/runner`);
  await maker.getByRole('link', { name: 'Stranger', exact: true }).waitFor();
  await maker.getByRole('link', { name }).tap();
  await maker.getByRole('link', { name: 'Stranger', exact: true }).waitFor({ state: 'detached' });
  assert.equal(await maker.locator('.row').count(), 2);

  const friend = await (await visitor(t)).open(page);
  await friend.enterAs('Friend');
  await friend.getByRole('button', { name: 'Leave the group' }).waitFor();
  await friend.getByRole('link', { name: 'Open our room' }).tap();
  await friend.shows(new RegExp(code));

  await maker.goto(page);
  for (const tab of [maker, friend]) tab.on('dialog', (dialog) => dialog.accept());
  await maker.getByRole('button', { name: 'Remove Host' }).tap();
  await friend.goto(page);
  await friend.getByRole('button', { name: 'Leave the group' }).tap();
  await friend.getByRole('button', { name: 'Join the group' }).waitFor();
  await maker.getByRole('button', { name: 'Remove Host' }).waitFor({ state: 'detached' });
  assert.deepEqual(await members(), ['Web']);
  host.send('join_group', { id });
  assert.equal((await host.next('error')).code, 'removed');
});
