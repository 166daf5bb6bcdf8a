// The line to the server: calling, noticing that it has gone, and calling back.
// Nothing is ever queued, so a key pressed while the line is down is never sent.
// A lost server is asked for by HTTP first, because Firefox holds a WebSocket back for up to a minute after others failed.

import { Kept } from "./kept.js";
import { isPhone } from "./layout.js";

/** @import {FromServer, ToServer} from "./messages.js" */
/** @typedef {"calling" | "open" | "lost" | "ended"} State */

export const SIGNED_OUT = "You have signed out.";
const QUIET_MS = 15_000; // before an idle line is pinged
const UNANSWERED_KEY_MS = 1500;
const PONG_MS = 4000;
const CALLING_MS = 10_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 15_000; // for a server that answers by HTTP, and still takes no call
const ASKING_MS = 3000; // between requests to a server that is down

export class Connection {
  /** @type {State} */
  #state = "calling";
  /** @type {WebSocket | null} */
  #socket = null;
  #token = new Kept("localStorage", "token");
  #ownToken = ""; // this tab's, since another may have stored a newer one
  #room = new Kept("sessionStorage", "room");
  #timer = 0; // for whatever comes next: a ping, giving up, or another call
  #suspicion = 0; // 1 once a key is unanswered, and 2 once a ping is
  #failures = 0;
  #asking = new AbortController(); // for the requests that are under way
  #onMessage;
  #onState;
  #onSignedOut;

  /**
   * @param {(message: FromServer) => void} onMessage
   * @param {(state: State, words: string) => void} onState
   * @param {() => void} onSignedOut whether in this tab or another
   */
  constructor(onMessage, onState, onSignedOut) {
    this.#onMessage = onMessage;
    this.#onState = onState;
    this.#onSignedOut = onSignedOut;
    this.#token.whenErasedElsewhere((token) => this.#followOtherTab(token));
    document.addEventListener("visibilitychange", () => this.#check());
    for (const event of ["online", "offline", "pageshow"]) window.addEventListener(event, () => this.#check());
  }

  get isSignedIn() {
    return this.#ownToken !== "" || this.#token.value !== "";
  }

  call() {
    if (this.#state === "lost") {
      this.#askForServer();
    } else {
      this.#become("calling");
      this.#dial();
    }
  }

  /** A slow request is left to run beside the next, so that neither a slow line nor a lost packet keeps us away. */
  #askForServer() {
    if (this.#socket) this.#hangUp();
    this.#after(unevenly(ASKING_MS), () => this.#askForServer());
    const { signal } = this.#asking;
    isServerUp(signal).then((isUp) => {
      if (isUp && !signal.aborted) this.#dial();
    });
  }

  #dial() {
    this.#hangUp();
    const socket = (this.#socket = openSocket());
    socket.onopen = () => {
      this.#ownToken = this.#token.value;
      this.#write({ type: "hello", token: this.#ownToken, room: this.#room.value, isPhone: isPhone() });
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#after(CALLING_MS, () => this.#lose());
  }

  /**
   * Says whether the message went.
   * @param {ToServer} message
   */
  send(message) {
    if (this.#state === "lost" || !this.#write(message)) return false;
    if (this.#suspicion === 0) {
      this.#suspicion = 1;
      this.#after(UNANSWERED_KEY_MS, () => this.#ping());
    }
    return true;
  }

  signOut() {
    const tokens = new Set([this.#ownToken, this.#token.value]);
    this.#token.value = "";
    this.#giveUp(tokens);
  }

  /** @param {string} erased the token that the other tab has seen to */
  #followOtherTab(erased) {
    if (this.#ownToken) this.#giveUp(new Set(this.#ownToken === erased ? [] : [this.#ownToken]));
  }

  /** @param {Set<string>} tokens those that the server must be told of, even if this tab has no line */
  #giveUp(tokens) {
    if (this.#write({ type: "signout" })) tokens.delete(this.#ownToken);
    for (const token of tokens) if (token) revoke(token);
    this.#ownToken = "";
    this.#end(SIGNED_OUT);
    this.#onSignedOut();
  }

  /** @param {string} token empty when the server has ended this tab's */
  #takeToken(token) {
    if (token || this.#token.value === this.#ownToken) this.#token.value = token;
    this.#ownToken = token;
  }

  /** Quitting signs out too, so it ends a token that another tab was given. */
  #finishQuitting() {
    if (this.#ownToken || !this.#token.value) return;
    revoke(this.#token.value);
    this.#token.value = "";
  }

  /** @param {FromServer} message */
  #receive(message) {
    if (message.type === "bye") {
      if (!message.retry && !message.words) this.#finishQuitting();
      if (message.retry) this.#lose(message.words);
      else this.#end(message.words);
      return;
    }
    this.#suspicion = 0;
    this.#after(QUIET_MS, () => this.#ping());
    if (this.#state !== "open") this.#become("open");
    if (message.type === "prompt") this.#failures = 0;
    if (message.type === "token") this.#takeToken(message.token);
    else if (message.type === "room") this.#room.value = message.room;
    else this.#onMessage(message);
  }

  /** A phone that has slept or changed networks may hold a line that is long dead. */
  #check() {
    if (document.hidden) return;
    if (this.#state === "open") this.#ping();
    else if (this.#state === "lost") this.call();
  }

  #ping() {
    if (this.#suspicion === 2) return;
    this.#suspicion = 2;
    this.#write({ type: "ping" });
    this.#after(PONG_MS, () => this.#lose());
  }

  #lose(words = "") {
    this.#hangUp();
    if (this.#state !== "lost") this.#become("lost", words);
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#after(unevenly(longest), () => this.#askForServer());
  }

  /** @param {string} words */
  #end(words) {
    this.#hangUp();
    this.#become("ended", words);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#asking.abort();
    this.#asking = new AbortController();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {ToServer} message */
  #write(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  /** @param {State} state */
  #become(state, words = "") {
    this.#state = state;
    this.#onState(state, words);
  }
}

/**
 * So that a restarted server's callers do not all come back at once.
 * @param {number} longest
 */
function unevenly(longest) {
  return longest * (0.5 + Math.random() / 2);
}

/**
 * A proxy's error page does not count.
 * @param {AbortSignal} unwanted
 */
async function isServerUp(unwanted) {
  const request = new AbortController();
  const giveUp = () => request.abort();
  const timer = setTimeout(giveUp, CALLING_MS);
  unwanted.addEventListener("abort", giveUp);
  try {
    return (await fetch("./", { method: "HEAD", cache: "no-store", signal: request.signal })).ok;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
    unwanted.removeEventListener("abort", giveUp);
  }
}

function openSocket() {
  const address = new URL("play", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  return new WebSocket(address);
}

/**
 * Calls only to sign out. The server hangs up.
 * @param {string} token
 */
function revoke(token) {
  const socket = openSocket();
  socket.onopen = () => {
    socket.send(JSON.stringify({ type: "hello", token, room: "" }));
    socket.send(JSON.stringify({ type: "signout" }));
  };
}
