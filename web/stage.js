// The canvas in its place on the page: its size, and the spots on it that can be clicked.

import { element } from "./elements.js";
import { NO_PROMPT } from "./messages.js";
import { Screen } from "./screen.js";

/** @import {Prompt, Spot} from "./messages.js" */
/** @import {Cells} from "./screen.js" */
/** @import {Taps} from "./taps.js" */

export class Stage {
  #stage = element("stage", HTMLElement);
  #canvas = element("screen", HTMLCanvasElement);
  screen = new Screen(this.#canvas);
  #prompt = NO_PROMPT;
  /** @type {MouseEvent | null} */
  #mouse = null;

  /** @param {Taps} taps */
  constructor(taps) {
    new ResizeObserver(() => this.#fit()).observe(this.#stage);
    window.addEventListener("resize", () => this.#fit()); // zooming may change only the size of a pixel
    this.#canvas.addEventListener("pointermove", (event) => this.#point(event.pointerType === "touch" ? null : event));
    this.#canvas.addEventListener("pointerleave", () => this.#point(null));
    this.#stage.addEventListener("click", (click) => {
      const key = this.#spotAt(click)?.key ?? (this.#prompt.anyKey ? " " : "");
      if (key) taps.tap(key, click);
    });
  }

  /** @param {Cells} cells */
  paint(cells) {
    this.screen.apply(cells);
    if (!cells.size) return;
    this.#stage.style.setProperty("--shape", String(this.screen.columns / this.screen.rows / 2));
    this.#fit();
  }

  /** @param {Prompt} prompt */
  show(prompt) {
    this.#prompt = prompt;
    this.#point(this.#mouse);
  }

  #fit() {
    const { clientWidth, clientHeight } = this.#stage;
    if (clientWidth && clientHeight) this.screen.fit(clientWidth, clientHeight);
  }

  /** @param {MouseEvent | null} mouse */
  #point(mouse) {
    const spot = mouse && this.#spotAt(mouse);
    this.#mouse = mouse;
    this.screen.highlight(spot);
    this.#canvas.classList.toggle("clickable", Boolean(spot) || this.#prompt.anyKey);
  }

  /**
   * @param {MouseEvent} mouse
   * @returns {Spot | null}
   */
  #spotAt(mouse) {
    const cell = this.screen.cellAt(mouse.clientX, mouse.clientY);
    if (!cell) return null;
    const isUnder = (/** @type {Spot} */ { row, col, width, height }) =>
      cell.row >= row && cell.row < row + height && cell.col >= col && cell.col < col + width;
    return this.#prompt.spots.find(isUnder) ?? null;
  }
}
