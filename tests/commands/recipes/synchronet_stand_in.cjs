// Stands in for the few objects of Synchronet's that our scripts use, and prints what a script did.
const fs = require("fs");
const [script, call] = [process.argv[2], JSON.parse(process.argv[3])];
const done = { shown: [], pauses: 0, posted: [], logged: [], code: 0 };
const bytes = (name) => Buffer.from(name, "latin1");

class File {
  constructor(name) {
    this.name = bytes(name);
  }
  open(mode) {
    try {
      this.descriptor = fs.openSync(this.name, mode);
      return true;
    } catch {
      return false;
    }
  }
  readAll() {
    return fs.readFileSync(this.descriptor, "latin1").split(/\r?\n/).slice(0, -1);
  }
  writeAll(lines) {
    fs.writeSync(this.descriptor, lines.map((line) => line + "\n").join(""));
    return true;
  }
  close() {
    fs.closeSync(this.descriptor);
  }
}

class MsgBase {
  constructor(code) {
    this.code = code;
    this.last_error = call.base_error;
  }
  open() {
    return !call.base_error;
  }
  save_msg(header, body) {
    return done.posted.push({ ...header, body, code: this.code }) > 0;
  }
  close() {}
}

process.on("exit", () => fs.writeSync(1, JSON.stringify(done)));
require("vm").runInNewContext(fs.readFileSync(script, "ascii"), {
  File,
  MsgBase,
  USER_ANSI: 2,
  LIGHTGRAY: 7,
  P_NOATCODES: 4,
  P_WORDWRAP: 128,
  LOG_ERR: 3,
  LOG_INFO: 6,
  argv: call.words,
  bbs: { online: true },
  user: { stats: { logons_today: call.logons } },
  msg_area: { sub: { "local-general": {}, "local-games": {} } },
  js: { exec_dir: Buffer.from(require("path").dirname(script) + "/").toString("latin1") },
  load() {},
  log: (_, text) => done.logged.push(text),
  exit(code) {
    done.code = code;
    process.exit();
  },
  time: () => call.now,
  strftime: (_, seconds) => new Date(seconds * 1000).toISOString().slice(0, 10),
  file_exists: (name) => fs.existsSync(bytes(name)),
  file_date: (name) => fs.statSync(bytes(name)).mtimeMs / 1000,
  console: {
    charset: call.charset,
    screen_columns: call.columns,
    term_supports: (flag) => call.ansi && flag === 2,
    clear() {},
    pause: () => done.pauses++,
    print: (text) => done.shown.push(text),
    putmsg: (text) => done.shown.push(text),
    printfile: (name) => done.shown.push(bytes(name).toString()),
    uselect: (number, title) => (title || call.enters-- > 0 ? number : -1),
  },
});
