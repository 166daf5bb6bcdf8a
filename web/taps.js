// Taps and clicks count only once the player has had time to see what they would do.

const SETTLE_MS = 350;
const REPEATABLE = /^([-+]|Arrow.*|Backspace)$/; // these step an amount, and are tapped in runs

export class Taps {
  #press;
  #timer = 0;

  /** @param {(key: string) => void} press */
  constructor(press) {
    this.#press = press;
  }

  /**
   * @param {string} key
   * @param {MouseEvent} click
   */
  tap(key, click) {
    const isByKeyboard = click.detail === 0;
    if (REPEATABLE.test(key) || isByKeyboard) {
      this.#press(key);
    } else if (!document.body.classList.contains("settling")) {
      this.settle();
      this.#press(key);
    }
  }

  /** For when something new has come under the player's thumb. */
  settle() {
    document.body.classList.add("settling");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
  }
}
