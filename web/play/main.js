// From the page's URL to a running game, with the questions that come on the way.

import { explain } from '../common/api.js';
import { isolated } from '../common/dom.js';
import { signIn } from '../common/password.js';
import { Profile } from '../common/profiles.js';
import { urlOf } from '../common/routes.js';
import { anotherThan, isInUse } from '../common/tabs.js';
import { openCanvas } from './canvas.js';
import { loadProgram } from './client.js';
import { entryInUrl } from './entry.js';
import { runGame } from './game.js';
import { askName, choose, showCard } from './gate.js';

const TRY_ELSEWHERE = 'If you are in a chat app, open the link in your usual browser.';
const NO_WEBGL = `The game draws with WebGL 2, which this browser lacks or has turned off. ${TRY_ELSEWHERE}`;

/** @returns {string | undefined} Why the game cannot run here. */
function obstacle() {
  if (document.body.dataset.client !== 'present') {
    return 'This server was built without the browser client. Join with the desktop client.';
  }
  if (!('WebAssembly' in window)) {
    return `The game needs WebAssembly, which is turned off here, as it is in Lockdown Mode. ${TRY_ELSEWHERE}`;
  }
  return openCanvas() ? undefined : NO_WEBGL;
}

/**
 * @param {Profile} usual
 * @param {import('./entry.js').Entry} entry
 */
async function chooseProfile(usual, { screen }) {
  let profile = usual;
  if (await isInUse(usual)) {
    const name = () => isolated(usual.settings.name || 'yourself');
    const card = { heading: 'Arcade is open in another tab', text: ['You play there as ', name(), '.'] };
    // A big screen never takes the place of a player.
    const answer = screen ? 0 : await choose(card, 'Play as someone else', ['Play here as ', name()]);
    if (answer === 0) profile = await anotherThan(usual);
  }
  profile.choose();
  return profile;
}

/** @returns {Promise<import('./gate.js').Card>} Why it cannot go on, if that ever happens. */
async function play() {
  // It loads while the player types, and a failure is reported after that.
  const loading = loadProgram();
  loading.catch(() => {});
  const usual = Profile.ofThisTab();
  await usual.renewOrRestore();
  usual.styleThePage();
  await signIn(usual, showCard);
  const entry = await entryInUrl(usual);
  const profile = entry.replay ? usual : await chooseProfile(usual, entry);
  const needsName = entry.amongFriends && !entry.screen && !(entry.seated && profile === usual);
  const name = profile.settings.name || (needsName ? await askName(entry.card, entry.label) : '');
  showCard({ heading: 'Loading…' });
  const program = await loading;
  const canvas = openCanvas();
  if (!canvas) throw new Error('The browser has stopped its graphics (WebGL 2).');
  return runGame({ program, canvas, profile }, name, entry);
}

// Not at the top level, where Safari's `await` is faulty.
async function main() {
  const text = obstacle();
  if (text) {
    await choose({ heading: 'You cannot play here', text }, 'See the leaderboards');
    return location.assign(urlOf('leaderboards/'));
  }
  const card = await play().catch((error) => ({ heading: 'The game cannot start', text: explain(error) }));
  await choose(card, 'Reload');
  location.reload();
}

// A page that comes back from the browser's cache has lost its socket and its profile.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
main();
