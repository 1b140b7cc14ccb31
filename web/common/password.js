// A private server's password. A browser asks for it once, for the site and the game alike.

import { explain, read, Refusal } from './api.js';
import { credentials } from './credentials.js';
import { make, makeForm, VERBATIM } from './dom.js';
import { knownPassword, rememberPassword } from './profiles.js';
import { tr } from './words.js';

/** @typedef {{heading: string, text: string, form: HTMLFormElement}} Question */

/**
 * @param {string} password
 * @returns {Promise<unknown>} What went wrong, if anything.
 */
function tryPassword(password) {
  credentials.password = password;
  return read('identity').then(() => undefined, (error) => error);
}

/**
 * @param {(question: Question) => void} show
 * @param {boolean} changed
 * @returns {Promise<void>}
 */
function ask(show, changed) {
  const field = make('input', { ...VERBATIM, class: 'field', type: 'password', required: '', 'aria-label': tr('Password'), placeholder: tr('Password'), autocomplete: 'current-password' });
  const problem = make('p', { class: 'problem', role: 'alert' });
  return new Promise((accepted) => {
    const form = makeForm([field, make('button', { class: 'button primary large' }, tr('Enter')), problem], async () => {
      const password = field.value.trim();
      const error = await tryPassword(password);
      if (error) {
        problem.textContent = explain(error);
        return field.select();
      }
      rememberPassword(password);
      accepted();
    });
    const heading = changed ? tr('The password has changed') : tr('This server is private');
    show({ heading, text: changed ? tr('Whoever runs the server knows the new one.') : tr('Whoever invited you knows its password.'), form });
    field.focus();
  });
}

/**
 * Resolves when the page's requests carry the player's token, and the password if there is one.
 * @param {import('./profiles.js').Profile} profile
 * @param {(question: Question) => void} show
 */
export async function signIn(profile, show) {
  credentials.token = profile.identity?.token;
  if (document.body.dataset.password !== 'required') return;
  const known = knownPassword();
  const error = known && (await tryPassword(known));
  // After any other failure it may still be right, and the page says what is wrong.
  if (!known || (error instanceof Refusal && error.code === 'wrong_password')) await ask(show, Boolean(known));
}
