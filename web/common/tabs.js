// A profile is played in one tab at a time. Tabs agree on that through the storage, since a page on
// plain HTTP has no Web Locks.

import { Profile } from './profiles.js';
import { siteStorage } from './storage.js';

/** A tab that takes longer was killed, or is frozen and gives the profile up when it wakes. */
const ANSWER_WITHIN_MS = 2000;

/** @param {Profile} profile */
function keysOf({ number }) {
  return { holder: `arcade.holder.${number}`, question: `arcade.question.${number}` };
}

const newMark = () => String(Math.random());

/**
 * Whether some tab has taken the profile and not given it back. That tab may be dead.
 * @param {Profile} profile
 */
export function isClaimed(profile) {
  return siteStorage.get(keysOf(profile).holder) !== undefined;
}

/**
 * Whether a living tab holds the profile. That tab answers a question by removing it.
 * @param {Profile} profile
 * @returns {Promise<boolean>}
 */
export async function isInUse(profile) {
  if (!isClaimed(profile)) return false;
  const { question } = keysOf(profile);
  const answered = () => siteStorage.get(question) === undefined;
  const asking = new AbortController();
  siteStorage.set(question, newMark());
  await new Promise((done) => {
    setTimeout(done, ANSWER_WITHIN_MS);
    addEventListener('storage', () => answered() && done(undefined), { signal: asking.signal });
  });
  asking.abort();
  return answered();
}

/**
 * The first other profile that no tab is using.
 * @param {Profile} profile
 */
export async function anotherThan(profile) {
  for (let number = 1; ; number++) {
    const other = new Profile(number);
    if (number !== profile.number && !(await isInUse(other))) return other;
  }
}

/**
 * @param {Profile} profile
 * @param {() => void} onTaken Called if another tab takes it over.
 * @param {AbortSignal} signal Gives it back, as does the end of the page.
 */
export function hold(profile, onTaken, signal) {
  const { holder, question } = keysOf(profile);
  const mark = newMark();
  const isMine = () => siteStorage.get(holder) === mark;
  const release = () => isMine() && siteStorage.remove(holder);
  const check = () => (isMine() ? siteStorage.remove(question) : onTaken());
  siteStorage.set(holder, mark);
  addEventListener('storage', ({ key }) => (key === holder || key === question) && check(), { signal });
  // A frozen tab may have missed the event.
  document.addEventListener('visibilitychange', () => !document.hidden && isClaimed(profile) && check(), { signal });
  addEventListener('pagehide', release, { signal });
  signal.addEventListener('abort', release);
}
