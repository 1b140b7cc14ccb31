// Opens the site in real headless Chromium, and works it as a person would.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

import { chromium } from 'playwright-core';

const PATIENCE_MS = 40_000;

/** `layout` is the size that the client lays out for; `tap` and `click` take positions in it. */
export const SCREENS = {
  desktop: { viewport: { width: 896, height: 512 }, layout: { width: 1120, height: 640 } },
  upright: { viewport: { width: 385, height: 665 }, layout: { width: 440, height: 760 }, phone: true },
  sideways: { viewport: { width: 731, height: 340 }, layout: { width: 860, height: 400 }, phone: true },
};

/** Chromium, which calls nobody of its own accord, and is closed when the test ends. */
export async function startBrowser(t, args = []) {
  const browser = await chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', ...args],
  });
  t.after(() => browser.close());
  return browser;
}

/** One person's browser, with storage of its own. `complaints` fills with its console's errors. */
export async function newVisitor(browser, screen = SCREENS.desktop, options = {}) {
  const context = await browser.newContext({
    viewport: screen.viewport,
    hasTouch: Boolean(screen.phone),
    isMobile: Boolean(screen.phone),
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const complaints = [];
  const requests = [];
  context.on('console', (message) => {
    if (message.type() === 'error') complaints.push(message.text());
  });
  context.on('weberror', (problem) => complaints.push(problem.error().stack));
  context.on('request', (request) => requests.push(request.url()));
  return {
    context,
    complaints,
    requests,
    assertQuiet: () => assert.deepEqual(complaints, []),
    async open(url) {
      const tab = asTab(await context.newPage(), screen);
      await tab.goto(url);
      return tab;
    },
  };
}

function asTab(page, { layout }) {
  const inPixels = (x, y) => {
    const unitPx = page.viewportSize().width / layout.width;
    return [x * unitPx, y * unitPx];
  };
  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return Object.assign(page, {
    /** The title names the room and the screen. Resolves to the match. */
    async shows(pattern) {
      const matches = (source) => new RegExp(source).test(document.title) && document.title;
      const title = await page.waitForFunction(matches, pattern.source, { polling: 20 });
      return pattern.exec(await title.jsonValue());
    },
    async enterAs(name) {
      await page.getByLabel('Your name').fill(name);
      await page.keyboard.press('Enter');
    },
    async clickAt(x, y) {
      await page.mouse.click(...inPixels(x, y));
      await frames();
    },
    async tapAt(x, y) {
      await page.touchscreen.tap(...inPixels(x, y));
      await frames();
    },
    /** Puts a finger down on the first point, moves it through the others, and lifts it. */
    async swipe(...points) {
      const devtools = await page.context().newCDPSession(page);
      for (const [index, point] of points.entries()) {
        const [x, y] = inPixels(...point);
        const type = index === 0 ? 'touchStart' : 'touchMove';
        await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
        await frames();
      }
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    },
    /** What the client has stored for the first player of this browser. */
    settings: () => page.evaluate(() => JSON.parse(localStorage.getItem('arcade.settings.1'))),
  });
}
