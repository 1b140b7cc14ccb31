// From the page's URL to a running game, with the questions that come on the way.

import { explain } from '../common/api.js';
import { find, isolated } from '../common/dom.js';
import { languagePicker } from '../common/language.js';
import { signIn } from '../common/password.js';
import { Profile } from '../common/profiles.js';
import { urlOf } from '../common/routes.js';
import { anotherThan, isInUse } from '../common/tabs.js';
import { loadWords, tr, trParts } from '../common/words.js';
import { openCanvas } from './canvas.js';
import { loadProgram } from './client.js';
import { runGame } from './game.js';
import { askName, choose, showCard } from './gate.js';

/** @import {Entry} from './entry.js' */

/** @returns {string | undefined} Why the game cannot run here. */
function obstacle() {
  const elsewhere = tr('If you are in a chat app, open the link in your usual browser.');
  if (document.body.dataset.client !== 'present') {
    return tr('This server was built without the browser client. Join with the desktop client.');
  }
  if (!('WebAssembly' in window)) {
    return `${tr('The game needs WebAssembly, which is turned off here, as it is in Lockdown Mode.')} ${elsewhere}`;
  }
  return openCanvas() ? undefined : `${tr('The game draws with WebGL 2, which this browser lacks or has turned off.')} ${elsewhere}`;
}

/**
 * @param {Profile} usual
 * @param {Entry} entry
 */
async function chooseProfile(usual, { screen }) {
  let profile = usual;
  if (await isInUse(usual)) {
    const name = () => ({ name: isolated(usual.settings.name || tr('Guest')) });
    const card = { heading: tr('Arcade is open in another tab'), text: trParts('You play there as {name}.', name()) };
    // A big screen never takes the place of a player.
    const answer = screen ? 0 : await choose(card, tr('Play as someone else'), trParts('Play here as {name}', name()));
    if (answer === 0) profile = await anotherThan(usual);
  }
  profile.choose();
  return profile;
}

/**
 * @typedef {object} Page
 * @property {'arcade' | 'full'} programName The full one has the editor and the big screen too.
 * @property {(profile: Profile) => Promise<Entry>} entryFor
 * @property {import('./game.js').StartEditor} [startEditor] If the program has it.
 */

/**
 * @param {Page} page
 * @returns {Promise<import('./gate.js').Card>} Why it cannot go on, if that ever happens.
 */
async function play({ programName, entryFor, startEditor }) {
  // It loads while the player types, and a failure is reported after that.
  const loading = loadProgram(programName);
  loading.catch(() => {});
  const usual = Profile.ofThisTab();
  await usual.renewOrRestore();
  usual.styleThePage();
  await signIn(usual, showCard);
  const entry = await entryFor(usual);
  const profile = entry.replay ? usual : await chooseProfile(usual, entry);
  const needsName = entry.amongFriends && !entry.screen && !(entry.seated && profile === usual);
  const name = profile.settings.name || (needsName ? await askName(entry.card, entry.label) : '');
  showCard({ heading: tr('Loading…') });
  const program = await loading;
  const canvas = openCanvas();
  if (!canvas) throw new Error(tr('The browser has stopped its graphics (WebGL 2).'));
  return runGame({ program, programName, canvas, profile, startEditor }, name, entry);
}

/** @param {Page} page */
export async function launch(page) {
  // A page that comes back from the browser's cache has lost its socket and its profile.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  await loadWords(page.programName === 'arcade');
  find('#gate').append(languagePicker());
  const text = obstacle();
  if (text) {
    await choose({ heading: tr('You cannot play here'), text }, tr('See the leaderboards'));
    return location.assign(urlOf('leaderboards/'));
  }
  const card = await play(page).catch((error) => ({ heading: tr('The game cannot start'), text: explain(error) }));
  await choose(card, tr('Reload'));
  location.reload();
}
