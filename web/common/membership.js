// Changes to a group. They go over a socket, which is where the server knows who is asking.

import { Refusal } from './api.js';
import { credentials } from './credentials.js';
import { serverUrl, urlOf } from './routes.js';
import { isInUse } from './tabs.js';

/** @import {Profile} from './profiles.js' */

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
  await new Promise((done, fail) => {
    socket.onopen = () => send({ type: 'hello', name, keep_name: true, token: identity?.token, password: credentials.password });
    socket.onclose = () => fail(new Error('The server cannot be reached just now.'));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === 'error') fail(new Refusal(message));
      if (message.type === 'groups') done(undefined);
      if (message.type !== 'welcome') return;
      const others = (settings.identities ?? []).filter(({ server }) => server !== serverUrl);
      const own = { ...identity, server: serverUrl, token: message.token, id: message.id };
      profile.save(JSON.stringify({ ...settings, name: message.name, identities: [own, ...others] }));
      credentials.token = message.token;
      send(request);
    };
  }).finally(() => socket.close());
}
