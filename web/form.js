// The prompt's question, and real inputs for its field.
//
// Plain typing of text is passed on a key at a time, as a terminal's is, so it shows on the screen and may run ahead of the
// server. Any other edit, such as a paste or a password manager's, goes as a whole line when the form is submitted.
// Until then, each such edit sends a Tab, which tells the server only that somebody is still typing.

import { element, rescueFocus } from "./elements.js";
import { Kept } from "./kept.js";

/** @import {Field, Prompt, ToServer} from "./messages.js" */

const EDITS_NUMBER = /^([\d,]|Backspace|ArrowLeft|ArrowRight)$/;

export class Form {
  #form = element("form", HTMLFormElement);
  #lead = element("lead", HTMLElement);
  #name = element("name", HTMLInputElement);
  #password = element("password", HTMLInputElement);
  #again = element("again", HTMLInputElement);
  #words = element("words", HTMLInputElement);
  #number = element("number", HTMLInputElement);
  #inputs = [this.#name, this.#password, this.#again, this.#words, this.#number];
  /** @type {Field | null} */
  #field = null;
  /** @type {HTMLInputElement | null} The input that the server is asking for. */
  #asked = null;
  #passedOn = ""; // what the server's field holds
  #isAnswered = false;
  /** @type {string[]} The keys that went straight to the game since its last prompt. */
  #typedAhead = [];
  /** @type {Set<HTMLInputElement>} Filled in before they were asked for. */
  #filledEarly = new Set();
  /** Whose password is being asked for, so that a new call or a reload goes on with the password. */
  #signingIn = new Kept("sessionStorage", "signing in");
  #wasCutOffAtPassword = this.#signingIn.value !== "";
  #send;

  /** @param {(message: ToServer) => void} send */
  constructor(send) {
    this.#send = send;
    this.#name.value = this.#signingIn.value;
    this.#form.addEventListener("input", () => this.#passOnTyping());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
  }

  get takesText() {
    return this.#asked !== null && this.#asked !== this.#number;
  }

  /** Whether the next keys may well be the rest of a password. It holds until the next prompt. */
  get wasCutOffAtPassword() {
    return this.#wasCutOffAtPassword;
  }

  /** Whether an input holds something that the server has yet to be told. */
  get hasUnsentText() {
    return this.#asked !== null && !this.#isAnswered && this.#asked.value !== this.#passedOn;
  }

