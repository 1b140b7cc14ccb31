// The API's days, such as `2026-12-25`. They are UTC's, wherever the visitor is.

import { locale } from '../common/words.js';

/**
 * @param {string} date A day, or a month.
 * @param {Intl.DateTimeFormatOptions} style
 */
function worded(date, style) {
  return new Date(date).toLocaleDateString(locale(), { ...style, timeZone: 'UTC' });
}

/** @param {string} date */
export function dayTitleOf(date) {
  return worded(date, { dateStyle: 'full' });
}

/** @param {string} date */
export function monthTitleOf(date) {
  return worded(date, { month: 'long', year: 'numeric' });
}

/** @param {string} date */
export function weekdayOf(date) {
  return worded(date, { weekday: 'short' });
}

/**
 * @param {string} month Such as `2026-12`.
 * @param {number} months To go on by.
 * @param {number} day From 1. It may lie outside the month.
 */
export function dateIn(month, months, day) {
  const first = new Date(month);
  return new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + months, day)).toISOString().slice(0, 10);
}
