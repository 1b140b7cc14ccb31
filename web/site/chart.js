// A player's results on one board, over time.

import { MODES } from '../common/catalog.js';
import { make } from '../common/dom.js';
import { resultOf, titleOf } from '../common/wording.js';
import { locale, tr } from '../common/words.js';
import { hasEarlierRules } from './board_choice.js';
import { shape } from './shapes.js';

/** @import {History} from '../common/api.js' */

const [WIDTH, HEIGHT, MARGIN] = [300, 80, 6];

/**
 * Spreads values over a length. Equal values all go to its middle.
 * @param {number[]} values
 * @param {number} length
 */
function spread(values, length) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => MARGIN + (length - 2 * MARGIN) * (most > least ? (value - least) / (most - least) : 0.5));
}

/**
 * Better is higher, in every mode.
 * @param {History} history
 */
export function chartOf({ points, ...board }) {
  const byScore = MODES.find(({ id }) => id === board.mode)?.rankedBy === 'score';
  const costs = points.map(({ score, ticks }) => (byScore ? -score : ticks));
  const xs = spread(points.map((point) => point.ended_at_ms), WIDTH);
  const ys = spread(costs, HEIGHT);
  const results = points.map((point) => resultOf(board.mode, point));
  const svg = shape('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': results.join(', ') });
  svg.append(
    shape('polyline', { points: xs.map((x, index) => `${x},${ys[index]}`).join(' ') }),
    ...xs.map((x, index) => shape('circle', { cx: x, cy: ys[index], r: 3 })),
  );
  const end = (/** @type {number} */ index) =>
    make('small', {}, `${results[index]} · ${new Date(points[index].ended_at_ms).toLocaleDateString(locale())}`);
  return make(
    'figure',
    { class: 'chart panel' },
    make('figcaption', {}, titleOf(board), hasEarlierRules(board) && ` · ${tr('Earlier rules')}`),
    svg,
    make('div', { class: 'muted' }, end(0), end(points.length - 1)),
  );
}
