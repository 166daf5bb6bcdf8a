// The shape of each glyph at one size of cell, as a mask: the ink in each device pixel, from 0 to 255.
//
// Blocks, shades and lines are geometry, and letters come from font.js. From the font's own size upwards, each of
// their pixels is all ink or all paper.

import { BAR_ROWS, BASELINE, FONT_HEIGHT, FONT_WIDTH, bitmap } from "./font.js";

/** @typedef {[left: number, top: number, right: number, bottom: number]} Rectangle */

const INK = 255;
const MOST_MASKS = 1024; // callers can type any number of different characters

/** @type {Record<string, Rectangle>} In fractions of a cell. */
const BLOCKS = {
  " ": [0, 0, 0, 0],
  "█": [0, 0, 1, 1],
  "▀": [0, 0, 1, 0.5],
  "▄": [0, 0.5, 1, 1],
  "▌": [0, 0, 0.5, 1],
  "▐": [0.5, 0, 1, 1],
};

/** @type {Record<string, string[]>} Tiles of four dots by two. */
const SHADES = {
  "░": ["#...", "..#."],
  "▒": ["#.#.", ".#.#"],
  "▓": ["##.#", ".###"],
};

/** @type {Record<string, string>} How many lines go up, down, left and right. */
const BOXES = {
  "│": "1100", "─": "0011", "┌": "0101", "┐": "0110", "└": "1001", "┘": "1010",
  "├": "1101", "┤": "1110", "┬": "0111", "┴": "1011", "┼": "1111",
  "║": "2200", "═": "0022", "╔": "0202", "╗": "0220", "╚": "2002", "╝": "2020",
  "╠": "2202", "╣": "2220", "╦": "0222", "╩": "2022", "╬": "2222",
  "╒": "0102", "╕": "0120", "╘": "1002", "╛": "1020", "╞": "1102", "╡": "1120", "╤": "0122", "╧": "1022", "╪": "1122",
  "╓": "0201", "╖": "0210", "╙": "2001", "╜": "2010", "╟": "2201", "╢": "2210", "╥": "0211", "╨": "2011", "╫": "2211",
};

/**
 * Whether we draw a glyph ourselves, and do not leave it to the system's font.
 * @param {string} glyph
 */
export function isOurs(glyph) {
  return glyph in BLOCKS || glyph in SHADES || glyph in BOXES || bitmap(glyph) !== null;
}

export class Glyphs {
  /** @type {Map<string, Uint8ClampedArray>} */
  #masks = new Map();
  #dot;
  #rowEdges;

  /**
   * @param {number} width of a cell, in device pixels
   * @param {boolean} dithered whether shades are dots, or else their flat mix
   */
  constructor(width, dithered) {
    this.width = width;
    this.height = 2 * width;
    this.dithered = dithered;
    this.#dot = Math.max(Math.round(width / FONT_WIDTH - 0.01), 1);
    this.#rowEdges = rowEdges(this.height);
  }

