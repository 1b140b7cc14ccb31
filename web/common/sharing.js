// The clipboard and the system's share sheet. A browser allows both only in answer to a gesture.

import { make } from './dom.js';

/**
 * The old way, which is the only one on plain HTTP and in some apps' browsers.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const source = make('textarea', { class: 'unseen', readonly: '' }, text);
  document.body.append(source);
  source.focus({ preventScroll: true });
  // On an iPhone `select` selects nothing.
  source.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  source.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function copy(text) {
  if (!navigator.clipboard) return copyBySelection(text);
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => copyBySelection(text),
  );
}

export function canShare() {
  return typeof navigator.share === 'function';
}

/**
 * @param {string} url
 * @param {string} text
 * @returns {Promise<boolean>} Whether the sheet opened. The player may then have closed it.
 */
export function share(url, text) {
  return navigator.share({ url, text }).then(
    () => true,
    // The second means that it is open already.
    ({ name }) => name === 'AbortError' || name === 'InvalidStateError',
  );
}
