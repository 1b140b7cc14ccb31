// Runs the client: gives it the page's services, and a frame whenever the display wants one.

import { explain } from '../common/api.js';
import { credentials } from '../common/credentials.js';
import { find } from '../common/dom.js';
import { chooseLanguage } from '../common/language.js';
import { serverUrl, siteVersion, urlOf } from '../common/routes.js';
import { canShare, copy, share } from '../common/sharing.js';
import { hold, isClaimed } from '../common/tabs.js';
import { tr, words } from '../common/words.js';
import { Devices } from './devices.js';
import { askName, showGame } from './gate.js';
import { download, openSocket } from './network.js';
import { alertUser, announce, backToSite, showRoomInUrl } from './page.js';
import { canFullScreen, toggleFullScreen, WakeLock } from './screen.js';
import { Speaker } from './speaker.js';
import { PageText } from './text.js';
import { Tree } from './tree.js';

/** @import {Role} from '../common/invitation.js' */
/** @import {Card} from './gate.js' */

/**
 * @typedef {object} Setup
 * @property {import('./client.js').Program} program
 * @property {'arcade' | 'full'} programName
 * @property {HTMLCanvasElement} canvas
 * @property {import('../common/profiles.js').Profile} profile
 * @property {StartEditor} [startEditor]
 */

/**
 * @callback StartEditor
 * @param {{program: Setup['program'], client: import('./client.js').Client, devices: Devices, signal: AbortSignal}} game
 * @returns {(remixOf: string) => void} Opens it again.
 */

/** With no frame for this long the tab is hidden, and the connection is kept up without them. */
const IDLE_AFTER_MS = 250;
/** More than this costs a phone its frame rate, and nobody can see it. */
const MAX_DENSITY = 2.5;
const PHONE_SIDE_PX = 500;

class Game {
  #canvas;
  #running = new AbortController();
  #wakeLock = new WakeLock(this.#running.signal);
  #drawnAtMs = 0;
  #profile;
  #holdsProfile = false;
  #warnedOfStorage = false;
  #speaker;
  #client;
  #devices;
  #tree;
  #ended;
  #entry;
  #name = '';
  #startEditor;
  #openEditor = (/** @type {string} */ remix) => location.assign(urlOf('editor/', { remix }));

  /**
   * @param {Setup} setup
   * @param {import('./entry.js').Entry} entry
   * @param {(why: Card) => void} ended
   */
  constructor({ program, programName, canvas, profile, startEditor }, entry, ended) {
    this.#entry = entry;
    this.#canvas = canvas;
    this.#profile = profile;
    this.#ended = ended;
    this.#speaker = new Speaker(program, this.#running.signal);
    this.#client = new program.Client(this.#host(programName), program.font);
    const controls = this.#client.controls();
    this.#devices = new Devices(this.#canvas, controls, () => this.#draw(), this.#running.signal);
    this.#tree = new Tree(find('#tree'), this.#canvas, controls);
    this.#startEditor = startEditor?.bind(null, { program, client: this.#client, devices: this.#devices, signal: this.#running.signal });
  }

