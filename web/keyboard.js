// Which key presses are the game's. Tab, the browser's shortcuts and a control reached by Tab are left alone.

const NAMED = /^(Enter|Backspace|Escape|Arrow(Up|Down|Left|Right)|Page(Up|Down))$/;
const SCROLLING = /^(Arrow(Up|Down)|Page(Up|Down))$/;
const BEYOND_ASCII = /^\P{ASCII}+$/u;
const TALK_OPENS_MS = 1000; // until then, what follows Talk's key is text that has run ahead of its field

let hasLatinLetters = true; // judging by the last letter, since a browser does not name the layout
let talkKeyTime = -Infinity;

/**
 * The key as the server names it, or "".
 * @param {KeyboardEvent} event
 * @param {boolean} takesText whether letters are being typed, and not chosen
 */
export function gameKey(event, takesText) {
  const { key, target } = event;
  if (!key || event.isComposing) return ""; // autofill sends presses that have no key
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  if (isShortcut) return "";
  if (target instanceof HTMLButtonElement && (key === "Enter" || key === " ")) return "";
  if (target instanceof HTMLAnchorElement && key === "Enter") return "";
  if (target instanceof HTMLElement && target.matches("[role=log]:focus") && SCROLLING.test(key)) return "";

  if (/^\p{Letter}$/u.test(key)) hasLatinLetters = /\p{Script=Latin}/u.test(key);
  if (key === "Enter" || key === "Escape") talkKeyTime = -Infinity;
  const isText = takesText || event.timeStamp - talkKeyTime < TALK_OPENS_MS;
  const meant = isText ? key : byPosition(event);
  if (meant === "/" && !isText) talkKeyTime = event.timeStamp;
  return [...meant].length === 1 || NAMED.test(meant) ? meant : "";
}

/**
 * A key of another alphabet stands for the one in its place on a US keyboard. AZERTY and Dvorak keep their own letters.
 * @param {KeyboardEvent} event
 */
function byPosition(event) {
  const { key, code } = event;
  if (event.getModifierState("AltGraph")) return key;
  const isForeign = BEYOND_ASCII.test(key);
  // Greek and Hebrew have punctuation in Q's place.
  if (/^Key[A-Z]$/.test(code) && (isForeign || !hasLatinLetters)) return code.slice(-1).toLowerCase();
  if (/^Digit\d$/.test(code) && isForeign && /\p{Decimal_Number}/u.test(key)) return code.slice(-1);
  if (code === "Slash" && isForeign && !hasLatinLetters) return event.shiftKey ? "?" : "/";
  return key;
}
