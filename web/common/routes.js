// Where things are. All of it is relative, so that the site also works under a proxy's prefix.

const assets = new URL('../', import.meta.url);
const root = new URL('../../', assets);

/** The server's address, as the client's settings spell it. */
export const serverUrl = root.href.slice(0, -1);

/** It changes with each release, and is the name of the site's own folder. */
export const siteVersion = assets.pathname.split('/').slice(-2)[0];

/**
 * @param {string} path A route, without its first slash.
 * @param {Record<string, string | undefined>} query Empty values are left out.
 */
export function urlOf(path, query = {}) {
  const url = new URL(path, root);
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
  return url.href;
}

/** @param {string} path From the site's own folder. */
export function assetUrl(path) {
  return new URL(path, assets).href;
}

/**
 * The route of this page, such as `r` and `k7mq2`. Letter case means nothing in a route or an id, so
 * all but `query` is in lower case. The subject is still percent-encoded.
 */
export function currentRoute() {
  const [view = '', subject = ''] = location.pathname.slice(root.pathname.length).toLowerCase().split('/');
  const query = new URLSearchParams(location.search);
  const word = (/** @type {string} */ name) => query.get(name)?.trim().toLowerCase() || undefined;
  return { view, subject, query, word };
}
