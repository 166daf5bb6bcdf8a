// The browser's Back does what the page's own Back does.
//
// The page has two entries in the history at most. It is on the second while there is something to leave, and otherwise
// on the first, from which Back leaves the site as usual.

import { element, isEnabled } from "./elements.js";
import { NO_PROMPT } from "./messages.js";

/** @import {Prompt} from "./messages.js" */

const OUTSIDE = "outside";
const INSIDE = "inside";

export class BrowserBack {
  #leave = element("leave", HTMLElement);
  #isFramed = window.top !== window; // the history is then the other site's
  #canLeave = false;
  #isMoving = false; // whether the next change of entry is our own doing
  #hasEntryAhead = false;
  #isLeaveDue = false; // Back came while cards were being dealt

  constructor() {
    if (this.#isFramed) return;
    if (history.state !== INSIDE) history.replaceState(OUTSIDE, "");
    window.addEventListener("popstate", () => this.#followMove());
    // Whatever page is opened next takes the place of the entry ahead.
    window.addEventListener("pagehide", () => (this.#hasEntryAhead = this.#isMoving = false));
  }

  /** @param {Prompt} prompt one whose buttons are already shown */
  follow(prompt) {
    const isPause = prompt !== NO_PROMPT && !prompt.buttons.length && !prompt.field;
    if (this.#isFramed || isPause) return;
    this.#canLeave = isEnabled(this.#leave);
    const leavesNow = this.#isLeaveDue && this.#canLeave;
    this.#isLeaveDue = false;
    if (leavesNow) this.#leave.click();
    else this.#moveToRightEntry();
  }

  #followMove() {
    const wasOurs = this.#isMoving;
    this.#isMoving = false;
    this.#hasEntryAhead = history.state === OUTSIDE;
    if (wasOurs || history.state !== OUTSIDE) this.#moveToRightEntry();
    else if (isEnabled(this.#leave)) this.#leave.click();
    else this.#isLeaveDue = this.#canLeave;
  }

  #moveToRightEntry() {
    const isInside = history.state === INSIDE;
    if (this.#isMoving || isInside === this.#canLeave) return;
    if (isInside) {
      this.#isMoving = true;
      history.back();
    } else if (this.#hasEntryAhead) {
      // Chrome's Back skips a page that has added an entry since its last tap or key, so the old one is used again.
      this.#isMoving = true;
      history.forward();
    } else {
      history.replaceState(OUTSIDE, "");
      history.pushState(INSIDE, "");
    }
  }
}
