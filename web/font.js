// The measures of the game's 8x16 face. It has no letters yet, so the system's font draws them.

export const FONT_WIDTH = 8;
export const FONT_HEIGHT = 16;
export const BASELINE = 13;
export const BAR_ROWS = [2, 5, 7, 8, 12, 14];

/** @type {Map<string, string[]>} */
const DRAWN = new Map();

/** @param {string} glyph */
export function bitmap(glyph) {
  return DRAWN.get(glyph) ?? null;
}
