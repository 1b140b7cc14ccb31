// Changes to a group. They go over a socket, which is where the server knows who is asking.

import { Refusal } from '../common/api.js';
import { serverUrl, urlOf } from '../common/routes.js';
import { isInUse } from '../play/tabs.js';

/** @import {Group, Person} from '../common/api.js' */
/** @import {Profile} from '../common/profiles.js' */

/**
 * @param {Profile} profile
 * @param {import('../common/profiles.js').Settings} changes
 */
function amend(profile, changes) {
  profile.save(JSON.stringify({ ...profile.settings, ...changes }));
}

/**
 * The leaderboards offer the groups that the profile lists, and another device may have changed them.
 * @param {Profile} profile
 * @param {Group} group
 */
export function noteMembership(profile, { id, name, members }) {
  const known = profile.settings.groups ?? [];
  const isMember = members.some((member) => member.id === profile.identity?.id);
  if (isMember === known.some((group) => group.id === id)) return;
  amend(profile, { groups: isMember ? [...known, { id, name }] : known.filter((group) => group.id !== id) });
}

/**
 * Greets the server as the profile's player, or as a new one, and sends one request.
 * @param {Profile} profile
 * @param {object} request
 * @param {string} [name]
 * @returns {Promise<void>}
 */
export async function changeGroup(profile, request, name = profile.settings.name) {
  // A second connection would put that tab out of its race.
  if (await isInUse(profile)) throw new Error('Arcade is open in another tab. Close that tab, and try again.');
  const { identity, settings } = profile;
  const socket = new WebSocket(urlOf('ws').replace('http', 'ws'));
  const send = (/** @type {object} */ message) => socket.send(JSON.stringify(message));
  /** @type {Person[]} */
  const groups = await new Promise((done, fail) => {
    socket.onopen = () => send({ type: 'hello', name, keep_name: true, token: identity?.token, password: identity?.password });
    socket.onclose = () => fail(new Error('The server cannot be reached just now.'));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === 'error') fail(new Refusal(message));
      if (message.type === 'groups') done(message.groups);
      if (message.type !== 'welcome') return;
      const others = (settings.identities ?? []).filter(({ server }) => server !== serverUrl);
      const own = { ...identity, server: serverUrl, token: message.token, id: message.id };
      amend(profile, { name: message.name, identities: [own, ...others] });
      send(request);
    };
  }).finally(() => socket.close());
  amend(profile, { groups });
}
