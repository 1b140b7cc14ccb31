// A course at a glance, cut into strips like the lines of a text. Its art comes from two sheets,
// which common/protocol/sheets.hpp describes.

import { ACTS, GRIDS, SHEET_SLICES } from '../common/catalog.js';
import { make } from '../common/dom.js';
import { assetUrl } from '../common/routes.js';

/** @import {Grid} from '../common/catalog.js' */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** Between two strips, in slices. */
const GAP = 1.3;

/**
 * From the start to the finish. A slice has its tiles from the bottom, or from the left.
 * @param {string} text A course file as the server writes it.
 * @param {Grid} grid
 * @returns {string[][]}
 */
function slicesOf(text, { upwards }) {
  const parts = text.trim().split('\n\n')[1].split('\n+\n');
  return parts.flatMap((part) => {
    const rows = part.split('\n').map((row) => [...row.slice(1, -1)]).reverse();
    return upwards ? rows : rows[0].map((_, column) => rows.map((row) => row[column]));
  });
}

/** Where each tile goes. A slice is 1 long. */
class Strips {
  width = 0;
  height = 0;
  #upwards;
  #cell;
  #pitch;
  #length;

  /**
   * @param {Grid} grid
   * @param {number} slices
   * @param {number} aspect The width over the height that the number of strips is chosen for.
   */
  constructor({ upwards, cellsPerSlice, cellWidthPercent }, slices, aspect) {
    this.#upwards = upwards;
    this.#cell = cellWidthPercent / 100;
    this.#pitch = cellsPerSlice * this.#cell + GAP;
    const count = Math.max(1, Math.round(Math.sqrt((slices / this.#pitch) * (upwards ? aspect : 1 / aspect))));
    this.#length = Math.ceil(slices / count);
    const size = [this.#length, count * this.#pitch - GAP];
    [this.width, this.height] = upwards ? size.reverse() : size;
  }

  /**
   * Of `cells` tiles that stand side by side in one slice.
   * @param {number} slice
   * @param {number} cell
   * @returns {Box}
   */
  boxAt(slice, cell, cells = 1) {
    const [along, side] = [slice % this.#length, Math.floor(slice / this.#length) * this.#pitch];
    const breadth = cells * this.#cell;
    if (this.#upwards) return { x: side + cell * this.#cell, y: this.#length - along - 1, width: breadth, height: 1 };
    return { x: along, y: side + this.#pitch - GAP - cell * this.#cell - breadth, width: 1, height: breadth };
  }

  /**
   * Around some tiles of a course that runs rightwards: one box for each strip that they reach.
   * @param {number} slice
   * @param {number} cell
   * @param {number} slices
   * @param {number} cells
   * @returns {Box[]}
   */
  boxesAround(slice, cell, slices, cells) {
    const width = Math.min(slices, this.#length - (slice % this.#length));
    const rest = width < slices ? this.boxesAround(slice + width, cell, slices - width, cells) : [];
    return [{ ...this.boxAt(slice, cell, cells), width }, ...rest];
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} scale Pixels to a slice.
 * @param {string} name
 * @param {number[]} pieces How many columns and rows of them it has.
 * @returns {Promise<(column: number, row: number, box: Box) => void>} Stamps one piece of it.
 */
async function loadSheet(context, scale, name, [columns, rows]) {
  const image = make('img', { src: assetUrl(`art/${name}`) });
  await image.decode();
  const [width, height] = [image.naturalWidth / columns, image.naturalHeight / rows];
  return (column, row, box) => {
    // On whole pixels, so that neighbours meet without a seam.
    const [left, top, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height].map((edge) => Math.round(edge * scale));
    context.drawImage(image, column * width, row * height, width, height, left, top, right - left, bottom - top);
  };
}

export class CoursePicture {
  #game;
  #scenery;
  #slices;
  #first;
  #end;

  /**
   * @param {{game: string, text: string}} course
   * @param {number} aspect About how much wider than high it should be.
   * @param {number} mostSlices Of a longer course, it shows that many from the middle.
   */
  constructor({ game, text }, aspect, mostSlices = Infinity) {
    this.#game = game;
    this.#scenery = Number(/^scenery: (\d)$/m.exec(text)?.[1]);
    this.#slices = slicesOf(text, GRIDS[game]);
    this.length = this.#slices.length;
    // One more slice holds the finish line.
    const shown = Math.min(this.length + 1, mostSlices);
    this.#first = Math.floor((this.length + 1 - shown) / 2);
    this.#end = this.#first + shown;
    this.strips = new Strips(GRIDS[game], shown, aspect);
  }

  /**
   * The canvas has its size at once, and is painted when the art has come.
   * @param {HTMLCanvasElement} canvas
   * @param {number} widthPx
   */
  async paint(canvas, widthPx) {
    const { symbols, cellsPerSlice, upwards } = GRIDS[this.#game];
    const scale = widthPx / this.strips.width;
    Object.assign(canvas, { width: widthPx, height: Math.round(this.strips.height * scale) });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    context.imageSmoothingQuality = 'high';
    const [stampScenery, stampTile] = await Promise.all([
      loadSheet(context, scale, `scenery-${this.#game}.jpg`, upwards ? [ACTS, SHEET_SLICES] : [SHEET_SLICES, ACTS]),
      loadSheet(context, scale, `tiles-${this.#game}.png`, [symbols.length + 1, ACTS]),
    ]);
    const finishLine = Array(cellsPerSlice).fill(symbols.length);
    for (let slice = this.#first; slice < this.#end; ++slice) {
      const act = this.#scenery ? this.#scenery - 1 : Math.floor((slice * ACTS) / (this.length + 1));
      const place = slice - this.#first;
      const along = slice % SHEET_SLICES;
      stampScenery(upwards ? act : along, upwards ? SHEET_SLICES - 1 - along : act, this.strips.boxAt(place, 0, cellsPerSlice));
      const columns = this.#slices[slice]?.map((symbol) => symbols.indexOf(symbol)) ?? finishLine;
      for (const [cell, column] of columns.entries()) if (column >= 0) stampTile(column, act, this.strips.boxAt(place, cell));
    }
  }
}
