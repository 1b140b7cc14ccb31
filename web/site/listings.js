// What differs between the ranked lists: a game's board, a course's board and the tour ranking.

import { urlOf } from '../common/routes.js';
import { nameOf, pointsOf, resultOf, titleOf } from '../common/wording.js';
import { tr } from '../common/words.js';
import { boardUrl } from './board_choice.js';
import { dayTitleOf } from './dates.js';
import { emptyState, placeRow, runRow } from './rows.js';
import { courseUrl, playTourUrl, rankingUrl, TOUR_MODE } from './tour_links.js';

/** @import {Board, Course, Entry} from '../common/api.js' */
/** @import {Choice, Position} from './board_choice.js' */

/**
 * @typedef {object} Listing
 * @property {string} path Of the route that gives its rows.
 * @property {Record<string, string | undefined>} query
 * @property {(position: Position) => string} urlAt The page that shows those rows.
 * @property {(entry: Entry, detail: string, own: boolean) => HTMLElement} rowOf
 * @property {HTMLElement} nobody Shown in place of no rows.
 * @property {(board: Board) => string | undefined} [captionOf]
 */

/**
 * @param {import('../common/api.js').Contest} contest
 * @returns {Listing['rowOf']}
 */
function runRowsOf(contest) {
  return (entry, detail, own) =>
    runRow({ ...contest, ...entry, own, detail, label: nameOf(entry), href: urlOf(`players/${entry.id}`), result: resultOf(contest.mode, entry) });
}

/**
 * @param {Choice} choice
 * @param {Board} board
 */
function spanOf({ period, course, date: chosen }, { date, entries }) {
  if (!date) return undefined;
  const day = dayTitleOf(date);
  const span = period === 'week' && course !== 'daily' ? tr('The week from {date}', { date: day }) : day;
  return chosen && entries.length > 0 ? tr('{date}. Race a ghost to practise this course.', { date: span }) : span;
}

const noScores = () => tr('No scores yet. The top spot is there for the taking.');

/**
 * @param {Choice} choice
 * @returns {Listing}
 */
export function boardListing(choice) {
  const { game, mode, course, period, date, group, rules } = choice;
  const play = urlOf(`play/${game}`, { start: 'quick', mode, course });
  return {
    path: `leaderboards/${game}`,
    query: { mode, course, period, date, group, rules: rules?.toString() },
    urlAt: (position) => boardUrl(choice, position),
    rowOf: runRowsOf({ game, mode }),
    nobody: emptyState(date ? tr('Nobody is on the board of that day.') : noScores(), tr('Play {title}', { title: titleOf(choice) }), play),
    captionOf: (board) => spanOf(choice, board),
  };
}

/**
 * @param {Course} course
 * @param {string | undefined} group
 * @returns {Listing}
 */
export function courseListing({ id, game }, group) {
  return {
    path: `leaderboards/${game}`,
    query: { course_id: id, group },
    urlAt: (position) => courseUrl(id, { group, ...position }),
    rowOf: runRowsOf({ game, mode: TOUR_MODE, course_id: id }),
    nobody: emptyState(noScores()),
  };
}

/**
 * @param {string | undefined} group
 * @returns {Listing}
 */
export function rankingListing(group) {
  return {
    path: 'tour/ranking',
    query: { group },
    urlAt: (position) => rankingUrl({ group, ...position }),
    rowOf: (entry, detail) => placeRow(entry.rank, entry, detail, pointsOf({ points: entry.score })),
    nobody: emptyState(tr('Nobody has a medal yet.'), tr('Play the tour'), playTourUrl()),
  };
}
