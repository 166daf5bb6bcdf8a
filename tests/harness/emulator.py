"""A strict 80x24 terminal, built on pyte, that lists whatever would go wrong on a real one."""

import codecs
import re

import pyte

from door.term.cells import BLACK, BRIGHT, GREY, cell

KINDS = ("syncterm", "xterm", "putty", "dumb")
_COLOURS = ("black", "red", "green", "brown", "blue", "magenta", "cyan", "white")
_SUITS = str.maketrans("\x03\x04\x05\x06", "♥♦♣♠")
_TUNE = re.compile(r"\x1b\[\|([^\x0e]*)\x0e")
_SEQUENCE = re.compile(r"\x1b\[([0-?]*)([@-~])")
_UNFINISHED = re.compile(r"\x1b(\[([0-?]*|\|[^\x0e]*))?\Z")
_SAFE = re.compile(r"[0-9;]*[HABCD]|K|2J|6n|c|\?(25|1049)[hl]|((0|1|3[0-7]|4[0-7]);?)+m")


class _Screen(pyte.Screen):
    def __init__(self, emulator):
        super().__init__(80, 24)
        self._emulator = emulator

    def write_process_input(self, data):
        self._emulator.replies += data

    def report_device_attributes(self, *args, **kwargs):
        self.write_process_input("\x1b[=67;84;101;114;109;1;326c" if self._emulator.kind == "syncterm" else "\x1b[?6c")

    def draw(self, data):
        if self.cursor.x + len(data) > 79:
            self._emulator.faults.add("wrote in column 80")
        super().draw(data)


class Emulator:
    """syncterm: CP437 with suits and music. xterm: UTF-8. putty: CP437 without suits. dumb: no escapes."""

    def __init__(self, kind="syncterm"):
        self.kind, self.faults, self.tunes, self.bells, self.replies = kind, set(), [], 0, ""
        self.screen = _Screen(self)
        self._stream = pyte.Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder("utf-8" if kind == "xterm" else "cp437")("replace")
        self._pending = ""
        self._rows = [""] * 24

    def feed(self, data):
        """Draw `data`, and return what the terminal answers."""
        text, self._pending = self._pending + self._decoder.decode(data), ""
        if unfinished := _UNFINISHED.search(text):
            text, self._pending = text[: unfinished.start()], unfinished[0]
        self.tunes += _TUNE.findall(text)
        self.bells += text.count("\a")
        text = _TUNE.sub("", text)
        if self.tunes and self.kind != "syncterm":
            self.faults.add("music for a terminal that prints it")
        self.faults |= {
            f"unsafe {found[0]!r}" for found in _SEQUENCE.finditer(text) if not _SAFE.fullmatch(found[0][2:])
        }
        text = text.translate(_SUITS) if self.kind == "syncterm" else text.replace("\x03", "")
        self.faults |= {f"unsafe {char!r}" for char in re.findall("[\x01-\x06\t\x0b\x0c\x0e-\x1a\x7f\ufffd]", text)}
        self._stream.feed(_SEQUENCE.sub("", text) if self.kind == "dumb" else text)
        replies, self.replies = self.replies, ""
        return replies.encode()

    def cells(self):
        """Rows of cells as door.term.cells packs them, so that what looks the same is equal."""
        return [[_packed(self.screen.buffer[row][col]) for col in range(79)] for row in range(24)]

    def text(self):
        while self.screen.dirty:
            row = self.screen.dirty.pop()
            self._rows[row] = "".join([self.screen.buffer[row][col].data for col in range(80)]).rstrip()
        return "\n".join(self._rows)


def _packed(char):
    fg = GREY if char.fg == "default" else _COLOURS.index(char.fg)
    return cell(char.data, fg + BRIGHT * char.bold, BLACK if char.bg == "default" else _COLOURS.index(char.bg))
