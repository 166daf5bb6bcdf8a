// The prompt's keys as buttons. One that stops working keeps its place, so that the others do not move.

import { element, enable, isEnabled, rescueFocus } from "./elements.js";

/** @import {Button, Prompt} from "./messages.js" */
/** @import {Taps} from "./taps.js" */

const LONG_LABEL = 11; // more letters than a third of a phone's width holds

export class Keypad {
  #keys = element("keys", HTMLElement);
  #help = element("help", HTMLButtonElement);
  #leave = element("leave", HTMLButtonElement);
  #sound = element("sound", HTMLButtonElement);
  /** @type {Map<string, HTMLButtonElement>} */
  #placed = new Map();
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
    const leave = prompt.buttons.find(({ key, corner }) => (corner && key === "q") || key === "Escape")
      ?? prompt.buttons.find(({ key }) => key === "q");
    if (leave) {
      this.#leave.value = leave.key;
      this.#leave.textContent = leave.label;
    }
    enable(this.#leave, Boolean(leave));
    enable(this.#help, !takesText);
    enable(this.#sound, !takesText);

    const choices = prompt.buttons.filter((button) => button !== leave && button.key !== "?" && !isSound(button));
    const names = choices.map(nameOf);
    const isPause = !choices.length && !prompt.field;
    const isSameQuestion = names.length > 0 && names.every((name) => this.#placed.has(name));
    if (!isPause && !isSameQuestion) this.#layOut(choices);
    for (const [name, button] of this.#placed) {
      if (names.includes(name) && !isEnabled(button)) this.#taps.settle();
      enable(button, names.includes(name));
    }
  }

  switchOff() {
    this.#layOut([]);
    for (const button of [this.#help, this.#leave, this.#sound]) enable(button, false);
  }

  /** @param {Button[]} choices */
  #layOut(choices) {
    rescueFocus(this.#keys);
    this.#placed = new Map(choices.map((choice) => [nameOf(choice), this.#make(choice)]));
    this.#keys.replaceChildren(...this.#placed.values());
    this.#keys.classList.toggle("many", choices.length > 6);
    this.#keys.scrollTop = 0;
    this.#taps.settle();
  }

  /** @param {Button} choice */
  #make({ key, label }) {
    const button = document.createElement("button");
    button.type = "button";
    button.value = key;
    button.classList.toggle("first", key === "Enter" || key === " ");
    button.classList.toggle("long", label.length > LONG_LABEL);
    button.classList.toggle("short", label.length <= 2);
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
