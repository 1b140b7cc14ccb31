// The players of this browser. A profile is the client's settings for one of them.

import { readCookie, writeCookie } from './cookie.js';
import { serverUrl } from './routes.js';
import { siteStorage, tabStorage } from './storage.js';

/**
 * @typedef {{server: string, token: string, id?: string, password?: string}} Identity
 * @typedef {{name?: string, large_text?: boolean, identities?: Identity[]}} Settings
 */

const TAB_CHOICE = 'arcade.profile';
const PASSWORD = 'arcade.password';
/** A browser has one identity cookie. The other profiles are for guests in further tabs. */
const NUMBER_WITH_COOKIE = 1;

export class Profile {
  #key;

  /** @param {number} number From 1. */
  constructor(number) {
    this.number = number;
    this.#key = `arcade.settings.${number}`;
  }

  /** The one that this tab last played as. */
  static ofThisTab() {
    return new Profile(Number(tabStorage.get(TAB_CHOICE) ?? 1));
  }

  /** Makes it this tab's. */
  choose() {
    tabStorage.set(TAB_CHOICE, String(this.number));
  }

  /** @returns {Settings} */
  get settings() {
    return this.#stored() ?? {};
  }

  /** Who it is on this server, if it has played here. */
  get identity() {
    return this.settings.identities?.find(({ server }) => server === serverUrl);
  }

  /**
   * @param {string} json
   * @returns {boolean} False if it will be lost with the page, but for what the cookie holds.
   */
  save(json) {
    const before = this.identity;
    siteStorage.set(this.#key, json);
    const { identity } = this;
    // The game asks for itself if the password changes while it is open.
    if (identity?.password && identity.password !== before?.password) rememberPassword(identity.password);
    if (before || identity) this.#copyToCookie();
    return siteStorage.keeps(this.#key);
  }

  /** For each visit: renews the cookie, or takes the identity from it if the storage is empty. */
  async renewOrRestore() {
    if (this.#stored()) return this.#copyToCookie();
    const kept = this.number === NUMBER_WITH_COOKIE && (await readCookie());
    if (!kept) return;
    this.save(JSON.stringify({ name: kept.name, identities: [{ server: serverUrl, token: kept.token, password: kept.password }] }));
  }

  /** Gives the page the size of text that the player has chosen in the game. */
  styleThePage() {
    document.documentElement.classList.toggle('large-text', this.settings.large_text === true);
  }

  /** @returns {Settings | undefined} */
  #stored() {
    try {
      return JSON.parse(siteStorage.get(this.#key) ?? 'null') ?? undefined;
    } catch {
      // Damaged settings are as good as none.
      return undefined;
    }
  }

  #copyToCookie() {
    if (this.number !== NUMBER_WITH_COOKIE) return;
    const { identity, settings } = this;
    if (!identity) writeCookie(undefined);
    else if (settings.name) writeCookie({ token: identity.token, name: settings.name, password: knownPassword() });
  }
}

/** The server's, which all of this browser's players share. */
export function knownPassword() {
  return siteStorage.get(PASSWORD) ?? new Profile(NUMBER_WITH_COOKIE).identity?.password;
}

/** @param {string} password */
export function rememberPassword(password) {
  siteStorage.set(PASSWORD, password);
}
