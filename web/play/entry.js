// What the page's URL asks of the client.

import { read, Refusal } from '../common/api.js';
import { DEFAULT_MODE, FEATURED_MODE, GAMES, MAX_SEATS } from '../common/catalog.js';
import { codeForm } from '../common/code_form.js';
import { isolated } from '../common/dom.js';
import { codeIn, roleIn } from '../common/invitation.js';
import { currentRoute, urlOf } from '../common/routes.js';
import { buildOffTitleOf, nameOf, titleOf } from '../common/wording.js';
import { tr, trc, trParts } from '../common/words.js';
import { choose } from './gate.js';

/** @import {Group, Room} from '../common/api.js' */
/** @import {Role} from '../common/invitation.js' */
/** @import {Profile} from '../common/profiles.js' */
/** @import {Card} from './gate.js' */

/**
 * @typedef {object} Entry
 * @property {Card} card Shown over the field for a name.
 * @property {string} label For the button under that field.
 * @property {object} [request] A message of the protocol, to send after the greeting.
 * @property {boolean} [amongFriends] They need to know who this is, so a name is asked first.
 * @property {boolean} [seated] The usual player has a seat there, and goes back to it with no question.
 * @property {string} [replay] The id of a run to watch, or of a course for its champion's run. `/author` after
 *   a course's asks for its author's.
 * @property {number} [cupRace] From 1. With it, `replay` is the id of a cup.
 * @property {{game: string}} [tour] Opens the tour, in that game unless it is empty.
 * @property {boolean} [screen] It is a big screen, which takes no name.
 */

/**
 * @param {string} code
 * @param {Role} role
 * @returns {Promise<Entry>}
 */
async function offerNewRoom(code, role) {
  const text = tr('Check it for a typing mistake. If it is right, the room has closed.');
  const card = { heading: tr('No room has this code'), text, form: codeForm({ code, role }) };
  const choice = await choose(card, tr('Start a new room'), tr('Front page'));
  if (choice === 0) return startRoom(role === 'screen' ? 'screen' : 'create', GAMES[0].id, FEATURED_MODE);
  location.assign(urlOf(''));
  return new Promise(() => {});
}

/**
 * @param {'room' | 'replay' | 'group' | 'course'} kind
 * @param {string | undefined} id
 * @returns {Promise<any>} Nothing, if the server has none with that id.
 */
async function lookUp(kind, id) {
  try {
    return id ? await read(`${kind}s/${id}`) : undefined;
  } catch (error) {
    if (error instanceof Refusal && error.code === `${kind}_not_found`) return undefined;
    throw error;
  }
}

/**
 * @param {string} heading
 * @returns {Promise<Entry>}
 */
async function leadsNowhere(heading) {
  await choose({ heading, text: tr('The link may have been cut off, or what it led to is gone.') }, tr('Front page'));
  location.assign(urlOf(''));
  return new Promise(() => {});
}

/**
 * @param {string} id
 * @returns {Promise<Entry>}
 */
async function raceGhost(id) {
  const run = await lookUp('replay', id);
  if (!run) return leadsNowhere(tr('There is no such replay'));
  const card = { heading: tr('Race this ghost'), text: [isolated(nameOf(run)), ` · ${titleOf(run)}`], game: run.game };
  return { card, label: trc('verb', 'Race'), request: { type: 'race_ghost', replay: id, size: MAX_SEATS } };
}

/**
 * An identity that was restored from its cookie has only its token.
 * @param {Profile} profile
 * @returns {Promise<string | undefined>}
 */
async function idOf({ identity }) {
  return identity && (identity.id || (await read('identity').catch(() => ({}))).id);
}

/**
 * @param {string} id
 * @param {Profile} profile
 * @returns {Promise<Entry>}
 */
async function meetGroup(id, profile) {
  /** @type {Group | undefined} */
  const group = await lookUp('group', id);
  if (!group) return leadsNowhere(tr('There is no such group'));
  const self = await idOf(profile);
  const isMember = group.members.some((member) => member.id === self);
  const card = { heading: [isolated(group.name)], text: isMember ? undefined : tr('Join this group, and go to its room.'), game: group.game };
  const label = isMember ? tr('Open our room') : tr('Join the group');
  // Nobody is put in a group by a link alone. A newcomer agrees by giving their name.
  if (!isMember && profile.settings.name) await choose(card, label);
  return { card, label, request: { type: 'meet_group', id }, amongFriends: true };
}

/** @param {Room} room */
function contestOf(room) {
  if (room.cup) return tr('A cup');
  return room.build_off ? buildOffTitleOf(room.build_off.game) : titleOf(room);
}

/**
 * @param {string} code
 * @param {Role} role
 * @param {string | undefined} self
 * @returns {Promise<Entry>}
 */
