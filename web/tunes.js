// BASIC PLAY strings, on something like a PC's speaker.

/** @typedef {{hertz: number, start: number, seconds: number}} Note */
/** @typedef {{notes: Note[], seconds: number}} Tune */

/** @type {Record<string, number>} */
const SEMITONES = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
/** @type {Record<string, number>} */
const ACCIDENTALS = { "+": 1, "#": 1, "-": -1, "": 0 };
/** @type {Record<string, number>} How much of its length a note sounds for. */
const STYLES = { MN: 7 / 8, ML: 1, MS: 3 / 4 };
const COMMAND = /(M[A-Z]|[A-GLNOPT<>])([-+#]?)(\d*)(\.*)/g;
const A_440 = 2 * 12 + 9; // on a PC, middle C starts octave 2

const BELL = "T150O3L8A";
const VOLUME = 0.05;
const FADE_SECONDS = 0.004; // a wave that starts or stops at once clicks
const LEAD_SECONDS = 0.03; // so that a first note is not already late
const CUTOFF_HERTZ = 3500;
const LONGEST_WAIT_SECONDS = 10;

/**
 * The notes of a PLAY string. What is not understood is skipped, and a number out of range is brought into it.
 * @param {string} play
 * @returns {Tune}
 */
export function parse(play) {
  /** @type {Note[]} */
  const notes = [];
  let [tempo, octave, length, style, now] = [120, 4, 4, STYLES.MN, 0];
  for (const [, command, accidental, digits, dots] of play.toUpperCase().replace(/\s/g, "").matchAll(COMMAND)) {
    const number = Number(digits);
    /** @type {(semitone: number | null, fraction: number) => void} */
    const add = (semitone, fraction) => {
      const seconds = (240 / tempo / within(fraction, 1, 64)) * 1.5 ** dots.length;
      if (semitone !== null) notes.push({ hertz: pitch(semitone), start: now, seconds: seconds * style });
      now += seconds;
    };
    if (command in SEMITONES) add(octave * 12 + SEMITONES[command] + ACCIDENTALS[accidental], number || length);
    else if (command === "N") add(number ? Math.min(number, 84) - 1 : null, length);
    else if (command === "P") add(null, number || length);
    else if (command === ">") octave = Math.min(octave + 1, 6);
    else if (command === "<") octave = Math.max(octave - 1, 0);
    else if (command === "O" && digits) octave = within(number, 0, 6);
    else if (command === "L" && digits) length = number;
    else if (command === "T" && digits) tempo = within(number, 32, 255);
    else if (command in STYLES) style = STYLES[command];
  }
  return { notes, seconds: now };
}

/** @param {number} semitone counted from the C of octave 0 */
function pitch(semitone) {
  return 440 * 2 ** ((semitone - A_440) / 12);
}

/**
 * @param {number} number
 * @param {number} least
 * @param {number} most
 */
function within(number, least, most) {
  return Math.min(Math.max(number, least), most);
}

export class Tunes {
  /** @type {AudioContext | null} */
  #audio = null;
  /** @type {Map<OscillatorNode, GainNode>} Each tune that is playing or waiting, and its own volume. */
  #voices = new Map();
  #busyUntil = 0;
  #hasBeenHidden = false;

  constructor() {
    document.addEventListener("visibilitychange", () => (this.#hasBeenHidden ||= document.hidden));
  }

  /** Call this in a gesture, since browsers allow no sound before one. Later calls wake sound that a phone paused. */
  unlock() {
    if (typeof AudioContext === "undefined") return;
    // Once an iPhone has been locked, its context may stay silent, even while it claims to be running.
    if (this.#hasBeenHidden || /interrupted|closed/.test(this.#audio?.state ?? "")) this.#discardAudio();
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => {}); // the next gesture tries again
  }

  #discardAudio() {
    this.stop();
    this.#audio?.close().catch(() => {}); // it may be closed already
    this.#audio = null;
    this.#hasBeenHidden = false;
  }

  /**
   * Plays a tune once those before it have ended.
   * @param {string} play
   */
  play(play) {
    const audio = this.#audio;
    if (!audio) return;
    if (audio.state !== "running") this.stop(); // or all that a sleeping phone missed would play when it woke
    const { notes, seconds } = parse(play);
    const start = Math.max(this.#busyUntil, audio.currentTime + LEAD_SECONDS);
    if (start - audio.currentTime > LONGEST_WAIT_SECONDS) return;
    this.#busyUntil = start + seconds;

    const wave = new OscillatorNode(audio, { type: "square" });
    const envelope = new GainNode(audio, { gain: 0 });
    const softener = new BiquadFilterNode(audio, { type: "lowpass", frequency: CUTOFF_HERTZ, Q: -3 });
    const volume = new GainNode(audio, { gain: VOLUME });
    wave.connect(envelope).connect(softener).connect(volume).connect(audio.destination);
    for (const note of notes) {
      const [on, off] = [start + note.start, start + note.start + note.seconds];
      wave.frequency.setValueAtTime(note.hertz, on);
      envelope.gain.setValueAtTime(0, on).linearRampToValueAtTime(1, on + FADE_SECONDS);
      envelope.gain.setValueAtTime(1, off - FADE_SECONDS).linearRampToValueAtTime(0, off - FADE_SECONDS / 100);
    }
    wave.addEventListener("ended", () => {
      volume.disconnect();
      this.#voices.delete(wave);
    });
    wave.start(start);
    wave.stop(this.#busyUntil + FADE_SECONDS);
    this.#voices.set(wave, volume);
  }

  bell() {
    this.play(BELL);
  }

  /** Fades out what is playing, and forgets what is waiting. */
  stop() {
    const now = this.#audio?.currentTime ?? 0;
    for (const [wave, volume] of this.#voices) {
      if (this.#audio?.state === "running") volume.gain.setTargetAtTime(0, now, FADE_SECONDS);
      else volume.disconnect();
      wave.stop(now + LEAD_SECONDS);
    }
    this.#voices.clear();
    this.#busyUntil = 0;
  }
}
