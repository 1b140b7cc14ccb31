// Draws the text that the client's own typeface lacks, with the fonts of the player's device.

/** Large enough that a rounded pixel does not matter. */
const MEASURING_SIZE_PX = 100;

/**
 * A canvas cannot take its direction from the text, but Unicode's isolate marks do that.
 * @param {string} text
 */
const isolate = (text) => `\u2068${text}\u2069`;

/** The other half of client/platform/browser/page_text.cpp. */
export class PageText {
  /** Its language decides the shapes of Chinese characters. */
  #canvas = Object.assign(document.createElement('canvas'), { lang: document.documentElement.lang });
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d', { willReadFrequently: true }));
  #segmenter = new Intl.Segmenter();
  #encoder = new TextEncoder();

  /** @param {string} text */
  widthInEms(text) {
    this.#setSize(MEASURING_SIZE_PX);
    return this.#context.measureText(isolate(text)).width / MEASURING_SIZE_PX;
  }

  /**
   * @param {string} text
   * @param {number} sizePx
   * @param {...number} rgb From 0 to 1.
   * @returns {{left: number, top: number, width: number, height: number, rgba: Uint8ClampedArray}}
   *   In pixels from the pen, which is on the baseline. The colours are premultiplied.
   */
  draw(text, sizePx, ...rgb) {
    const context = this.#context;
    this.#setSize(sizePx);
    // Browsers disagree on the bounds of emoji and stacked marks, so these margins are generous.
    const left = -Math.ceil(sizePx * 0.25);
    const top = -Math.ceil(sizePx * 1.4);
    const width = Math.ceil(context.measureText(isolate(text)).width) - 2 * left;
    const height = Math.ceil(sizePx * 0.7) - top;
    // This also clears the canvas and resets its font.
    Object.assign(this.#canvas, { width, height });
    this.#setSize(sizePx);
    context.fillStyle = `rgb(${rgb.map((channel) => Math.round(channel * 255)).join()})`;
    context.fillText(isolate(text), -left, -top);
    const rgba = context.getImageData(0, 0, width, height).data;
    for (let pixel = 0; pixel < rgba.length; pixel += 4) {
      for (let channel = 0; channel < 3; channel++) rgba[pixel + channel] *= rgba[pixel + 3] / 255;
    }
    return { left, top, width, height, rgba };
  }

  /**
   * @param {string} text
   * @returns {number[]} The offset in UTF-8 after each character, as a reader counts them.
   */
  characterEnds(text) {
    let end = 0;
    return Array.from(this.#segmenter.segment(text), ({ segment }) => (end += this.#encoder.encode(segment).length));
  }

  /** @param {number} sizePx */
  #setSize(sizePx) {
    this.#context.font = `bold ${sizePx}px sans-serif`;
  }
}