  /**
   * Dots are counted from the screen's corner and not the cell's, so that they stay even across cells of any size.
   * @param {string} glyph
   * @param {number} row
   * @param {number} col
   */
  mask(glyph, row, col) {
    const dotted = this.dithered && glyph in SHADES;
    const left = dotted ? (col * this.width) % (4 * this.#dot) : 0;
    const top = dotted ? (row * this.height) % (2 * this.#dot) : 0;
    const key = dotted ? `${glyph}${left},${top}` : glyph;
    let mask = this.#masks.get(key);
    if (!mask) {
      if (this.#masks.size >= MOST_MASKS) this.#masks.clear();
      mask = this.#draw(glyph, left, top).ink;
      this.#masks.set(key, mask);
    }
    return mask;
  }

  /**
   * @param {string} glyph
   * @param {number} left how far into a shade's tile the cell starts
   * @param {number} top
   */
  #draw(glyph, left, top) {
    const mask = new Mask(this.width, this.height);
    const letter = bitmap(glyph);
    if (glyph in BLOCKS) drawBlock(mask, BLOCKS[glyph]);
    else if (glyph in SHADES && this.dithered) drawDots(mask, SHADES[glyph], this.#dot, left, top);
    else if (glyph in SHADES) drawMix(mask, SHADES[glyph]);
    else if (glyph in BOXES) drawBox(mask, BOXES[glyph]);
    else if (letter) drawLetter(mask, letter, columnEdges(letter, this.width), this.#rowEdges);
    else drawInSystemFont(mask, glyph, this.#rowEdges[BASELINE]);
    return mask;
  }
}

class Mask {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.ink = new Uint8ClampedArray(width * height);
  }

  /**
   * Adds ink, or takes it away. A pixel that is partly covered gets its share.
   * @param {Rectangle} rectangle
   */
  add([left, top, right, bottom], amount = INK) {
    for (let y = Math.max(Math.floor(top), 0); y < Math.min(bottom, this.height); y++) {
      const tall = Math.min(y + 1, bottom) - Math.max(y, top);
      for (let x = Math.max(Math.floor(left), 0); x < Math.min(right, this.width); x++) {
        this.ink[y * this.width + x] += amount * tall * (Math.min(x + 1, right) - Math.max(x, left));
      }
    }
  }
}

/**
 * @param {Mask} mask
 * @param {Rectangle} block
 */
function drawBlock(mask, [left, top, right, bottom]) {
  const { width, height } = mask;
  mask.add([Math.round(left * width), top * height, Math.round(right * width), bottom * height]);
}

/**
 * @param {Mask} mask
 * @param {string[]} tile
 * @param {number} dot its size in pixels
 * @param {number} left
 * @param {number} top
 */
function drawDots(mask, tile, dot, left, top) {
  for (let y = 0; y < mask.height; y++) {
    const dots = tile[Math.floor((top + y) / dot) % tile.length];
    for (let x = 0; x < mask.width; x++) {
      if (dots[Math.floor((left + x) / dot) % dots.length] === "#") mask.ink[y * mask.width + x] = INK;
    }
  }
}

/**
 * @param {Mask} mask
 * @param {string[]} tile
 */
function drawMix(mask, tile) {
  const dots = [...tile.join("")];
  mask.ink.fill((INK * dots.filter((dot) => dot === "#").length) / dots.length);
}

/**
 * A double line is a broad one with its middle taken out, which makes every corner and junction come right.
 * @param {Mask} mask
 * @param {string} arms
 */
function drawBox(mask, arms) {
  const [up, down, left, right] = [...arms].map(Number);
  const { width, height } = mask;
  const x = track(width, Math.round(width / 4), Math.max(up, down));
  const y = track(height, Math.round(height / 16), Math.max(left, right));
  /** @type {(lines: number, amount: number, xs: number[], ys: number[]) => void} */
  const stroke = (lines, amount, [x0, x1], [y0, y1]) => {
    // A single line that ends at the side of a double one stops at the nearer of the two.
    const stopsY = lines === 1 && left + right === 4 && up !== down;
    const stopsX = lines === 1 && up + down === 4 && left !== right;
    if (up === lines) mask.add([x0, 0, x1, stopsY ? y.inner[0] : y1], amount);
    if (down === lines) mask.add([x0, stopsY ? y.inner[1] : y0, x1, height], amount);
    if (left === lines) mask.add([0, y0, stopsX ? x.inner[0] : x1, y1], amount);
    if (right === lines) mask.add([stopsX ? x.inner[1] : x0, y0, width, y1], amount);
  };
  stroke(2, INK, x.outer, y.outer);
  stroke(2, -INK, x.inner, y.inner);
  stroke(1, INK, x.outer, y.outer);
}

/**
 * Where one or two lines lie across the middle of a cell: their outer edges, and those of the gap between two.
 * @param {number} size of the cell
 * @param {number} thickness
 * @param {number} lines
 */
function track(size, thickness, lines) {
  const line = Math.max(thickness, 1);
  const middle = lines === 2 ? Math.max(Math.round(size / 8 - 0.01), 1) : line;
  const start = Math.floor((size - middle) / 2);
  const inner = [start, start + middle];
  return { inner, outer: lines === 2 ? [start - line, start + middle + line] : inner };
}

/**
 * @param {Mask} mask
 * @param {string[]} letter
 * @param {number[]} xs where each of its columns starts, and the last one ends
 * @param {number[]} ys the same for its rows
 */
function drawLetter(mask, letter, xs, ys) {
  letter.forEach((dots, row) => {
    for (const [start, stop] of strokes(dots)) mask.add([xs[start], ys[row], xs[stop], ys[row + 1]]);
  });
}

/**
 * Where each run of ink in a row starts and stops.
 * @param {string} dots
 */
function strokes(dots) {
  return [...dots.matchAll(/#+/g)].map((run) => [run.index, run.index + run[0].length]);
}

/**
 * @param {number} count
 * @param {number} size
 */
function evenEdges(count, size) {
  return Array.from({ length: count + 1 }, (_, edge) => (edge * size) / count);
}

/**
 * Shares a cell's height among the font's rows in whole pixels. The rows that hold bars all get the same.
 * @param {number} height
 */
function rowEdges(height) {
  if (height < FONT_HEIGHT) return evenEdges(FONT_HEIGHT, height);
  const bar = Math.round(height / FONT_HEIGHT);
  const others = evenEdges(FONT_HEIGHT - BAR_ROWS.length, height - bar * BAR_ROWS.length);
  return Array.from({ length: FONT_HEIGHT + 1 }, (_, edge) => {
    const bars = BAR_ROWS.filter((row) => row < edge).length;
    return bars * bar + Math.round(others[edge - bars]);
  });
}

/**
 * Shares a cell's width among a letter's columns in whole pixels. Plain rounding would make some stems thicker than
 * others, and clog an m, so this tries each way of rounding the edges up or down.
 * @param {string[]} letter
 * @param {number} width
 */
function columnEdges(letter, width) {
  const exact = evenEdges(FONT_WIDTH, width);
  if (width < FONT_WIDTH || width % FONT_WIDTH === 0) return exact;
  const stems = letter.flatMap(strokes).filter(([start, stop]) => stop - start === 2);
  const slits = letter.flatMap((dots) => [...dots.matchAll(/#\.(?=#)/g)].map((found) => found.index + 1));
  const slitWidth = Math.round(width / FONT_WIDTH);
  const stemWidth = Math.round((2 * width) / FONT_WIDTH);
  const last = FONT_WIDTH - 1; // this column is the gap between letters
  const symmetrical = letter.every((dots) => dots.slice(0, last) === [...dots.slice(0, last)].reverse().join(""));

  let best = { edges: exact, fault: Infinity };
  for (let ups = 0; ups < 1 << FONT_WIDTH; ups += 2) {
    const edges = exact.map((edge, index) => (ups & (1 << index) ? Math.ceil(edge) : Math.floor(edge)));
    let fault = 0;
    for (const [start, stop] of stems) fault += Math.abs(edges[stop] - edges[start] - stemWidth);
    for (const col of slits) fault += 2 * Math.max(slitWidth - (edges[col + 1] - edges[col]), 0);
    for (let col = 0; col < FONT_WIDTH; col++) {
      fault += (edges[col] - exact[col]) ** 2;
      if (edges[col + 1] === edges[col]) fault = Infinity;
      if (symmetrical) fault += 4 * Math.abs(edges[col] + edges[last - col] - edges[last]);
    }
    if (fault < best.fault) best = { edges, fault };
  }
  return best.edges;
}

/**
 * @param {Mask} mask
 * @param {string} glyph
 * @param {number} baseline
 */
function drawInSystemFont(mask, glyph, baseline) {
  const { width, height } = mask;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return;
  context.font = `bold ${height * 0.88}px monospace`;
  context.textAlign = "center";
  context.fillText(glyph, width / 2, baseline, width);
  const { data } = context.getImageData(0, 0, width, height);
  for (let pixel = 0; pixel < mask.ink.length; pixel++) mask.ink[pixel] = data[pixel * 4 + 3];
}
