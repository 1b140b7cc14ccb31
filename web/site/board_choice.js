// Which board is shown, and which of its rows. The page's URL holds this, with the API's names.

import { DEFAULT_MODE, FEATURED_MODE, GAMES } from '../common/catalog.js';
import { currentRoute, urlOf } from '../common/routes.js';

/**
 * @typedef {{cursor?: string, around?: string, limit?: string}} Position
 * @typedef {{game: string, mode: string, course?: string, period?: string, date?: string,
 *   group?: string, rules?: number | string}} Choice
 */

/** @import {Contest} from '../common/api.js' */

/** @param {Contest} contest */
export const newestRulesOf = ({ game, mode }) => GAMES.find(({ id }) => id === game)?.newestRules[mode] ?? 1;

/** @param {Contest} contest */
export const hasEarlierRules = (contest) => Number(contest.rules) < newestRulesOf(contest);

/** @returns {Choice} */
export function choiceInUrl() {
  const { subject, word } = currentRoute();
  // The first board is one on which everyone had the same course.
  const course = word('course') ?? (subject || word('period') ? 'random' : 'daily');
  return {
    game: subject || GAMES[0].id,
    mode: word('mode') ?? (subject ? DEFAULT_MODE : FEATURED_MODE),
    course,
    period: word('period') ?? (course === 'daily' ? 'day' : 'all'),
    date: word('date'),
    group: word('group'),
    rules: word('rules'),
  };
}

/** @returns {Position} */
export function positionInUrl() {
  const { query, word } = currentRoute();
  return { cursor: query.get('cursor') ?? undefined, around: word('around'), limit: word('limit') };
}

/**
 * The URL of a board's page. It shows the top rows unless `position` says otherwise.
 * @param {Choice} board
 * @param {Position} position
 */
export function boardUrl({ game, mode, course, period, date, group, rules }, position = {}) {
  return urlOf(`leaderboards/${game}`, {
    mode: mode === DEFAULT_MODE ? '' : mode,
    course: course === 'daily' ? course : '',
    period: period === 'all' || course === 'daily' ? '' : period,
    date: course === 'daily' ? date : '',
    group,
    rules: hasEarlierRules({ game, mode, rules }) ? String(rules) : '',
    ...position,
  });
}
