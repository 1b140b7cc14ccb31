// Looks at the site's pages as a visitor or a chat app does.

import { newVisitor } from './browser.js';

const NARROW = { viewport: { width: 320, height: 568 }, phone: true };

export const previewOf = ({ body }) =>
  Object.fromEntries([...body.matchAll(/<meta property="og:([a-z]+)" content="([^"]*)"/g)].map(([, name, value]) => [name, value.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))]));

/** A tab of a browser that is this player's, or else a stranger's. */
export async function tabAt(browser, server, path, player, options) {
  const value = player && JSON.stringify({ name: player.name, identities: [{ server: server.url, token: player.token }] });
  const origins = player ? [{ origin: server.url, localStorage: [{ name: 'arcade.settings.1', value }] }] : [];
  const visitor = await newVisitor(browser, NARROW, { ...options, storageState: { cookies: [], origins } });
  const tab = await visitor.open(server.url + path);
  const named = (role) => (name) => tab.getByRole('main').getByRole(role, { name, exact: true });
  return { visitor, tab, link: named('link'), button: named('button') };
}

/** Runs in the page. It looks along a whole column, since there are gaps between the strips. */
export function isPainted(selector) {
  const canvas = document.querySelector(selector);
  return canvas?.getContext('2d').getImageData(canvas.width / 4, 0, 1, canvas.height).data.includes(255);
}
