// Which key presses are the game's. Tab, the browser's shortcuts and a control reached by Tab are left alone.

const NAMED = /^(Enter|Backspace|Escape|Arrow(Up|Down|Left|Right)|Page(Up|Down))$/;
const SCROLLING = /^(Arrow(Up|Down)|Page(Up|Down))$/;

/**
 * The key as the server names it, or "".
 * @param {KeyboardEvent} event
 */
export function gameKey(event) {
  const { key, target } = event;
  if (!key || event.isComposing) return ""; // autofill sends presses that have no key
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  if (isShortcut) return "";
  if (target instanceof HTMLButtonElement && (key === "Enter" || key === " ")) return "";
  if (target instanceof HTMLAnchorElement && key === "Enter") return "";
  if (target instanceof HTMLElement && target.matches("[role=log]:focus") && SCROLLING.test(key)) return "";
  return [...key].length === 1 || NAMED.test(key) ? key : "";
}
