// The page of a finished cup or build-off.

import { AWARDS, TEAMS } from '../common/catalog.js';
import { isolated, make } from '../common/dom.js';
import { assetUrl, urlOf } from '../common/routes.js';
import { buildOffTitleOf, dateOf, hasNamesake, nameOf, pointsOf, resultOf, tagOf } from '../common/wording.js';
import { namesInList, tr, trn, trnParts, trParts } from '../common/words.js';
import { BuiltCourse } from './built_course.js';
import { colored, colorOf } from './colors.js';
import { learnCourses, pageOfCourse, raceTitleOf } from './known_courses.js';
import { keepLive } from './live.js';
import { assistOf, emptyState, linkButton, listOf, PODIUM_PLACES, rankBadge, section } from './rows.js';

/** @import {Cup, CupRace, CupRow} from '../common/api.js' */
/** @import {Child} from '../common/dom.js' */

/** Nothing on it changes, unless a player is renamed or removed, or its course is kept. */
const REFRESH_MS = 60_000;

/**
 * Bots, and players who were deleted or banned, have no page.
 * @param {CupRow} racer
 */
const hasPage = ({ id, bot }) => !bot && !id.startsWith('former');

/** @param {number} team */
const teamName = (team) => tr(TEAMS[team - 1]);

/** @param {number} team */
const emblemOf = (team) => make('img', { class: 'emblem', src: assetUrl(`art/team-${team}.svg`), alt: '' });

/**
 * @param {Child} first
 * @param {Child[]} label
 * @param {string} result
 * @param {boolean} own
 */
function row(first, label, result, own = false) {
  const parts = [first, make('span', { class: 'label' }, ...label), make('span', { class: 'result' }, result)];
  return make('li', { class: own ? 'row own' : 'row' }, ...parts);
}

/** @param {Cup} cup */
function winnersOf({ table, teams, build_off: buildOff }) {
  const winners = (teams.length > 0 ? teams : table).filter(({ place }) => place === 1);
  const listed = { names: namesInList(winners.map((winner) => ('name' in winner ? isolated(nameOf(winner)) : teamName(winner.team)))) };
  if (teams.length > 0) return buildOff ? trParts('The {names} won the build-off', listed) : trParts('The {names} won the cup', listed);
  if (buildOff) return trnParts('{names} won the build-off', '{names} won the build-off', winners.length, listed);
  return trnParts('{names} won the cup', '{names} won the cup', winners.length, listed);
}

/**
 * It only repeats the top of the table, so a screen reader skips it.
 * @param {CupRow[]} table
 */
function podiumOf(table) {
  const steps = table.slice(0, PODIUM_PLACES).map((racer) => {
    const step = make('div', { 'data-place': String(racer.place) }, isolated(nameOf(racer)), make('span', { class: 'figure' }), make('span', { class: 'step' }, rankBadge(racer.place)));
    return colored(step, colorOf(racer));
  });
  return make('div', { class: 'podium', 'aria-hidden': 'true' }, ...steps);
}

class CupView {
  #cup;
  #self;

  /**
   * @param {Cup} cup
   * @param {string | undefined} self
   */
  constructor(cup, self) {
    this.#cup = cup;
    this.#self = self;
  }

