// The card that stands before the game: it asks, explains, and says why the game cannot run.

import { fill, find, make, makeForm, VERBATIM } from '../common/dom.js';
import { assetUrl } from '../common/routes.js';
import { tr } from '../common/words.js';

/** @typedef {string | import('../common/dom.js').Child[]} Phrase */
/** @typedef {{heading: Phrase, text?: Phrase, game?: string, form?: HTMLFormElement}} Card */

/** @param {Phrase} phrase */
const partsOf = (phrase) => [phrase].flat();

/** @param {boolean} playing */
function setPlaying(playing) {
  find('#game').hidden = !playing;
  find('#gate').hidden = playing;
  document.documentElement.classList.toggle('playing', playing);
}

/**
 * @param {Card} card
 * @param {HTMLElement[]} buttons
 */
export function showCard({ heading, text, game, form }, ...buttons) {
  setPlaying(false);
  fill(
    find('#card'),
    game !== undefined && make('img', { src: assetUrl(`art/${game}.webp`), alt: '' }),
    make('h1', {}, ...partsOf(heading)),
    text !== undefined && make('p', { class: 'muted' }, ...partsOf(text)),
    form,
    ...buttons,
  );
  (form?.querySelector('input') ?? buttons[0])?.focus();
}

export function showGame() {
  setPlaying(true);
  find('#canvas').focus();
}

/**
 * @param {Card} card
 * @param {Phrase[]} labels
 * @returns {Promise<number>} Which of them was pressed.
 */
export function choose(card, ...labels) {
  return new Promise((resolve) => {
    const buttons = labels.map((label, index) => {
      const text = make('span', {}, ...partsOf(label));
      const button = make('button', { class: `button large${index === 0 ? ' primary' : ''}` }, text);
      button.addEventListener('click', () => resolve(index));
      return button;
    });
    showCard(card, ...buttons);
  });
}

/**
 * The field has no limit, since only the server knows how it counts a name's characters.
 * @param {Card} card
 * @param {string} label What the button says.
 * @param {{name: string, problem: string}} [refused] The last try, and why it failed.
 * @returns {Promise<string>}
 */
export function askName(card, label, refused) {
  const field = make('input', {
    ...VERBATIM,
    id: 'name',
    value: refused?.name ?? '',
    class: 'field',
    dir: 'auto',
    required: '',
    pattern: '.*\\S.*',
    title: tr('A name is more than spaces.'),
    autocomplete: 'nickname',
    autocapitalize: 'words',
  });
  const problem = refused && make('p', { class: 'warning', role: 'alert' }, refused.problem);
  const submit = make('button', { class: 'button primary large' }, label);
  return new Promise((resolve) => {
    const controls = [make('label', { for: 'name' }, tr('Your name')), field, problem, submit];
    showCard({ ...card, form: makeForm(controls, () => resolve(field.value.trim())) });
  });
}
