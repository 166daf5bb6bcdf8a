// The prompt's choices as buttons. One that stops working keeps its place, so that the others do not move.
//
// A table's keypad has three rows: the lead or Hurry beside Talk; the bet or the moves; and the other choices beside
// Deal. So no move ever comes up where Deal or Hurry was.

import { isNumber } from "./amount.js";
import { element, enable, isEnabled, rescueFocus } from "./elements.js";

/** @import {Button, Prompt} from "./messages.js" */
/** @import {Taps} from "./taps.js" */

const MOST_FIRST = 3; // in the row of moves
const MOST_OTHERS = 4; // beside Deal; the rest go up beside Talk
const TOOLS = ["back", "help", "sound"];

export class Keypad {
  #keys = element("keys", HTMLElement);
  #first = element("first-keys", HTMLElement);
  #others = element("other-keys", HTMLElement);
  #corner = element("corner-keys", HTMLElement);
  #lead = element("lead", HTMLElement);
  #help = element("help", HTMLButtonElement);
  #leave = element("leave", HTMLButtonElement);
  #sound = element("sound", HTMLButtonElement);
  /** @type {Map<string, HTMLButtonElement>} */
  #placed = new Map();
  #layout = ""; // what they were laid out for
  #taps;

  /** @param {Taps} taps */
  constructor(taps) {
    this.#taps = taps;
    this.#help.value = "?";
    this.#sound.value = "m";
    for (const button of [this.#help, this.#leave, this.#sound]) this.#wire(button);
  }

  /**
   * @param {Prompt} prompt
   * @param {boolean} takesText whether ? and M would only be typed
   */
  show(prompt, takesText) {
    const lead = prompt.complaint || prompt.lead;
    if (this.#lead.textContent !== lead) this.#lead.textContent = lead; // or it would be read out again
    this.#lead.classList.toggle("complaint", Boolean(prompt.complaint));
    this.#showTools(prompt, takesText);

    const choices = prompt.buttons.filter(({ role }) => !TOOLS.includes(role));
    const names = choices.map(nameOf);
    const isAtTable = document.body.classList.contains("at-table");
    const layout = [prompt.screen, prompt.field?.kind, prompt.isPhone, isAtTable].join();
    if (layout !== this.#layout || !names.every((name) => this.#placed.has(name))) {
      this.#layout = layout;
      this.#layOut(isAtTable ? rowsAtTable(choices, prompt) : rowsOnPage(choices, prompt), prompt.spending);
    }
    for (const [name, button] of this.#placed) enable(button, names.includes(name));
    for (const choice of choices) this.#placed.get(nameOf(choice))?.classList.toggle("first", choice.role === "main");
  }

  /**
   * Until the next prompt.
   * @param {string[]} live the keys that still work
   */
  pause(live) {
    for (const button of [this.#help, this.#leave, ...this.#placed.values()]) enable(button, live.includes(button.value));
  }

  switchOff() {
    this.#layOut({ first: [], others: [], corner: [] }, []);
    for (const button of [this.#help, this.#leave, this.#sound]) enable(button, false);
  }

  /**
   * @param {Prompt} prompt
   * @param {boolean} takesText
   */
  #showTools({ buttons, backLabel, sound }, takesText) {
    const back = buttons.find(({ role }) => role === "back");
    this.#leave.value = back?.key ?? "";
    this.#leave.textContent = backLabel;
    enable(this.#leave, Boolean(back));
    enable(this.#help, !takesText);
    enable(this.#sound, !takesText);
    if (sound !== undefined) this.#sound.setAttribute("aria-pressed", String(sound));
  }

  /**
   * @param {Rows} rows
   * @param {string[]} spending
   */
  #layOut({ first, others, corner }, spending) {
    for (const button of this.#placed.values()) {
      rescueFocus(button);
      button.remove();
    }
    this.#placed.clear();
    const place = (/** @type {Button} */ choice) => this.#make(choice, spending.includes(choice.key));
    this.#first.prepend(...first.filter(({ role }) => role === "less").map(place));
    this.#first.append(...first.filter(({ role }) => role !== "less").map(place));
    this.#others.append(...others.map(place));
    this.#corner.append(...corner.map(place));
    this.#others.classList.toggle("ends-in-move", this.#others.lastElementChild?.matches(".spends:not(.first)") ?? false);
    this.#keys.classList.toggle("many", this.#placed.size > 4);
    this.#keys.scrollTop = 0;
  }

  /**
   * @param {Button} choice
   * @param {boolean} spends
   */
  #make(choice, spends) {
    const button = document.createElement("button");
    button.type = "button";
    button.value = choice.key;
    button.classList.toggle("first", choice.role === "main");
    button.classList.toggle("spends", spends);
    button.append(...withKeyMarked(choice.label, choice.key));
    this.#wire(button);
    this.#placed.set(nameOf(choice), button);
    return button;
  }

  /** @param {HTMLButtonElement} button */
  #wire(button) {
    button.addEventListener("click", (click) => {
      if (isEnabled(button)) this.#taps.tap(button.value, click);
    });
  }
}

/** @typedef {{first: Button[], others: Button[], corner: Button[]}} Rows */

/**
 * @param {Button[]} choices
 * @param {Prompt} prompt
 * @returns {Rows}
 */
function rowsOnPage(choices, { field }) {
  const first = isNumber(field) ? choices.filter(isStep) : [];
  return { first, others: choices.filter((choice) => !first.includes(choice)), corner: [] };
}

/**
 * @param {Button[]} choices
 * @param {Prompt} prompt
 * @returns {Rows}
 */
function rowsAtTable(choices, prompt) {
  const enter = choices.filter(({ key }) => key === "Enter");
  const corner = choices.filter(({ role }) => role === "corner");
  const rest = choices.filter((choice) => !enter.includes(choice) && !corner.includes(choice));
  const first = firstAtTable(rest, prompt);
  const others = rest.filter((choice) => !first.includes(choice));
  return {
    first,
    others: [...others.slice(0, MOST_OTHERS), ...enter],
    corner: [...others.slice(MOST_OTHERS), ...corner],
  };
}

/**
 * @param {Button[]} choices
 * @param {Prompt} prompt
 */
function firstAtTable(choices, { field, spending }) {
  if (field) return choices.filter(isStep);
  const major = choices.filter(({ isMinor }) => !isMinor);
  const moves = major.filter(({ key }) => spending.includes(key));
  return (moves.length ? moves : major).slice(0, MOST_FIRST);
}

/** @param {Button} button */
function isStep({ role }) {
  return role === "less" || role === "more";
}

/** @param {Button} button */
function nameOf({ key, label }) {
  return `${key} ${label}`;
}

/**
 * The key's letter is yellow, as it is on the screen.
 * @param {string} label
 * @param {string} key
 */
function withKeyMarked(label, key) {
  const at = /^\w$/.test(key) ? label.toLowerCase().indexOf(key) : -1;
  if (at < 0) return [label];
  const letter = document.createElement("b");
  letter.textContent = label.charAt(at);
  return [label.slice(0, at), letter, label.slice(at + 1)];
}
