// The colour that a racer wears in the game.

import { SEAT_COLORS, WON_COLORS } from '../common/catalog.js';

/** For someone who has been struck from the table. */
const NOBODYS_COLOR = 0xb0a8dc;

/** @param {import('../common/api.js').CupRow | undefined} racer */
export function colorOf(racer) {
  const color = WON_COLORS[(racer?.look?.color ?? 0) - 1] ?? SEAT_COLORS[racer?.seat ?? -1] ?? NOBODYS_COLOR;
  return `#${color.toString(16).padStart(6, '0')}`;
}

/**
 * Gives an element the `--color` that its style uses.
 * @param {HTMLElement} element
 * @param {string} color
 */
export function colored(element, color) {
  element.style.setProperty('--color', color);
  return element;
}
