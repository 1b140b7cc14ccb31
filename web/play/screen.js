// Full screen, and keeping the screen awake.

import { tr } from '../common/words.js';

/** Before 16.4, Safari has these only with its prefix. */
function fullScreenApi() {
  const page = /** @type {any} */ (document);
  const root = page.documentElement;
  return {
    enabled: Boolean(page.fullscreenEnabled ?? page.webkitFullscreenEnabled),
    active: Boolean(page.fullscreenElement ?? page.webkitFullscreenElement),
    enter: () => (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root),
    exit: () => (page.exitFullscreen ?? page.webkitExitFullscreen).call(page),
  };
}

/** An iPhone has no full screen for a page, but runs one from the home screen without any bars. */
function isUninstalledOnIphone() {
  return 'standalone' in navigator && navigator.standalone === false;
}

export function canFullScreen() {
  return fullScreenApi().enabled || isUninstalledOnIphone();
}

/** @returns {Promise<string | undefined>} What to tell the player, if it did not happen. */
export async function toggleFullScreen() {
  const { enabled, active, enter, exit } = fullScreenApi();
  if (!enabled && isUninstalledOnIphone()) return tr('For full screen, tap Share in Safari, then Add to Home Screen.');
  try {
    await (active ? exit() : enter());
    return undefined;
  } catch {
    return tr('This browser refused full screen.');
  }
}

/** Keeps the screen on, where the browser can. It cannot on plain HTTP. */
export class WakeLock {
  #wanted = false;
  /** @type {WakeLockSentinel | undefined} */
  #sentinel;
  #updating = Promise.resolve();

  /** @param {AbortSignal} signal Ends it for good. */
  constructor(signal) {
    // The browser takes the lock from a hidden page, and Safari may grant it only after a touch.
    for (const type of ['visibilitychange', 'pointerup']) {
      document.addEventListener(type, () => this.set(this.#wanted), { signal });
    }
    signal.addEventListener('abort', () => this.set(false));
  }

  /** @param {boolean} wanted */
  set(wanted) {
    this.#wanted = wanted;
    // A refusal, as on a low battery, only lets the screen dim.
    this.#updating = this.#updating.then(() => this.#update()).catch(() => {});
  }

  async #update() {
    const held = this.#sentinel?.released === false;
    if (held && !this.#wanted) await this.#sentinel?.release();
    if (!held && this.#wanted && !document.hidden) this.#sentinel = await navigator.wakeLock?.request('screen');
  }
}
