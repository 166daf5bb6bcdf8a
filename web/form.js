// The prompt's form. All its fields are shown at once, and sent together.
//
// People type passwords without looking. So the focus never moves by itself from a password's box to one that shows its text.

import { Box } from "./boxes.js";
import { element, rescueFocus } from "./elements.js";
import { Kept } from "./kept.js";
import { isPhone } from "./layout.js";

/** @import {FormShape, Prompt, ToServer} from "./messages.js" */
/** @import {Taps} from "./taps.js" */

const CANCEL = "ArrowUp";
const TALK = "/";

export class Form {
  #form = element("form", HTMLFormElement);
  #fields = element("fields", HTMLElement);
  #submit = element("submit", HTMLButtonElement);
  #cancel = element("cancel", HTMLButtonElement);
  /** @type {Box[]} */
  #boxes = [];
  #labels = ""; // which tell one form from another
  #echoed = ""; // what the picture shows of a lone field
  #isSent = false;
  /** @type {string[]} Pressed while a name or a password was being checked. */
  #held = [];
  /** @type {string[]} Sent to the game since its last prompt. One of them may be opening a form. */
  #typedAhead = [];
  #isFirstPrompt = true;
  /** Whose password is being typed, so that a new call or a reload goes on with the password. */
  #signingIn = new Kept("sessionStorage", "signing in");
  /** Whether the next keys may well be the rest of a password. It holds until the next prompt. */
  wasCutOffAtPassword = this.#signingIn.value !== "";
  #send;
  #press;

