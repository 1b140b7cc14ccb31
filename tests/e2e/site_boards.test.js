// The boards, the calendar and a player's page, as a visitor uses them.

import assert from 'node:assert/strict';
import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { cutOffElements, newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { greet, raceOnce, startRace } from './support/player.js';
import { programPath, startServer, temporaryFolder } from './support/server.js';

/** A server whose wall clock `setTime` moves. */
async function startServerAt(t, time) {
  const file = join(temporaryFolder(t), 'clock');
  const setTime = (date) => utimesSync(file, new Date(date), new Date(date));
  writeFileSync(file, '');
  setTime(time);
  const env = { LD_PRELOAD: programPath('arcade-set-clock.so'), TEST_CLOCK_FILE: file };
  return { server: await startServer(t, { env }), setTime };
}

async function raceDaily(player) {
  player.send('create', { game: 'runner', course: 'daily' });
  await startRace(player);
  await player.next('results');
}

const ranksIn = (tab) => tab.locator('.rank').allTextContents();
const rowOfRank = (tab, rank) => tab.locator('.row', { has: tab.locator('.rank', { hasText: new RegExp(`^${rank}$`) }) });

describe('the site', { concurrency: 2 }, () => {
  test('finds the visitor on a long board, pages both ways, and keeps the place', async (t) => {
    const server = await startServer(t);
    const players = await Promise.all(Array.from({ length: 60 }, (_, index) => greet(t, server, `Player ${index}`)));
    await Promise.all(players.map((player) => raceOnce(player)));
    const { entries } = (await server.request('/api/v1/leaderboards/runner?limit=60')).body;
    const visitor = await newVisitor(await startBrowser(t), SCREENS.upright);
    const { name, id, token } = players.find((player) => player.id === entries[44].id);
    const settings = JSON.stringify({ name, identities: [{ server: server.url, id, token }] });
    const board = `${server.url}/leaderboards/runner`;
    const tab = await visitor.open(board);
    await tab.evaluate((json) => localStorage.setItem('arcade.settings.1', json), settings);
    await tab.reload();
    const ownRowIsInView = () => {
      const box = document.querySelector('.row.own')?.getBoundingClientRect();
      return box?.top >= 0 && box.bottom <= innerHeight;
    };

    await tab.getByRole('link', { name: 'Find me' }).tap();
    await tab.waitForFunction(ownRowIsInView);
    const place = await tab.evaluate(() => scrollY);
    const label = await tab.locator('.own .label').boundingBox();
    assert.ok(label.height >= 44, `${label.height} px`);
    await tab.touchscreen.tap(label.x + 5, label.y + label.height - 2);
    await tab.getByRole('heading', { name }).waitFor();
    await tab.goBack();
    await tab.waitForFunction((wanted) => scrollY === wanted, place);

    await tab.getByRole('link', { name: 'Previous' }).tap();
    await rowOfRank(tab, 8).waitFor();
    assert.deepEqual(await ranksIn(tab), Array.from({ length: 25 }, (_, index) => String(8 + index)));
    await tab.getByRole('link', { name: 'Previous' }).tap();
    await rowOfRank(tab, 1).waitFor();
    assert.deepEqual(await ranksIn(tab), ['1', '2', '3', '4', '5', '6', '7']);

    const held = new Promise((done) => void tab.route('**/api/v1/leaderboards/flappy*', done));
    await tab.getByRole('link', { name: 'Flappy' }).tap();
    await held;
    assert.equal(await rowOfRank(tab, 1).isVisible(), false);
    await tab.unrouteAll({ behavior: 'ignoreErrors' });

    const { next } = (await server.request(`/api/v1/leaderboards/runner?limit=59`)).body;
    const stale = { [`around=${'0'.repeat(16)}`]: 'That player is not on this board', [`cursor=${next.replace(/^[^._~]+/, '999')}`]: 'past the end' };
    for (const [query, note] of Object.entries(stale)) {
      await tab.goto(`${board}?${query}`);
      await tab.getByText(note).waitFor();
      assert.equal((await ranksIn(tab))[0], '1');
    }
    visitor.assertQuiet();
  });

  test('turns the day and the week on an open page, and keeps the past daily board', async (t) => {
    const { server, setTime } = await startServerAt(t, '2027-01-31T23:40Z');
    const red = await greet(t, server, 'Red');
    await Promise.all([raceDaily(red), raceOnce(await greet(t, server, 'Blue'))]);
    const visitor = await newVisitor(await startBrowser(t), SCREENS.upright, { locale: 'en-GB' });
    const tabs = [];
    for (const query of ['period=week', 'period=day', 'course=daily']) {
      tabs.push(await visitor.open(`${server.url}/leaderboards/runner?${query}`));
      await rowOfRank(tabs.at(-1), 1).waitFor();
    }

    setTime('2027-02-01T00:01Z');
    for (const tab of tabs) {
      await tab.getByText('No scores yet').waitFor();
      await tab.getByText(/Monday,? 1 February 2027/).waitFor();
    }
    const tab = tabs.at(-1);
    await tab.getByText('Past courses').tap();
    await tab.getByRole('button', { name: 'Earlier' }).tap();
    await tab.getByRole('link', { name: /31 January 2027, led by Red/ }).tap();
    await tab.getByRole('link', { name: /^Race: Red/ }).waitFor();

    await tab.getByRole('link', { name: 'Red', exact: true }).tap();
    await tab.getByRole('region', { name: 'Past daily courses' }).getByRole('link', { name: 'Runner survival, daily', exact: true }).waitFor();
    assert.equal(await tab.getByText('No run is on a board yet').count(), 0);
    await tab.getByRole('region', { name: 'Recent runs' }).getByRole('link', { name: 'Runner survival, daily', exact: true }).tap();
    await tab.getByText(/Sunday,? 31 January 2027/).waitFor();

    await raceDaily(red);
    await tab.getByRole('link', { name: 'Red', exact: true }).tap();
    await tab.getByRole('figure', { name: 'Runner survival, daily' }).waitFor();
    assert.deepEqual(await tab.getByRole('list', { name: 'Daily podiums' }).getByRole('listitem').allTextContents(), ['1 first place', '0 second places', '0 third places', '2 days in a row']);
    visitor.assertQuiet();
  });

  test("keeps a group's last month, and narrows past courses to the group", async (t) => {
    const { server, setTime } = await startServerAt(t, '2027-01-31T12:00Z');
    const [stranger, member] = [await greet(t, server, 'Stranger'), await greet(t, server, 'Member')];
    await raceDaily(stranger);
    setTime('2027-01-31T13:00Z');
    await raceDaily(member);
    member.send('create_group', { name: 'Club' });
    const { created: id } = await member.next('groups');
    setTime('2027-02-01T12:00Z');

    const visitor = await newVisitor(await startBrowser(t), SCREENS.upright, { locale: 'en-GB' });
    const tab = await visitor.open(`${server.url}/groups/${id}`);
    const table = tab.getByRole('region', { name: "The month's table" });
    await table.getByText('Nobody has points').waitFor();
    await tab.getByRole('button', { name: 'Earlier' }).tap();
    await table.getByRole('link', { name: 'Member' }).waitFor();
    await tab.getByRole('heading', { name: 'January 2027' }).waitFor();

    await tab.goto(`${server.url}/leaderboards/runner?course=daily&date=2027-01-31&group=${id}`);
    await tab.getByText('Past courses').tap();
    await tab.getByRole('link', { name: /31 January 2027, led by Member/ }).waitFor();
    await tab.getByRole('link', { name: 'Everyone' }).tap();
    await tab.getByRole('link', { name: /31 January 2027, led by Stranger/ }).waitFor();
    visitor.assertQuiet();
  });

  test('cuts nothing off at 320 px with large text, and shares your own row', async (t) => {
    const server = await startServer(t);
    const player = await greet(t, server, 'WWWWWWWWWWWWWWWW');
    await raceDaily(player);
    player.send('create_group');
    const { created: group } = await player.next('groups');
    player.send('quick', { game: 'runner', mode: 'rally' });
    const narrow = { viewport: { width: 320, height: 568 }, phone: true };
    const visitor = await newVisitor(await startBrowser(t), narrow, { permissions: ['clipboard-read', 'clipboard-write'] });
    const tab = await visitor.open(server.url);
    for (const large of [false, true]) {
      const settings = { name: player.name, large_text: large, identities: [{ server: server.url, id: player.id, token: player.token }] };
      await tab.evaluate((json) => localStorage.setItem('arcade.settings.1', json), JSON.stringify(settings));
      for (const path of ['/', `/groups/${group}`, `/players/${player.id}`, '/leaderboards/runner?course=daily']) {
        await tab.goto(server.url + path);
        await tab.getByRole('main').getByText(/WWWW/).first().waitFor();
        await tab.evaluate(() => document.fonts.ready);
        assert.deepEqual(await tab.evaluate(cutOffElements), [], `${path} ${large}`);
      }
    }
    await tab.getByRole('button', { name: 'Beat my score' }).tap();
    await tab.getByText('Link copied').waitFor();
    const [{ replay }] = (await server.request('/api/v1/leaderboards/runner?course=daily')).body.entries;
    assert.equal(await tab.evaluate(() => navigator.clipboard.readText()), `${server.url}/race/${replay}`);
  });

  test('answers a mistyped or cut-off link with a page', async (t) => {
    const server = await startServer(t);
    const tab = await (await newVisitor(await startBrowser(t))).open(server.url);
    const pages = {
      '/leaderboard': 'There is no such page',
      '/a/b/c/': 'There is no such page',
      '/leaderboards/run': 'This link leads to no board',
      '/leaderboards/runner?mode=spr': 'This link leads to no board',
      '/players/12ab': 'No player with that id',
      '/courses/12ab': 'There is no such page',
      '/tour/rank': 'There is no such page',
      '/tour/ranking?group=12ab': 'This link leads to no board',
      '/groups/12ab': 'No group has this address',
      '/race/12ab': 'There is no such replay',
      '/play/?group=12ab': 'There is no such group',
    };
    for (const [path, text] of Object.entries(pages)) {
      await tab.goto(server.url + path);
      await tab.getByText(text).waitFor();
    }
    assert.equal((await tab.goto(`${server.url}/leaderboard`)).status(), 404);
    assert.equal((await server.request('/leaderboard')).body.error.code, 'not_found');
  });
});
