// One field of a form: its label, its rule or error, and its input.

/** @import {Field} from "./messages.js" */

const AS_TYPED = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
/** @type {Record<string, Record<string, string>>} */
const ATTRIBUTES = {
  name: { ...AS_TYPED, name: "username", autocomplete: "username", autocapitalize: "words" },
  password: { ...AS_TYPED, type: "password", autocomplete: "current-password" },
  "new-password": { ...AS_TYPED, type: "password", autocomplete: "new-password" },
  text: { autocomplete: "off", autocapitalize: "sentences", enterkeyhint: "send" },
};

export class Box {
  element = document.createElement("div");
  input = document.createElement("input");
  #note = document.createElement("small");
  #field;

  /** @param {Field} field */
  constructor(field) {
    const { input } = this;
    const label = document.createElement("label");
    this.#field = field;
    label.textContent = field.label.replace(/:$/, "");
    input.id = input.name = label.htmlFor = label.textContent.toLowerCase().replaceAll(" ", "-");
    for (const [name, value] of Object.entries(ATTRIBUTES[field.kind])) input.setAttribute(name, value);
    input.maxLength = field.limit;
    input.placeholder = field.placeholder;
    input.value = field.text;
    this.#note.id = `${input.id}-note`;
    this.#note.setAttribute("aria-live", "polite");
    input.setAttribute("aria-describedby", this.#note.id);
    this.element.className = "box";
    this.element.append(label, this.#note, input);
  }

  get isSecret() {
    return this.input.type === "password";
  }

  /** @param {string} error empty to show the rule again */
  showError(error) {
    this.#note.textContent = error || this.#field.rule;
    this.element.classList.toggle("faulty", error !== "");
    this.input.setAttribute("aria-invalid", String(error !== ""));
    if (error && this.#field.kind === "password") this.input.value = ""; // or another OK would spend another try
  }

  /** Whatever is typed next takes the place of what it holds. */
  select() {
    this.input.focus({ preventScroll: true });
    this.input.select();
  }

  /** @param {string} key one that was pressed before this box could take it */
  type(key) {
    const { input } = this;
    if (key === "Backspace") input.value = input.value.slice(0, -1);
    else if ([...key].length === 1) input.setRangeText(key, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
  }
}
