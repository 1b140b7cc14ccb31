// Opens the site in real headless Chromium, and works it as a person would.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

import { chromium } from 'playwright-core';

const PATIENCE_MS = 40_000;

export const SCREENS = {
  desktop: { viewport: { width: 896, height: 512 } },
  upright: { viewport: { width: 385, height: 665 }, phone: true },
  sideways: { viewport: { width: 731, height: 340 }, phone: true },
};

/** With these Chromium calls nobody of its own accord. */
export function launchOptions(args = []) {
  return {
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', ...args],
  };
}

/** Chromium, which is closed when the test ends. */
export async function startBrowser(t, args = []) {
  const browser = await chromium.launch(launchOptions(args));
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

/** Runs in the page. How many colours there are along the middle of the next frame. */
export function countColours() {
  const gl = document.querySelector('#canvas').getContext('webgl2');
  const column = new Uint8Array(4 * gl.drawingBufferHeight);
  return new Promise((done) =>
    requestAnimationFrame(() => {
      gl.readPixels(gl.drawingBufferWidth >> 1, 0, 1, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, column);
      done(new Set(new Uint32Array(column.buffer)).size);
    }),
  );
}

/** Runs in the page. What reaches past the side of the screen, or of its own box. */
export function cutOffElements() {
  const isCutOff = (element) => {
    const { left, right } = element.getBoundingClientRect();
    return left < 0 || right > screen.width || (element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1);
  };
  return [...document.querySelectorAll('body *:not(input, select, .unseen, .days *)')].filter(isCutOff).map((it) => it.outerHTML.slice(0, 80));
}

function asTab(page, { phone }) {
  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return Object.assign(page, {
    /** The title names the room and the screen. Resolves to the match. */
    async shows(pattern) {
      const matches = (source) => new RegExp(source).test(document.title) && document.title;
      const title = await page.waitForFunction(matches, pattern.source, { polling: 20 });
      return pattern.exec(await title.jsonValue());
    },
    async enterAs(name, label = 'Your name') {
      await page.getByLabel(label).fill(name);
      await page.keyboard.press('Enter');
    },
    /** Waits until the client has given this notice or warning. */
    says: (text) => page.locator('#announcements, #alert').getByText(text).first().waitFor({ state: 'attached' }),
    /** One of the client's controls, from the accessibility tree. */
    control: (name, role = 'button') => page.locator('#game').getByRole(role, { name, exact: true }),
    /** Clicks or taps the canvas where that control is, so that the client has to find it there. */
    async use(name, role) {
      const settled = this.control(name, role).and(page.locator(':not([data-settling])'));
      const { x, y, width, height } = await settled.boundingBox();
      const middle = [x + width / 2, y + height / 2];
      await (phone ? page.touchscreen.tap(...middle) : page.mouse.click(...middle));
      await frames();
    },
    async useEach(...names) {
      for (const name of names) await this.use(name);
    },
    /** Answers the client's own question for a name. */
    async typeName(name) {
      await this.control('Your name', 'textbox').fill(name);
      await page.keyboard.press('Enter');
    },
    /**
     * Puts a finger down on the first point, moves it through the others, and lifts it. A point is
     * given as shares of the screen's width and height.
     */
    async swipe(...points) {
      const { width, height } = page.viewportSize();
      const devtools = await page.context().newCDPSession(page);
      for (const [index, point] of points.entries()) {
        const [x, y] = [point[0] * width, point[1] * height];
        const type = index === 0 ? 'touchStart' : 'touchMove';
        await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
        await frames();
      }
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    },
    frames,
    /** What the client has stored for the first player of this browser. */
    settings: () => page.evaluate(() => JSON.parse(localStorage.getItem('arcade.settings.1'))),
  });
}
