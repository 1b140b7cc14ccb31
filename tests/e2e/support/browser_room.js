// A server with a room that has a host, and a browser that is about to follow its invitation.

import { newVisitor, SCREENS, startBrowser } from './browser.js';
import { gather, greet } from './player.js';
import { startServer } from './server.js';

export async function startRoom(t, args = []) {
  const server = await startServer(t, { args });
  const host = await greet(t, server, 'Host');
  const code = await gather(host);
  const browser = await startBrowser(t);
  const link = `${server.url}/r/${code}`;

  /** A new visitor, who goes at the end of test `owner`. `prepare` runs first in each of their pages. */
  async function visitor(owner, { prepare, screen = SCREENS.sideways, ...options } = {}) {
    const person = await newVisitor(browser, screen, options);
    owner.after(() => person.context.close().catch(() => {}));
    if (prepare) await person.context.addInitScript(prepare);
    return Object.assign(person, {
      async enter(name = 'Web') {
        const tab = await person.open(link);
        await tab.enterAs(name);
        await tab.shows(new RegExp(`${code} - Lobby`));
        return tab;
      },
    });
  }
  return { server, host, code, link, visitor };
}
