// The browser's storage. A chat app's browser or a privacy setting may block it, and it may be full.

/** What the browser refuses to keep lasts as long as the page does. */
class Store {
  #area;
  /** @type {Map<string, string>} */
  #refused = new Map();

  /** @param {'localStorage' | 'sessionStorage'} area */
  constructor(area) {
    this.#area = area;
  }

  /** @param {string} key */
  get(key) {
    try {
      return this.#refused.get(key) ?? window[this.#area].getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      window[this.#area].setItem(key, value);
      this.#refused.delete(key);
    } catch {
      this.#refused.set(key, value);
    }
  }

  /** @param {string} key */
  remove(key) {
    if (!this.#refused.delete(key) && this.get(key) !== undefined) window[this.#area].removeItem(key);
  }

  /**
   * Whether the value will outlast the page.
   * @param {string} key
   */
  keeps(key) {
    return !this.#refused.has(key);
  }
}

export const siteStorage = new Store('localStorage');
export const tabStorage = new Store('sessionStorage');

/** In a tab's storage: the URL of the room that it is in, or that it went away from without leaving. */
export const LAST_ROOM = 'arcade.room';
