// Usage: node tests/bench/browser_frames.js
// The browser client's own time per frame in battles of 8 and of 100 and in Korean, with the time in WebGL calls taken out.

import { setTimeout as sleep } from 'node:timers/promises';

import { newVisitor, SCREENS, startBrowser } from '../e2e/support/browser.js';
import { greet } from '../e2e/support/player.js';
import { startServer, withCleanUp } from '../e2e/support/server.js';
import { wordsIn } from '../e2e/support/words.js';
import { rounded } from './support.js';

const FRAMES = 200;

function timeFrames(racing) {
  let inDriverMs = 0;
  const gl = WebGL2RenderingContext.prototype;
  for (const [name, { value: call }] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
    if (typeof call !== 'function' || name === 'constructor') continue;
    gl[name] = function (...args) {
      const startMs = performance.now();
      const result = call.apply(this, args);
      inDriverMs += performance.now() - startMs;
      return result;
    };
  }
  window.frameMs = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (frame) =>
    request(() => {
      inDriverMs = 0;
      const startMs = performance.now();
      frame();
      if (new RegExp(racing).test(document.title)) window.frameMs.push(performance.now() - startMs - inDriverMs);
    });
}

async function measure(t, server, browser, game, size, locale = 'en') {
  const say = locale === 'en' ? String : wordsIn(locale);
  const [waiting, racing] = [['Lobby', 'Results'], ['Racing', 'Watching']].map((titles) => titles.map((title) => say(title)).join('|'));
  const host = await greet(t, server, 'Host', { state_hz: 0 });
  host.send('create', { game, mode: 'battle', size, watch: true });
  const { code } = await host.next('room');
  // The server refuses some, since they come faster than a person could ask.
  for (let bots = 0; bots < size - 1; ) {
    host.send('add_bot', { skill: 'hard' });
    const answer = await host.next(['room', 'error']);
    if (answer.type === 'room') bots = answer.players.length;
    else await sleep(100);
  }

  const visitor = await newVisitor(browser, SCREENS.desktop, { locale });
  await visitor.context.addInitScript(timeFrames, racing);
  const openedMs = Date.now();
  const tab = await visitor.open(`${server.url}/r/${code}`);
  await tab.enterAs('Web', say('Your name'));
  await tab.shows(new RegExp(waiting));
  const enteredMs = Date.now() - openedMs;

  const frames = () => tab.evaluate(() => window.frameMs);
  while ((await frames()).length < FRAMES) {
    await tab.shows(new RegExp(`${waiting}|${racing}`));
    await tab.keyboard.press(new RegExp(waiting).test(await tab.title()) ? 'Enter' : 'Space', { delay: 600 });
  }
  const sorted = (await frames()).sort((a, b) => a - b);
  host.send('stop_race');
  await visitor.context.close();
  return {
    'link to lobby, ms': enteredMs,
    'frame mean, ms': rounded(sorted.reduce((sum, ms) => sum + ms) / sorted.length, 2),
    'frame p95, ms': rounded(sorted[Math.floor(sorted.length * 0.95)]),
  };
}

await withCleanUp(async (t) => {
  const server = await startServer(t, { args: ['--no-address-limits'] });
  const browser = await startBrowser(t);
  const table = {};
  for (const { id } of (await server.request('/api/v1/games')).body.games) {
    const small = (table[`${id}, 8`] = await measure(t, server, browser, id, 8));
    const large = (table[`${id}, 100`] = await measure(t, server, browser, id, 100));
    const korean = (table[`${id}, 8, Korean`] = await measure(t, server, browser, id, 8, 'ko'));
    for (const row of [large, korean]) row['against the first'] = rounded(row['frame mean, ms'] / small['frame mean, ms'], 2);
  }
  console.table(table);
});
