// Every page in its visitor's language, and the tools that keep the translations whole.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { cutOffElements, newVisitor, startBrowser } from './support/browser.js';
import { gather, greet, startRace } from './support/player.js';
import { programPath, startServer, temporaryFolder } from './support/server.js';
import { openWindow, startDisplay } from './support/window.js';
import { wordsIn } from './support/words.js';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const TAGS = readdirSync(inRepository('locales')).flatMap((name) => /^(\w+)\.po$/.exec(name)?.[1].replace('_', '-') ?? []);
const PHONE = { viewport: { width: 360, height: 640 }, phone: true };
const [de, ko] = ['de', 'ko'].map(wordsIn);

test('a page follows ?lang=, then the choice, then Accept-Language, and so does its preview', async (t) => {
  const server = await startServer(t);
  const code = await gather(await greet(t, server, '{{Play}} {password}'));
  const page = async (query, headers) => (await server.request(`/r/${code}${query}`, { headers })).body;
  const languageOf = async (...request) => /<html lang="(.*?)"/.exec(await page(...request))[1];
  const korean = { 'accept-language': 'nl, ko;q=0.8, en;q=0.5' };
  const chosen = { ...korean, cookie: 'theme=dark; arcade-language=fr' };
  assert.deepEqual([await languageOf('?lang=PT_br', chosen), await languageOf('?lang=xx', chosen), await languageOf('', korean), await languageOf('', {})], ['pt-BR', 'fr', 'ko', 'en']);
  for (const tag of TAGS) assert.equal(await languageOf(`?lang=${tag}`), tag);

  const html = await page('?lang=de');
  const title = de('Race {name} in {title}', { name: '{{Play}} {password}', title: de('{game} survival', { game: de('Runner') }) });
  assert.equal(/og:title" content="(.*?)"/.exec(html)[1], title);
  const [course] = (await server.request('/api/v1/tour')).body.courses;
  const coursePage = (await server.request(`/courses/${course.id}?lang=ko`)).body;
  assert.equal(/og:title" content="(.*?)"/.exec(coursePage)[1], ko('{label}: {value}', { label: ko('Runner'), value: ko(course.title) }));
  assert.match(html, /data-password="none"/);
  const { error } = (await server.request('/api/v1/rooms/AAAAA', { headers: korean })).body;
  assert.deepEqual([error.message, error.values], ['No room has the code AAAAA.', { code: 'AAAAA' }]);
});

test('a globe changes the language on the site, on the card and in the game, and it stays', async (t) => {
  const server = await startServer(t);
  const code = await gather(await greet(t, server, 'Host'));
  const visitor = await newVisitor(await startBrowser(t), PHONE, { locale: 'ko' });
  const tab = await visitor.open(server.url);
  await tab.getByRole('link', { name: ko('Play now') }).waitFor();
  await tab.getByRole('combobox').selectOption({ label: 'English' });
  await tab.getByRole('link', { name: 'Play now' }).waitFor();
  await tab.goto(`${server.url}/r/${code}`);
  await tab.getByRole('combobox').selectOption({ label: 'Deutsch' });
  await tab.enterAs('Web', de('Your name'));
  await tab.useEach(de('Room'), de('Options'), de('Language'));
  await tab.control('한국어').dispatchEvent('click');
  await tab.shows(new RegExp(`${code} - ${ko('Lobby')}`));
  assert.equal(await tab.locator('html').getAttribute('lang'), 'ko');
  visitor.assertQuiet();
});

/** Runs in the page. All that it shows or says. */
function wordsOnPage() {
  const spoken = [...document.querySelectorAll('*')].flatMap((it) => ['aria-label', 'placeholder', 'alt', 'title'].map((name) => it.getAttribute(name) ?? ''));
  return [document.title, document.body.innerText, ...spoken].join('\n');
}

test('no page has a word outside the catalogue, or cuts one off in any language', async (t) => {
  const server = await startServer(t);
  const player = await greet(t, server, 'ЖЖЖ');
  player.send('create', { game: 'runner', course: 'daily' });
  const { code } = await player.next('room');
  await startRace(player);
  const [{ replay }] = (await player.next('results')).standings;
  player.send('add_bot', { skill: 'easy' });
  player.send('cup', { races: [{ game: 'flappy' }], teams: 2 });
  player.send('begin');
  const { cup } = await player.next('room', (room) => room.cup?.stored && room.cup.over);
  player.send('create_group', { name: 'ЩЩЩ' });
  const { created: group } = await player.next('groups');
  const course = (await server.request('/api/v1/tour')).body.courses.at(-1);
  const pages = { '/': '.empty', '/tour/': '.grades', '/tour/ranking': '.empty', [`/courses/${course.id}`]: '.empty', '/leaderboards/runner?course=daily': '.row', '/leaderboards/swing': '.empty', [`/players/${player.id}`]: '.row', [`/groups/${group}`]: '.row', [`/cups/${cup.id}`]: '.row', [`/r/${code}`]: '#name', '/r/AAAAA': '.code', [`/race/${replay}0`]: '.button', '/nothing': '.empty' };
  const browser = await startBrowser(t);

  async function visitAll(locale, catalogue, check) {
    const visitor = await newVisitor(browser, PHONE, { locale });
    if (catalogue) await visitor.context.route('**/locales/*.txt', (route) => route.fulfill({ body: catalogue }));
    const tab = await visitor.open('about:blank');
    for (const [path, loaded] of Object.entries(pages)) {
      await tab.goto(server.url + path);
      await tab.locator(loaded).first().waitFor();
      await tab.evaluate(() => document.fonts.ready);
      assert.deepEqual(await tab.evaluate(cutOffElements), [], `${path} in ${locale}`);
      await check?.(tab, path);
    }
    await visitor.context.close();
  }

  for (const tag of TAGS) await visitAll(tag);
  // The server's share of each page and the dates are then Russian, so any English is left over.
  await visitAll('ru', readFileSync(programPath('../tests/pseudo.txt'), 'utf8'), async (tab, path) => {
    const verbatim = /Arcade|English|Deutsch|Español|Français|Português|Gizmo|#\w{4}/g;
    assert.deepEqual((await tab.evaluate(wordsOnPage)).replace(verbatim, '').match(/.*[A-Za-z][a-z].*/g), null, path);
  });

  const staged = readFileSync(programPath('../site/stage/assets/locales/de.txt'), 'utf8');
  const visitor = await newVisitor(browser, PHONE, { locale: 'de' });
  await visitor.context.route('**/locales/*.txt', (route) => route.fulfill({ body: staged.replace(`\n${de('Play now')}\n`, '\n<b>Los</b>\n') }));
  await (await visitor.open(server.url)).getByRole('link', { name: '<b>Los</b>' }).waitFor();
});

test('the desktop client takes its language from the environment', async (t) => {
  const server = await startServer(t);
  const flags = ['--server', server.url, '--name', 'Red', '--create', 'runner'];
  const window = await openWindow(t, await startDisplay(t), flags, { env: { LANGUAGE: 'sv:ko_KR' } });
  await window.control(ko('Leave'));
});

test('a file that lacks a sentence, or has a wrong place for a value, fails the check', (t) => {
  const file = join(temporaryFolder(t), 'de.po');
  const whole = readFileSync(inRepository('locales/de.po'), 'utf8');
  const check = (text) => {
    writeFileSync(file, text);
    const { status, stderr } = spawnSync(inRepository('scripts/words'), ['--check', file], { encoding: 'utf8' });
    return status === 0 ? 'whole' : stderr;
  };
  const withTranslation = (source, text) => whole.replace(`msgid "${source}"\nmsgstr "${de(source, { name: '{name}' })}"`, `msgid "${source}"\nmsgstr "${text}"`);
  assert.equal(check(whole), 'whole');
  assert.match(check(withTranslation('Play now', '')), /lacks sentences/);
  assert.match(check(withTranslation('Play now', '{name} spielt')), /has \{name\}, which the English lacks/);
  assert.match(check(withTranslation('{name} wins', '{nmae} gewinnt')), /name|nmae/);
});
