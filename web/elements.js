// Finding and marking the page's elements.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}.`);
  return found;
}

/**
 * A button with `disabled` would drop the focus, and a screen reader's place with it.
 * @param {HTMLElement} button
 * @param {boolean} works
 */
export function enable(button, works) {
  button.setAttribute("aria-disabled", String(!works));
}

/** @param {HTMLElement} button */
export function isEnabled(button) {
  return button.getAttribute("aria-disabled") !== "true";
}

/**
 * Before a part of the page is hidden or emptied, moves any focus in it to the game as a whole.
 * @param {HTMLElement} part
 */
export function rescueFocus(part) {
  if (part.contains(document.activeElement)) element("game", HTMLElement).focus({ preventScroll: true });
}
