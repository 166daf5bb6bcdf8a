// The game in words: a screen reader's live region and where it stands, and the plain display's log.

import { element } from "./elements.js";

const PASSAGES_KEPT = 200;
const LINES_IN_A_PASSAGE = 300;
const ONE_BREATH_MS = 120; // lines that come this close together are read from the first of them

export class Reader {
  #log = element("narration", HTMLElement);
  #status = element("status", HTMLElement);
  /** @type {HTMLElement | null} All that has been said since the player's last key. */
  #passage = null;
  /** @type {HTMLElement | null} */
  #readFrom = null;
  #saidAt = 0;
  #scrolledTo = 0;

  constructor() {
    new ResizeObserver(() => this.#scroll()).observe(this.#log);
  }

  beginPassage() {
    this.#passage = null;
  }

  /** @param {string[]} lines */
  say(lines) {
    const paragraphs = lines.map(paragraph);
    if (!paragraphs[0]) return;
    const isLookingBack = this.#passage !== null && this.#log.scrollTop < this.#scrolledTo - 40;
    const followsPause = performance.now() - this.#saidAt > ONE_BREATH_MS;
    if (!this.#passage || followsPause) this.#readFrom = paragraphs[0];
    this.#saidAt = performance.now();
    this.#passage ??= this.#log.appendChild(document.createElement("div"));
    this.#passage.append(...paragraphs);
    while (this.#passage.childElementCount > LINES_IN_A_PASSAGE) this.#passage.firstElementChild?.remove();
    while (this.#log.childElementCount > PASSAGES_KEPT) this.#log.firstElementChild?.remove();
    if (!isLookingBack) this.#scroll();
  }

  /** @param {string[]} lines */
  showStatus(lines) {
    // A table's clock changes one line every second, and a screen reader may be in the middle of another.
    const shown = [...this.#status.children];
    lines.forEach((line, at) => {
      if (!shown[at]) this.#status.append(paragraph(line));
      else if (shown[at].textContent !== line) shown[at].replaceWith(paragraph(line));
    });
    for (const spare of shown.slice(lines.length)) spare.remove();
  }

  clear() {
    this.beginPassage();
    this.#log.replaceChildren();
    this.#status.replaceChildren();
  }

  #scroll() {
    this.#log.scrollTop = (this.#readFrom?.offsetTop ?? 0) - 12;
    this.#scrolledTo = this.#log.scrollTop;
  }
}

/** @param {string} line */
function paragraph(line) {
  const made = document.createElement("p");
  made.textContent = line;
  return made;
}
