// What the page says while there is no game to show.

import { SIGNED_OUT } from "./connection.js";
import { element, rescueFocus } from "./elements.js";

/** @import {State} from "./connection.js" */

export class Notice {
  #words = element("notice-words", HTMLElement);
  #call = element("call", HTMLButtonElement);

  /** @param {() => void} call */
  constructor(call) {
    this.#call.addEventListener("click", call);
  }

  /**
   * @param {State} state
   * @param {string} words the server's, if it gave any
   */
  show(state, words) {
    document.body.dataset.line = state;
    // The picture that ends a whole visit is meant to be seen. Any other is out of date.
    document.body.classList.toggle("stale", state === "lost" || words !== "");
    this.#words.textContent = {
      calling: "Calling…",
      open: "",
      lost: `${words || "The line is down."} Calling back…`,
      ended: words || "Good night.",
    }[state];
    rescueFocus(this.#call);
    this.#call.hidden = state === "open" || state === "calling";
    this.#call.textContent = callLabel(state, words);
    if (state === "ended") this.#call.focus();
  }
}

/**
 * @param {State} state
 * @param {string} words
 */
function callLabel(state, words) {
  if (state === "lost") return "Try now";
  return words === SIGNED_OUT ? "Sign in or play" : "Call again";
}