  /**
   * @param {(message: ToServer) => void} send
   * @param {(key: string) => void} press
   * @param {Taps} taps
   */
  constructor(send, press, taps) {
    this.#send = send;
    this.#press = press;
    this.#form.addEventListener("input", () => this.#followTyping());
    this.#form.addEventListener("focusin", () => this.#noteWhoIsSigningIn());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#goOn();
    });
    this.#submit.addEventListener("click", (click) => {
      if (click.detail === 0) return; // Enter, which may only lead to the next box
      click.preventDefault();
      this.#sendTexts();
    });
    this.#cancel.addEventListener("click", (click) => taps.tap(CANCEL, click));
  }

  get takesText() {
    return this.#boxes.length > 0;
  }

  /** @param {string} key */
  hasButton(key) {
    return this.takesText && key === CANCEL;
  }

  /**
   * Says whether a key is an input's to deal with, and if so sees that one has the focus.
   * @param {string} key
   */
  claims(key) {
    if (!this.takesText || this.#isSent || key === "Escape") return false;
    if (!this.#focused) (this.#boxes.find((box) => box.isSecret) ?? this.#boxes[0]).input.focus();
    return true;
  }

  /**
   * Says whether a key that no input has claimed is still not for the game.
   * @param {string} key
   */
  intercepts(key) {
    if (this.#isSent && this.#form.dataset.kind !== "text") this.#held.push(key);
    else if (key === "Escape" && this.takesText && !this.#cancel.hidden) this.#press(CANCEL);
    else return false;
    return true;
  }

  /** @param {string} key one that has gone straight to the game */
  notePressed(key) {
    this.#typedAhead.push(key);
  }

  /** @param {Prompt} prompt */
  show({ form, buttons }) {
    const wasSent = this.#isSent;
    const resumedName = this.#isFirstPrompt ? this.#signingIn.value : "";
    const offers = (/** @type {string} */ wanted) => buttons.some(({ key }) => key === wanted);
    this.#isSent = false;
    if (!form || form.fields[0].kind === "unseen") {
      this.#dropRepeatedPassword();
      this.#close();
    } else if (labelsOf(form) !== this.#labels) {
      this.#cancel.hidden = !offers(CANCEL);
      this.#open(form);
    } else if (wasSent) {
      this.#showErrors(form);
    }
    // A table may move on between Talk's key and its form.
    const talk = offers(TALK) ? this.#typedAhead.indexOf(TALK) : -1;
    this.#typedAhead = talk < 0 ? [] : this.#typedAhead.slice(talk);
    this.#isFirstPrompt = this.wasCutOffAtPassword = false;
    this.#noteWhoIsSigningIn();
    if (resumedName && this.#form.dataset.kind === "door") {
      this.#boxes[0].input.value = resumedName;
      this.#sendTexts();
    }
  }

  /** Gives the held keys to the prompt that has come up. */
  releaseKeys() {
    for (const key of this.#held.splice(0)) {
      if (!this.claims(key)) {
        if (!this.intercepts(key)) this.#press(key);
      } else if (key === "Enter") {
        this.#goOn();
      } else {
        this.#focused?.type(key);
      }
    }
  }

  /** The line has gone. */
  cutOff() {
    const isAwaitingAnswer = this.#isSent && this.#form.dataset.kind !== "text";
    this.wasCutOffAtPassword ||= isAwaitingAnswer || Boolean(this.#focused?.isSecret);
    this.#isSent = false;
    this.#isFirstPrompt = true;
    this.#held = [];
    this.#typedAhead = [];
    this.#close();
  }

  forgetName() {
    this.#signingIn.value = "";
    this.wasCutOffAtPassword = false;
  }

  get #focused() {
    return this.#boxes.find((box) => box.input === document.activeElement);
  }

  /** @param {FormShape} form */
  #open(form) {
    const [{ kind }] = form.fields;
    const isDoor = kind === "name" && form.fields.length === 1;
    const followsForm = this.takesText;
    rescueFocus(this.#form);
    this.#labels = labelsOf(form);
    this.#boxes = form.fields.map((field) => new Box(field));
    this.#fields.replaceChildren(...this.#boxes.map((box) => box.element));
    this.#submit.textContent = form.submit;
    this.#form.dataset.kind = isDoor ? "door" : kind;
    this.#form.hidden = false;
    form.fields.forEach(({ error }, at) => this.#boxes[at].showError(error));

    const first = this.#boxes.find((box) => !box.input.value) ?? this.#boxes[0];
    if (!(isDoor && isPhone())) first.select(); // a phone's first screen is its buttons, and wants no keyboard
    if (!followsForm) for (const key of this.#keysAfterOpener()) first.type(key);
    this.#echoed = first.input.value;
  }

  /** What was typed before the page knew that the form was open. After an Enter, that may be a password. */
  #keysAfterOpener() {
    const keys = this.#typedAhead;
    const typed = this.#isFirstPrompt ? keys : keys.slice(Math.max(keys.indexOf(TALK), 0) + 1);
    return typed.includes("Enter") ? [] : typed;
  }

  #close() {
    rescueFocus(this.#form);
    this.#form.hidden = true;
    this.#form.dataset.kind = this.#labels = "";
    this.#boxes = [];
    this.#fields.replaceChildren();
  }

  /** @param {FormShape} form */
  #showErrors({ fields }) {
    fields.forEach(({ error }, at) => this.#boxes[at].showError(error));
    const wasAtSecret = this.#focused?.isSecret;
    const faulty = this.#boxes.find((box, at) => fields[at].error && (box.isSecret || !wasAtSecret));
    (faulty ?? this.#focused)?.select();
    this.#echoed = "";
  }

  /** Typed once too often, its letters would be keys in the game. */
  #dropRepeatedPassword() {
    const password = this.#boxes.filter((box) => box.isSecret).pop()?.input.value;
    const repeat = [...(password ?? ""), "Enter"];
    if (password && repeat.every((key, at) => this.#held[at] === key)) this.#held.splice(0, repeat.length);
  }

  /** The picture echoes a lone field's plain typing. Any other edit tells the server only that somebody is there. */
  #followTyping() {
    for (const box of this.#boxes) if (box.input.value) box.showError("");
    if (this.#isSent) return;
    const text = this.#boxes[0].input.value;
    const key = this.#boxes.length === 1 ? keyBetween(this.#echoed, text) : "";
    if (key) this.#echoed = text;
    this.#send({ type: "key", key: key || "Tab" });
  }

  #noteWhoIsSigningIn() {
    const isAtPassword = this.#form.dataset.kind === "name" && this.#focused?.isSecret;
    this.#signingIn.value = isAtPassword ? this.#boxes[0].input.value : "";
  }

  /** Enter leads to the next empty box, and from the last it sends the form. */
  #goOn() {
    const focused = this.#focused;
    const next = focused && this.#boxes.slice(this.#boxes.indexOf(focused) + 1).find((box) => !box.input.value);
    if (next) next.select();
    else this.#sendTexts();
  }

  #sendTexts() {
    if (this.#isSent || !this.takesText) return;
    this.#isSent = true;
    this.#send({ type: "form", texts: this.#boxes.map((box) => box.input.value) });
    if (this.#form.dataset.kind === "text") this.#boxes[0].input.value = "";
  }
}

/** @param {FormShape} form */
function labelsOf({ fields }) {
  return fields.map(({ label }) => label).join();
}

/**
 * The one key that would make this edit, or "".
 * @param {string} before
 * @param {string} after
 */
function keyBetween(before, after) {
  if (after === before) return "";
  if (after.slice(0, -1) === before) return after.slice(-1);
  return after === before.slice(0, -1) ? "Backspace" : "";
}
