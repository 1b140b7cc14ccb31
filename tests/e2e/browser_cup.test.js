// A games night in real browsers: a big screen, two phones and bots.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { greet } from './support/player.js';
import { comeBack, startAgain } from './support/restarts.js';
import { startServer } from './support/server.js';

test('a big screen, two phones and bots play a short cup through a restart to its page', { timeout: 400_000 }, async (t) => {
  let server = await startServer(t, { args: ['--drain-seconds', '0'] });
  const browser = await startBrowser(t);
  const visitors = [await newVisitor(browser)];
  const screen = await visitors[0].open(server.url);
  await screen.getByRole('link', { name: 'Open the big screen' }).click();
  const [, code] = await screen.shows(/- (\w+) - Lobby/);
  await screen.control('QR code', 'group').waitFor();

  const arrive = async (name, form) => {
    visitors.push(await newVisitor(browser, form));
    const phone = await visitors.at(-1).open(`${server.url}/r/${code}`);
    await phone.enterAs(name);
    await phone.shows(/Lobby/);
    return phone;
  };
  const mint = await arrive('Mint', SCREENS.upright);
  const rose = await arrive('Rose', SCREENS.sideways);
  let observer = await greet(t, server, 'Observer');
  observer.send('join', { code, watch: true });
  await observer.next('room');
  await rose.useEach('React', 'React: Cheer');
  assert.equal((await observer.next('reaction')).name, 'Rose');

  await mint.useEach('Add bots', 'Add an easy bot', 'Add a hard bot', 'Back', /^Change game/, 'Cup', 'Start a cup', 'Races, teams');
  for (const race of [5, 4, 3]) await mint.use(`Remove race ${race}`);
  for (const race of [1, 2]) for (const mode of ['Rally', 'Battle']) await mint.use(`Race ${race} mode: ${mode}`);
  await mint.use('Use these');
  const chosen = await observer.next('room', ({ cup }) => cup?.races.length === 2);
  assert.deepEqual(
    chosen.cup.races.map(({ game, mode }) => `${game} ${mode}`),
    ['runner survival', 'flappy survival'],
  );

  async function restartMidRace() {
    await observer.next('room', ({ phase }) => phase === 'racing');
    await server.stop();
    for (const tab of [screen, mint, rose]) await tab.shows(/Paused/);
    server = await startAgain(t, server);
    observer = await comeBack(t, server, observer);
    assert.ok((await observer.next('start')).resume_tick > 0);
  }

  for (const race of [1, 2]) {
    await rose.use('Ready');
    await mint.use('Start now');
    if (race === 1) await restartMidRace();
    await screen.control('The course of Mint', 'group').waitFor();
    for (const tab of [screen, mint, rose]) await tab.shows(race === 1 ? /Cup/ : /Podium/);
  }
  const { cup } = await observer.next('room', (room) => room.cup?.over && room.cup.stored);
  assert.equal(cup.race, 2);
  await screen.getByText(`/cups/${cup.id}`).waitFor({ state: 'attached' });
  await Promise.all([screen.close(), mint.close()]);

  await rose.goto(`${server.url}/cups/${cup.id}`);
  await rose.getByRole('heading', { name: /won the cup/ }).waitFor();
  await rose.getByRole('link', { name: 'Watch race 2' }).click();
  await rose.control('Position', 'slider').waitFor();
  await rose.getByText('Watching Rose').waitFor({ state: 'attached' });
  await rose.goBack();
  await rose.getByRole('link', { name: 'Mint' }).first().click();
  await rose.locator(`a[href$="cups/${cup.id}"]`).waitFor();
  // The browser itself reports each try to connect while no server was there.
  const complaints = visitors.flatMap((visitor) => visitor.complaints);
  assert.deepEqual(complaints.filter((it) => !/^WebSocket connection to .* failed/.test(it)), []);
});
