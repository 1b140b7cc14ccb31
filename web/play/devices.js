// Keyboard, mouse, fingers and gamepads, passed on to the client.

import { find, isComposing } from '../common/dom.js';

/** @import {Controls} from './client.js' */

/** In a text field, only these are the game's. */
const KEYS_THAT_LEAVE_A_FIELD = ['Enter', 'Tab', 'Escape', 'ArrowUp', 'ArrowDown'];
const KEYS_THAT_PRESS = ['Enter', 'NumpadEnter', 'Space'];

/**
 * Steering goes by position. A shortcut goes by its label, since the hints name it.
 * @param {KeyboardEvent} event
 */
const codeOf = ({ code, key }) => (/^(?![wasd])[a-z]$/i.test(key) && !/^Key[WASD]$/.test(code) ? `Key${key.toUpperCase()}` : code);

/**
 * The character that a key types. The number pad types none while Shift is held, and must still play.
 * @param {KeyboardEvent} event
 */
const labelOf = ({ code, key }) => /^Numpad(\d)$/.exec(code)?.[1] ?? (key.length === 1 ? key.toUpperCase() : '');

export class Devices {
  touch = matchMedia('(pointer: coarse)').matches;
  #canvas;
  #controls;
  #flush;
  /** Where each pointer that is down last was. @type {Map<number, number>} */
  #downAtX = new Map();
  /** @type {(() => void) | undefined} */
  #awaitingGesture;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Controls} controls
   * @param {() => void} flush Has the client act on its input now, and not in the next frame.
   * @param {AbortSignal} signal Ends the listening.
   */
  constructor(canvas, controls, flush, signal) {
    this.#canvas = canvas;
    this.#controls = controls;
    this.#flush = flush;
    controls.setTouch(this.touch);
    addEventListener('keydown', (event) => this.#keyDown(event), { signal });
    addEventListener('keyup', (event) => controls.keyUp(codeOf(event), event.code), { signal });
    // Only a screen reader clicks on the tree.
    find('#tree').addEventListener('click', flush, { signal });
    addEventListener('blur', () => controls.releaseAll(), { signal });
    canvas.addEventListener('pointerdown', (event) => this.#pointerDown(event), { signal });
    canvas.addEventListener('pointermove', (event) => this.#pointerMove(event), { signal });
    canvas.addEventListener('pointerup', (event) => this.#pointerUp(event), { signal });
    canvas.addEventListener('pointercancel', (event) => this.#pointerUp(event), { signal });
    // A notch is about 100 pixels, or three lines.
    canvas.addEventListener('wheel', (it) => controls.turnWheel((it.deltaX + it.deltaY) / (it.deltaMode ? 3 : 100)), { signal, passive: true });
    // Safari zooms on a double tap, and magnifies on a long one, whatever `touch-action` says.
    for (const type of ['touchstart', 'contextmenu']) {
      canvas.addEventListener(type, (event) => event.preventDefault(), { signal, passive: false });
    }
  }

  /**
   * For what a browser allows only in answer to a gesture. A touch is one only when it ends.
   * Safari wants the call within the event's handler, which is why the handlers flush the input.
   * @param {() => void} action
   */
  withGesture(action) {
    if (this.#downAtX.size > 0) this.#awaitingGesture = action;
    else action();
  }

  readGamepads() {
    // A page on plain HTTP may have no gamepads at all.
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (pad?.mapping !== 'standard') continue;
      const model = [...pad.id].reduce((sum, letter) => sum + letter.charCodeAt(0), 1);
      const buttons = pad.buttons.reduce((bits, it, index) => bits | (+it.pressed << index), 0);
      this.#controls.setGamepad(pad.index, model, buttons, pad.axes[0], pad.axes[1]);
    }
  }

  /** @param {boolean} touch */
  #setTouch(touch) {
    this.#controls.setTouch((this.touch = touch));
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.altKey || isComposing(event)) return;
    // Behind a card, the keys are the card's.
    if (this.#canvas.clientWidth === 0) return;
    const inField = event.target instanceof HTMLInputElement;
    if (event.ctrlKey || event.metaKey) {
      // A layout without Latin letters goes by position.
      const letter = /^[a-z]$/i.exec(event.key)?.[0] ?? /^Key(.)$/.exec(event.code)?.[1];
      if (letter && !inField) this.#controls.shortcut(letter.toLowerCase().charCodeAt(0), event.shiftKey);
      return;
    }
    if (inField && !KEYS_THAT_LEAVE_A_FIELD.includes(event.key)) return;
    // A keyboard on the screen gives its keys no position.
    const code = inField ? event.key : codeOf(event);
    if (!this.#controls.keyDown(code, labelOf(event), event.shiftKey, event.code)) return;
    event.preventDefault();
    if (inField) this.#controls.keyUp(code, event.code);
    else this.#setTouch(false);
    if (!event.repeat && KEYS_THAT_PRESS.includes(code)) this.#flush();
  }

  /** @param {PointerEvent} event */
  #point({ clientX, clientY, buttons }) {
    this.#controls.holdRight(buttons === 2);
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    const density = this.#canvas.width / width;
    const x = (clientX - left) * density;
    this.#controls.point(x, (clientY - top) * density);
    return x;
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    const x = this.#point(event);
    if (event.button !== 0) return;
    this.#canvas.focus();
    this.#canvas.setPointerCapture(event.pointerId);
    this.#setTouch(event.pointerType !== 'mouse');
    this.#downAtX.set(event.pointerId, x);
    this.#controls.press(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #pointerMove(event) {
    const x = this.#point(event);
    const before = this.#downAtX.get(event.pointerId);
    if (before === undefined) return;
    this.#downAtX.set(event.pointerId, x);
    this.#controls.drag(x - before);
  }

  /** @param {PointerEvent} event */
  #pointerUp({ pointerId }) {
    this.#downAtX.delete(pointerId);
    this.#controls.holdRight(false);
    this.#controls.release(pointerId);
    this.#flush();
    this.#awaitingGesture?.();
    this.#awaitingGesture = undefined;
  }
}
