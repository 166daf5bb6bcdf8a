// A phone's real elements: the heading, the status, the table's talk, and a page's own parts.
// Whatever the server sends becomes text nodes, and never markup.

import { element, enable, isEnabled, rescueFocus } from "./elements.js";
import { Screen } from "./screen.js";

/** @import {Bars, Part, Prompt, Text, Tile} from "./messages.js" */
/** @import {Cells} from "./screen.js" */
/** @import {Taps} from "./taps.js" */

const TABLE_COLUMNS = 40;
// In rem, so that a tablet's pictures stay in scale with its text.
const WIDEST_CELL = 11 / 16;
const ICON_CELL = 3 / 16;
const CROWN = "▐▄█▄▌"; // as in door/ui/widgets/screen.py
const ALIGNS = { "<": "left", "^": "centre", ">": "right" };

export class Sheet {
  #view = element("view", HTMLElement);
  #parts = element("parts", HTMLElement);
  #talk = element("talk", HTMLElement);
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {{picture: Screen, canvas: HTMLCanvasElement}[]} */
  #pictures = [];
  #taps;

  /** @param {Taps} taps */
  constructor(taps) {
    this.#taps = taps;
    window.addEventListener("resize", () => this.#fitPictures());
    new ResizeObserver(() => this.#showLatestTalk()).observe(this.#talk);
  }

  /**
   * Says whether one of the parts is that key's button, so that it needs no other.
   * @param {string} key
   */
  hasButton(key) {
    return this.#buttons.some((button) => button.value === key);
  }

  /** @param {Bars} bars */
  showBars({ heading, status, alerts, isTable }) {
    document.body.classList.toggle("at-table", isTable);
    const items = heading.split(" · ").map((item) => make("span", "", item));
    element("heading", HTMLElement).replaceChildren(...items);
    element("standing", HTMLElement).replaceChildren(...spans(status));
    element("alerts", HTMLElement).replaceChildren(...alerts.map((alert) => make("p", "", alert)));
  }

  /** @param {Text[]} lines */
  showTalk(lines) {
    this.#talk.replaceChildren(...lines.map((line) => make("p", "", ...spans(line))));
    this.#showLatestTalk();
  }

  /**
   * @param {Part[]} parts
   * @param {boolean} isNew whether they are another page, and not the same one brought up to date
   */
  showParts(parts, isNew) {
    const scroller = getComputedStyle(this.#view).display === "contents" ? this.#parts : this.#view;
    const scrolled = isNew ? 0 : scroller.scrollTop;
    rescueFocus(this.#parts);
    this.#buttons = [];
    this.#pictures = [];
    const made = document.createDocumentFragment();
    for (const part of parts) made.append(this.#part(part));
    this.#parts.replaceChildren(made);
    this.#fitPictures();
    scroller.scrollTop = scrolled;
  }

  /** @param {Prompt} prompt */
  offer({ buttons }) {
    for (const button of this.#buttons) enable(button, buttons.some(({ key }) => key === button.value));
  }

  clear() {
    this.showBars({ heading: "", status: [], alerts: [], isTable: false });
    this.showTalk([]);
    this.showParts([], true);
  }

  /** @param {Part} part */
  #part(part) {
    switch (part.kind) {
      case "heading":
        return make("h2", "", ...spans(part.text));
      case "paragraph": {
        const words = make("span", "", ...spans(part.text));
        if (part.marker.length) return make("p", "item", make("span", "", ...spans(part.marker)), words);
        return make("p", ALIGNS[part.align], words);
      }
      case "gap":
        return make("div", "gap");
      case "grid":
        return grid(part.titles, part.aligns, part.rows);
      case "picture":
        return make("div", "picture", this.#picture(part.picture));
      case "tiles": {
        const list = make("ul", `tiles ${part.style}`, ...part.tiles.map((tile) => this.#tile(tile)));
        const mostBesideWords = part.style === "icons" ? 2 : 1;
        list.classList.toggle("across", part.columns > mostBesideWords);
        list.style.setProperty("--columns", String(part.columns));
        return list;
      }
    }
  }

  /** @param {Tile} tile */
  #tile({ title, value, lines, picture, key, standsOut }) {
    const name = key ? this.#button(key, title) : make("span", "", ...spans(title));
    const top = make("div", "title", name, make("span", "value", ...spans(value)));
    const tile = make("li", "", make("div", "words", top, ...lines.map((line) => make("p", "", ...spans(line)))));
    if (picture) tile.prepend(this.#picture(picture));
    tile.classList.toggle("choice", Boolean(key));
    tile.classList.toggle("stands-out", standsOut);
    return tile;
  }

  /**
   * Its name is the tile's title alone, and phone.css spreads it over the whole tile.
   * @param {string} key
   * @param {Text} title
   */
  #button(key, title) {
    const button = make("button", "", ...spans(title));
    button.type = "button";
    button.value = key;
    button.addEventListener("click", (click) => {
      if (isEnabled(button)) this.#taps.tap(key, click);
    });
    this.#buttons.push(button);
    return button;
  }

  /** @param {Cells} cells */
  #picture(cells) {
    const canvas = make("canvas");
    canvas.setAttribute("aria-hidden", "true");
    const picture = new Screen(canvas, cells.size);
    picture.apply(cells);
    this.#pictures.push({ picture, canvas });
    return canvas;
  }

  #fitPictures() {
    const room = this.#parts.clientWidth;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    for (const { picture, canvas } of this.#pictures) {
      const cell = Math.min(room / Math.max(picture.columns, TABLE_COLUMNS), WIDEST_CELL * rem);
      picture.fit((canvas.closest(".icons") ? ICON_CELL * rem : cell) * picture.columns, Infinity);
    }
  }

  #showLatestTalk() {
    this.#talk.scrollTop = this.#talk.scrollHeight;
  }
}

/**
 * @param {string[]} titles
 * @param {(keyof ALIGNS)[]} aligns
 * @param {Text[][]} rows
 */
function grid(titles, aligns, rows) {
  const table = make("table");
  if (titles.some(Boolean)) table.append(make("tr", "", ...titles.map((title, at) => make("th", ALIGNS[aligns[at]], title))));
  for (const row of rows) table.append(make("tr", "", ...row.map((cell, at) => make("td", ALIGNS[aligns[at]], ...spans(cell)))));
  return table;
}

/** @param {Text} text */
function spans(text) {
  return text.map(([words, ink, paper]) => {
    if (words === CROWN) return crown();
    return make("span", paper ? `ink-${ink} paper-${paper}` : `ink-${ink}`, words);
  });
}

/** phone.css draws it, since a phone's font may have no blocks. */
function crown() {
  const drawn = make("span", "crown");
  drawn.setAttribute("role", "img");
  drawn.setAttribute("aria-label", "Crowned:");
  return drawn;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
function make(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}