  /** @param {BuiltCourse} builtCourse */
  render(builtCourse) {
    const { races, table, teams, awards, build_off: buildOff } = this.#cup;
    document.title = `${buildOff ? buildOffTitleOf(buildOff.game) : tr('A cup')} - Arcade`;
    return [
      this.#header(),
      ...(buildOff ? builtCourse.render(this.#cup, buildOff) : []),
      ...section(tr('Teams'), teams.map((team) => this.#teamRow(team))),
      ...section(tr('Table'), table.map((racer) => this.#racerRow(racer, racer.team ? teamName(racer.team) : ''))),
      ...section(tr('Awards'), awards.flatMap((award) => this.#awardRow(award))),
      make('h2', {}, buildOff ? tr('Rounds') : tr('Races')),
      ...races.map((race, index) => this.#race(race, index + 1)),
    ];
  }

  #header() {
    const { races, table, build_off: buildOff, ended_at_ms: endedAtMs } = this.#cup;
    const facts = `${buildOff ? buildOffTitleOf(buildOff.game) : trn('{count} race', '{count} races', races.length)} · ${dateOf(endedAtMs)}`;
    const picture = buildOff ? podiumOf(table) : make('img', { src: assetUrl('art/cup.svg'), alt: '' });
    return make('div', { class: 'trophy' }, picture, make('h1', {}, ...winnersOf(this.#cup)), make('p', { class: 'muted' }, facts));
  }

  /** @param {Cup['teams'][number]} team */
  #teamRow(team) {
    return row(rankBadge(team.place), [make('span', {}, emblemOf(team.team), teamName(team.team))], pointsOf(team));
  }

  /** @param {CupRow} racer */
  #name(racer) {
    const tag = hasPage(racer) && hasNamesake(racer, this.#cup.table) && ` ${tagOf(racer)}`;
    const parts = [racer.team !== undefined && emblemOf(racer.team), isolated(nameOf(racer)), tag];
    const attributes = { class: Boolean(this.#cup.build_off) && 'owner' };
    return colored(hasPage(racer) ? make('a', { ...attributes, href: urlOf(`players/${racer.id}`) }, ...parts) : make('span', attributes, ...parts), colorOf(racer));
  }

  /**
   * @param {CupRow} racer
   * @param {string} detail
   */
  #racerRow(racer, detail) {
    const notes = [detail, assistOf(racer), racer.bot ? tr('Bot') : ''].filter(Boolean).join(' · ');
    const label = [this.#name(racer), notes !== '' && make('small', {}, notes)];
    return row(rankBadge(racer.place), label, pointsOf(racer), racer.id === this.#self);
  }

  /** @param {Cup['awards'][number]} given */
  #awardRow({ award, id }) {
    const named = AWARDS.find((entry) => entry.id === award);
    const racer = this.#cup.table.find((entry) => entry.id === id);
    if (!named || !racer) return [];
    return [row(false, [this.#name(racer), make('small', {}, tr(named.reason))], tr(named.title), id === this.#self)];
  }

  /**
   * @param {CupRace} race
   * @param {number} number
   */
  #race(race, number) {
    const title = this.#cup.build_off
      ? tr('Round {number} of {total}', { number, total: this.#cup.races.length })
      : `${number}. ${race.build_off ? buildOffTitleOf(race.game) : raceTitleOf(race)}`;
    const page = race.build_off_id ? urlOf(`cups/${race.build_off_id}`) : pageOfCourse(race);
    const winners = race.standings.filter(({ place }) => place === 1).map((racer) => isolated(nameOf(racer)));
    const winner = winners.length > 0 && make('small', {}, ...trParts('Won by {name}', { name: namesInList(winners) }));
    const watch = urlOf(`watch/${this.#cup.id}`, { race: String(number) });
    const kept = !race.build_off && race.standings.some(({ replay }) => replay);
    const rows = race.standings.map((standing) => this.#racerRow(standing, race.build_off ? '' : resultOf(race.mode, standing)));
    return make(
      'section',
      { class: 'race list panel', 'aria-label': title },
      make(
        'div',
        { class: 'row' },
        make('img', { src: assetUrl(`art/${race.game}.webp`), alt: '' }),
        make('span', { class: 'label' }, make('h3', {}, page ? make('a', { href: page }, title) : title), winner),
        kept && linkButton(tr('Watch'), watch, { class: 'button primary', 'aria-label': tr('Watch race {number}', { number }) }),
      ),
      make('details', {}, make('summary', {}, tr('Standings')), listOf(rows)),
    );
  }
}

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {import('../common/profiles.js').Profile} profile
 * @param {string | undefined} self
 */
export function showCup(main, id, profile, self) {
  const builtCourse = new BuiltCourse(profile);
  document.title = `${tr('A cup')} - Arcade`;
  const unknown = emptyState(tr('No finished cup has this address. It may have expired.'), tr('Play now'), urlOf('play/'));
  keepLive(main, {
    path: `cups/${id}`,
    prepare: (/** @type {Cup} */ cup) => learnCourses(cup.races),
    render: (/** @type {Cup} */ cup) => new CupView(cup, self).render(builtCourse),
    refused: ({ code }) => (code === 'cup_not_found' ? unknown : undefined),
    refreshMs: REFRESH_MS,
  });
}
