// Joins the page's parts to the server. The game itself is all on the other end.

import { Amount } from "./amount.js";
import { Connection } from "./connection.js";
import { element, enable, isEnabled, rescueFocus } from "./elements.js";
import { Form } from "./form.js";
import { BrowserBack } from "./history.js";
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
/** @import {Busy, FromServer, Prompt, ToServer} from "./messages.js" */

const controls = element("controls", HTMLElement);
const game = element("game", HTMLElement);
const hurry = element("hurry", HTMLElement);
const menu = element("menu", HTMLElement);
const signOut = element("sign-out", HTMLElement);
const browserBack = new BrowserBack();
const connection = new Connection(receive, followLine, forgetCaller);
const taps = new Taps(press);
const keypad = new Keypad(taps);
const amount = new Amount();
const form = new Form(send, press, taps);
const notice = new Notice(() => connection.call());
const reader = new Reader();
const sheet = new Sheet(taps);
export const stage = new Stage(taps);
const strayKeys = new StrayKeys();
const tunes = new Tunes();
let prompt = NO_PROMPT;
let isGuest = false;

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
      return reader.showStatus(message.lines);
    case "display":
      if (message.plain) sheet.clear();
      return void document.body.classList.toggle("plain", message.plain);
    case "prompt":
      form.show(message);
      strayKeys.notePrompt(form.takesText);
      offer(message);
      return form.releaseKeys();
    case "guest":
      isGuest = message.isGuest;
      return;
    case "busy":
      return pause(message);
    case "tune":
      return tunes.play(message.play);
    case "bell":
      return tunes.bell();
  }
}

/** @param {Prompt} asked */
function offer(asked) {
  prompt = asked;
  rescueFocus(hurry);
  showHurry(false);
  controls.classList.toggle("with-form", !element("form", HTMLElement).hidden);
  game.dataset.field = prompt.field?.kind ?? "";
  amount.show(prompt.field);
  stage.show(prompt);
  sheet.offer(prompt);
  const buttons = prompt.buttons.filter(({ key }) => !sheet.hasButton(key) && !form.hasButton(key));
  keypad.show({ ...prompt, buttons }, form.takesText || prompt.field?.kind === "unseen");
  enable(signOut, connection.isSignedIn);
  taps.follow(prompt.number, prompt.spending);
  browserBack.follow(prompt);
}

/**
 * While cards are dealt, a tap only skips ahead, so no button may look as if it did more.
 * @param {Busy} busy
 */
function pause({ number, canHurry, live }) {
  showHurry(canHurry);
  amount.pause();
  prompt = { ...NO_PROMPT, anyKey: true };
  stage.show(prompt);
  sheet.offer(prompt);
  keypad.pause(live);
  taps.follow(number, []);
}

/** @param {boolean} isShown */
function showHurry(isShown) {
  hurry.hidden = !isShown;
  controls.classList.toggle("with-hurry", isShown);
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
    isGuest = false;
    form.cutOff();
    if (form.wasCutOffAtPassword) strayKeys.expect();
    offer(NO_PROMPT);
    keypad.switchOff();
  }
  if (state === "ended") reader.showStatus([]);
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
  reader.beginPassage();
  return connection.send(message);
}

/**
 * @param {string} key
 * @param {number} [tapped] the number of the prompt, if it was not the keyboard that pressed it
 */
function press(key, tapped) {
  strayKeys.stop();
  if (key.toLowerCase() === "m" && !form.takesText) tunes.stop();
  const text = amount.takeTyping();
  if (text && key !== "Enter") send({ type: "amount", text });
  if (text && key === "Enter") send({ type: "line", text, prompt: tapped });
  else if (send(tapped === undefined ? { type: "key", key } : { type: "tap", key, prompt: tapped })) form.notePressed(key);
}

/** iOS lays its keyboard over the page, where others make the page shorter. */
function fitAboveKeyboard() {
  if (!visualViewport || visualViewport.scale > 1.01) return;
  const { height, offsetTop } = visualViewport;
  game.style.setProperty("--visible-height", `${height}px`);
  game.style.setProperty("--visible-top", `${offsetTop}px`);
}

document.addEventListener("keydown", (event) => {
  const key = gameKey(event, form.takesText || prompt.field?.kind === "unseen");
  if (!key || form.claims(key) || amount.claims(key)) return;
  event.preventDefault();
  if (strayKeys.claims(key) || form.intercepts(key)) return;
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

// On a phone, a tap on anything else puts the menu away.
document.addEventListener("click", ({ target }) => {
  menu.setAttribute("aria-expanded", String(target === menu && menu.getAttribute("aria-expanded") === "false"));
});

signOut.addEventListener("click", () => {
  if (isGuest) send({ type: "signout" }); // the server first offers to keep the chips
  else if (isEnabled(signOut)) connection.signOut();
});

for (const gesture of ["keydown", "click", "touchend"]) document.addEventListener(gesture, () => tunes.unlock(), true);
for (const change of ["resize", "scroll"]) visualViewport?.addEventListener(change, fitAboveKeyboard);
whenLayoutChanges(() => {
  sheet.clear();
  connection.send({ type: "resize", isPhone: isPhone() });
});
game.focus();
connection.call();