  /**
   * Says whether a key is an input's to deal with, and if so sees that one has the focus.
   * @param {string} key
   */
  claims(key) {
    if (!this.#asked || this.#isAnswered || key === "Escape") return false;
    const hasFocus = this.#inputs.some((input) => input === document.activeElement);
    if (!this.takesText) return hasFocus && (EDITS_NUMBER.test(key) || (key === "-" && this.#field?.kind === "signed"));
    if (!hasFocus) this.#asked.focus();
    return true;
  }

  /** @param {string} key one that has gone straight to the game */
  notePressed(key) {
    this.#typedAhead.push(key);
    this.#filledEarly.clear();
    this.#number.value = "";
  }

  /** @param {Prompt} prompt */
  show({ field, lead }) {
    // A number may also be typed or stepped outside its input, and the lead then gives it after the label.
    const givesNumber = field !== null && lead.startsWith(field.label);
    this.#number.placeholder = givesNumber ? lead.slice(field.label.length).trim() : (field?.placeholder ?? "");
    const question = givesNumber ? "" : lead;
    if (this.#lead.textContent !== question) this.#lead.textContent = question; // or it would be read out again

    const before = this.#asked;
    const input = field && this.#inputFor(field);
    const isNew = input !== before || this.#isAnswered || (this.takesText && field?.label !== this.#field?.label);
    const typedAhead = this.#typedAhead.splice(0);
    [this.#field, this.#asked, this.#isAnswered] = [field, input, false];
    if (!field || !input) {
      this.#close();
    } else if (isNew) {
      this.#passedOn = this.#startOf(input, typedAhead, before !== null && before !== this.#number);
      this.#open(field, input);
      if (this.#filledEarly.delete(input)) this.submit();
    }
    this.#wasCutOffAtPassword = false;
    this.#signingIn.value = input?.type === "password" ? this.#name.value : "";
  }

  /** The line has gone. */
  cutOff() {
    const hasFocus = document.activeElement === this.#password || document.activeElement === this.#again;
    this.#wasCutOffAtPassword ||= hasFocus || this.#asked?.type === "password" || this.#field?.kind === "unseen";
    [this.#field, this.#asked, this.#isAnswered] = [null, null, false];
    this.#typedAhead = [];
    this.#close();
  }

  signInAsGuest() {
    if (this.#asked !== this.#name) return;
    this.#name.value = "guest";
    this.#password.value = "";
    this.submit();
    this.forgetName();
  }

  forgetName() {
    this.#signingIn.value = "";
    this.#wasCutOffAtPassword = false;
    this.#name.value = "";
  }

  /** @param {Field} field */
  #inputFor({ kind, label }) {
    if (kind === "unseen") return null;
    if (kind === "name") return this.#name;
    if (kind === "text") return this.#words;
    if (kind === "number" || kind === "signed") return this.#number;
    return /again/i.test(label) ? this.#again : this.#password;
  }

  /**
   * What was typed into a field before the page knew that it was open.
   * @param {HTMLInputElement} input
   * @param {string[]} keys
   * @param {boolean} followsField one for text, since a bet's field lets Talk's key through
   */
  #startOf(input, keys, followsField) {
    const lastEnter = keys.lastIndexOf("Enter");
    const mayBeSecret = input === this.#name && (followsField || lastEnter >= 0);
    if (input === this.#number || mayBeSecret) return "";
    const isOpenedByKey = input !== this.#name && !followsField;
    // Talk's key may have followed others that did nothing.
    const opener = isOpenedByKey ? Math.max(keys.indexOf("/"), 0) : -1;
    const typed = keys.slice(Math.max(lastEnter, opener) + 1);
    return typed.reduce(edited, "");
  }

  /**
   * @param {Field} field
   * @param {HTMLInputElement} input
   */
  #open(field, input) {
    const isSecret = input.type === "password";
    const shown = [input];
    // A password manager wants the name and the passwords together.
    if (input === this.#name || isSecret) shown.push(this.#password);
    if (isSecret && this.#name.value) shown.push(this.#name);
    if (field.kind === "new-password") shown.push(this.#again);

    if (input === this.#name) this.#filledEarly.clear();
    if (input === this.#name && !this.#form.hidden) this.#password.value = this.#again.value = "";
    if (input === this.#password && !this.#filledEarly.has(input)) {
      this.#filledEarly.clear();
      this.#again.value = "";
    }
    if (this.#passedOn || !(input === this.#name || this.#filledEarly.has(input))) input.value = this.#passedOn;
    input.maxLength = field.limit;
    this.#name.readOnly = isSecret;
    this.#name.tabIndex = isSecret ? -1 : 0;
    this.#password.autocomplete = field.kind === "new-password" ? "new-password" : "current-password";
    this.#password.enterKeyHint = field.kind === "new-password" ? "next" : "go";
    this.#number.inputMode = field.kind === "signed" ? "text" : "numeric"; // a phone's number pad has no minus
    if (input === this.#name) setLabel(this.#password, "Password");
    setLabel(input, field.label.replace(/:$/, ""));

    this.#form.hidden = false;
    this.#form.dataset.kind = field.kind;
    for (const each of shown) labelOf(each).hidden = false;
    // A bet can be stepped with buttons, so it does not call up a phone's keyboard at every hand.
    if (this.takesText) input.focus({ preventScroll: true });
    else rescueFocus(this.#form);
    if (input === this.#name && this.#wasCutOffAtPassword) this.#password.focus({ preventScroll: true });
    else if (input === this.#name && this.hasUnsentText) input.select();
    for (const each of this.#inputs) labelOf(each).hidden = !shown.includes(each);
  }

  #close() {
    rescueFocus(this.#form);
    this.#form.hidden = true;
    this.#filledEarly.clear();
    for (const input of this.#inputs) if (input !== this.#name) input.value = "";
  }

  #passOnTyping() {
    if (!this.#asked || !this.takesText || this.#isAnswered) return;
    const text = this.#asked.value;
    const key = keyBetween(this.#passedOn, text);
    this.#send({ type: "key", key: key || "Tab" });
    if (key) this.#passedOn = text;
  }

  submit() {
    const input = this.#asked;
    if (!input || this.#isAnswered) return;
    this.#send(this.hasUnsentText ? { type: "line", text: input.value } : { type: "key", key: "Enter" });
    const later = this.#inputs.slice(this.#inputs.indexOf(input) + 1);
    this.#filledEarly = new Set(later.filter((each) => each.type === "password" && each.value));
    this.#isAnswered = true;
  }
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

/**
 * @param {string} text
 * @param {string} key
 */
function edited(text, key) {
  if (key === "Backspace") return text.slice(0, -1);
  return key.length === 1 ? text + key : text;
}

/** @param {HTMLInputElement} input */
function labelOf(input) {
  return /** @type {HTMLLabelElement} */ (input.parentElement);
}

/**
 * @param {HTMLInputElement} input
 * @param {string} words
 */
function setLabel(input, words) {
  if (words) labelOf(input).firstElementChild?.replaceChildren(words);
}
