import { GAMES } from '../common/catalog.js';
import { fill, make } from '../common/dom.js';
import { urlOf } from '../common/routes.js';
import { modeTitleOf, titleOf } from '../common/wording.js';
import { tr } from '../common/words.js';
import { boardUrl, choiceInUrl, hasEarlierRules, newestRulesOf, positionInUrl } from './board_choice.js';
import { BoardList } from './board_list.js';
import { CalendarPanel } from './calendar.js';
import { boardListing } from './listings.js';
import { linkButton } from './rows.js';
import { groupTabs, scrollToPlace, showInPlace, tabRow } from './tabs.js';

/** @import {Person} from '../common/api.js' */
/** @import {Choice} from './board_choice.js' */

const spans = () => [
  { label: tr("Today's course"), course: 'daily', period: 'day' },
  { label: tr('Today'), course: 'random', period: 'day' },
  { label: tr('This week'), course: 'random', period: 'week' },
  { label: tr('All time'), course: 'random', period: 'all' },
];

/**
 * @param {Choice} choice
 * @param {Person[]} groups The visitor's own.
 */
function choiceRows(choice, groups) {
  const modes = GAMES.find(({ id }) => id === choice.game)?.boardModes ?? [];
  const gameTabs = GAMES.map((game) => {
    const mode = game.boardModes.includes(choice.mode) ? choice.mode : game.boardModes[0];
    return { label: tr(game.title), board: { ...choice, game: game.id, mode } };
  });
  const spanTabs = spans().map(({ label, ...span }) => ({ label, board: { ...choice, ...span } }));
  const modeTabs = modes.map((mode) => ({ label: modeTitleOf(mode), board: { ...choice, mode } }));
  const row = (/** @type {string} */ name, /** @type {{label: string, board: Choice}[]} */ tabs) =>
    tabRow(name, tabs.map(({ label, board }) => ({ label, href: boardUrl(board) })), boardUrl(choice));
  return [
    row(tr('Game'), gameTabs),
    row(tr('Period'), spanTabs),
    row(tr('Mode'), modeTabs),
    groupTabs(groups, choice.group, (group) => boardUrl({ ...choice, group })),
  ];
}

/**
 * Each version of the rules has boards of its own. Few look for the old ones, so their link comes last.
 * @param {Choice} choice
 */
function rulesLinks(choice) {
  const link = (/** @type {string} */ label, /** @type {number} */ rules) => linkButton(label, boardUrl({ ...choice, rules }), { 'data-key': 'rules' });
  const shown = Number(choice.rules ?? newestRulesOf(choice));
  return [shown > 1 && link(tr('Earlier rules'), shown - 1), hasEarlierRules(choice) && link(tr('Current rules'), newestRulesOf(choice))];
}

/**
 * @param {HTMLElement} main
 * @param {string | undefined} self
 * @param {Person[]} groups
 */
export function showBoards(main, self, groups) {
  const choices = make('div', { class: 'choices' });
  const calendar = new CalendarPanel();
  const list = new BoardList(self);
  const heading = make('h1');
  const versions = make('div', { class: 'actions paging' });
  fill(main, heading, choices, calendar.element, list.element, versions);

  const show = () => {
    const choice = choiceInUrl();
    document.title = `${titleOf(choice)} - ${tr('Leaderboards')} - Arcade`;
    fill(choices, ...choiceRows(choice, groups));
    fill(heading, tr('Leaderboards'), hasEarlierRules(choice) && make('small', { class: 'muted' }, ` ${tr('Earlier rules')}`));
    fill(versions, ...rulesLinks(choice));
    calendar.show(choice);
    list.follow(boardListing(choice), positionInUrl(), scrollToPlace);
  };
  showInPlace(main, urlOf('leaderboards/'), show);
}
