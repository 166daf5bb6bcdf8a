// A picture's cells on a canvas.
//
// A cell is always a whole number of device pixels, and twice as tall as it is wide. Every pixel is worked out here
// and none is scaled by the browser, so there are no seams.

import { Glyphs } from "./glyphs.js";

/** @typedef {[row: number, col: number, text: string, fg: number, bg: number]} Run */
/** @typedef {{clear?: boolean, size?: [columns: number, rows: number], runs: Run[]}} Cells */
/** @typedef {{row: number, col: number, width: number, height: number}} Spot */

const COLUMNS = 80;
const ROWS = 24;

/** Red, green and blue, numbered as in door/term/cells.py. */
export const PALETTE = [
  [0, 0, 0], [170, 0, 0], [0, 170, 0], [170, 85, 0], [0, 0, 170], [170, 0, 170], [0, 170, 170], [170, 170, 170],
  [85, 85, 85], [255, 85, 85], [85, 255, 85], [255, 255, 85], [85, 85, 255], [255, 85, 255], [85, 255, 255],
  [255, 255, 255],
];

// A cell is one integer: code point << 9 | highlighted << 8 | background << 4 | foreground.
const GLYPH_SHIFT = 9;
const HIGHLIGHTED = 1 << 8;
const COLOURS = (1 << GLYPH_SHIFT) - 1;
const BLANK = 32 << GLYPH_SHIFT;
const UNPAINTED = -1;

const HIGHLIGHT_LIFT = 0.22; // of the way to white
const WIDEST_CELL = 64; // device pixels; Safari refuses a canvas much larger than this makes
const NARROWEST_DITHERED_CELL = 6; // CSS pixels; finer dots cannot be seen, and shimmer when a phone is pinched
const GAMMA = 2.2;
const SIZES_KEPT = 12;

export class Screen {
  columns = 0;
  rows = 0;
  #canvas;
  #context;
  #cells = new Int32Array();
  #painted = new Int32Array();
  /** @type {Spot | null} */
  #spot = null;
  #glyphs = glyphsOf(8, true);
  /** One row of cells, in which a run is put together. */
  #strip = new ImageData(1, 1);
  /** @type {Map<number, Uint32Array>} */
  #ramps = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Cells["size"]} size
   */
  constructor(canvas, size = [COLUMNS, ROWS]) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("This browser cannot draw on a canvas.");
    this.#canvas = canvas;
    this.#context = context;
    canvas.style.imageRendering = "pixelated";
    canvas.addEventListener("contextrestored", () => this.#repaint()); // a sleeping phone may drop the picture
    this.#reshape(...size);
  }

  /**
   * Takes a `cells` message. Whatever lies outside the screen is clipped.
   * @param {Cells} message
   */
  apply({ clear, size, runs }) {
    if (size) this.#reshape(...size);
    if (clear) this.#cells.fill(BLANK);
    for (const [row, start, text, fg, bg] of runs) {
      if (row < 0 || row >= this.rows) continue;
      const colours = ((bg & 15) << 4) | (fg & 15);
      let col = start;
      for (const glyph of text) {
        const code = glyph.codePointAt(0) ?? 32;
        if (col >= 0 && col < this.columns) this.#cells[row * this.columns + col] = (code << GLYPH_SHIFT) | colours;
        col += 1;
      }
    }
    this.#paint();
  }

  /**
   * Makes the canvas the largest that fits. Call it again when the room or `devicePixelRatio` changes.
   * @param {number} cssWidth
   * @param {number} cssHeight
   */
  fit(cssWidth, cssHeight) {
    const ratio = window.devicePixelRatio || 1;
    const room = Math.min(cssWidth / this.columns, cssHeight / this.rows / 2) * ratio;
    // A ratio such as 1.1 is inexact, and an exact fit must not lose a whole step by that.
    const width = Math.min(Math.max(Math.floor(room + 1e-4) || 1, 1), WIDEST_CELL);
    const dithered = width >= 8 && width / ratio >= NARROWEST_DITHERED_CELL;
    if (width !== this.#glyphs.width || dithered !== this.#glyphs.dithered) this.#resize(glyphsOf(width, dithered));
    this.#canvas.style.width = `${this.#canvas.width / ratio}px`;
    this.#canvas.style.height = `${this.#canvas.height / ratio}px`;
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   * @returns {{row: number, col: number} | null}
   */
  cellAt(clientX, clientY) {
    const box = this.#canvas.getBoundingClientRect();
    const col = Math.floor(((clientX - box.left) * this.columns) / box.width);
    const row = Math.floor(((clientY - box.top) * this.rows) / box.height);
    return col >= 0 && col < this.columns && row >= 0 && row < this.rows ? { row, col } : null;
  }

  /**
   * Lights up one place, or none.
   * @param {Spot | null} spot
   */
  highlight(spot) {
    this.#spot = spot;
    this.#paint();
  }

  /** The lines, without the spaces at their ends. */
  text() {
    const lines = [];
    for (let row = 0; row < this.rows; row++) {
      const codes = this.#cells.subarray(row * this.columns, (row + 1) * this.columns).map((cell) => cell >> GLYPH_SHIFT);
      lines.push(String.fromCodePoint(...codes).trimEnd());
    }
    return lines.join("\n");
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  #reshape(columns, rows) {
    if (columns === this.columns && rows === this.rows) return;
    this.columns = columns;
    this.rows = rows;
    this.#cells = new Int32Array(columns * rows).fill(BLANK);
    this.#painted = new Int32Array(columns * rows);
    this.#resize(this.#glyphs);
  }

  /** @param {Glyphs} glyphs */
  #resize(glyphs) {
    this.#glyphs = glyphs;
    this.#canvas.width = this.columns * glyphs.width;
    this.#canvas.height = this.rows * glyphs.height;
    this.#strip = new ImageData(this.#canvas.width, glyphs.height);
    this.#repaint();
  }

  #repaint() {
    this.#painted.fill(UNPAINTED);
    this.#paint();
  }

