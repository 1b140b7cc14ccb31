// The server's HTTP API, which api/v1/openapi.json describes.

import { credentials, headersOf } from './credentials.js';
import { urlOf } from './routes.js';
import { tr } from './words.js';

/**
 * @typedef {{id: string, name: string}} Person
 * @typedef {Person & {rank: number, score: number, ticks: number, replay: string}} Entry
 * @typedef {{entries: Entry[], next: string | null, previous?: string, date?: string}} Board
 * @typedef {{today: string, month: string, days: {date: string, leader: Entry}[]}} Calendar
 * @typedef {{game: string, mode: string, course?: string, course_id?: string,
 *   course_text?: string, rules?: number | string}} Contest
 * @typedef {Contest & {replay: string, score: number, ticks: number, outcome: string,
 *   ended_at_ms: number, place?: number, racers?: number, copied?: boolean, date?: string,
 *   assist?: number}} Run
 * @typedef {Run & {rank: number, players: number}} RankedRun
 * @typedef {Contest & {points: {score: number, ticks: number, ended_at_ms: number}[]}} History
 * @typedef {{id: string, place: number, players: number, points: number, ended_at_ms: number,
 *   build_off?: boolean}} CupResult
 * @typedef {{id: string, game: string, title: string, grade?: number, author?: Person,
 *   author_ticks?: number, remix_of?: string, solving?: boolean, built?: boolean,
 *   medals: Record<string, number> | null}} ListedCourse
 * @typedef {ListedCourse & {text: string}} Course
 * @typedef {{course_id: string, medal: string | null, ticks: number, replay: string}} TourBest
 * @typedef {Person & {tour: TourBest[], bests: RankedRun[], past_days: RankedRun[], recent: Run[],
 *   cups: CupResult[], battles: number, battle_wins: number, streak_days: number,
 *   medals: {gold: number, silver: number, bronze: number}, history: History[]}} Player
 * @typedef {Person & {maker: string, members: Person[], today: string, game: string, shelf: ListedCourse[],
 *   cups: {id: string, players: number, ended_at_ms: number, build_off?: boolean}[],
 *   month: (Person & {place: number, points: number, wins: number})[]}} Group
 * @typedef {Person & {bot: boolean, place: number, points: number, team?: number,
 *   assist?: number, seat: number, look?: {color?: number}}} CupRow
 * @typedef {Contest & {standings: (CupRow & {score: number, ticks: number, outcome: string,
 *   replay: string | null})[], build_off?: boolean, build_off_id?: string}} CupRace
 * @typedef {{game: string, text: string, course_id?: string, pieces: {piece: string, x: number,
 *   y: number, owner: string, round: number, crashes: number}[]}} BuildOff
 * @typedef {{id: string, races: CupRace[], table: CupRow[], awards: {award: string, id: string}[],
 *   teams: {team: number, points: number, place: number}[], ended_at_ms: number,
 *   build_off?: BuildOff}} Cup
 * @typedef {Contest & {code: string, phase: string, host: string, size: number, locked: boolean,
 *   players: (Person & {bot: boolean, skill?: string})[], cup?: object,
 *   code_hidden?: boolean, build_off?: {game: string}}} Room
 * @typedef {{id?: string, groups: Person[], tour: TourBest[], courses: ListedCourse[]}} Visitor
 */

/** An error that the server sent, as opposed to a failure to reach it. */
export class Refusal extends Error {
  /** @param {{code: string, message: string, sentence?: string, values?: Record<string, string>}} error */
  constructor({ code, message, sentence, values }) {
    super(sentence ? tr(sentence, values) : message);
    this.code = code;
  }
}

/** @returns {never} */
function unreachable() {
  throw new Error(tr('The server cannot be reached just now.'));
}

/**
 * `fetch`, with a message for the player when no reply comes.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export function request(url, options) {
  return fetch(url, options).catch(unreachable);
}

/**
 * @param {Response} reply
 * @returns {Promise<any>}
 */
export async function bodyOf(reply) {
  // A proxy or a Wi-Fi login page may answer in the server's place.
  const body = await reply.json().catch(() => undefined);
  if (reply.ok && body) return body;
  if (body?.error?.message) throw new Refusal(body.error);
  throw new Error(tr("The server's reply cannot be read (HTTP status {status}).", { status: reply.status }));
}

/**
 * @param {string} path After `api/v1/`.
 * @param {Record<string, string | undefined>} query
 */
export async function read(path, query = {}) {
  const options = { headers: headersOf(credentials) };
  const reply = await request(urlOf(`api/v1/${path}`, query), options);
  // A browser drops the password when it follows a redirect to another node.
  return bodyOf(reply.redirected && reply.status === 401 ? await request(reply.url, options) : reply);
}

/**
 * @param {string} path After `api/v1/`.
 * @param {object} body
 */
export async function post(path, body) {
  const options = { method: 'POST', headers: headersOf(credentials), body: JSON.stringify(body) };
  return bodyOf(await request(urlOf(`api/v1/${path}`), options));
}

/**
 * The page's own errors are sentences. Any other is shown as the browser words it.
 * @param {unknown} error
 */
export function explain(error) {
  return error instanceof Error && error.name === 'Error' ? error.message : String(error);
}
