// The shapes of what the page and the server say to each other. docs/web.md gives their meanings.

/** @import {Cells} from "./screen.js" */

/**
 * @typedef {"" | "main" | "current" | "back" | "help" | "sound" | "corner" | "less" | "more"} Role
 * @typedef {{key: string, label: string, role: Role, isMinor: boolean}} Button
 * @typedef {{key: string, row: number, col: number, width: number, height: number}} Spot
 * @typedef {"name" | "password" | "new-password" | "unseen" | "text" | "number" | "signed"} FieldKind
 * @typedef {{kind: FieldKind, label: string, limit: number, placeholder: string, rule: string, error: string,
 *   text: string}} Field
 * @typedef {{fields: Field[], submit: string}} FormShape
 * @typedef {{number: number, lead: string, buttons: Button[], spots: Spot[], spending: string[], anyKey: boolean,
 *   field: Field | null, backLabel: string, complaint?: string, form?: FormShape | null, sound?: boolean,
 *   screen?: string, isPhone?: boolean, usual?: Button[]}} Prompt
 * @typedef {{number: number, canHurry: boolean, live: string[]}} Busy
 *
 * @typedef {[words: string, ink: number, paper: number | null][]} Text
 * @typedef {"<" | "^" | ">"} Align
 * @typedef {{heading: string, status: Text, alerts: string[], isTable: boolean}} Bars
 * @typedef {{title: Text, value: Text, lines: Text[], picture: Cells | null, key: string | null,
 *   standsOut: boolean}} Tile
 * @typedef {{kind: "heading", text: Text}
 *   | {kind: "paragraph", text: Text, marker: Text, align: Align}
 *   | {kind: "gap"}
 *   | {kind: "grid", titles: string[], aligns: Align[], rows: Text[][]}
 *   | {kind: "picture", picture: Cells}
 *   | {kind: "tiles", columns: number, style: string, tiles: Tile[]}} Part
 *
 * @typedef {{type: "cells"} & Cells
 *   | {type: "bars"} & Bars
 *   | {type: "parts", parts: Part[], isNew: boolean}
 *   | {type: "talk", lines: Text[]}
 *   | {type: "say", lines: string[]}
 *   | {type: "status", lines: string[]}
 *   | {type: "display", plain: boolean}
 *   | {type: "prompt"} & Prompt
 *   | {type: "busy"} & Busy
 *   | {type: "tune", play: string}
 *   | {type: "bell"}
 *   | {type: "token", token: string}
 *   | {type: "guest", isGuest: boolean}
 *   | {type: "room", room: string}
 *   | {type: "bye", words: string, retry: boolean}
 *   | {type: "pong"}} FromServer
 *
 * @typedef {{type: "hello", token: string, room: string, isPhone?: boolean}
 *   | {type: "resize", isPhone: boolean}
 *   | {type: "key", key: string}
 *   | {type: "tap", key: string, prompt: number}
 *   | {type: "line", text: string, prompt?: number}
 *   | {type: "form", texts: string[]}
 *   | {type: "amount", text: string}
 *   | {type: "signout"}
 *   | {type: "ping"}} ToServer
 */

/** @type {Prompt} */
export const NO_PROMPT = {
  number: 0, lead: "", buttons: [], spots: [], spending: [], anyKey: false, field: null, backLabel: "Back",
};
