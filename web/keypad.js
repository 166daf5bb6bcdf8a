// The prompt's choices as buttons. One that stops working keeps its place, so that the others do not move.
//
// A table's keypad has three rows: the lead or Hurry beside Talk and the like; the bet, or Hit and Stand; and the other
// choices beside Deal. So Hit and Stand never come up where Deal or Hurry was.

import { isNumber } from "./amount.js";
import { element, enable, isEnabled, rescueFocus } from "./elements.js";

/** @import {Button, Prompt} from "./messages.js" */
/** @import {Taps} from "./taps.js" */

const MOST_FIRST = 3; // in the row of moves
const MOST_OTHERS = 3; // beside Deal; the rest go up beside Talk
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
  #table = ""; // the screen that has a table's keypad, and keeps it while the coach covers the cards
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
    const isAtTable = this.#followTable(prompt);
    const layout = [prompt.screen, prompt.field?.kind, prompt.isPhone, isAtTable].join();
    if (layout !== this.#layout || !names.every((name) => this.#placed.has(name))) {
      this.#layout = layout;
      this.#layOut(isAtTable ? rowsAtTable(choices, prompt) : rowsOnPage(choices, prompt), prompt.spending);
    }
    for (const [name, button] of this.#placed) enable(button, names.includes(name));
    for (const choice of choices) this.#showRole(choice);
  }

  /** @param {Button} choice */
  #showRole(choice) {
    const button = this.#placed.get(nameOf(choice));
    button?.classList.toggle("first", choice.role === "main");
    if (choice.role === "current") button?.setAttribute("aria-current", "page");
    else button?.removeAttribute("aria-current");
  }

  /** @param {Prompt} prompt */
  #followTable({ screen, isPhone }) {
    const name = [screen, isPhone].join();
    const isAtTable = document.body.classList.contains("at-table") || name === this.#table;
    this.#table = isAtTable ? name : "";
    document.body.classList.toggle("table-keys", isAtTable);
    return isAtTable;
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
    this.#others.classList.toggle("answers", others.some((one) => isMajorMove(one, spending)));
    this.#others.classList.toggle("full", others.length > MOST_OTHERS);
    this.#keys.classList.toggle("pair", this.#placed.size === 2);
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
 * @param {Button[]} offered
 * @param {Prompt} prompt
 * @returns {Rows}
 */
function rowsAtTable(offered, prompt) {
  const choices = withUsual(offered, prompt);
  const enter = choices.filter(({ role }) => role === "main");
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
function firstAtTable(choices, { field, spending, usual = [] }) {
  if (field) return choices.filter(isStep);
  const major = choices.filter(({ isMinor }) => !isMinor);
  const moves = major.filter((choice) => usual.includes(choice) || isMajorMove(choice, spending));
  return (moves.length ? moves : major).slice(0, MOST_FIRST);
}

/**
 * A hand's usual buttons are all there, so that each is always in one place.
 * @param {Button[]} offered
 * @param {Prompt} prompt
 */
function withUsual(offered, { usual = [] }) {
  const kept = usual.filter((one) => !offered.some(({ key, label }) => key === one.key && label !== one.label));
  return [...kept, ...offered.filter(({ key }) => !kept.some((one) => one.key === key))];
}

/**
 * @param {Button} button
 * @param {string[]} spending
 */
function isMajorMove({ key, role, isMinor }, spending) {
  return spending.includes(key) && !isMinor && role !== "main";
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
  const at = /^\w$/.test(key) ? label.toLowerCase().indexOf(key.toLowerCase()) : -1;
  if (at < 0) return [label];
  const letter = document.createElement("b");
  letter.textContent = label.charAt(at);
  return [label.slice(0, at), letter, label.slice(at + 1)];
}
