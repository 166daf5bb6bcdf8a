// Words that outlive a connection and, where the browser allows storage, the page.

export class Kept {
  #storage;
  #key;
  #fallback = "";
  #isStored = true;

  /**
   * @param {"localStorage" | "sessionStorage"} storage
   * @param {string} name
   */
  constructor(storage, name) {
    this.#storage = storage;
    // One site may have several casinos, each under its own path.
    this.#key = `bjack ${name} ${new URL(".", location.href).pathname}`;
  }

  get value() {
    try {
      if (this.#isStored) return window[this.#storage].getItem(this.#key) ?? "";
    } catch {
      this.#isStored = false;
    }
    return this.#fallback;
  }

  set value(words) {
    this.#fallback = words;
    try {
      if (words) window[this.#storage].setItem(this.#key, words);
      else window[this.#storage].removeItem(this.#key);
    } catch {
      this.#isStored = false;
    }
  }

  /** @param {(words: string) => void} follow is given the words that another tab has erased */
  whenErasedElsewhere(follow) {
    window.addEventListener("storage", ({ key, oldValue }) => {
      if (key === this.#key && !this.value) follow(oldValue ?? "");
    });
  }
}
