// A build-off in real browsers: a big screen with a gamepad, a phone and bots.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newVisitor, SCREENS, startBrowser } from './support/browser.js';
import { allowGamepads, cardOf, plugGamepad } from './support/gamepad.js';
import { greet } from './support/player.js';
import { startServer } from './support/server.js';

/** One drag, from a card to the map of the course. `along` is from 0 at its start to 1 at its end. */
async function dragPiece(phone, along) {
  const { width, height } = phone.viewportSize();
  const shares = async (control, across, down) => {
    const box = await control.and(phone.locator(':not([data-settling])')).boundingBox();
    return [(box.x + box.width * across) / width, (box.y + box.height * down) / height];
  };
  const [card, course] = [phone.locator('#tree [role=button][aria-pressed]').first(), phone.control('Course', 'slider')];
  await phone.swipe(await shares(card, 0.5, 0.5), await shares(course, along, 0.03), await shares(course, along, 0.9));
}

test('a big screen, a gamepad, a phone and bots play a build-off to its page, and vote for what follows', { timeout: 300_000 }, async (t) => {
  const server = await startServer(t);
  // A program hosts, since only it can ask for a single round.
  const host = await greet(t, server, 'Host');
  host.send('create', { game: 'runner', mode: 'rally', size: 12, watch: true });
  const { code } = await host.next('room');
  for (const skill of ['easy', 'hard']) host.send('add_bot', { skill });

  const browser = await startBrowser(t);
  const [tv, guest] = [await newVisitor(browser), await newVisitor(browser, SCREENS.upright)];
  await allowGamepads(tv.context);
  const screen = await tv.open(`${server.url}/r/${code}?screen=1`);
  await screen.shows(/Lobby/);
  const gamepad = await plugGamepad(screen);
  await gamepad.press('A');
  await cardOf(screen, 0).waitFor({ state: 'attached' });
  const onCouch = (await host.next('room', ({ players }) => players.length === 3)).players.find(({ bot }) => !bot);
  const phone = await guest.open(`${server.url}/r/${code}`);
  await phone.enterAs('Mint');
  const mint = (await host.next('room', ({ players }) => players.length === 4)).players.find(({ name }) => name === 'Mint');
  const bothShow = (title) => Promise.all([screen.shows(title), phone.shows(title)]);
  await bothShow(/Lobby/);

  host.send('build_off', { game: 'runner', rounds: 1 });
  host.send('hold', { held: true });
  await bothShow(/Building/);
  // The course is random, and the bots build too, so a place may be refused.
  async function placeUntilTaken({ id }, tryOnce) {
    for (let tries = 0; tries < 6; tries++) {
      await tryOnce(tries);
      if ((await host.next(['placed', 'refused'], (it) => it.id === id)).type === 'placed') return;
    }
    assert.fail('Every place was refused.');
  }
  await placeUntilTaken(mint, (tries) => dragPiece(phone, 0.2 + tries / 10));
  await placeUntilTaken(onCouch, (tries) => (tries === 0 ? gamepad.press('A', 'Right', 'A') : gamepad.press('Right', 'Right', 'Right', 'A')));
  host.send('hold', { held: false });

  await host.next('room', ({ phase }) => phase === 'racing');
  await screen.control(`The course of ${onCouch.name}`, 'group').waitFor();
  await gamepad.press('A');
  await phone.touchscreen.tap(100, 560);
  await bothShow(/Points/);
  await screen.locator('#tree').getByText(/crashed on|own trap/).first().waitFor({ state: 'attached' });
  await bothShow(/Podium/);

  const { build_off: ended, ballot } = await host.next('room', (room) => room.build_off?.stored);
  assert.equal(ended.table.length, 4);
  const { body: page } = await server.request(`/api/v1/cups/${ended.id}`);
  for (const { id } of [mint, onCouch]) {
    assert.ok(page.build_off.pieces.some(({ owner }) => owner === id));
    const { replay } = page.races[0].standings.find((it) => it.id === id);
    assert.ok((await server.request(`/api/v1/replays/${replay}`)).body.inputs.length > 0, 'their press counted');
  }
  await screen.getByText(`/cups/${ended.id}`).waitFor({ state: 'attached' });

  await gamepad.press('Right', 'A');
  await host.next('room', (room) => room.ballot?.votes[1].includes(onCouch.id));
  await phone.use('Play again');
  assert.equal((await host.next('start', (start) => !start.build_off)).game, ballot.choices[1].game);
  await screen.close();

  await phone.goto(`${server.url}/cups/${ended.id}`);
  await phone.getByRole('heading', { name: 'won the build-off' }).waitFor();
  await phone.getByRole('link', { name: onCouch.name }).first().waitFor();
  await phone.getByRole('button', { name: 'Keep the course' }).tap();
  await phone.getByText('Made in a build-off, and kept by Mint').waitFor();
  assert.ok(!guest.requests.some((url) => url.includes('/full.')), "a phone never fetches the big screen's program");
  tv.assertQuiet();
  guest.assertQuiet();
});
