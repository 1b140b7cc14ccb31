// Where the tour's pages are, and the ways from them into the game.

import { urlOf } from '../common/routes.js';

/** @typedef {import('./board_choice.js').Position & {group?: string}} Rows */

/** A drawn course is always raced in it. */
export const TOUR_MODE = 'rally';

/** The game shows its map, or the first course to someone with no medal. */
export const playTourUrl = () => urlOf('play/?tour');

/** @param {string} id */
export const playCourseUrl = (id) => urlOf('play/', { course: id });

/** @param {Rows} rows */
export const rankingUrl = (rows = {}) => urlOf('tour/ranking', rows);

/**
 * @param {string} id
 * @param {Rows} rows
 */
export const courseUrl = (id, rows = {}) => urlOf(`courses/${id}`, rows);
