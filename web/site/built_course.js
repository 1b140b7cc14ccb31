// The course that a build-off has left: its picture, whose each piece is, and the way to keep it.

import { explain, post, read, Refusal } from '../common/api.js';
import { MAX_TITLE_CHARACTERS, PIECES } from '../common/catalog.js';
import { isolated, make, makeForm, VERBATIM } from '../common/dom.js';
import { becomePlayer } from '../common/membership.js';
import { urlOf } from '../common/routes.js';
import { buildOffTitleOf, nameOf } from '../common/wording.js';
import { tr, trn, trnParts } from '../common/words.js';
import { colored, colorOf } from './colors.js';
import { courseFigure } from './course_map.js';
import { linkButton, listOf } from './rows.js';
import { shape } from './shapes.js';
import { courseUrl } from './tour_links.js';

/** @import {BuildOff, Cup, CupRow} from '../common/api.js' */
/** @import {CoursePicture} from './course_picture.js' */
/** @import {Profile} from '../common/profiles.js' */
/** @typedef {ReturnType<typeof piecesOf>[number]} Piece */

/**
 * The nastiest comes first.
 * @param {BuildOff} buildOff
 * @param {CupRow[]} table
 */
function piecesOf({ game, pieces }, table) {
  const described = pieces.map((placed) => {
    const { name = placed.piece, width = 1, height = 1 } = PIECES.find((kind) => kind.game === game && kind.id === placed.piece) ?? {};
    const owner = table.find(({ id }) => id === placed.owner);
    return { ...placed, width, height, name: tr(name), ownerName: nameOf(owner ?? { name: 'Former player' }), color: colorOf(owner) };
  });
  return described.sort((a, b) => b.crashes - a.crashes || a.x - b.x);
}

/**
 * A frame around each piece, and above it the number of crashes, if there were any.
 * @param {CoursePicture} picture
 * @param {Piece[]} pieces
 */
function marksOf({ strips }, pieces) {
  const frames = shape('svg', { viewBox: `0 0 ${strips.width} ${strips.height}`, 'aria-hidden': 'true' });
  const counts = [];
  // Where two counts overlap, the larger is on top.
  for (const { x, y, width, height, color, crashes } of [...pieces].reverse()) {
    const boxes = strips.boxesAround(x, y, width, height);
    frames.append(...boxes.map((box) => shape('rect', { ...box, rx: 0.2, fill: color, stroke: color })));
    if (crashes === 0) continue;
    const count = colored(make('span', { class: 'crash-count', 'aria-hidden': 'true' }, String(crashes)), color);
    count.style.left = `clamp(1.2em, ${(100 * (boxes[0].x + boxes[0].width / 2)) / strips.width}%, 100% - 1.2em)`;
    count.style.top = `${(100 * boxes[0].y) / strips.height}%`;
    counts.push(count);
  }
  return [frames, ...counts];
}

/** @param {Piece | undefined} nastiest */
function captionOf(nastiest) {
  if (!nastiest?.crashes) return make('figcaption', {}, tr('Nobody crashed on a piece.'));
  const values = { piece: nastiest.name, name: colored(make('bdi', { class: 'owner' }, nastiest.ownerName), nastiest.color) };
  // Translators: The piece is a kind of trap, and the name is that of the player who placed it.
  const sentence = trnParts('Nastiest piece: {piece} by {name}, with {count} crash', 'Nastiest piece: {piece} by {name}, with {count} crashes', nastiest.crashes, values);
  return make('figcaption', { class: 'nastiest' }, ...sentence);
}

/**
 * @param {Piece} piece
 * @param {number} rounds
 */
function pieceRow({ name, ownerName, color, round, crashes }, rounds) {
  const detail = make('small', {}, colored(make('bdi', { class: 'owner' }, ownerName), color), ` · ${tr('Round {number} of {total}', { number: round, total: rounds })}`);
  const result = make('span', { class: 'result' }, trn('{count} crash', '{count} crashes', crashes));
  return make('li', { class: 'row' }, make('span', { class: 'label' }, isolated(name), detail), result);
}

/** It outlives each redrawing of the page, and so does what has been typed into it. */
export class BuiltCourse {
  #profile;
  #problem = make('p', { class: 'warning', role: 'alert' });
  #title = make('input', { ...VERBATIM, id: 'title', class: 'field', dir: 'auto', maxlength: String(MAX_TITLE_CHARACTERS), 'data-key': 'title' });

  /** @param {Profile} profile */
  constructor(profile) {
    this.#profile = profile;
  }

  /**
   * @param {Cup} cup
   * @param {BuildOff} buildOff
   */
  render({ id, table, races }, buildOff) {
    const pieces = piecesOf(buildOff, table);
    const { picture, frame, figure } = courseFigure(buildOff);
    frame.append(...marksOf(picture, pieces));
    figure.append(captionOf(pieces[0]));
    const watch = linkButton(tr('Watch the clean way'), urlOf(`watch/${id}`));
    const list = make('details', {}, make('summary', {}, tr('Pieces')), listOf(pieces.map((piece) => pieceRow(piece, races.length))));
    return [
      figure,
      make('div', { class: 'actions even keep' }, this.#wayToKeep(id, buildOff), watch),
      this.#problem,
      pieces.length > 0 && make('section', { class: 'fold list panel', 'aria-label': tr('Pieces') }, list),
    ];
  }

  /**
   * @param {string} id
   * @param {BuildOff} buildOff
   */
  #wayToKeep(id, { game, text, course_id: kept }) {
    if (kept) return linkButton(tr('Open the course'), courseUrl(kept), { class: 'button primary' });
    this.#title.placeholder = buildOffTitleOf(game);
    const button = make('button', { class: 'button primary', 'data-key': 'keep' }, tr('Keep the course'));
    return makeForm([make('label', { for: 'title', class: 'muted' }, tr('Title')), this.#title, button], () => this.#keep(id, text));
  }

  /**
   * If somebody else has been quicker, the server answers with their course.
   * @param {string} id
   * @param {string} file
   */
  async #keep(id, file) {
    const title = this.#title.value.trim() || this.#title.placeholder;
    const text = file.replace(/^title: .*$/m, () => `title: ${title}`);
    try {
      const { inputs } = await read(`replays/${id}`);
      const course = await post('courses', { token: becomePlayer(this.#profile), name: this.#profile.settings.name || 'Guest', text, inputs });
      location.assign(courseUrl(course.id));
    } catch (error) {
      const removed = error instanceof Refusal && error.code === 'removed';
      this.#problem.textContent = removed ? tr('This course was kept once, and has since been removed.') : explain(error);
    }
  }
}
