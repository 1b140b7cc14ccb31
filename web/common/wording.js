// Puts values into words, as common/wording does for the client. The words come from catalog.js,
// and tests/wording/cases.json holds examples that both languages must match.

import { COURSES, GAMES, MODES, NO_FINISH, TICKS_PER_SECOND } from './catalog.js';

/** @import {Contest, Person} from './api.js' */

/**
 * Finds nothing for an id that was mistyped in a URL, or that comes from a newer server.
 * @template {{id: string}} Entry
 * @param {Entry[]} table
 * @param {string | undefined} wanted
 */
function entryOf(table, wanted) {
  return table.find(({ id }) => id === wanted);
}

/** @param {string} mode */
export function modeTitleOf(mode) {
  return entryOf(MODES, mode)?.title ?? mode;
}

/**
 * As in "Runner sprint, daily".
 * @param {Contest} contest
 */
export function titleOf({ game, mode, course }) {
  return `${entryOf(GAMES, game)?.title ?? game} ${mode}${entryOf(COURSES, course)?.titleEnding ?? ''}`;
}

/**
 * As in "1:02.35".
 * @param {number} ticks
 */
function clockTime(ticks) {
  const hundredths = Math.floor((ticks * 100) / TICKS_PER_SECOND);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

/**
 * A run's score or its time, whichever the mode ranks by. A board's rows have no `outcome`.
 * @param {string} mode
 * @param {{score: number, ticks: number, outcome?: string}} run
 */
export function resultOf(mode, { score, ticks, outcome = 'finished' }) {
  const rankedBy = entryOf(MODES, mode)?.rankedBy ?? 'score';
  if (rankedBy === 'score') return String(score);
  return outcome === 'finished' || rankedBy === 'lasting' ? clockTime(ticks) : NO_FINISH;
}

/** @param {string} mode */
export function isTimed(mode) {
  return entryOf(MODES, mode)?.rankedBy !== 'score';
}

/** @param {string | undefined} mode */
export function isBattle(mode) {
  return entryOf(MODES, mode)?.rankedBy === 'lasting';
}

/** @param {{points: number}} earner */
export function pointsOf({ points }) {
  return `${points} ${points === 1 ? 'point' : 'points'}`;
}

/**
 * The end of a player's id, which tells two players with one name apart.
 * @param {Person} person
 */
export function tagOf({ id }) {
  return `#${id.slice(-4)}`;
}

/**
 * @param {Person} person
 * @param {Person[]} crowd
 */
export function hasNamesake(person, crowd) {
  return crowd.some(({ id, name }) => name === person.name && id !== person.id);
}

/** @param {number} millisSince1970 */
export function dateOf(millisSince1970) {
  const style = /** @type {const} */ ({ dateStyle: 'medium', timeStyle: 'short' });
  return new Date(millisSince1970).toLocaleString(undefined, style);
}
