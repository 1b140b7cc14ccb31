// Changes to a group. They go over HTTP, since a socket would put the player's game out of its room.

import { post } from './api.js';
import { credentials } from './credentials.js';
import { serverUrl } from './routes.js';

const TOKEN_BYTES = 16;

/**
 * Kept before it is used, so that a second try comes from the same player.
 * @param {import('./profiles.js').Profile} profile
 */
function makeIdentity(profile) {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const { settings } = profile;
  profile.save(JSON.stringify({ ...settings, identities: [{ server: serverUrl, token }, ...(settings.identities ?? [])] }));
}

/**
 * Makes the profile a player, if it is none yet.
 * @param {import('./profiles.js').Profile} profile
 * @returns {string | undefined} Its token.
 */
export function becomePlayer(profile) {
  if (!profile.identity) makeIdentity(profile);
  return (credentials.token = profile.identity?.token);
}

/**
 * @param {import('./profiles.js').Profile} profile It becomes a player, if it is none yet.
 * @param {string} id
 * @param {{action: 'join' | 'leave' | 'remove' | 'rename' | 'unshelve', name?: string, player?: string, course_id?: string}} change
 */
export async function changeGroup(profile, id, change) {
  becomePlayer(profile);
  await post(`groups/${id}`, change);
  if (change.action === 'join') profile.save(JSON.stringify({ ...profile.settings, name: change.name }));
}