async function joinRoom(code, role, self) {
  const screen = role === 'screen';
  /** @type {Room | undefined} */
  let room;
  try {
    room = await lookUp('room', code);
  } catch (error) {
    // Others at this address have been guessing, but the greeting still gives a held seat back.
    if (!(self && error instanceof Refusal && error.code.startsWith('too_many_wrong'))) throw error;
    return { card: { heading: tr('Join the race') }, label: tr('Join'), request: { type: 'join', code, watch: role !== 'play', screen }, screen, amongFriends: true };
  }
  if (!room) return offerNewRoom(code, role);
  // A seat that is held for the player is theirs in a locked room too.
  const seated = room.players.some(({ id }) => id === self);
  const knocks = room.locked && !seated;
  // Only the server's own bots, which are the ones with a skill, give their seats to people.
  const others = room.players.filter(({ id, skill }) => !skill && id !== self);
  const full = others.length >= room.size;
  const host = room.players.find(({ id }) => id === room.host);
  const state = knocks ? tr('It is locked, so its host has to let you in.') : full && tr('It is full, but you can watch.');
  const facts = [contestOf(room), !room.code_hidden && tr('room {code}', { code: room.code }), state];
  const card = {
    // Translators: An invitation to race against this person.
    heading: host ? trParts('Race {name}', { name: isolated(nameOf(host)) }) : tr('Join the race'),
    text: facts.filter(Boolean).join(' · '),
    game: room.game,
  };
  const request = { type: 'join', code: room.code, watch: role !== 'play' || full, screen };
  return { card, label: knocks ? tr('Knock') : request.watch ? tr('Watch') : tr('Join'), request, screen, amongFriends: true, seated };
}

/**
 * @param {string | undefined} start `create`, `screen`, or else a quick match.
 * @param {string} game
 * @param {string} mode
 * @param {string} course
 * @returns {Entry}
 */
function startRoom(start, game, mode = DEFAULT_MODE, course = 'random') {
  const contest = { game, mode, course };
  const card = { heading: titleOf(contest), text: tr('Pick a name. There is no sign-up.'), game };
  const screen = start === 'screen';
  if (start !== 'create' && !screen) return { card, label: tr('Play'), request: { type: 'quick', ...contest } };
  const request = { type: 'create', ...contest, size: MAX_SEATS, watch: screen, screen };
  return { card, label: tr('Create the room'), request, screen, amongFriends: true };
}

/**
 * A room of one seat starts its race at once, and allows retries.
 * @param {{game: string, mode: string, course?: string, course_id?: string}} contest
 * @returns {Entry}
 */
function raceAlone(contest) {
  return { card: { heading: titleOf(contest), game: contest.game }, label: tr('Play'), request: { type: 'create', ...contest, size: 1 } };
}

/**
 * @param {string} id
 * @param {string | undefined} start As for `startRoom`, but without one the player races alone.
 * @returns {Promise<Entry>}
 */
async function raceDrawn(id, start) {
  const course = await lookUp('course', id);
  if (!course) return leadsNowhere(tr('There is no such course'));
  const contest = { game: course.game, mode: 'rally', course_id: course.id };
  const entry = start === 'create' || start === 'screen' ? startRoom(start, course.game, 'rally') : raceAlone(contest);
  const heading = course.author ? [isolated(course.title)] : titleOf(contest);
  return { ...entry, card: { ...entry.card, heading }, request: { ...entry.request, ...contest } };
}

/**
 * @param {Profile} profile
 * @returns {Promise<Entry>}
 */
export async function entryInUrl(profile) {
  const role = roleIn(location.search);
  const { view, subject, query, word } = currentRoute();
  if (view === 'r') return joinRoom(codeIn(subject), role, await idOf(profile));
  if (view === 'race') return raceGhost(codeIn(subject));
  const group = word('group');
  if (group) return meetGroup(codeIn(group), profile);
  const menu = { card: { heading: tr('Welcome'), text: tr('Pick a name. There is no sign-up.') }, label: tr('Play') };
  if (view === 'watch' && word('run') === 'author') return { ...menu, replay: `${codeIn(subject)}/author` };
  if (view === 'watch') return { ...menu, replay: subject, cupRace: Number.parseInt(word('race') ?? '0', 10) || 0 };
  const game = GAMES.find(({ id }) => id === subject)?.id ?? '';
  if (query.has('tour')) return { ...menu, tour: { game } };
  const [start, mode, course] = ['start', 'mode', 'course'].map(word);
  if (course && course !== 'daily' && course !== 'random') return raceDrawn(codeIn(course), start);
  if (!game) return { ...menu, screen: role === 'screen' };
  if (course === 'daily' && !start && (mode ?? FEATURED_MODE) === 'rally') return raceAlone({ game, mode: 'rally', course });
  return startRoom(start, game, mode, course);
}
