// The input for a number, such as a bet. The number as it stands is the server's, and is shown as the placeholder.
// What is typed over it goes to the server ahead of the next key or tap, so no other choice loses it.

import { element, rescueFocus } from "./elements.js";

/** @import {Field} from "./messages.js" */

const EDITS = /^([-\d.,]|Backspace|ArrowLeft|ArrowRight)$/;

/** @param {Field | null} field */
export function isNumber(field) {
  return field?.kind === "number" || field?.kind === "signed";
}

export class Amount {
  #box = element("amount-box", HTMLElement);
  #label = element("amount-label", HTMLElement);
  #input = element("amount", HTMLInputElement);

  /**
   * It never takes the focus, which would call up a phone's keyboard at every hand.
   * @param {Field | null} field
   */
  show(field) {
    const label = field && isNumber(field) ? field.label.replace(/:$/, "") : "";
    if (label !== this.#label.textContent) {
      this.#label.textContent = label;
      this.takeTyping();
    }
    this.#box.hidden = !isNumber(field);
    this.#input.disabled = false;
    this.#input.placeholder = field?.placeholder ?? "";
    this.#input.inputMode = field?.kind === "signed" ? "text" : "numeric"; // a phone's number pad has no minus
  }

  pause() {
    rescueFocus(this.#box);
    this.#input.disabled = true;
  }

  /**
   * Says whether a key is the input's to deal with.
   * @param {string} key
   */
  claims(key) {
    return document.activeElement === this.#input && EDITS.test(key);
  }

  /** What the server has yet to be told, or "". */
  takeTyping() {
    const text = this.#input.value;
    this.#input.value = "";
    rescueFocus(this.#box);
    return text;
  }
}
