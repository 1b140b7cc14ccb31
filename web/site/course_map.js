// The picture on a course's page, with the places where people crash.

import { read } from '../common/api.js';
import { make } from '../common/dom.js';
import { tr, trn } from '../common/words.js';
import { CoursePicture } from './course_picture.js';
import { shape } from './shapes.js';

/** @import {Course} from '../common/api.js' */
/** @typedef {{slice: number, cell: number, crashes: number}} Spot */

/** Enough for a phone to zoom into the longest course. */
const PICTURE_WIDTH_PX = 1800;
/** Crashes this near to one another are at one obstacle. */
const SPOT_REACH_TILES = 2;
const SPOTS_IN_WORDS = 5;

/**
 * @param {Spot[]} tiles
 * @returns {Spot[]} The worst comes first.
 */
function spotsOf(tiles) {
  const worstFirst = (/** @type {Spot} */ a, /** @type {Spot} */ b) => b.crashes - a.crashes || a.slice - b.slice;
  /** @type {Spot[]} */
  const spots = [];
  for (const tile of [...tiles].sort(worstFirst)) {
    const near = spots.find(({ slice, cell }) => Math.hypot(slice - tile.slice, cell - tile.cell) <= SPOT_REACH_TILES);
    if (near) near.crashes += tile.crashes;
    else spots.push({ ...tile });
  }
  return spots.sort(worstFirst);
}

/**
 * A ring around each spot, whose area grows with its crashes.
 * @param {CoursePicture} picture
 * @param {Spot[]} spots
 */
function ringsOf({ strips, length }, spots) {
  const svg = shape('svg', { viewBox: `0 0 ${strips.width} ${strips.height}`, 'aria-hidden': 'true' });
  const largest = Math.max(1.5, strips.width / 28);
  for (const { slice, cell, crashes } of spots) {
    const { x, y, width, height } = strips.boxAt(Math.min(slice, length), cell);
    svg.append(shape('circle', { cx: x + width / 2, cy: y + height / 2, r: largest * Math.max(0.3, Math.sqrt(crashes / spots[0].crashes)) }));
  }
  return svg;
}

/**
 * @param {CoursePicture} picture
 * @param {Spot[]} spots
 * @param {number} tries
 */
function captionOf({ length }, spots, tries) {
  if (spots.length === 0) return make('figcaption', {}, tr('Nobody has crashed here yet.'));
  const items = spots.slice(0, SPOTS_IN_WORDS).map(({ slice, crashes }) => {
    const percent = Math.round((100 * Math.min(slice, length)) / length);
    return make('li', {}, trn('{count} crash at {percent}% of the way', '{count} crashes at {percent}% of the way', crashes, { percent }));
  });
  const key = trn('Where people crashed in the last try', 'Where people crashed in the last {count} tries', tries);
  return make('figcaption', {}, make('p', { class: 'crash-key' }, key), make('ol', { class: 'unseen' }, ...items));
}

/**
 * The whole course in a `figure`. Whatever is added to its `frame` lies over the picture.
 * @param {{game: string, text: string}} course
 */
export function courseFigure(course) {
  // An upright phone has height to spare.
  const picture = new CoursePicture(course, innerWidth < innerHeight ? 0.95 : 2);
  const canvas = make('canvas', { role: 'img', 'aria-label': tr('The course from start to finish') });
  const frame = make('div', {}, canvas);
  frame.style.setProperty('--aspect', String(picture.strips.width / picture.strips.height));
  const figure = make('figure', { class: 'course panel' }, frame);
  // The rest of the page is of use without either.
  picture.paint(canvas, PICTURE_WIDTH_PX).catch(() => figure.remove());
  return { picture, frame, figure };
}

/** @param {Course} course */
export function courseMap(course) {
  const { picture, frame, figure } = courseFigure(course);
  if (!course.author) return figure;
  read(`courses/${course.id}/crashes`).then(
    ({ tries, tiles }) => {
      const spots = spotsOf(tiles);
      frame.append(ringsOf(picture, spots));
      figure.append(captionOf(picture, spots, tries));
    },
    () => {},
  );
  return figure;
}
