// The page of a course, the tour's or a player's: its picture, its medals and its board.

import { MEDALS, TOUR } from '../common/catalog.js';
import { fill, isolated, make } from '../common/dom.js';
import { currentRoute, urlOf } from '../common/routes.js';
import { clockTime, gameTitleOf, gradeTitleOf, nameOf } from '../common/wording.js';
import { tr, trParts } from '../common/words.js';
import { positionInUrl } from './board_choice.js';
import { BoardList } from './board_list.js';
import { otherActions, waysToPlay } from './course_actions.js';
import { courseMap } from './course_map.js';
import { learnCourses, noteCourses, ownTitleOf, pageOfCourse, raceTitleOf } from './known_courses.js';
import { courseListing } from './listings.js';
import { keepLive } from './live.js';
import { medalPicture, medalTitleOf } from './medals.js';
import { linkButton } from './rows.js';
import { groupTabs, scrollToPlace, showInPlace } from './tabs.js';
import { courseUrl, editorUrl, TOUR_MODE } from './tour_links.js';

/** @import {Course, TourBest, Visitor} from '../common/api.js' */

/** @param {Course} course */
function originOf({ game, grade, author, built }) {
  const name = author && isolated(nameOf(author));
  if (name) return [`${gameTitleOf(game)} · `, ...(built ? trParts('Made in a build-off, and kept by {name}', { name }) : trParts('By {name}', { name }))];
  if (grade === undefined) return [tr('This course has left the tour.')];
  return [make('a', { href: urlOf('tour/') }, tr('The tour')), ` · ${gameTitleOf(game)} · ${gradeTitleOf(grade)}`];
}

/** @param {Course} course */
function remixCredit({ game, remix_of: id }) {
  if (!id) return false;
  const original = { game, mode: TOUR_MODE, course_id: id };
  const href = pageOfCourse(original);
  const credit = href ? trParts('A remix of {title}', { title: make('a', { href }, isolated(raceTitleOf(original))) }) : [tr('A remix of a removed course')];
  return make('p', { class: 'muted' }, ...credit);
}

/** @param {Course} course */
function timeToBeat({ id, author, author_ticks: ticks = 0, built }) {
  if (!author) return false;
  const runner = built ? tr('Clean way') : nameOf(author);
  const label = make('span', { class: 'label' }, make('span', {}, tr('To beat')), make('small', {}, isolated(runner)));
  const watch = linkButton(tr('Watch'), urlOf(`watch/${id}`, { run: 'author' }), { 'aria-label': tr('{label}: {value}', { label: tr('Watch'), value: `${runner}, ${clockTime(ticks)}` }) });
  return make('div', { class: 'row to-beat' }, label, make('span', { class: 'result' }, clockTime(ticks)), watch);
}

/**
 * @param {Course} course
 * @param {TourBest | undefined} best
 */
function medalTimes({ id, medals, author, solving }, best) {
  if (!medals) return [];
  const tiles = MEDALS.map(({ id: medal }) => {
    const attributes = { class: 'panel', 'aria-current': medal === best?.medal && 'true' };
    return make('li', attributes, medalPicture(medal, ''), `${medalTitleOf(medal)} `, make('span', { class: 'result' }, clockTime(medals[medal])));
  });
  const own = best && make('p', {}, tr('Your best: {time}', { time: clockTime(best.ticks) }));
  return [
    make('ul', { class: 'honours', 'aria-label': tr('Medals') }, ...tiles.reverse()),
    Boolean(solving) && make('p', { class: 'caption muted' }, tr('The medal times are still being worked out.')),
    !author && make('div', { class: 'banner' }, own, linkButton(tr('Watch the champion'), urlOf(`watch/${id}`))),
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

/** In place of a course that was withdrawn or deleted, or never was. */
export function goneCourse() {
  const ways = [linkButton(tr('The tour'), urlOf('tour/'), { class: 'button primary' }), linkButton(tr('Make a course'), editorUrl())];
  const text = tr('Its author may have withdrawn it, or the link may have been cut off.');
  return make('div', { class: 'empty' }, make('h1', {}, tr('There is no such course')), make('p', {}, text), make('div', { class: 'actions even' }, ...ways));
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
  const medals = make('div', { class: 'stack' });

  const showBoard = (/** @type {Course} */ course) => {
    const group = currentRoute().word('group');
    fill(choices, groupTabs(groups, group, (other) => courseUrl(course.id, { group: other })));
    list.follow(courseListing(course, group), positionInUrl(), scrollToPlace);
  };
  /** @returns {import('../common/dom.js').Child[]} */
  const layOut = (/** @type {Course} */ course) => {
    noteCourses([course]);
    document.title = `${ownTitleOf(course)} - ${gameTitleOf(course.game)} - Arcade`;
    showInPlace(main, courseUrl(course.id), () => showBoard(course), heading);
    const own = course.author !== undefined && course.author.id === self;
    const title = make('div', {}, make('h1', {}, isolated(ownTitleOf(course))), make('p', { class: 'muted' }, ...originOf(course)), remixCredit(course));
    const banner = make('div', { class: 'banner' }, title, Boolean(course.medals) && waysToPlay(course, own));
    return [banner, courseMap(course), timeToBeat(course), medals, ...otherActions(course, own), heading, choices, list.element, neighbours(course)];
  };
  /** @type {import('../common/dom.js').Child[] | undefined} */
  let parts;
  const render = (/** @type {Course} */ course) => {
    // Once the solver has set its medals, a course never changes.
    if (!course.solving) stop();
    fill(medals, ...medalTimes(course, bests.find((best) => best.course_id === course.id)));
    return (parts ??= layOut(course));
  };
  const stop = keepLive(main, {
    path: `courses/${id}`,
    prepare: (/** @type {Course} */ course) => learnCourses([{ course_id: course.remix_of }]),
    render,
    refused: ({ code }) => (code === 'course_not_found' ? goneCourse() : undefined),
  });
}
