// Whether the window is too small for 80 columns to be read. phone.css has the rest of that layout.

const desktop = matchMedia("(min-width: 900px) and (min-height: 541px) and (min-aspect-ratio: 1/1)");

export function isPhone() {
  return !desktop.matches;
}

/** @param {() => void} follow */
export function whenLayoutChanges(follow) {
  desktop.addEventListener("change", follow);
}