  /** Draws each run of cells that differ from what the canvas shows. */
  #paint() {
    const { width, height } = this.#glyphs;
    const pixels = new Uint32Array(this.#strip.data.buffer);
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.columns; col++) {
        const start = col;
        while (col < this.columns && this.#drawIfChanged(pixels, row, col)) col++;
        if (col === start) continue;
        this.#context.putImageData(this.#strip, 0, row * height, start * width, 0, (col - start) * width, height);
      }
    }
  }

  /**
   * @param {Uint32Array} pixels the strip's
   * @param {number} row
   * @param {number} col
   */
  #drawIfChanged(pixels, row, col) {
    const index = row * this.columns + col;
    const cell = this.#cells[index] | (this.#spot && covers(this.#spot, row, col) ? HIGHLIGHTED : 0);
    if (cell === this.#painted[index]) return false;
    this.#painted[index] = cell;

    const { width, height } = this.#glyphs;
    const mask = this.#glyphs.mask(String.fromCodePoint(cell >> GLYPH_SHIFT), row, col);
    const ramp = this.#ramp(cell & COLOURS);
    for (let y = 0, from = 0; y < height; y++) {
      const left = (y * this.columns + col) * width;
      for (let x = 0; x < width; x++) pixels[left + x] = ramp[mask[from++]];
    }
    return true;
  }

  /** @param {number} colours */
  #ramp(colours) {
    let ramp = this.#ramps.get(colours);
    if (!ramp) {
      const lift = colours & HIGHLIGHTED ? HIGHLIGHT_LIFT : 0;
      ramp = mixtures(lifted(PALETTE[colours & 15], lift), lifted(PALETTE[(colours >> 4) & 15], lift));
      this.#ramps.set(colours, ramp);
    }
    return ramp;
  }
}

/** @type {Map<string, Glyphs>} */
const recentGlyphs = new Map();

/**
 * A phone's page has many small pictures, which share the work of fitting the font.
 * @param {number} width
 * @param {boolean} dithered
 */
function glyphsOf(width, dithered) {
  const name = `${width} ${dithered}`;
  if (recentGlyphs.size > SIZES_KEPT) recentGlyphs.clear();
  const glyphs = recentGlyphs.get(name) ?? new Glyphs(width, dithered);
  recentGlyphs.set(name, glyphs);
  return glyphs;
}

/**
 * @param {Spot} spot
 * @param {number} row
 * @param {number} col
 */
function covers(spot, row, col) {
  return row >= spot.row && row < spot.row + spot.height && col >= spot.col && col < spot.col + spot.width;
}

/**
 * @param {number[]} colour
 * @param {number} lift
 */
function lifted(colour, lift) {
  return colour.map((level) => level + (255 - level) * lift);
}

/**
 * The pixel for each amount of ink from 0 to 255. Light is mixed, not numbers, so a flat shade is as bright as its dots.
 * @param {number[]} ink
 * @param {number[]} paper
 */
function mixtures(ink, paper) {
  const bytes = new Uint8ClampedArray(256 * 4).fill(255);
  for (let amount = 0; amount < 256; amount++) {
    for (let channel = 0; channel < 3; channel++) {
      const light = (ink[channel] ** GAMMA * amount + paper[channel] ** GAMMA * (255 - amount)) / 255;
      bytes[amount * 4 + channel] = light ** (1 / GAMMA);
    }
  }
  return new Uint32Array(bytes.buffer);
}
