/** @typedef {Node | string | false | undefined} Child */

/**
 * The one way in which the pages make elements. A string always becomes text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | false | undefined>} attributes Left out unless a string.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'string') element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces the children. If one had the focus, its successor with the same `data-key` gets it.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  const key = focused && focused.getAttribute('data-key');
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  const successor = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * An element that the page's HTML is known to have.
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * A player's name, which must not turn the text around it if it is written from right to left.
 * @param {string} name
 */
export function isolated(name) {
  return make('bdi', {}, name);
}

/** The attributes of an input whose text a phone must leave as it was typed. */
export const VERBATIM = {
  autocomplete: 'off',
  autocapitalize: 'none',
  autocorrect: 'off',
  spellcheck: 'false',
  enterkeyhint: 'go',
};

/**
 * Whether a key belongs to an input method. Safari ends the composition before it sends the Enter
 * that confirms it, and then only the key code tells.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  const INPUT_METHOD_KEY_CODE = 229;
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
}

/**
 * Drops a call while the last one is still at work, so that a double tap acts once.
 * @template {unknown[]} Values
 * @param {(...values: Values) => unknown} action
 * @returns {(...values: Values) => Promise<void>}
 */
export function oneAtATime(action) {
  let working = false;
  return async (...values) => {
    if (working) return;
    working = true;
    try {
      await action(...values);
    } finally {
      working = false;
    }
  };
}

/**
 * A form that stays on the page, and that the Enter of an input method does not submit.
 * @param {Child[]} controls
 * @param {() => unknown} onSubmit
 */
export function makeForm(controls, onSubmit) {
  const form = make('form', {}, ...controls);
  const submit = oneAtATime(onSubmit);
  form.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && isComposing(event)) event.preventDefault();
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
  return form;
}
