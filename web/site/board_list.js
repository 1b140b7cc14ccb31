// One page of a ranked list, kept up to date.

import { make } from '../common/dom.js';
import { urlOf } from '../common/routes.js';
import { hasNamesake, tagOf } from '../common/wording.js';
import { tr } from '../common/words.js';
import { keepLive } from './live.js';
import { emptyState, linkButton, listOf } from './rows.js';

/** @import {Board, Entry} from '../common/api.js' */
/** @import {Position} from './board_choice.js' */
/** @import {Listing} from './listings.js' */

const ROWS = 25;
const FAULTS_OF_A_LINK = ['bad_parameter', 'unknown_game', 'group_not_found'];

/**
 * @param {Listing} listing
 * @param {Board} board
 * @param {string | undefined} self
 */
function paging({ urlAt }, { entries, next, previous }, self) {
  const selfElsewhere = self && !entries.some(({ id }) => id === self);
  // After Find me, the rows above may be fewer than a page.
  const rowsAbove = entries[0].rank - 1;
  const top = rowsAbove < ROWS ? { limit: String(rowsAbove) } : {};
  const link = (/** @type {string} */ label, position = {}) => linkButton(label, urlAt(position), { 'data-key': label });
  return make(
    'nav',
    { class: 'actions paging', 'aria-label': tr('Pages') },
    Boolean(previous) && link(tr('Top')),
    previous !== undefined && link(tr('Previous'), previous ? { cursor: previous } : top),
    Boolean(selfElsewhere) && link(tr('Find me'), { around: self }),
    next !== null && link(tr('Next'), { cursor: next }),
  );
}

export class BoardList {
  element;
  #self;
  #stop = () => {};

  /**
   * @param {string | undefined} self
   * @param {string} name For screen readers.
   */
  constructor(self, name = tr('Scores')) {
    this.element = make('section', { class: 'list panel', 'aria-label': name });
    this.#self = self;
  }

  /**
   * @param {Listing} listing
   * @param {Position} position
   * @param {() => void} onShown Called once the first rows are on the page.
   * @param {string} note Says why this is not the page that was asked for.
   */
  follow(listing, position = {}, onShown = () => {}, note = '') {
    /** @type {Set<string> | undefined} */
    let seen;
    const render = (/** @type {Board} */ board) => {
      if (board.entries.length === 0 && (position.around || position.cursor)) {
        this.follow(listing, { limit: position.limit }, onShown, this.#whyEmpty(position));
        return [];
      }
      if (!seen) queueMicrotask(onShown);
      const rows = board.entries.map((entry) => {
        const row = this.#row(listing, entry, board);
        row.classList.toggle('sought', entry.id === position.around);
        row.classList.toggle('new', seen?.has(entry.replay) === false);
        return row;
      });
      seen = new Set(board.entries.map(({ replay }) => replay));
      const span = listing.captionOf?.(board);
      const caption = span && make('p', { class: 'caption muted' }, span);
      if (rows.length === 0) return [caption, listing.nobody];
      const reason = note ? make('p', { class: 'caption' }, note) : undefined;
      return [caption, reason, listOf(rows), paging(listing, board, this.#self)];
    };
    const broken = emptyState(tr('This link leads to no board. Part of it may have been cut off.'), tr("Today's board"), urlOf('leaderboards/'));
    this.#stop();
    this.#stop = keepLive(this.element, {
      path: listing.path,
      query: { ...listing.query, ...position, limit: position.limit ?? String(ROWS) },
      render,
      refused: ({ code }) => (FAULTS_OF_A_LINK.includes(code) ? broken : undefined),
    });
  }

  stop() {
    this.#stop();
  }

  /** @param {Position} position */
  #whyEmpty({ around }) {
    if (!around) return tr('That page is past the end of the board, so here is its top.');
    return around === this.#self ? tr('You are not on this board yet.') : tr('That player is not on this board, so here is its top.');
  }

  /**
   * @param {Listing} listing
   * @param {Entry} entry
   * @param {Board} board
   */
  #row({ rowOf }, entry, { entries }) {
    const own = entry.id === this.#self;
    const notes = [hasNamesake(entry, entries) && tagOf(entry), own && tr('You')];
    const row = rowOf(entry, notes.filter(Boolean).join(' · '), own);
    row.classList.toggle('own', own);
    return row;
  }
}
