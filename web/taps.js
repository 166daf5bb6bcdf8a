// A tap belongs to the prompt that was showing when the finger went down, and the server ignores one that is too late.
// A control that spends, and comes up under a finger that is still tapping, is held back until that finger rests.

const REST_MS = 350; // from one tap's end to the next one's start; a double tap is quicker, and a decision is slower
const SLIP = 16; // CSS pixels that a finger may wander between taps

/** @typedef {{clientX: number, clientY: number}} Point */
/** @typedef {{prompt: number, isRepeat: boolean}} Touch as things stood when the finger went down */

export class Taps {
  #press;
  #prompt = 0;
  /** @type {string[]} */
  #spending = [];
  /** @type {Point | null} Where the finger is tapping, until it rests. */
  #finger = null;
  #timer = 0;
  /** @type {Touch | null} Until its click comes. A screen reader's click has none. */
  #touched = null;
  /** @type {Touch | null} */
  #clicked = null;

  /** @param {(key: string, prompt: number) => void} press */
  constructor(press) {
    this.#press = press;
    document.addEventListener("pointerdown", (down) => this.#touch(down), true);
    document.addEventListener("pointerup", (up) => this.#lift(up), true);
    document.addEventListener("click", (click) => this.#noteClick(click), true);
  }

  /**
   * Once a prompt's controls are in their places.
   * @param {number} prompt
   * @param {string[]} spending their keys
   */
  follow(prompt, spending) {
    this.#prompt = prompt;
    this.#spending = spending;
    this.#markHeld();
  }

  /**
   * @param {string} key
   * @param {MouseEvent} click
   */
  tap(key, click) {
    const isHeld = this.#clicked?.isRepeat && this.#spending.includes(key);
    if (!isHeld) this.#press(key, this.promptOf(click) ?? this.#prompt);
  }

  /**
   * The number of the prompt that a click was made on, or undefined if no finger or mouse made it.
   * @param {MouseEvent | null} click
   */
  promptOf(click) {
    return click ? this.#clicked?.prompt : undefined;
  }

  /** @param {PointerEvent} down */
  #touch(down) {
    this.#touched = { prompt: this.#prompt, isRepeat: this.#finger !== null && isSamePlace(this.#finger, down) };
  }

  /** @param {PointerEvent} up */
  #lift({ clientX, clientY }) {
    this.#finger = { clientX, clientY };
    document.body.classList.add("tapping");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#rest(), REST_MS);
  }

  /** @param {MouseEvent} click */
  #noteClick(click) {
    const isByKeyboard = click.detail === 0;
    this.#clicked = isByKeyboard ? null : this.#touched;
    this.#touched = null;
  }

  #rest() {
    this.#finger = null;
    document.body.classList.remove("tapping");
    this.#markHeld();
  }

  #markHeld() {
    for (const button of document.querySelectorAll(".held")) button.classList.remove("held");
    const button = this.#finger && buttonAt(this.#finger);
    if (button && this.#spending.includes(button.value)) button.classList.add("held");
  }
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function isSamePlace(one, other) {
  const button = buttonAt(one);
  if (button && button === buttonAt(other)) return true;
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) <= SLIP;
}

/** @param {Point} point */
function buttonAt({ clientX, clientY }) {
  return document.elementFromPoint(clientX, clientY)?.closest("button");
}
