// The prompt's keys as buttons. One that stops working keeps its place, so that the others do not move.

import { element, enable, isEnabled, rescueFocus } from "./elements.js";

/** @import {Button, Prompt} from "./messages.js" */
/** @import {Taps} from "./taps.js" */

const LONG_LABEL = 11; // more letters than a third of a phone's width holds
// Beside other buttons, these would read as leaving the page and as confirming a bet.
const REWORDED = new Map([["Back", "Previous"], ["Verify", "Fair shoe?"]]);

export class Keypad {
  #keys = element("keys", HTMLElement);
  #help = element("help", HTMLButtonElement);
  #leave = element("leave", HTMLButtonElement);
  #sound = element("sound", HTMLButtonElement);
  /** @type {Map<string, HTMLButtonElement>} */
  #placed = new Map();
  #screen = ""; // the kind that they were laid out for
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
    const leave = wayBack(prompt);
    if (leave) this.#leave.value = leave.key;
    this.#leave.textContent = !leave || leave.label === "Quit" ? "Back" : leave.label;
    enable(this.#leave, Boolean(leave));
    enable(this.#help, !takesText);
    enable(this.#sound, !takesText);
    if (prompt.sound !== undefined) this.#sound.setAttribute("aria-pressed", String(prompt.sound));

    const choices = prompt.buttons.filter((button) => button !== leave && button.key !== "?" && !isSound(button));
    const names = choices.map(nameOf);
    const isPause = !choices.length && !prompt.field;
    const { screen = "" } = prompt;
    const isSameQuestion = screen === this.#screen && names.length > 0 && names.every((name) => this.#placed.has(name));
    if (!isPause && !isSameQuestion) {
      this.#screen = screen;
      this.#layOut(choices, prompt.mainKey);
      this.#keys.classList.toggle("with-amount", prompt.field !== null);
    }
    for (const [name, button] of this.#placed) {
      if (names.includes(name) && !isEnabled(button)) this.#taps.settle();
      enable(button, names.includes(name));
    }
  }

  /** Until the next prompt. Talk and sound are not lost in a hurry, so they still work. */
  pause() {
    for (const button of [this.#help, this.#leave, ...this.#placed.values()]) {
      if (button.value !== "/") enable(button, false);
    }
  }

  switchOff() {
    this.#layOut([]);
    for (const button of [this.#help, this.#leave, this.#sound]) enable(button, false);
  }

  /** @param {Button[]} choices */
  #layOut(choices, mainKey = "") {
    rescueFocus(this.#keys);
    this.#placed = new Map(choices.map((choice) => [nameOf(choice), this.#make(choice, mainKey)]));
    this.#keys.replaceChildren(...this.#placed.values());
    this.#keys.classList.toggle("many", choices.length > 6);
    this.#keys.scrollTop = 0;
    this.#taps.settle();
  }

  /**
   * @param {Button} choice
   * @param {string} mainKey
   */
  #make({ key, label: given }, mainKey) {
    const label = REWORDED.get(given) ?? given;
    const button = document.createElement("button");
    button.type = "button";
    button.value = key;
    button.classList.toggle("first", ["Enter", " ", mainKey].includes(key));
    button.classList.toggle("long", label.length > LONG_LABEL);
    button.classList.toggle("short", label.length <= 2 && label !== "No"); // which must be as easy to hit as Yes
    button.append(...withKeyMarked(label, key));
    this.#wire(button);
    return button;
  }

  /** @param {HTMLButtonElement} button */
  #wire(button) {
    button.addEventListener("click", (click) => {
      if (isEnabled(button)) this.#taps.tap(button.value, click);
    });
  }
}

/**
 * A Quit that ends the call goes among the choices, where one tap too many on Back cannot reach it.
 * @param {Prompt} prompt
 */
function wayBack({ buttons, quitHangsUp }) {
  if (quitHangsUp) return undefined;
  return buttons.find(({ key, corner }) => (corner && key === "q") || key === "Escape")
    ?? buttons.find(({ key }) => key === "q");
}

/** @param {Button} button */
function isSound({ key, label }) {
  return key === "m" && label === "Sound";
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
