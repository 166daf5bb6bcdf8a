// The game in words: a phone's large text, the plain display's log, and a screen reader's live region, all in one.

import { element } from "./elements.js";

const PASSAGES_KEPT = 200;
const LINES_IN_A_PASSAGE = 300;
const ONE_BREATH_MS = 120; // lines that come this close together are read from the first of them
const HEADING = /^[A-Z][^a-z]*[A-Z\d]$/;
const STEPPED = /^(Bet|Double by) [\d,]+\.?$/;
const RESULT = /^(?:You|In all, you) (win|lose|push|break even)( [\d,]+)?\.$/;
const FIGURE = /((?<![\w,.])[-+]?\d(?:[\d,.]*\d)?%?(?!\w)|\[[^\]]{1,7}\])/;

export class Reader {
  #log = element("narration", HTMLElement);
  #status = element("status", HTMLElement);
  /** @type {HTMLElement | null} All that has been said since the player's last key. */
  #passage = null;
  /** @type {HTMLElement | null} */
  #readFrom = null;
  /** @type {HTMLElement[]} */
  #lastSaid = [];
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
    this.#lastSaid = paragraphs;
    if (this.#passage && lines.length === 1 && paragraphs[0].matches(".stepped")) {
      this.#passage.querySelector(".stepped:last-child")?.remove();
      this.#passage.append(...paragraphs);
      this.#hideStatusIfSaid();
      return;
    }
    const isLookingBack = this.#passage !== null && this.#log.scrollTop < this.#scrolledTo - 40;
    const followsPause = performance.now() - this.#saidAt > ONE_BREATH_MS;
    if (!this.#passage || followsPause || paragraphs[0].matches(".heading")) this.#readFrom = paragraphs[0];
    this.#saidAt = performance.now();
    this.#passage ??= this.#log.appendChild(document.createElement("div"));
    this.#passage.append(...paragraphs);
    while (this.#passage.childElementCount > LINES_IN_A_PASSAGE) this.#passage.firstElementChild?.remove();
    while (this.#log.childElementCount > PASSAGES_KEPT) this.#log.firstElementChild?.remove();
    this.#hideStatusIfSaid();
    if (!isLookingBack) this.#scroll();
  }

  /**
   * @param {string[]} own
   * @param {string[]} rivals
   */
  showStatus(own, rivals = []) {
    const lines = [...own, ...rivals];
    // A table's clock changes one line every second, and a screen reader may be in the middle of another.
    const shown = [...this.#status.children];
    lines.forEach((line, at) => {
      if (!shown[at]) this.#status.append(paragraph(line));
      else if (shown[at].textContent !== line) shown[at].replaceWith(paragraph(line));
    });
    for (const spare of shown.slice(lines.length)) spare.remove();
    [...this.#status.children].forEach((line, at) => line.classList.toggle("rival", at >= own.length));
    this.#hideStatusIfSaid();
  }

  /** The good night stands alone, even if it came in one breath with the lobby. */
  keepLastWords() {
    if (!this.#passage || this.#passage.childElementCount <= this.#lastSaid.length) return;
    this.#passage = this.#log.appendChild(document.createElement("div"));
    this.#passage.append(...this.#lastSaid);
    this.#readFrom = this.#lastSaid[0] ?? null;
    this.#scroll();
  }

  clear() {
    this.beginPassage();
    this.#log.replaceChildren();
    this.#status.replaceChildren();
  }

  /** Away from the tables the status mostly repeats the page, which can then have the room. */
  #hideStatusIfSaid() {
    const said = this.#log.lastElementChild?.textContent ?? "";
    const lines = [...this.#status.children].map((line) => line.textContent ?? "");
    const repeated = lines.filter((line) => said.includes(line));
    for (const remark of this.#status.querySelectorAll(".remark")) {
      remark.classList.toggle("said", repeated.includes(remark.textContent ?? ""));
    }
    const hasNewFigures = lines.some((line) => /^Chips .* Bet \d/.test(line) && !said.includes(line));
    const isAtTable = hasNewFigures || this.#status.querySelector(".rival") !== null;
    this.#status.classList.toggle("said", repeated.length * 2 > lines.length && !isAtTable);
  }

  #scroll() {
    // The others' results may come first, and must not push the player's own out of sight.
    const result = [...(this.#passage?.querySelectorAll(".result") ?? [])].at(-1);
    const showsResult = result instanceof HTMLElement
      ? result.offsetTop + result.offsetHeight + 12 - this.#log.clientHeight
      : 0;
    this.#log.scrollTop = Math.max((this.#readFrom?.offsetTop ?? 0) - 12, showsResult);
    this.#scrolledTo = this.#log.scrollTop;
  }
}

/**
 * Figures and keys stand out, as they do on the screen. The words are only ever text nodes.
 * @param {string} line
 */
function paragraph(line) {
  const made = document.createElement("p");
  const result = RESULT.exec(line);
  if (result) made.className = `result ${result[1] === "lose" ? "lost" : result[1] === "win" ? "won" : ""}`;
  else if (STEPPED.test(line)) made.className = "stepped";
  else if (HEADING.test(line)) made.className = "heading";
  else if (line.startsWith("Dot: ")) made.className = "remark";
  line.split(FIGURE).forEach((part, at) => {
    if (at % 2) made.appendChild(document.createElement("b")).textContent = part;
    else made.append(part);
  });
  return made;
}
