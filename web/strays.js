// The rest of a password whose input has gone with the line. Its keys must not reach the next call.

const PAUSE_MS = 3000; // after which the next key is taken to be meant for the new screen

export class StrayKeys {
  #areExpected = false;
  #hasScreen = false;
  #timer = 0;

  /** The line has gone in the middle of a password. */
  expect() {
    this.#areExpected = true;
    this.#hasScreen = false;
    clearTimeout(this.#timer);
  }

  /**
   * The new call has asked its first question, or a later one.
   * @param {boolean} hasInput whether the form is up, which puts the focus where a password is hidden
   */
  notePrompt(hasInput) {
    if (hasInput) this.stop();
    else if (!this.#hasScreen) this.#waitForPause();
    this.#hasScreen = true;
  }

  /**
   * Says whether a key is one of them.
   * @param {string} key
   */
  claims(key) {
    if (!this.#areExpected) return false;
    if (!this.#hasScreen) return true;
    if (key === "Enter") this.stop();
    else this.#waitForPause();
    return true;
  }

  stop() {
    this.#areExpected = false;
  }

  #waitForPause() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.stop(), PAUSE_MS);
  }
}
