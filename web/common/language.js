// The visitor's choice of a language. It is in a cookie, since the server words each page.

import { LANGUAGES } from './catalog.js';
import { make } from './dom.js';
import { urlOf } from './routes.js';
import { tr } from './words.js';

const COOKIE = 'arcade-language';
/** The longest that browsers allow. */
const LIFETIME_S = 400 * 24 * 3600;

const chosenTag = () => new RegExp(`(?:^|; )${COOKIE}=([\\w-]+)`).exec(document.cookie)?.[1];

/** @param {string} tag */
function remember(tag) {
  document.cookie = `${COOKIE}=${tag}; Path=${new URL(urlOf('')).pathname}; Max-Age=${LIFETIME_S}; SameSite=Lax`;
}

/** @param {string} tag */
export function chooseLanguage(tag) {
  remember(tag);
  const url = new URL(location.href);
  // Where cookies are blocked, the address has to carry it.
  if (chosenTag() === tag) url.searchParams.delete('lang');
  else url.searchParams.set('lang', tag);
  history.replaceState(history.state, '', url);
  location.reload();
}

/** A globe over a list that has each language under its own name. It also renews the cookie. */
export function languagePicker() {
  const { lang } = document.documentElement;
  // For someone who has made no choice, a link's language goes on to the next pages.
  const kept = chosenTag() ?? (new URLSearchParams(location.search).has('lang') && lang);
  if (kept) remember(kept);
  const options = LANGUAGES.map(({ tag, name }) => make('option', { value: tag, lang: tag, selected: tag === lang && '' }, name));
  const list = make('select', { 'aria-label': tr('Language') }, ...options);
  list.addEventListener('change', () => chooseLanguage(list.value));
  return make('span', { class: 'language' }, list);
}
