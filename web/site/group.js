// A group's page: today's course, the month's table, its cups and its members.

import { explain } from '../common/api.js';
import { FEATURED_MODE } from '../common/catalog.js';
import { isolated, make, makeForm, VERBATIM } from '../common/dom.js';
import { changeGroup } from '../common/membership.js';
import { urlOf } from '../common/routes.js';
import { hasNamesake, pointsOf, tagOf, titleOf } from '../common/wording.js';
import { boardUrl } from './board_choice.js';
import { BoardList } from './board_list.js';
import { monthTitleOf } from './dates.js';
import { keepLive } from './live.js';
import { cupRow, emptyState, linkButton, linkRow, rankBadge, section } from './rows.js';

/** @import {Group, Person} from '../common/api.js' */
/** @import {Profile} from '../common/profiles.js' */

const UNKNOWN = 'No group has this address. The link may have been cut off, or the last member has left.';

/** @param {Group} group */
function todaysBoard({ id, game }) {
  return { game, mode: FEATURED_MODE, course: 'daily', group: id };
}

/** @param {Group['month'][number]} member */
function monthRow(member) {
  const row = linkRow(member.name, urlOf(`players/${member.id}`), `${member.wins} ${member.wins === 1 ? 'win' : 'wins'}`);
  row.prepend(rankBadge(member.place));
  row.append(make('span', { class: 'result' }, pointsOf(member)));
  return row;
}

export class GroupPage {
  #id;
  #profile;
  #self;
  #today;
  #game = '';
  #problem = make('p', { class: 'warning', role: 'alert' });
  #name = make('input', { ...VERBATIM, class: 'field', dir: 'auto', required: '', placeholder: 'Your name', 'aria-label': 'Your name', 'data-key': 'name' });
  #title = make('input', { ...VERBATIM, class: 'field', dir: 'auto', required: '', placeholder: "Group's new name", 'aria-label': 'A new name for the group', 'data-key': 'title' });

  /**
   * @param {string} id
   * @param {Profile} profile
   * @param {string | undefined} self
   */
  constructor(id, profile, self) {
    this.#id = id;
    this.#profile = profile;
    this.#self = self;
    this.#today = new BoardList(self);
  }

  /** @param {HTMLElement} main */
  show(main) {
    const unknown = emptyState(UNKNOWN, 'Play now', urlOf('play/'));
    keepLive(main, {
      path: `groups/${this.#id}`,
      render: (/** @type {Group} */ group) => this.#render(group),
      refused: ({ code }) => (code === 'group_not_found' ? unknown : undefined),
    });
  }

  /** @param {Group} group */
  #render(group) {
    document.title = `${group.name} - Arcade`;
    if (group.game !== this.#game) this.#today.follow(todaysBoard(group));
    this.#game = group.game;
    const isMember = group.members.some(({ id }) => id === this.#self);
    const room = linkButton('Open our room', urlOf('play/', { group: group.id }), { class: `button${isMember ? ' primary' : ''}` });
    const leave = { type: 'leave_group', id: group.id };
    return [
      make('h1', {}, isolated(group.name)),
      make('div', { class: 'actions' }, !isMember && this.#joinForm(), room, linkButton('All our boards', boardUrl(todaysBoard(group)))),
      this.#problem,
      make('h2', {}, `Today: ${titleOf({ game: group.game, mode: FEATURED_MODE })}`),
      this.#today.element,
      ...section(monthTitleOf(group.today), group.month.map(monthRow), 'Play any daily course to earn points here.'),
      ...section('Cups', group.cups.map(cupRow)),
      ...section('Members', group.members.map((member) => this.#memberRow(member, group))),
      isMember && make('div', { class: 'actions' }, this.#self === group.maker && this.#renameForm(), this.#button('Leave the group', 'Leave this group?', leave)),
    ];
  }

  #renameForm() {
    return makeForm([this.#title, make('button', { class: 'button' }, 'Rename')], () =>
      this.#send({ type: 'rename_group', id: this.#id, name: this.#title.value }),
    );
  }

  #joinForm() {
    const needsName = !this.#profile.settings.name;
    const submit = make('button', { class: 'button primary' }, 'Join the group');
    return makeForm([needsName && this.#name, submit], () =>
      this.#send({ type: 'join_group', id: this.#id }, needsName ? this.#name.value : undefined),
    );
  }

  /**
   * @param {Person} member
   * @param {Group} group
   */
  #memberRow(member, { id, maker, members }) {
    const notes = [hasNamesake(member, members) && tagOf(member), member.id === maker && 'Maker', member.id === this.#self && 'You'];
    const row = linkRow(member.name, urlOf(`players/${member.id}`), notes.filter(Boolean).join(' · '));
    if (this.#self !== maker || member.id === maker) return row;
    const question = `Remove ${member.name}? They will not be able to join again.`;
    const remove = this.#button('Remove', question, { type: 'remove_from_group', id, player: member.id });
    remove.setAttribute('aria-label', `Remove ${member.name}`);
    row.append(remove);
    return row;
  }

  /**
   * @param {string} label
   * @param {string} question
   * @param {object} request
   */
  #button(label, question, request) {
    const button = make('button', { class: 'button', 'data-key': question }, label);
    button.addEventListener('click', () => confirm(question) && this.#send(request));
    return button;
  }

  /**
   * @param {object} request
   * @param {string} [name]
   */
  async #send(request, name) {
    try {
      await changeGroup(this.#profile, request, name);
      // The visitor may have become somebody, which the whole page shows.
      location.reload();
    } catch (error) {
      this.#problem.textContent = explain(error);
      this.#problem.scrollIntoView({ block: 'center' });
    }
  }
}
