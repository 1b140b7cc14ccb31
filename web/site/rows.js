// The parts that every list is made of.

import { isolated, make } from '../common/dom.js';
import { urlOf } from '../common/routes.js';
import { dateOf, isBattle } from '../common/wording.js';

const MEDALS = 3;

/**
 * @param {string} label
 * @param {string} href
 * @param {Record<string, string | false>} attributes
 */
export function linkButton(label, href, attributes = {}) {
  return make('a', { class: 'button', href, 'data-key': href, ...attributes }, label);
}

/**
 * Says why there is nothing, and what to do about it.
 * @param {string} text
 * @param {string} label
 * @param {string} href
 */
export function emptyState(text, label, href) {
  const action = linkButton(label, href, { class: 'button primary' });
  return make('div', { class: 'empty' }, make('p', {}, text), action);
}

/** @param {number} rank */
export function rankBadge(rank) {
  return make('span', { class: 'rank', 'data-medal': rank <= MEDALS && String(rank) }, String(rank));
}

/** @param {HTMLElement[]} rows */
export function listOf(rows) {
  return make('ol', { class: 'rows' }, ...rows);
}

/**
 * A list under its heading.
 * @param {string} heading
 * @param {HTMLElement[]} rows
 * @param {string} [ifEmpty] Without it, an empty list is left out.
 */
export function section(heading, rows, ifEmpty) {
  if (rows.length === 0 && !ifEmpty) return [];
  const list = rows.length > 0 ? listOf(rows) : make('p', { class: 'empty' }, ifEmpty);
  return [make('h2', {}, heading), make('section', { class: 'list panel', 'aria-label': heading }, list)];
}

/**
 * A row that leads somewhere.
 * @param {string} label
 * @param {string} href
 * @param {string} detail
 * @param {string} key Keeps the focus on its link when the list changes.
 */
export function linkRow(label, href, detail = '', key = href) {
  const link = make('a', { href, 'data-key': key }, isolated(label));
  return make('li', { class: 'row' }, make('span', { class: 'label' }, link, detail !== '' && make('small', {}, detail)));
}

/** @param {{id: string, players: number, ended_at_ms: number}} cup */
export function cupRow(cup) {
  return linkRow(`A cup of ${cup.players}`, urlOf(`cups/${cup.id}`), dateOf(cup.ended_at_ms));
}

/**
 * @param {object} run
 * @param {number} [run.rank]
 * @param {string} run.label
 * @param {string} run.href Where the label leads.
 * @param {string} run.detail
 * @param {string} run.result
 * @param {string} run.replay
 * @param {string} [run.mode] A battle's run makes no ghost, so it cannot be raced.
 */
export function runRow({ rank, label, href, detail, result, replay, mode }) {
  const named = (/** @type {string} */ verb) => ({ 'aria-label': `${verb}: ${label}, ${result}` });
  const row = linkRow(label, href, detail, `label ${replay}`);
  if (rank !== undefined) row.prepend(rankBadge(rank));
  row.append(make('span', { class: 'result' }, result), linkButton('Watch', urlOf(`watch/${replay}`), named('Watch')));
  if (!isBattle(mode)) row.append(linkButton('Race', urlOf(`race/${replay}`), named('Race')));
  return row;
}
