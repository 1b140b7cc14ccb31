// The tour's medals, as pictures and sums.

import { MEDALS, TOUR } from '../common/catalog.js';
import { make } from '../common/dom.js';
import { assetUrl } from '../common/routes.js';
import { tr, trn } from '../common/words.js';

/** @import {TourBest} from '../common/api.js' */

/** @param {string | null | undefined} medal */
const entryOf = (medal) => MEDALS.find(({ id }) => id === medal);

/** @param {string | null | undefined} medal */
export const medalTitleOf = (medal) => tr(entryOf(medal)?.title ?? 'No medal');

/**
 * For none, it is an empty place.
 * @param {string | null | undefined} medal
 * @param {string} alt Empty where the words beside it say as much.
 */
export function medalPicture(medal, alt = medalTitleOf(medal)) {
  return make('img', { class: 'medal', src: assetUrl(`art/medal-${entryOf(medal)?.id ?? 'none'}.svg`), alt });
}

/**
 * As in "7 of 48 points".
 * @param {TourBest[]} bests
 * @param {{id: string}[]} courses
 */
export function progressOf(bests, courses = TOUR) {
  const counted = bests.filter((best) => courses.some(({ id }) => id === best.course_id));
  const points = counted.reduce((sum, { medal }) => sum + (entryOf(medal)?.points ?? 0), 0);
  return trn('{points} of {count} point', '{points} of {count} points', courses.length * MEDALS[0].points, { points });
}

/**
 * How many there are of each.
 * @param {TourBest[]} bests
 */
export function medalTally(bests) {
  const tiles = MEDALS.map(({ id }) => {
    const count = bests.filter(({ medal }) => medal === id).length;
    const figure = make('span', { class: count > 0 ? 'figure' : 'figure unearned' }, medalPicture(id, ''), String(count));
    return make('li', { class: 'panel' }, figure, ` ${medalTitleOf(id)}`);
  });
  return make('ul', { class: 'honours', 'aria-label': tr('Medals') }, ...tiles);
}
