// A course's page: its picture, its medals and its board.

import { MEDALS, TOUR } from '../common/catalog.js';
import { fill, make } from '../common/dom.js';
import { currentRoute, urlOf } from '../common/routes.js';
import { clockTime, gameTitleOf, gradeTitleOf } from '../common/wording.js';
import { tr } from '../common/words.js';
import { positionInUrl } from './board_choice.js';
import { BoardList } from './board_list.js';
import { pictureOf } from './course_picture.js';
import { courseListing } from './listings.js';
import { keepLive } from './live.js';
import { medalPicture, medalTitleOf } from './medals.js';
import { emptyState, linkButton } from './rows.js';
import { groupTabs, scrollToPlace, showInPlace } from './tabs.js';
import { courseUrl, playCourseUrl } from './tour_links.js';

/** @import {Course, TourBest, Visitor} from '../common/api.js' */

/** @param {Course} course */
function banner({ id, game, title, grade }) {
  const place = grade === undefined ? [tr('This course has left the tour.')] : [make('a', { href: urlOf('tour/') }, tr('The tour')), ` · ${gameTitleOf(game)} · ${gradeTitleOf(grade)}`];
  const play = linkButton(tr('Play'), playCourseUrl(id), { class: 'button primary large', 'aria-label': tr('Play {title}', { title: tr(title) }) });
  return make('div', { class: 'banner' }, make('div', {}, make('h1', {}, tr(title)), make('p', { class: 'muted' }, ...place)), grade !== undefined && play);
}

/**
 * @param {Course} course
 * @param {TourBest | undefined} best
 */
function medalTimes({ id, medals }, best) {
  if (!medals) return [];
  const tiles = MEDALS.map(({ id: medal }) => {
    const attributes = { class: 'panel', 'aria-current': medal === best?.medal && 'true' };
    return make('li', attributes, medalPicture(medal, ''), `${medalTitleOf(medal)} `, make('span', { class: 'result' }, clockTime(medals[medal])));
  });
  const own = best && make('p', {}, tr('Your best: {time}', { time: clockTime(best.ticks) }));
  return [
    make('ul', { class: 'honours', 'aria-label': tr('Medals') }, ...tiles.reverse()),
    make('div', { class: 'banner' }, own, linkButton(tr('Watch the champion'), urlOf(`watch/${id}`))),
  ];
}

/**
 * The courses before and after it in the tour.
 * @param {Course} course
 */
function neighbours({ id }) {
  const index = TOUR.findIndex((course) => course.id === id);
  const link = (/** @type {string} */ label, /** @type {number} */ step) => {
    const course = TOUR[index + step];
    return course && linkButton(tr('{label}: {value}', { label, value: tr(course.title) }), courseUrl(course.id));
  };
  return index >= 0 && make('nav', { class: 'actions paging', 'aria-label': tr('Courses') }, link(tr('Previous'), -1), link(tr('Next'), 1));
}

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {Visitor} visitor
 */
export function showCourse(main, id, { id: self, groups, tour: bests }) {
  const list = new BoardList(self);
  const heading = make('h2', {}, tr('Best times'));
  const choices = make('div', { class: 'choices' });

  const showBoard = (/** @type {Course} */ course) => {
    const group = currentRoute().word('group');
    fill(choices, groupTabs(groups, group, (other) => courseUrl(course.id, { group: other })));
    list.follow(courseListing(course, group), positionInUrl(), scrollToPlace);
  };
  const render = (/** @type {Course} */ course) => {
    // A course never changes.
    stop();
    document.title = `${tr(course.title)} - ${gameTitleOf(course.game)} - Arcade`;
    showInPlace(main, courseUrl(course.id), () => showBoard(course), heading);
    const best = bests.find(({ course_id: courseId }) => courseId === course.id);
    return [banner(course), pictureOf(course), ...medalTimes(course, best), heading, choices, list.element, neighbours(course)];
  };
  const unknown = emptyState(tr('The link may have been cut off, or what it led to is gone.'), tr('The tour'), urlOf('tour/'));
  const stop = keepLive(main, { path: `courses/${id}`, render, refused: ({ code }) => (code === 'course_not_found' ? unknown : undefined) });
}
