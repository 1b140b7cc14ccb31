// The page of a finished cup.

import { AWARDS, TEAMS } from '../common/catalog.js';
import { isolated, make } from '../common/dom.js';
import { assetUrl, urlOf } from '../common/routes.js';
import { dateOf, hasNamesake, pointsOf, resultOf, tagOf, titleOf } from '../common/wording.js';
import { keepLive } from './live.js';
import { emptyState, linkButton, listOf, rankBadge, section } from './rows.js';

/** @import {Cup, CupRace, CupRow} from '../common/api.js' */
/** @import {Child} from '../common/dom.js' */

/** Nothing on it changes, unless a player is renamed or removed. */
const REFRESH_MS = 60_000;

/**
 * Bots, and players who were deleted or banned, have no page.
 * @param {CupRow} racer
 */
const hasPage = ({ id, bot }) => !bot && !id.startsWith('former');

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

/** @param {Child[]} names */
const joined = (names) => names.flatMap((name) => [' and ', name]).slice(1);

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

  render() {
    const { races, table, teams, awards } = this.#cup;
    return [
      this.#header(),
      ...section('Teams', teams.map((team) => this.#teamRow(team))),
      ...section('Table', table.map((racer) => this.#racerRow(racer, racer.team ? TEAMS[racer.team - 1] : ''))),
      ...section('Awards', awards.flatMap((award) => this.#awardRow(award))),
      make('h2', {}, 'Races'),
      ...races.map((race, index) => this.#race(race, index + 1)),
    ];
  }

  #header() {
    const { races, table, teams, ended_at_ms: endedAtMs } = this.#cup;
    const winners = (teams.length > 0 ? teams : table).filter(({ place }) => place === 1);
    const names = winners.map((winner) => ('name' in winner ? isolated(winner.name) : `the ${TEAMS[winner.team - 1]}`));
    const facts = `${races.length} ${races.length === 1 ? 'race' : 'races'} · ${dateOf(endedAtMs)}`;
    const title = make('h1', {}, ...joined(names), ' won the cup');
    const trophy = make('img', { src: assetUrl('art/cup.svg'), alt: '' });
    return make('div', { class: 'trophy' }, trophy, title, make('p', { class: 'muted' }, facts));
  }

  /** @param {Cup['teams'][number]} team */
  #teamRow(team) {
    return row(rankBadge(team.place), [make('span', {}, emblemOf(team.team), TEAMS[team.team - 1])], pointsOf(team));
  }

  /** @param {CupRow} racer */
  #name(racer) {
    const tag = hasPage(racer) && hasNamesake(racer, this.#cup.table) && ` ${tagOf(racer)}`;
    const parts = [racer.team !== undefined && emblemOf(racer.team), isolated(racer.name), tag];
    return hasPage(racer) ? make('a', { href: urlOf(`players/${racer.id}`) }, ...parts) : make('span', {}, ...parts);
  }

  /**
   * @param {CupRow} racer
   * @param {string} detail
   */
  #racerRow(racer, detail) {
    const notes = [detail, racer.bot ? 'bot' : ''].filter(Boolean).join(' · ');
    const label = [this.#name(racer), notes !== '' && make('small', {}, notes)];
    return row(rankBadge(racer.place), label, pointsOf(racer), racer.id === this.#self);
  }

  /** @param {Cup['awards'][number]} given */
  #awardRow({ award, id }) {
    const words = AWARDS.find((entry) => entry.id === award);
    const racer = this.#cup.table.find((entry) => entry.id === id);
    if (!words || !racer) return [];
    return [row(false, [this.#name(racer), make('small', {}, words.reason)], words.title, id === this.#self)];
  }

  /**
   * @param {CupRace} race
   * @param {number} number
   */
  #race(race, number) {
    const title = `${number}. ${titleOf(race)}`;
    const winners = race.standings.filter(({ place }) => place === 1).map(({ name }) => isolated(name));
    const winner = winners.length > 0 && make('small', {}, 'Won by ', ...joined(winners));
    const watch = urlOf(`watch/${this.#cup.id}`, { race: String(number) });
    const kept = race.standings.some(({ replay }) => replay);
    const rows = race.standings.map((standing) => this.#racerRow(standing, resultOf(race.mode, standing)));
    return make(
      'section',
      { class: 'race list panel', 'aria-label': title },
      make(
        'div',
        { class: 'row' },
        make('img', { src: assetUrl(`art/${race.game}.webp`), alt: '' }),
        make('span', { class: 'label' }, make('h3', {}, title), winner),
        kept && linkButton('Watch', watch, { class: 'button primary', 'aria-label': `Watch race ${number}` }),
      ),
      make('details', {}, make('summary', {}, 'Standings'), listOf(rows)),
    );
  }
}

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {string | undefined} self
 */
export function showCup(main, id, self) {
  document.title = 'A cup - Arcade';
  const unknown = emptyState('No finished cup has this address. It may have expired.', 'Play now', urlOf('play/'));
  keepLive(main, {
    path: `cups/${id}`,
    render: (/** @type {Cup} */ cup) => new CupView(cup, self).render(),
    refused: ({ code }) => (code === 'cup_not_found' ? unknown : undefined),
    refreshMs: REFRESH_MS,
  });
}
