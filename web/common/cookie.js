// A copy of the identity in a cookie that the server sets. Safari deletes what scripts have stored
// after seven days without a visit, but keeps such a cookie.

import { bodyOf, request } from './api.js';
import { urlOf } from './routes.js';

/** @typedef {{token: string, name: string, password?: string}} KeptIdentity */

const COOKIE_URL = urlOf('api/v1/identity/cookie');

/** The body that was last asked for, which is empty for a deletion. @type {string | undefined} */
let wanted;
let writing = Promise.resolve();

/**
 * It fails if there may be a cookie that cannot be read just now, since a new identity would then
 * overwrite it.
 * @returns {Promise<KeptIdentity | undefined>}
 */
export async function readCookie() {
  const reply = await request(COOKIE_URL);
  return reply.status === 204 ? undefined : bodyOf(reply);
}

/**
 * Works in the background. After a failure, the next call tries again.
 * @param {KeptIdentity | undefined} identity Nothing deletes the cookie.
 */
export function writeCookie(identity) {
  const body = identity ? JSON.stringify(identity) : '';
  if (body === wanted) return;
  wanted = body;
  // One at a time, so that a late reply cannot bring back what was deleted.
  writing = writing.then(async () => {
    if (body !== wanted) return;
    const options = body ? { method: 'PUT', body } : { method: 'DELETE' };
    const reply = await request(COOKIE_URL, { ...options, keepalive: true }).catch(() => undefined);
    if (!reply?.ok && body === wanted) wanted = undefined;
  });
}
