// One page of a board, kept up to date.

import { make } from '../common/dom.js';
import { urlOf } from '../common/routes.js';
import { hasNamesake, nameOf, resultOf, tagOf, titleOf } from '../common/wording.js';
import { tr } from '../common/words.js';
import { boardUrl } from './board_choice.js';
import { dayTitleOf } from './dates.js';
import { keepLive } from './live.js';
import { emptyState, linkButton, listOf, runRow } from './rows.js';

/** @import {Board, Entry} from '../common/api.js' */
/** @import {Choice} from './board_choice.js' */

const ROWS = 25;
const FAULTS_OF_A_LINK = ['bad_parameter', 'unknown_game', 'group_not_found'];

/**
 * @param {Choice} choice
 * @param {Board} board
 * @param {string | undefined} self
 */
function paging(choice, { entries, next, previous }, self) {
  const selfElsewhere = self && !entries.some(({ id }) => id === self);
  // After Find me, the rows above may be fewer than a page.
  const rowsAbove = entries[0].rank - 1;
  const top = rowsAbove < ROWS ? { limit: String(rowsAbove) } : {};
  const link = (/** @type {string} */ label, position = {}) =>
    linkButton(label, boardUrl(choice, position), { 'data-key': label });
  return make(
    'nav',
    { class: 'actions paging', 'aria-label': tr('Pages') },
    Boolean(previous) && link(tr('Top')),
    previous !== undefined && link(tr('Previous'), previous ? { cursor: previous } : top),
    Boolean(selfElsewhere) && link(tr('Find me'), { around: self }),
    next !== null && link(tr('Next'), { cursor: next }),
  );
}

/**
 * @param {Choice} choice
 * @param {Board} board
 */
function caption({ period, course, date: chosen }, { date, entries }) {
  if (!date) return undefined;
  const day = dayTitleOf(date);
  const span = period === 'week' && course !== 'daily' ? tr('The week from {date}', { date: day }) : day;
  const text = chosen && entries.length > 0 ? tr('{date}. Race a ghost to practise this course.', { date: span }) : span;
  return make('p', { class: 'caption muted' }, text);
}

/** @param {Choice} choice */
function nobody({ game, mode, course, date }) {
  const text = date ? tr('Nobody is on the board of that day.') : tr('No scores yet. The top spot is there for the taking.');
  return emptyState(text, tr('Play {title}', { title: titleOf({ game, mode, course }) }), urlOf(`play/${game}`, { start: 'quick', mode, course }));
}

export class BoardList {
  element = make('section', { class: 'list panel', 'aria-label': tr('Scores') });
  #self;
  #stop = () => {};

  /** @param {string | undefined} self */
  constructor(self) {
    this.#self = self;
  }

  /**
   * @param {Choice} choice
   * @param {() => void} onShown Called once the first rows are on the page.
   * @param {string} note Says why this is not the page that was asked for.
   */
  follow(choice, onShown = () => {}, note = '') {
    /** @type {Set<string> | undefined} */
    let seen;
    const { game, ...query } = choice;
    const render = (/** @type {Board} */ board) => {
      if (board.entries.length === 0 && (choice.around || choice.cursor)) {
        this.follow({ ...choice, around: undefined, cursor: undefined }, onShown, this.#whyEmpty(choice));
        return [];
      }
      if (!seen) queueMicrotask(onShown);
      const rows = board.entries.map((entry) => this.#row(entry, board, choice, seen));
      seen = new Set(board.entries.map(({ replay }) => replay));
      if (rows.length === 0) return [caption(choice, board), nobody(choice)];
      const reason = note ? make('p', { class: 'caption' }, note) : undefined;
      return [caption(choice, board), reason, listOf(rows), paging(choice, board, this.#self)];
    };
    const broken = emptyState(tr('This link leads to no board. Part of it may have been cut off.'), tr("Today's board"), urlOf('leaderboards/'));
    this.#stop();
    this.#stop = keepLive(this.element, {
      path: `leaderboards/${game}`,
      query: { ...query, rules: query.rules?.toString(), limit: query.limit ?? String(ROWS) },
      render,
      refused: ({ code }) => (FAULTS_OF_A_LINK.includes(code) ? broken : undefined),
    });
  }

  /** @param {Choice} choice */
  #whyEmpty({ around }) {
    if (!around) return tr('That page is past the end of the board, so here is its top.');
    return around === this.#self ? tr('You are not on this board yet.') : tr('That player is not on this board, so here is its top.');
  }

  /**
   * @param {Entry} entry
   * @param {Board} board
   * @param {Choice} choice
   * @param {Set<string> | undefined} seen
   */
  #row(entry, { entries }, { game, mode, around }, seen) {
    const notes = [hasNamesake(entry, entries) && tagOf(entry), entry.id === this.#self && tr('You')];
    const row = runRow({
      ...entry,
      game,
      mode,
      own: entry.id === this.#self,
      label: nameOf(entry),
      href: urlOf(`players/${entry.id}`),
      detail: notes.filter(Boolean).join(' · '),
      result: resultOf(mode, entry),
    });
    row.classList.toggle('own', entry.id === this.#self);
    row.classList.toggle('sought', entry.id === around);
    row.classList.toggle('new', seen?.has(entry.replay) === false);
    return row;
  }
}
