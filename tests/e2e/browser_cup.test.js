// A games night in real browsers: a German big screen, a Korean phone, a Spanish phone and bots.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { greet } from './support/player.js';
import { comeBack, startAgain } from './support/restarts.js';
import { startServer } from './support/server.js';
import { wordsIn } from './support/words.js';

const [de, ko, es] = ['de', 'ko', 'es'].map(wordsIn);
const titled = (...names) => new RegExp(` - (${names.join('|')})$`);

test('a big screen, two phones and bots, in three languages, play a short cup through a restart to its page', { timeout: 400_000 }, async (t) => {
  let server = await startServer(t, { args: ['--drain-seconds', '0'] });
  const browser = await startBrowser(t);
  const visitors = [await newVisitor(browser, SCREENS.desktop, { locale: 'de-AT' })];
  const screen = await visitors[0].open(server.url);
  await screen.getByRole('link', { name: de('Open the big screen') }).click();
  const [, code] = await screen.shows(new RegExp(`- (\\w+) - ${de('Lobby')}`));
  await screen.control(de('QR code'), 'group').waitFor();

  const arrive = async (name, form, locale, say) => {
    visitors.push(await newVisitor(browser, form, { locale }));
    const phone = await visitors.at(-1).open(`${server.url}/r/${code}`);
    await phone.enterAs(name, say('Your name'));
    await phone.shows(titled(say('Lobby')));
    return phone;
  };
  const mint = await arrive('Mint', SCREENS.upright, 'ko-KR', ko);
  const rose = await arrive('Rose', SCREENS.sideways, 'es-MX', es);
  let observer = await greet(t, server, 'Observer');
  observer.send('join', { code, watch: true });
  await observer.next('room');
  await rose.useEach(es('React'), es('{label}: {value}', { label: es('React'), value: es('Cheer') }));
  assert.equal((await observer.next('reaction')).name, 'Rose');

  await mint.useEach(...['Add bots', 'Add an easy bot', 'Add a hard bot', 'Back'].map((it) => ko(it)));
  await screen.getByText(de('{name} (hard)', { name: '' }).trim()).first().waitFor({ state: 'attached' });
  await mint.useEach(new RegExp(`^${ko('Change game')}`), ko('Cup'), ko('Start a cup'), ko('Races, teams'));
  for (const number of [5, 4, 3]) await mint.use(ko('Remove race {number}', { number }));
  for (const number of [1, 2]) for (const mode of ['Rally', 'Battle']) await mint.use(ko('Race {number} mode: {mode}', { number, mode: ko(mode) }));
  await mint.use(ko('Use these'));
  const chosen = await observer.next('room', ({ cup }) => cup?.races.length === 2);
  assert.deepEqual(
    chosen.cup.races.map(({ game, mode }) => `${game} ${mode}`),
    ['runner survival', 'flappy survival'],
  );

  const allShow = async (title) => {
    for (const [tab, say] of [[screen, de], [mint, ko], [rose, es]]) await tab.shows(titled(say(title)));
  };

  async function restartMidRace() {
    await observer.next('room', ({ phase }) => phase === 'racing');
    await server.stop();
    await allShow('Paused');
    server = await startAgain(t, server);
    observer = await comeBack(t, server, observer);
    assert.ok((await observer.next('start')).resume_tick > 0);
  }

  for (const race of [1, 2]) {
    await rose.use(es('Ready'));
    await mint.use(ko('Start now'));
    if (race === 1) await restartMidRace();
    await screen.control(de('The course of {name}', { name: 'Mint' }), 'group').waitFor();
    await allShow(race === 1 ? 'Cup' : 'Podium');
  }
  const { cup } = await observer.next('room', (room) => room.cup?.over && room.cup.stored);
  assert.equal(cup.race, 2);
  await screen.getByText(`/cups/${cup.id}`).waitFor({ state: 'attached' });
  await Promise.all([screen.close(), mint.close()]);

  await rose.goto(`${server.url}/cups/${cup.id}`);
  await rose.getByRole('heading', { name: es('Table'), exact: true }).waitFor();
  await rose.getByRole('link', { name: es('Watch race {number}', { number: 2 }) }).click();
  await rose.control(es('Position'), 'slider').waitFor();
  await rose.getByText(es('Watching {name}', { name: 'Rose' })).waitFor({ state: 'attached' });
  await rose.goBack();
  await rose.getByRole('link', { name: 'Mint' }).first().click();
  await rose.locator(`a[href$="cups/${cup.id}"]`).waitFor();
  // The browser itself reports each try to connect while no server was there.
  const complaints = visitors.flatMap((visitor) => visitor.complaints);
  assert.deepEqual(complaints.filter((it) => !/^WebSocket connection to .* failed/.test(it)), []);
});
