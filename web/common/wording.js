// Puts values into words, as common/wording does for the client. The words come from catalog.js,
// and tests/wording/cases.json holds examples that both languages must match.

import { COURSES, GAMES, MODES, TICKS_PER_SECOND, TOUR } from './catalog.js';
import { locale, numberText, tr, trn } from './words.js';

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
  return tr(entryOf(MODES, mode)?.title ?? mode);
}

/** @param {string} game */
export function gameTitleOf(game) {
  return tr(entryOf(GAMES, game)?.title ?? game);
}

/**
 * As in "Runner sprint, daily" or, on a course of the tour, "Runner: Low fliers".
 * @param {Contest} contest A replay carries its course's file in place of the id.
 */
export function titleOf({ game, mode, course, course_id: courseId, course_text: file = '' }) {
  const written = /^title: (.*)$/m.exec(file)?.[1];
  // Only the tour's titles are translated, and a remix may have kept one.
  const ofTour = TOUR.find(({ id, title }) => (courseId ? id === courseId : title === written && !file.includes('\nremix of:')));
  if (courseId || written) return tr('{label}: {value}', { label: gameTitleOf(game), value: ofTour ? tr(ofTour.title) : (written ?? tr("A player's course")) });
  const ofMode = entryOf(MODES, mode)?.titlePattern ?? '{game}';
  const ofCourse = entryOf(COURSES, course)?.titlePattern ?? '{title}';
  return tr(ofCourse, { title: tr(ofMode, { game: gameTitleOf(game) }) });
}

/** @param {string} game */
export function buildOffTitleOf(game) {
  return tr('{game} build-off', { game: gameTitleOf(game) });
}

/** @param {number} grade */
export function gradeTitleOf(grade) {
  return tr('Grade {number}', { number: grade });
}

/**
 * As in "1:02.35".
 * @param {number} ticks
 */
export function clockTime(ticks) {
  const hundredths = Math.floor((ticks * 100) / TICKS_PER_SECOND);
  const [seconds, fraction] = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0').split('.');
  return tr('{whole}.{fraction}', { whole: `${Math.floor(hundredths / 6000)}:${seconds}`, fraction });
}

/**
 * A run's score or its time, whichever the mode ranks by. A board's rows have no `outcome`.
 * @param {string} mode
 * @param {{score: number, ticks: number, outcome?: string}} run
 */
export function resultOf(mode, { score, ticks, outcome = 'finished' }) {
  const rankedBy = entryOf(MODES, mode)?.rankedBy ?? 'score';
  if (rankedBy === 'score') return numberText(score);
  return outcome === 'finished' || rankedBy === 'lasting' ? clockTime(ticks) : tr('No finish');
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
  if (Number.isInteger(points)) return trn('{count} point', '{count} points', points);
  const [whole, fraction] = points.toFixed(1).split('.');
  // Translators: A team's points when they are no whole number, as in "12.5 points".
  return tr('{decimal} points', { decimal: tr('{whole}.{fraction}', { whole, fraction }) });
}

/**
 * A name is stored once for every language, so the parts that no person chose are translated here.
 * @param {{name: string, bot?: boolean}} person
 */
export function nameOf({ name, bot }) {
  const [, own, skill] = (bot && /^(.*) \((easy|medium|hard)\)$/.exec(name)) || [];
  const withSkill = `{name} (${skill})`;
  if (skill) return tr(withSkill, { name: own });
  const [, tag] = /^Player (\S{4})$/.exec(name) ?? [];
  if (tag) return tr('Player {tag}', { tag });
  return ['Guest', 'Former player', 'Clean way'].includes(name) ? tr(name) : name;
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
  return new Date(millisSince1970).toLocaleString(locale(), style);
}
