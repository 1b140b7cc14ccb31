// Links and codes as people send them, in a real browser. links.test.js has the server's side.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startRoom } from './support/browser_room.js';
import { gather, greet, raceOnce } from './support/player.js';

const fullWidth = (text) => String.fromCodePoint(...[...text].map((letter) => letter.codePointAt(0) + 0xfee0));
const heading = (tab, name) => tab.getByRole('heading', { name, exact: true }).waitFor();
const button = (tab, name) => tab.getByRole('button', { name, exact: true });

async function typeCode(tab, text) {
  await tab.getByLabel('Room code').fill(text);
  await tab.keyboard.press('Enter');
}

test('links and codes', async (suite) => {
  const { server, host, code, link, visitor } = await startRoom(suite);

  await suite.test('a link opens its room with whatever has stuck to it', async (t) => {
    const friend = await visitor(t);
    const tab = await friend.open('about:blank');
    const tails = ['.', ')', '%', '。', '?a[]=1', '?x=a|b', '?x=100%'];
    for (const subject of [...tails.map((tail) => code + tail), `\uFEFF${fullWidth(code)}`]) {
      await tab.goto(`${server.url}/r/${subject}`);
      await heading(tab, 'Race Host');
    }
    await tab.enterAs('Web');
    await tab.waitForURL(link);
    friend.assertQuiet();
  });

  await suite.test("the front page's field takes a code or a link however it is dressed", async (t) => {
    const tab = await (await visitor(t)).open('about:blank');
    const cases = [
      [`${link}?watch=1`, 'Watch'],
      [`Come and race! (${link}). See you/there`, 'Join'],
      [`${link}%E3%80%82`, 'Join'],
      [`${link}/?x=100%`, 'Join'],
      [`\uFEFF${fullWidth(code)}。`, 'Join'],
      [` ${code.toLowerCase().split('').join(' ')}.`, 'Join'],
    ];
    for (const [typed, label] of cases) {
      await tab.goto(server.url);
      await typeCode(tab, typed);
      await heading(tab, 'Race Host');
      assert.equal(await tab.getByRole('button').innerText(), label, typed);
    }
  });

  await suite.test('a mistyped code can be corrected, and is still an invitation to watch', async (t) => {
    const tab = await (await visitor(t)).open(`${server.url}/r/${code.slice(1)})?watch=1`);
    await heading(tab, 'No room has this code');
    assert.equal((await tab.getByLabel('Room code').inputValue()).toUpperCase(), code.slice(1));
    await typeCode(tab, '...');
    await tab.waitForURL(`${server.url}/r/?watch=1`);
    await heading(tab, 'No room has this code');
    await typeCode(tab, code);
    await heading(tab, 'Race Host');
    await button(tab, 'Watch').waitFor();
  });

  await suite.test('a locked room has newcomers knock, and still takes back a player who reloads', async (t) => {
    const inside = await (await visitor(t)).enter('Inside');
    host.send('lock', { locked: true });
    await host.next('room', ({ locked }) => locked);
    await inside.reload();
    await inside.shows(/Lobby/);

    const outside = await (await visitor(t)).open(link);
    await outside.getByText('is locked, so its host has to let you in').waitFor();
    await button(outside, 'Knock').waitFor();
    await outside.enterAs('Outside');
    await outside.control('Stop waiting').waitFor();
    const { knocks } = await host.next('visitors', (visitors) => visitors.knocks.length > 0);
    host.send('admit', { id: knocks[0].id });
    await outside.shows(/Lobby/);
    host.received.length = 0;
    host.send('lock', { locked: false });
    await host.next('room', ({ locked }) => !locked);
  });

  await suite.test('ids work in any letter case', async (t) => {
    const champion = await greet(t, server, 'Champion');
    const [{ replay }] = await raceOnce(champion);
    const friend = await visitor(t);
    const tab = await friend.open(`${server.url}/Leaderboards/RUNNER?mode=Survival&course=Random&period=WEEK`);
    await tab.getByRole('link', { name: 'Champion', exact: true }).waitFor();
    await tab.goto(`${server.url}/PLAYERS/${champion.id.toUpperCase()}`);
    await tab.getByRole('heading', { name: 'Champion' }).waitFor();
    await tab.goto(`${server.url}/Watch/${replay.toUpperCase()}`);
    await tab.control('Position', 'slider').waitFor();

    await tab.goto(`${server.url}/Play/Swing?start=Create&mode=SPRINT&course=Daily`);
    await heading(tab, 'Swing sprint, daily');
    await tab.enterAs('Web');
    const [, created] = await tab.shows(/- (\w+) - Lobby/);
    const room = (await server.request(`/api/v1/rooms/${created}`)).body;
    assert.deepEqual([room.game, room.mode, room.course, room.public], ['swing', 'sprint', 'daily', false]);
    friend.assertQuiet();
  });

  await suite.test('a name is kept apart from the words around it', async (t) => {
    const name = '1 علی\u200Cرضا!';
    const tab = await (await visitor(t)).open(`${server.url}/r/${await gather(await greet(t, server, name))}`);
    assert.equal(await tab.locator('h1 bdi').textContent(), name);
    assert.equal(await tab.getByLabel('Your name').getAttribute('dir'), 'auto');
  });

  await suite.test("a name's length is the server's to judge, and it is corrected on the same card", async (t) => {
    const tab = await (await visitor(t)).open(link);
    await tab.enterAs('A name that goes on for far too long');
    await tab.locator('#card').getByText('The name is longer than 20 characters').waitFor();
    await tab.getByRole('heading', { name: /^Race/ }).waitFor();
    const name = '👩‍🚀'.repeat(8);
    await tab.enterAs(name);
    await host.next('room', ({ players }) => players.some((player) => player.name === name));
    await (await visitor(t)).enter('👩‍🔬'.repeat(8));
  });
});
