// What the client asks of the page around it.

import { fill, find, make } from '../common/dom.js';
import { roomUrl } from '../common/invitation.js';
import { serverUrl, urlOf } from '../common/routes.js';
import { LAST_ROOM, tabStorage } from '../common/storage.js';

/** Enough for all that one moment has to say, such as a new screen and who has won. */
const KEPT_ANNOUNCEMENTS = 6;

/**
 * For a screen reader to say, after what it is saying now.
 * @param {string} text
 */
export function announce(text) {
  const log = find('#announcements');
  log.append(make('p', {}, text));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.children[0].remove();
}

/**
 * For a screen reader to say at once.
 * @param {string} text
 */
export function alertUser(text) {
  fill(find('#alert'), text);
}

/**
 * In a room, the address bar holds its invitation, and a reload leads back to it.
 * @param {string} code Empty outside a room, while the host hides it, and in a race alone.
 * @param {import('../common/invitation.js').Role | ''} role Empty outside a room.
 */
export function showRoomInUrl(code, role) {
  const withoutCode = urlOf('play/', { screen: role === 'screen' ? '1' : '' });
  history.replaceState(null, '', code && role ? roomUrl(code, role) : withoutCode);
  if (role) tabStorage.set(LAST_ROOM, location.href);
  else tabStorage.remove(LAST_ROOM);
}

export function backToSite() {
  if (document.referrer.startsWith(serverUrl) && history.length > 1) history.back();
  else location.assign(urlOf('leaderboards/'));
}