  /** @param {string} name */
  start(name) {
    const { request, replay = '', cupRace = 0, screen, tour } = this.#entry;
    this.#name = name;
    // Watching a replay takes no seat, and so disturbs no other tab.
    if (!replay) this.#holdProfile();
    const opening = request ? JSON.stringify(request) : '';
    // A link to the tour or the editor does not lead back to an old seat.
    const settings = JSON.stringify(tour || this.#startEditor ? { ...this.#profile.settings, seated: false } : this.#profile.settings);
    const text = this.#client.start(settings, name, credentials.password ?? '', opening, replay, cupRace, performance.now());
    if (text) return this.#stop({ heading: tr('The game cannot start'), text });
    if (tour) this.#client.openTour(tour.game);
    if (this.#startEditor) this.#openEditor = this.#startEditor();

    const { signal } = this.#running;
    const graphics = (/** @type {Event} */ event) => {
      // This asks the browser to give a lost context back.
      event.preventDefault();
      this.#client.setGraphics(event.type === 'webglcontextrestored');
    };
    for (const type of ['webglcontextlost', 'webglcontextrestored']) {
      this.#canvas.addEventListener(type, graphics, { signal });
    }
    setInterval(() => this.#idle(), IDLE_AFTER_MS);
    this.#speaker.startUnasked().then((sounds) => sounds || !screen || this.#notify(tr('Click anywhere once, and the music will play here.'), false));
    showGame();
    this.#animate();
  }

  /**
   * The other half of client/platform/browser/browser.cpp.
   * @param {Setup['programName']} programName
   */
  #host(programName) {
    return {
      serverUrl,
      siteVersion,
      language: words.language,
      catalogue: words.catalogue,
      chooseLanguage,
      openSocket: (/** @type {string} */ nodeUrl) => {
        this.#holdProfile();
        return openSocket(nodeUrl || `${serverUrl.replace('http', 'ws')}/ws`, () => this.#idle());
      },
      download,
      save: (/** @type {string} */ settings) => this.#save(settings),
      speaker: this.#speaker,
      reducedMotion: matchMedia('(prefers-reduced-motion: reduce)'),
      // Desktop browsers have the function too, with no motor behind it.
      canVibrate: () => 'vibrate' in navigator && this.#devices.touch,
      vibrate: (/** @type {number} */ ms) => navigator.vibrate(ms),
      alert: alertUser,
      announce,
      setTitle: (/** @type {string} */ title) => (document.title = title),
      copy: (/** @type {string} */ text, /** @type {string} */ confirmation) =>
        this.#devices.withGesture(() => this.#copy(text, confirmation)),
      canShare,
      share: (/** @type {string} */ url, /** @type {string} */ text) =>
        this.#devices.withGesture(async () => (await share(url, text)) || this.#copy(url, tr('Copied the link.'))),
      canFullScreen,
      toggleFullScreen: () => this.#devices.withGesture(async () => this.#notify(await toggleFullScreen(), true)),
      isPhone: () => Math.min(innerWidth, innerHeight) < PHONE_SIDE_PX,
      showTree: (/** @type {string} */ json) => this.#tree.show(JSON.parse(json)),
      text: new PageText(),
      showRoomInUrl: (/** @type {string} */ code, /** @type {Role | ''} */ role) => {
        if (this.#running.signal.aborted) return;
        showRoomInUrl(code, role);
        // The address now asks for the program that has the big screen.
        if (role === 'screen' && programName !== 'full') location.reload();
        this.#wakeLock.set(role !== '');
      },
      refused: (/** @type {string} */ problem) => this.#askAgain(problem),
      replayClosed: backToSite,
      openEditor: (/** @type {string} */ remixOf) => this.#openEditor(remixOf),
      exit: () => location.assign(urlOf('')),
      outdated: (/** @type {boolean} */ seated) => {
        this.#stop({ heading: tr('Arcade has been updated'), text: tr('Reload the page to go on playing.') });
        if (seated) location.reload();
      },
    };
  }

  /**
   * @param {string} text
   * @param {string} confirmation
   */
  async #copy(text, confirmation) {
    const copied = await copy(text);
    this.#notify(copied ? confirmation : tr('This browser did not allow the copy.'), !copied);
  }

  /**
   * Never for use within a call from the client.
   * @param {string | undefined} text
   * @param {boolean} isWarning
   */
  #notify(text, isWarning) {
    if (text && !this.#running.signal.aborted) this.#client.notify(text, isWarning);
  }

  /**
   * Goes back to the card that the player came from.
   * @param {string} problem
   */
  async #askAgain(problem) {
    const { card, label, screen, amongFriends } = this.#entry;
    if (screen || !amongFriends) return;
    const name = await askName(card, label, { name: this.#name, problem });
    if (this.#running.signal.aborted) return;
    this.#client.enterAs((this.#name = name));
    showGame();
  }

  #holdProfile() {
    const taken = { heading: tr('You are playing in another tab'), text: tr('Reload to play here again.') };
    if (!this.#holdsProfile) hold(this.#profile, () => this.#stop(taken), this.#running.signal);
    this.#holdsProfile = true;
  }

  /**
   * @param {string} settings
   * @returns {boolean} Whether to warn that they will be lost.
   */
  #save(settings) {
    if (!this.#holdsProfile && isClaimed(this.#profile)) return false;
    if (this.#profile.save(settings) || this.#warnedOfStorage) return false;
    this.#warnedOfStorage = true;
    return true;
  }

  #animate() {
    this.#draw();
    if (!this.#running.signal.aborted) requestAnimationFrame(() => this.#animate());
  }

  #draw() {
    const canvas = this.#canvas;
    // Behind a card it has no size.
    if (this.#running.signal.aborted || canvas.clientWidth === 0) return;
    const density = Math.min(devicePixelRatio, MAX_DENSITY);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * density));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#devices.readGamepads();
    this.#run(() => this.#client.frame((this.#drawnAtMs = performance.now()), width, height));
    if (!this.#running.signal.aborted) this.#tree.followFocus(this.#devices.touch);
  }

  #idle() {
    const hidden = performance.now() - this.#drawnAtMs >= IDLE_AFTER_MS;
    if (hidden && !this.#running.signal.aborted) this.#run(() => this.#client.idle(performance.now()));
  }

  /**
   * A client that has thrown cannot go on, and would leave a frozen picture.
   * @param {() => void} step
   */
  #run(step) {
    try {
      step();
    } catch (error) {
      this.#stop({ heading: tr('The game has stopped'), text: explain(error) });
      throw error;
    }
  }

  /** @param {Card} why */
  #stop(why) {
    if (this.#running.signal.aborted) return;
    this.#running.abort();
    // Not at once, since the client itself may be the caller.
    queueMicrotask(() => this.#client.delete());
    this.#ended(why);
  }
}

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {import('./entry.js').Entry} entry
 * @returns {Promise<Card>} Why it cannot go on, if that ever happens.
 */
export function runGame(setup, name, entry) {
  return new Promise((ended) => new Game(setup, entry, ended).start(name));
}
