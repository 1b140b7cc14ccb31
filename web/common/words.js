// Sentences in the page's language, as common/text has them for the client, from the same catalogue.

import { assetUrl } from './routes.js';

/** @import {Child} from './dom.js' */
/** @typedef {Record<string, string | number>} Values */

const CONTEXT_END = '\u0004';

/** English until `useCatalogue`. */
export const words = {
  language: 'en',
  /** As locales/compile.py writes it. */
  catalogue: '',
  pluralForms: '',
  /** @type {Map<number, string[]>} */
  forms: new Map(),
};

/**
 * @param {string} language
 * @param {string} catalogue
 */
export function useCatalogue(language, catalogue) {
  const [pluralForms, keys = '', ...lines] = catalogue.split('\n');
  const hashes = keys.split(' ').map((digits) => Number.parseInt(digits, 16));
  const forms = new Map(lines.map((line, index) => [hashes[index], line.split('\t')]));
  Object.assign(words, { language, catalogue, pluralForms, forms });
}

/**
 * The server has chosen the page's language. If its catalogue does not arrive, the page is English.
 * @param {boolean} onlyTheGames Leaves out the sentences of the site, the editor and the big screen.
 */
export async function loadWords(onlyTheGames = false) {
  const { lang } = document.documentElement;
  const reply = lang === 'en' ? undefined : await fetch(assetUrl(`locales/${lang}${onlyTheGames ? '.game' : ''}.txt`)).catch(() => undefined);
  if (reply?.ok) useCatalogue(lang, await reply.text());
}

/** @param {string} source */
function formsOf(source) {
  const fnv1a = (/** @type {number} */ hash, /** @type {number} */ byte) => Math.imul(hash ^ byte, 16_777_619) >>> 0;
  return words.forms.get(new TextEncoder().encode(source).reduce(fnv1a, 2_166_136_261));
}

/**
 * @param {number} value
 * @returns {string}
 */
export function numberText(value) {
  // Several languages leave four digits together, and none has to part them.
  if (value < 10_000) return String(value);
  return String(value).split(/(?=(?:\d{3})+$)/).reduce((thousands, units) => tr('{thousands},{units}', { thousands, units }));
}

/**
 * @param {string} pattern
 * @param {Record<string, Child | Child[] | number>} values
 * @returns {Child[]}
 */
function fillIn(pattern, values) {
  return pattern.split(/\{(\w+)\}/).flatMap((part, index) => {
    const value = index % 2 === 0 ? part : values[part];
    return typeof value === 'number' ? numberText(value) : value;
  });
}

// `scripts/words` puts the literals that are given to the functions below into the catalogue.

/**
 * For a sentence whose values are elements, such as players' names.
 * @param {string} sentence
 * @param {Record<string, Child | Child[] | number>} values
 */
export function trParts(sentence, values) {
  return fillIn(formsOf(sentence)?.[0] ?? sentence.slice(sentence.indexOf(CONTEXT_END) + 1), values);
}

/**
 * @param {string} one
 * @param {string} other
 * @param {number} count It also fills `{count}`.
 * @param {Record<string, Child | Child[] | number>} values
 */
export function trnParts(one, other, count, values) {
  const form = Number(words.pluralForms[count < 100 ? count : 100 + (count % 100)]);
  return fillIn(formsOf(one)?.[form] ?? (count === 1 ? one : other), { ...values, count });
}

/**
 * @param {string} sentence
 * @param {Values} values
 */
export function tr(sentence, values = {}) {
  return trParts(sentence, values).join('');
}

/**
 * For English words that other languages have to tell apart.
 * @param {string} context
 * @param {string} sentence
 * @param {Values} values
 */
export function trc(context, sentence, values = {}) {
  return tr(context + CONTEXT_END + sentence, values);
}

/**
 * @param {string} one
 * @param {string} other
 * @param {number} count
 * @param {Values} values
 */
export function trn(one, other, count, values = {}) {
  return trnParts(one, other, count, values).join('');
}

/** The page's language as the visitor's region writes it, for dates and lists. */
export function locale() {
  const [primary] = words.language.split('-');
  return navigator.languages.find((tag) => tag.split('-')[0] === primary) ?? words.language;
}

/**
 * As in "Red, Blue and Green".
 * @param {Child[]} items
 * @returns {Child[]}
 */
export function namesInList(items) {
  const parts = new Intl.ListFormat(locale()).formatToParts(items.map((_, index) => String(index)));
  return parts.map(({ type, value }) => (type === 'element' ? items[Number(value)] : value));
}
