// The C++ client, as client/platform/browser/bindings.cpp offers it. Positions are in canvas pixels.

import { request } from '../common/api.js';
import { assetUrl } from '../common/routes.js';
import { tr } from '../common/words.js';

/**
 * @typedef {object} Client
 * @property {(settings: string, name: string, password: string, request: string, replayId: string,
 *   cupRace: number, nowMs: number) => string} start Returns why it cannot, or nothing.
 * @property {(nowMs: number, width: number, height: number) => void} frame
 * @property {(game: string) => void} openTour The map, or the first course for someone with no medal.
 * @property {(name: string) => void} enterAs Repeats the first request.
 * @property {(nowMs: number) => void} idle
 * @property {(available: boolean) => void} setGraphics
 * @property {(text: string, isWarning: boolean) => void} notify
 * @property {() => Controls} controls
 * @property {() => object} state For the editor.
 * @property {() => void} delete
 */

/**
 * @typedef {object} Controls
 * @property {(code: string, label: string, shift: boolean, position: string) => boolean} keyDown True if the game uses the key.
 * @property {(code: string, position: string) => void} keyUp
 * @property {(x: number, y: number) => void} point
 * @property {(touch: boolean) => void} setTouch
 * @property {(pointerId: number) => void} press
 * @property {(x: number) => void} drag
 * @property {(pointerId: number) => void} release
 * @property {() => void} releaseAll
 * @property {(letter: number, shift: boolean) => void} shortcut
 * @property {(notches: number) => void} turnWheel
 * @property {(held: boolean) => void} holdRight
 * @property {(id: string, text: string) => void} edit
 * @property {(id: string) => void} activate
 * @property {(id: string) => void} focus
 * @property {(index: number, model: number, buttons: number, x: number, y: number) => void} setGamepad For one frame.
 */

/**
 * @typedef {object} Program
 * @property {new (host: object, font: ArrayBuffer) => Client} Client
 * @property {(sound: number) => Int16Array} synthesise
 * @property {number} samplesPerSecond
 * @property {number} musicSamplesPerSecond
 * @property {ArrayBuffer} font Latin letters alone.
 */

/** @param {string} name */
export async function fetchClientFile(name) {
  const reply = await request(assetUrl(`client/${name}`));
  if (!reply.ok) throw new Error(tr('The server did not send {file} (HTTP status {status}).', { file: name, status: reply.status }));
  return reply.arrayBuffer();
}

/**
 * @param {'arcade' | 'full'} name
 * @returns {Promise<Program>}
 */
export async function loadProgram(name) {
  const [{ default: instantiate }, wasmBinary, font] = await Promise.all([
    import(assetUrl(`client/${name}.js`)),
    fetchClientFile(`${name}.wasm`),
    fetchClientFile('latin.ttf'),
  ]);
  return Object.assign(await instantiate({ wasmBinary }), { font });
}
