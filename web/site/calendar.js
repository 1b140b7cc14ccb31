// A month of daily courses, each with its leader.

import { isolated, make } from '../common/dom.js';
import { nameOf } from '../common/wording.js';
import { tr } from '../common/words.js';
import { boardUrl } from './board_choice.js';
import { dateIn, dayTitleOf, weekdayOf } from './dates.js';
import { keepLive } from './live.js';
import { monthHeading } from './rows.js';

/** @import {Calendar} from '../common/api.js' */
/** @import {Choice} from './board_choice.js' */

const REFRESH_MS = 30_000;

/**
 * @param {Calendar} calendar
 * @param {Choice} choice
 */
function grid({ today, month, days }, choice) {
  const daysBefore = (new Date(month).getUTCDay() + 6) % 7;
  const dates = Array.from({ length: daysBefore + 31 }, (_, index) => dateIn(month, 0, index + 1 - daysBefore));
  const cells = dates.map((date) => {
    if (!date.startsWith(month)) return date < month && make('span');
    const number = String(Number(date.slice(8)));
    const leader = days.find((day) => day.date === date)?.leader;
    if (!leader && date !== today) return make('span', { class: 'muted' }, number);
    const attributes = {
      href: boardUrl({ ...choice, date: date === today ? undefined : date }),
      'aria-label': leader ? tr('{date}, led by {name}', { date: dayTitleOf(date), name: nameOf(leader) }) : dayTitleOf(date),
      'aria-current': date === (choice.date ?? today) && 'date',
      'data-key': date,
    };
    return make('a', attributes, number, leader && make('small', {}, isolated(nameOf(leader))));
  });
  const heads = dates.slice(0, 7).map((date) => make('small', { class: 'muted' }, weekdayOf(date)));
  return make('div', { class: 'days' }, ...heads, ...cells);
}

export class CalendarPanel {
  #region = make('div');
  element = make('details', { class: 'calendar panel' }, make('summary', {}, tr('Past courses')), this.#region);
  /** @type {Choice | undefined} */
  #choice;
  #stop = () => {};

  constructor() {
    this.element.addEventListener('toggle', () => this.#follow());
  }

  /** @param {Choice} choice */
  show(choice) {
    this.#choice = choice;
    this.element.hidden = choice.course !== 'daily';
    this.#follow();
  }

  /** @param {string} [month] */
  #follow(month = this.#choice?.date?.slice(0, 7)) {
    this.#stop();
    const choice = this.#choice;
    if (!choice || this.element.hidden || !this.element.open) return;
    this.#stop = keepLive(this.#region, {
      path: `calendars/${choice.game}`,
      query: { mode: choice.mode, rules: choice.rules?.toString(), group: choice.group, month },
      render: (/** @type {Calendar} */ calendar) => [monthHeading(calendar, (other) => this.#follow(other)), grid(calendar, choice)],
      refreshMs: REFRESH_MS,
    });
  }
}
