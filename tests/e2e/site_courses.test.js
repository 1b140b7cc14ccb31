// Players' courses on the site, and in a chat app.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';

import { cutOffElements, startBrowser } from './support/browser.js';
import { greet, startRace } from './support/player.js';
import { programPath, startServer } from './support/server.js';
import { publishShortCourse, raceOn } from './support/short_course.js';
import { isPainted, previewOf, tabAt } from './support/site.js';
import { wordsIn } from './support/words.js';

const MARKUP = '<img src=x>"&{root}{title}WWWWWWWWWWWWWW';

const { clockTime } = await import(programPath('../site/stage/modules/common/wording.js'));

/** Bare ground, which is cleared with no input. Each length is another course. */
async function publishFlat(server, { token, name }, { title, tiles = 30, header = '', headers = {} }) {
  const text = `game: runner\nrules: 2\ntitle: ${title}\n${header}\n|${'#'.repeat(tiles)}|\n`;
  const { status, body } = await server.request('/api/v1/courses', { method: 'POST', headers, body: JSON.stringify({ token, name, text, inputs: [] }) });
  assert.equal(status, 201, JSON.stringify(body));
  return body;
}

describe("players' courses", { concurrency: 2 }, () => {
  test('a page shows its course with credit, offers it as a file, and is gone when its author withdraws it', async (t) => {
    const server = await startServer(t);
    const [red, blue] = [await greet(t, server, '<b>Red'), await greet(t, server, 'Blue')];
    const original = await publishFlat(server, blue, { title: 'Gold', tiles: 31 });
    const course = await publishFlat(server, red, { title: MARKUP, header: `remix of: ${original.id}\n` });
    const url = `${server.url}/courses/${course.id}`;
    const browser = await startBrowser(t);

    const { visitor, tab, link, button } = await tabAt(browser, server, `/courses/${course.id}`, undefined, { permissions: ['clipboard-read', 'clipboard-write'] });
    const { headers } = await server.request(`/courses/${course.id}`);
    assert.deepEqual([headers.get('x-robots-tag'), headers.get('referrer-policy')], ['noindex, nofollow', 'same-origin']);
    await tab.getByText('Runner · By <b>Red').waitFor();
    assert.equal(await tab.getByRole('heading', { level: 1 }).textContent(), MARKUP);
    assert.equal(await tab.title(), `${MARKUP} - Runner - Arcade`);
    const targets = {
      [`Play ${MARKUP}`]: `play/?course=${course.id}`,
      'Play with friends': `play/?course=${course.id}&start=create`,
      [`Watch: <b>Red, ${clockTime(course.author_ticks)}`]: `watch/${course.id}?run=author`,
      'Runner: Gold': `courses/${original.id}`,
      Remix: `editor/?remix=${course.id}`,
    };
    for (const [name, path] of Object.entries(targets)) assert.equal(await link(name).getAttribute('href'), `${server.url}/${path}`);
    assert.equal(await tab.getByRole('list', { name: 'Medals' }).getByRole('listitem').count(), 4);
    await tab.waitForFunction(isPainted, '.course canvas');
    await tab.getByText('Nobody has crashed here yet.').waitFor();
    assert.deepEqual(await tab.evaluate(cutOffElements), []);

    await button('Share').tap();
    await button('Link copied').waitFor();
    assert.equal(await tab.evaluate(() => navigator.clipboard.readText()), url);
    const [download] = await Promise.all([tab.waitForEvent('download'), button('Save as a file').tap()]);
    assert.match(download.suggestedFilename(), /^[^<>"]+\.txt$/);
    assert.equal(readFileSync(await download.path(), 'utf8'), course.text);
    assert.equal(await button('Withdraw').count(), 0);
    assert.deepEqual(visitor.requests.filter((asked) => !asked.startsWith(`${server.url}/`) && !asked.startsWith('blob:')), []);
    visitor.assertQuiet();

    // "Gold" is a word of the catalogue, but a player's title is not translated.
    await tab.goto(`${server.url}/courses/${original.id}?lang=ja`);
    await tab.getByRole('heading', { name: wordsIn('ja')('Best times') }).waitFor();
    assert.equal(await tab.getByRole('heading', { level: 1 }).textContent(), 'Gold');

    const author = await tabAt(browser, server, `/courses/${original.id}`, blue);
    author.tab.once('dialog', (dialog) => dialog.dismiss());
    await author.button('Withdraw').tap();
    assert.equal((await server.request(`/courses/${original.id}`)).status, 200);
    author.tab.once('dialog', (dialog) => dialog.accept());
    await author.button('Withdraw').tap();
    await author.tab.getByText('Its author may have withdrawn it').waitFor();
    for (const path of [`/courses/${original.id}`, `/previews/${original.id}.jpg`]) assert.equal((await server.request(path)).status, 404, path);
    await tab.goto(url);
    await tab.getByText(wordsIn('ja')('A remix of a removed course')).waitFor();
  });

  test('a race shows on the map, the board, the cup and the own page, which outlast the course', async (t) => {
    const server = await startServer(t);
    const [red, blue] = [await greet(t, server, 'Red'), await greet(t, server, 'Blue')];
    const course = await publishShortCourse(t, server, red);
    const title = `Runner: ${course.title}`;
    blue.send('create', raceOn(course));
    blue.send('cup', { races: [raceOn(course)] });
    const { code } = await blue.next('room', (room) => room.cup);
    const invitation = previewOf(await server.request(`/r/${code}`));
    assert.deepEqual([invitation.title, invitation.image], [`Race Blue in ${title}`, `${server.url}/previews/${course.id}.jpg`]);
    // With no input, Blue runs into the crate.
    await startRace(blue);
    const browser = await startBrowser(t);
    const { cup } = await blue.next('room', (room) => room.cup?.stored);

    const { visitor, tab, link } = await tabAt(browser, server, `/players/${blue.id}`, blue);
    await tab.getByRole('region', { name: 'Recent runs' }).getByRole('link', { name: title, exact: true }).tap();
    await tab.getByText('Where people crashed in the last try').waitFor();
    const [spot, ...others] = await tab.getByRole('figure').getByRole('listitem').allTextContents();
    assert.match(spot, /^1 crash at (6[3-9]|7[0-5])% of the way$/);
    assert.deepEqual(others, []);
    // The crate stands on the ground, at 17 tiles of 25.
    const [ring, picture] = await Promise.all(['.course circle', '.course canvas'].map((selector) => tab.locator(selector).boundingBox()));
    const [x, y] = [(ring.x + ring.width / 2 - picture.x) / picture.width, (ring.y + ring.height / 2 - picture.y) / picture.height];
    assert.ok(Math.abs(x - 17 / 25) < 0.08 && y > 0.75, `${x} ${y}`);
    const challenge = await tab.getByRole('link', { name: /^Race: Blue/ }).getAttribute('href');
    const challengePage = await server.request(new URL(challenge).pathname);
    assert.equal(previewOf(challengePage).title, `Race Blue in ${title}`);
    assert.match(challengePage.headers.get('x-robots-tag'), /noindex/);
    await tab.goto(`${server.url}/cups/${cup.id}`);
    assert.equal(await link(`1. ${title}`).getAttribute('href'), `${server.url}/courses/${course.id}`);
    visitor.assertQuiet();

    const stranger = await tabAt(browser, server, '/');
    const pages = { '/': '.empty', '/tour/': '.grades', [`/players/${blue.id}`]: 'main :is(h1, .empty)', [`/players/${red.id}`]: 'main :is(h1, .empty)' };
    for (const [path, loaded] of Object.entries(pages)) {
      await stranger.tab.goto(server.url + path);
      await stranger.tab.locator(loaded).first().waitFor();
      assert.doesNotMatch(await stranger.tab.content(), new RegExp(`${course.id}|${course.title}|${cup.id}`), path);
      if (!path.includes('players')) assert.equal(await stranger.link('Make a course').getAttribute('href'), `${server.url}/editor/`);
    }

    await server.request(`/api/v1/courses/${course.id}`, { method: 'DELETE', headers: { 'Arcade-Token': red.token } });
    await tab.reload();
    await tab.getByRole('heading', { name: '1. A removed course' }).waitFor();
    assert.equal(await tab.locator('.race > .row a').count(), 0);
    await tab.getByRole('region', { name: 'Table' }).getByText('Blue').waitFor();
  });

  test("a group's shelf has its members' courses, and its maker takes one off", async (t) => {
    const server = await startServer(t);
    const [maker, member] = [await greet(t, server, 'Maker'), await greet(t, server, 'Member')];
    maker.send('create_group', { name: 'Club' });
    const { created: group } = await maker.next('groups');
    await server.request(`/api/v1/groups/${group}`, { method: 'POST', headers: { 'Arcade-Token': member.token }, body: JSON.stringify({ action: 'join', name: member.name }) });
    const browser = await startBrowser(t);
    const { visitor, tab, link, button } = await tabAt(browser, server, `/groups/${group}`, maker);
    await tab.getByText('Any course that a member publishes appears here.').waitFor();
    assert.equal(await link('Make a course').getAttribute('href'), `${server.url}/editor/`);

    for (let tiles = 21; tiles < 28; ++tiles) await publishFlat(server, member, { title: `Flat ${tiles}`, tiles });
    const course = await publishFlat(server, member, { title: MARKUP });
    await tab.getByText('2 more courses').tap();
    await link('Flat 21').waitFor();
    await link(MARKUP).scrollIntoViewIfNeeded();
    await tab.waitForFunction(isPainted, `[data-course="${course.id}"]`);
    assert.deepEqual(await tab.evaluate(cutOffElements), []);
    tab.once('dialog', (dialog) => dialog.accept());
    await button(`Take off: ${MARKUP}`).tap();
    await tab.getByText('1 more course').waitFor();
    assert.equal(await link(MARKUP).count(), 0);
    visitor.assertQuiet();

    const author = await tabAt(browser, server, `/groups/${group}`, member);
    await author.link('Flat 27').waitFor();
    assert.equal(await author.tab.getByRole('region', { name: 'Our courses' }).getByRole('button').count(), 0);
    await author.tab.goto(`${server.url}/players/${member.id}`);
    await author.link(MARKUP).tap();
    await author.button('Withdraw').waitFor();
  });

  test('a chat app gets the title, the author, the time and a picture of that course', async (t) => {
    const server = await startServer(t);
    const red = await greet(t, server, 'Red');
    const courses = [await publishFlat(server, red, { title: MARKUP }), await publishFlat(server, red, { title: 'Longer', tiles: 200 })];
    const { title, description, image } = previewOf(await server.request(`/Courses/${courses[0].id}].`));
    assert.deepEqual([title, description], [`${MARKUP}, by Red`, `Runner · Time to beat: ${clockTime(courses[0].author_ticks)}`]);
    assert.ok(previewOf(await server.request(`/courses/${courses[0].id}?lang=ja`)).description.startsWith(wordsIn('ja')('Runner')));

    const [short, long] = await Promise.all([image, `${server.url}/previews/${courses[1].id}.jpg`].map((url) => fetch(url)));
    const file = Buffer.from(await short.arrayBuffer());
    assert.equal(execFileSync('identify', ['-format', '%m %wx%h', '-'], { input: file, encoding: 'utf8' }), 'JPEG 1200x630');
    assert.ok(!file.equals(Buffer.from(await long.arrayBuffer())));
    assert.deepEqual([short.headers.get('content-type'), short.headers.get('x-robots-tag')], ['image/jpeg', 'noindex, nofollow']);
    const again = { headers: { 'If-None-Match': short.headers.get('etag') } };
    assert.equal((await fetch(image, again)).status, 304);
    const flood = await Promise.all(Array.from({ length: 100 }, () => fetch(image, again)));
    assert.ok(flood.some(({ status }) => status === 429));
  });

  test('a server with a password shows a chat app nothing of a course, and a guest all of it', async (t) => {
    const server = await startServer(t, { args: ['--password', 'sesame'] });
    const red = await greet(t, server, 'Marigold', { password: 'sesame' });
    const { id } = await publishFlat(server, red, { title: 'Secret path', headers: { Authorization: 'Bearer sesame' } });
    const page = await server.request(`/courses/${id}`);
    assert.doesNotMatch(page.body, /Secret|Marigold/);
    assert.deepEqual({ ...previewOf(page), url: '' }, { ...previewOf(await server.request('/')), url: '' });
    assert.equal((await server.request(`/previews/${id}.jpg`)).status, 404);

    const { tab } = await tabAt(await startBrowser(t), server, `/courses/${id}`);
    await tab.getByLabel('Password').fill('sesame');
    await tab.keyboard.press('Enter');
    await tab.getByRole('heading', { name: 'Secret path' }).waitFor();
    await tab.waitForFunction(isPainted, '.course canvas');
  });
});
