// Joins the page's parts to the server. The game itself is all on the other end.

import { Connection } from "./connection.js";
import { element, enable, isEnabled, rescueFocus } from "./elements.js";
import { Form } from "./form.js";
import { gameKey } from "./keyboard.js";
import { Keypad } from "./keypad.js";
import { isPhone, whenLayoutChanges } from "./layout.js";
import { NO_PROMPT } from "./messages.js";
import { Notice } from "./notice.js";
import { Reader } from "./reader.js";
import { Sheet } from "./sheet.js";
import { Stage } from "./stage.js";
import { StrayKeys } from "./strays.js";
import { Taps } from "./taps.js";
import { Tunes } from "./tunes.js";

/** @import {State} from "./connection.js" */
/** @import {FromServer, Prompt, ToServer} from "./messages.js" */

const STEPS_AMOUNT = /^([-+=_]|Arrow.*)$/;

const game = element("game", HTMLElement);
const guest = element("guest", HTMLElement);
const hurry = element("hurry", HTMLElement);
const menu = element("menu", HTMLElement);
const signOut = element("sign-out", HTMLElement);
const connection = new Connection(receive, followLine, forgetCaller);
const taps = new Taps(press);
const keypad = new Keypad(taps);
const form = new Form(send);
const notice = new Notice(() => connection.call());
const reader = new Reader();
const sheet = new Sheet(taps);
export const stage = new Stage(taps);
const strayKeys = new StrayKeys();
const tunes = new Tunes();
let prompt = NO_PROMPT;

/** @param {FromServer} message */
function receive(message) {
  switch (message.type) {
    case "cells":
      return stage.paint(message);
    case "bars":
      return sheet.showBars(message);
    case "parts":
      sheet.showParts(message.parts, message.isNew);
      return sheet.offer(prompt);
    case "talk":
      return sheet.showTalk(message.lines);
    case "say":
      return reader.say(message.lines);
    case "status":
      return reader.showStatus(message.lines, message.rivals);
    case "display":
      if (message.plain) sheet.clear();
      return void document.body.classList.toggle("plain", message.plain);
    case "prompt":
      form.show(message);
      strayKeys.notePrompt(form.takesText);
      return offer(message);
    case "busy":
      return offerHurry();
    case "tune":
      return tunes.play(message.play);
    case "bell":
      return tunes.bell();
  }
}

/** @param {Prompt} asked */
function offer(asked) {
  prompt = asked;
  if (!hurry.hidden) taps.settle(); // a late tap on Hurry must not land on what takes its place
  rescueFocus(hurry);
  hurry.hidden = true;
  game.dataset.field = prompt.field?.kind ?? "";
  stage.show(prompt);
  sheet.offer(prompt);
  const buttons = prompt.buttons.filter(({ key }) => !sheet.hasButton(key));
  keypad.show({ ...prompt, buttons }, form.takesText || prompt.field?.kind === "unseen");
  element("submit", HTMLElement).hidden = !form.takesText && prompt.buttons.some(({ key }) => key === "Enter");
  if (!prompt.offersGuest) rescueFocus(guest);
  guest.hidden = !prompt.offersGuest;
  enable(signOut, connection.isSignedIn);
}

/** While others play, any key only skips ahead, so no button may look as if it did more. */
function offerHurry() {
  rescueFocus(element("form", HTMLElement));
  hurry.hidden = false;
  stage.show({ ...NO_PROMPT, anyKey: true });
  keypad.pause();
}

/**
 * @param {State} state
 * @param {string} words
 */
function followLine(state, words) {
  if (state === "open") {
    document.body.classList.remove("plain");
    reader.beginPassage();
  } else {
    form.cutOff();
    if (form.wasCutOffAtPassword) strayKeys.expect();
    offer(NO_PROMPT);
    keypad.switchOff();
  }
  if (state === "ended") reader.showStatus([]);
  if (state === "ended" && !words) reader.keepLastWords();
  notice.show(state, words);
}

function forgetCaller() {
  tunes.stop();
  reader.clear();
  sheet.clear();
  form.forgetName();
}

/** @param {ToServer} message */
function send(message) {
  const isStep = message.type === "key" && prompt.field?.kind === "number" && STEPS_AMOUNT.test(message.key);
  const isHurry = message.type === "key" && message.key === " " && !hurry.hidden;
  if (!isStep && !isHurry) reader.beginPassage(); // the last round stays to be read while the next bet is chosen
  return connection.send(message);
}

/** @param {string} key */
function press(key) {
  strayKeys.stop();
  if (key.toLowerCase() === "m" && !form.takesText) tunes.stop();
  if (key === "Enter" && form.hasUnsentText) form.submit();
  else if (send({ type: "key", key })) form.notePressed(key);
}

/** iOS lays its keyboard over the page, where others make the page shorter. */
function fitAboveKeyboard() {
  if (!visualViewport || visualViewport.scale > 1.01) return;
  const { height, offsetTop } = visualViewport;
  game.style.setProperty("--visible-height", `${height}px`);
  game.style.setProperty("--visible-top", `${offsetTop}px`);
}

document.addEventListener("keydown", (event) => {
  const key = gameKey(event);
  if (!key || form.claims(key)) return;
  event.preventDefault();
  if (strayKeys.claims(key)) return;
  // Whoever types a game's key is done with the button that they tabbed to, and wants Enter back.
  if (event.target instanceof HTMLButtonElement && prompt !== NO_PROMPT) game.focus();
  press(key);
});

// A clicked button takes no focus, so Enter and Space stay the game's, and a phone's keyboard stays up.
document.addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && event.target.closest("button, a, #stage")) event.preventDefault();
});

element("reader", HTMLElement).addEventListener("click", (click) => {
  if (prompt.anyKey && !getSelection()?.toString()) taps.tap(" ", click);
});

hurry.addEventListener("click", (click) => taps.tap(" ", click));
guest.addEventListener("click", () => form.signInAsGuest());

// On a phone, a tap on anything else puts the menu away.
document.addEventListener("click", ({ target }) => {
  menu.setAttribute("aria-expanded", String(target === menu && menu.getAttribute("aria-expanded") === "false"));
});

signOut.addEventListener("click", () => {
  if (isEnabled(signOut)) connection.signOut();
});

for (const gesture of ["keydown", "click", "touchend"]) document.addEventListener(gesture, () => tunes.unlock(), true);
for (const change of ["resize", "scroll"]) visualViewport?.addEventListener(change, fitAboveKeyboard);
whenLayoutChanges(() => {
  sheet.clear();
  connection.send({ type: "resize", isPhone: isPhone() });
});
game.focus();
connection.call();
