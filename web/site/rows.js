// The parts that every list is made of.

import { isolated, make, oneAtATime } from '../common/dom.js';
import { urlOf } from '../common/routes.js';
import { canShare, copy, share } from '../common/sharing.js';
import { dateOf, isBattle, isTimed, nameOf } from '../common/wording.js';
import { tr, trc, trn } from '../common/words.js';
import { dateIn, monthTitleOf } from './dates.js';
import { raceTitleOf } from './known_courses.js';

export const PODIUM_PLACES = 3;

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
 * @param {string} [label] Left out if the page has that button already.
 * @param {string} [href]
 */
export function emptyState(text, label, href) {
  const action = label && href && linkButton(label, href, { class: 'button primary' });
  return make('div', { class: 'empty' }, make('p', {}, text), action);
}

/**
 * A panel that leads to one part of Arcade.
 * @param {HTMLElement} picture
 * @param {string} heading
 * @param {string} text
 * @param {HTMLElement} link
 */
export function offer(picture, heading, text, link) {
  return make('section', { class: 'offer panel' }, picture, make('div', {}, make('h2', {}, heading), make('p', { class: 'muted' }, text)), link);
}

/**
 * Empty for none.
 * @param {{assist?: number}} racer
 */
export const assistOf = ({ assist = 0 }) => ['', tr('Light assist'), tr('Full assist')][assist];

/** @param {number} rank */
export function rankBadge(rank) {
  return make('span', { class: 'rank', 'data-podium': rank <= PODIUM_PLACES && String(rank) }, String(rank));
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
 * A month's name, between buttons for the months beside it.
 * @param {{today: string, month: string}} shown
 * @param {(month: string) => void} show
 */
export function monthHeading({ today, month }, show) {
  const turn = (/** @type {string} */ label, /** @type {number} */ months) => {
    const first = dateIn(month, months, 1);
    const button = make('button', { class: 'button', 'data-key': label, disabled: first > today && '' }, label);
    button.addEventListener('click', () => show(first.slice(0, 7)));
    return button;
  };
  return make('div', { class: 'month' }, turn(tr('Earlier'), -1), make('h2', {}, monthTitleOf(month)), turn(tr('Later'), 1));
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

/**
 * A player's row in a table of points.
 * @param {number} place
 * @param {import('../common/api.js').Person} player
 * @param {string} detail
 * @param {string} result
 */
export function placeRow(place, player, detail, result) {
  const row = linkRow(nameOf(player), urlOf(`players/${player.id}`), detail);
  row.prepend(rankBadge(place));
  row.append(make('span', { class: 'result' }, result));
  return row;
}

/** @param {{id: string, players: number, ended_at_ms: number, build_off?: boolean}} cup */
export function cupRow(cup) {
  const label = cup.build_off ? trn('A build-off of {count} player', 'A build-off of {count} players', cup.players) : trn('A cup of {count} player', 'A cup of {count} players', cup.players);
  return linkRow(label, urlOf(`cups/${cup.id}`), dateOf(cup.ended_at_ms));
}

/**
 * Opens the system's share sheet, or else copies the link.
 * @param {string} label
 * @param {string} url
 * @param {string} message
 */
export function shareButton(label, url, message) {
  const button = make('button', { class: 'button', 'data-key': `share ${url}`, 'aria-live': 'polite' }, label);
  const send = async () => {
    if (canShare() && (await share(url, message))) return;
    button.textContent = (await copy(url)) ? tr('Link copied') : tr('Copying is blocked');
  };
  button.addEventListener('click', oneAtATime(send));
  return button;
}

/**
 * @param {string} replay
 * @param {string} result
 * @param {import('../common/api.js').Contest} contest
 */
function challengeButton(replay, result, contest) {
  const message = tr('Can you beat my {result} in {title}?', { result, title: raceTitleOf(contest) });
  const button = shareButton(isTimed(contest.mode) ? tr('Beat my time') : tr('Beat my score'), urlOf(`race/${replay}`), message);
  button.classList.add('primary');
  return button;
}

/**
 * @param {object} run
 * @param {number} [run.rank]
 * @param {string} run.label
 * @param {string} run.href Where the label leads.
 * @param {string} run.detail
 * @param {string} run.result
 * @param {string} run.replay
 * @param {string} run.game
 * @param {string} run.mode A battle's run makes no ghost, so it cannot be raced.
 * @param {string} [run.course_id]
 * @param {boolean} run.own It is the visitor's.
 */
export function runRow({ rank, label, href, detail, result, replay, game, mode, course_id: courseId, own }) {
  const link = (/** @type {string} */ view, /** @type {string} */ verb) =>
    linkButton(verb, urlOf(`${view}/${replay}`), { 'aria-label': tr('{label}: {value}', { label: verb, value: `${label}, ${result}` }) });
  const row = linkRow(label, href, detail, `label ${replay}`);
  if (rank !== undefined) row.prepend(rankBadge(rank));
  const ghost = isBattle(mode) ? [] : [link('race', trc('verb', 'Race')), own && challengeButton(replay, result, { game, mode, course_id: courseId })];
  row.append(make('span', { class: 'result' }, result), make('span', { class: 'actions' }, link('watch', tr('Watch')), ...ghost));
  return row;
}
