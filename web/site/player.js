import { isolated, make } from '../common/dom.js';
import { urlOf } from '../common/routes.js';
import { dateOf, isBattle, pointsOf, resultOf, tagOf, titleOf } from '../common/wording.js';
import { boardUrl } from './board_choice.js';
import { chartOf } from './chart.js';
import { keepLive } from './live.js';
import { cupRow, emptyState, linkRow, rankBadge, runRow, section } from './rows.js';

/** @import {CupResult, Person, Player, Run} from '../common/api.js' */

/**
 * @param {Run & {rank?: number, players?: number}} run
 * @param {boolean} own
 */
function rowOf(run, own) {
  const standing = run.players === undefined ? '' : `${run.rank} of ${run.players} · `;
  return runRow({
    ...run,
    own,
    label: titleOf(run),
    href: boardUrl(run),
    detail: standing + dateOf(run.ended_at_ms) + (run.copied ? " · Not ranked: it repeats another player's inputs" : ''),
    result: resultOf(run.mode, run),
  });
}

/** @param {Run} run */
function battleRow(run) {
  const field = run.racers === undefined ? '' : `Place ${run.place} of ${run.racers} · `;
  return runRow({
    ...run,
    own: false,
    rank: run.place,
    label: titleOf(run),
    href: urlOf(`watch/${run.replay}`),
    detail: field + dateOf(run.ended_at_ms),
    result: resultOf(run.mode, run),
  });
}

/** @param {Player} player */
function battleRecord({ battles, battle_wins: wins }) {
  if (battles === 0) return [];
  return [make('p', {}, `Won ${wins} of ${battles} ${battles === 1 ? 'battle' : 'battles'}`)];
}

/** @param {CupResult} cup */
function cupResultRow(cup) {
  const row = cupRow(cup);
  row.prepend(rankBadge(cup.place));
  row.append(make('span', { class: 'result' }, pointsOf(cup)));
  return row;
}

/** @param {Player} player */
function honours({ medals: { gold, silver, bronze }, streak_days: days }) {
  const tile = (/** @type {number} */ count, /** @type {string} */ label, /** @type {string | false} */ medal) =>
    make('li', { class: 'panel' }, make('span', { class: 'rank', 'data-medal': count > 0 && medal }, String(count)), ` ${label}`);
  return make(
    'ul',
    { class: 'honours', 'aria-label': 'Medals from daily courses, and days in a row' },
    ...Object.entries({ gold, silver, bronze }).map(([label, count], index) => tile(count, label, String(index + 1))),
    tile(days, days === 1 ? 'day in a row' : 'days in a row', false),
  );
}

/** @param {Player} player */
function charts({ history }) {
  const shown = history.filter(({ points }) => points.length > 1).map(chartOf);
  return shown.length > 0 ? [make('h2', {}, 'Bests over time'), make('section', { class: 'charts' }, ...shown)] : [];
}

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {string | undefined} self
 * @param {Person[]} groups The visitor's own, which nobody else is shown.
 */
export function showPlayer(main, id, self, groups) {
  const runOf = (/** @type {Run} */ run) => (isBattle(run.mode) ? battleRow(run) : rowOf(run, id === self));
  const render = (/** @type {Player} */ player) => {
    document.title = `${player.name} - Arcade`;
    const aside = ` ${tagOf(player)}${player.id === self ? ' (you)' : ''}`;
    return [
      make('h1', {}, isolated(player.name), make('small', { class: 'muted' }, aside)),
      honours(player),
      ...battleRecord(player),
      ...section('Your groups', player.id === self ? groups.map((group) => linkRow(group.name, urlOf(`groups/${group.id}`))) : []),
      ...charts(player),
      ...section('Cups', player.cups.map(cupResultRow)),
      ...section('Bests', player.bests.map(runOf), player.past_days.length > 0 ? undefined : 'No run is on a board yet.'),
      ...section('Past daily courses', player.past_days.map(runOf)),
      ...section('Recent runs', player.recent.map(runOf), 'No recent runs.'),
    ];
  };
  const unknown =
    id === self
      ? emptyState('Your runs will show here. You have none yet.', 'Play now', urlOf('play/'))
      : emptyState('No player with that id has a run here.', 'Leaderboards', urlOf('leaderboards/'));
  keepLive(main, {
    path: `players/${id}`,
    render,
    refused: ({ code }) => (code === 'player_not_found' ? unknown : undefined),
  });
}
