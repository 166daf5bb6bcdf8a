"""A strict terminal, built on pyte, that lists whatever would go wrong on a real one."""

import codecs
import re

import pyte

from door.term.cells import BLACK, BRIGHT, GREY, VGA, cell

KINDS = ("syncterm", "xterm", "putty", "dumb")
_COLOURS = ("black", "red", "green", "brown", "blue", "magenta", "cyan", "white")
_SUITS = str.maketrans("\x03\x04\x05\x06", "♥♦♣♠")
_TUNE = re.compile(r"\x1b\[\|([^\x0e]*)\x0e")
_SEQUENCE = re.compile(r"\x1b\[([0-?]*)([@-~])")
_UNFINISHED = re.compile(r"\x1b(\[([0-?]*|\|[^\x0e]*))?\Z")
_RGB = re.compile(r"J|(0;)?([34]8;2;\d+;\d+;\d+;?)+m")
_RGB_QUESTION = "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\"
_VGA = [bytes(colour).hex() for colour in VGA]
_IDENTITIES = {"syncterm": "=67;84;101;114;109;1;326", "desktop": "?64;1;22"}
_SAFE = re.compile(r"[0-9;]*[HABCD]|K|2J|6n|c|\?(25|1049)[hl]|((0|1|3[0-7]|4[0-7]);?)+m")
_PENS = {}


class _Screen(pyte.Screen):
    def __init__(self, emulator, size):
        super().__init__(*size)
        self._emulator = emulator

    def write_process_input(self, data):
        self._emulator.replies += data

    def report_device_attributes(self, *args, **kwargs):
        self.write_process_input(f"\x1b[{_IDENTITIES.get(self._emulator.kind, '?6')}c")

    def erase_in_display(self, how=0, *args, **kwargs):
        super().erase_in_display(how, *args, **kwargs)
        if how == 2 and self.cursor.attrs.bg != "default":  # pyte colours only the cells that had been written
            for row in range(self.lines):
                self.buffer[row].update(dict.fromkeys(range(self.columns), self.cursor.attrs))

    def select_graphic_rendition(self, *codes):
        """Remembered, since pyte's takes a sixth of a test's work."""
        if (change := (self.cursor.attrs, codes)) not in _PENS:
            super().select_graphic_rendition(*codes)
            _PENS[change] = self.cursor.attrs
        self.cursor.attrs = _PENS[change]

    def draw(self, data):
        if self.cursor.x + len(data) >= self.columns:
            self._emulator.faults.add("wrote in column 80")
        super().draw(data)


class Emulator:
    """syncterm: CP437 with suits and music. xterm: UTF-8. putty: CP437 without suits. dumb: no escapes.

    desktop: an xterm with RGB colour, which it owns up to if asked. Any kind takes RGB once `has_rgb` is set.
    """

    def __init__(self, kind="syncterm", size=(80, 24)):
        self.has_rgb = kind == "desktop"
        self.kind, self.faults, self.tunes, self.bells, self.replies = kind, set(), [], 0, ""
        self.screen = _Screen(self, size)
        self._stream = pyte.Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder("utf-8" if kind in ("xterm", "desktop") else "cp437")("replace")
        self._pending = ""
        self._rows = {}

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.screen.ensure_hbounds(), self.screen.ensure_vbounds()

    def feed(self, data):
        """Draw `data`, and return what the terminal answers."""
        text, self._pending = self._pending + self._decoder.decode(data), ""
        if unfinished := _UNFINISHED.search(text):
            text, self._pending = text[: unfinished.start()], unfinished[0]
        if self.kind == "desktop" and _RGB_QUESTION in text:
            text, self.replies = text.replace(_RGB_QUESTION, ""), "\x1bP1$r0;48:2::1:2:3m\x1b\\"
        self.tunes += _TUNE.findall(text)
        self.bells += text.count("\a")
        text = _TUNE.sub("", text)
        if self.tunes and self.kind != "syncterm":
            self.faults.add("music for a terminal that prints it")
        unusual = {found[0][2:] for found in _SEQUENCE.finditer(text) if not _SAFE.fullmatch(found[0][2:])}
        self.faults |= {f"unsafe CSI {rest}" for rest in unusual if not (self.has_rgb and _RGB.fullmatch(rest))}
        self.faults |= {"unsafe DCS"} if "\x1bP" in text else set()
        text = text.translate(_SUITS) if self.kind == "syncterm" else text.replace("\x03", "")
        self.faults |= {f"unsafe {char!r}" for char in re.findall("[\x01-\x06\t\x0b\x0c\x0e-\x1a\x7f\ufffd]", text)}
        self._stream.feed(_SEQUENCE.sub("", text) if self.kind == "dumb" else text)
        replies, self.replies = self.replies, ""
        return replies.encode()

    def cells(self, left=0, top=0):
        """Rows of cells as door.term.cells packs them, so that what looks the same is equal."""
        return [[_packed(self.screen.buffer[top + row][left + col]) for col in range(79)] for row in range(24)]

    def text(self):
        while self.screen.dirty:
            row = self.screen.dirty.pop()
            self._rows[row] = "".join(
                [self.screen.buffer[row][col].data for col in range(self.screen.columns)]
            ).rstrip()
        return "\n".join(self._rows[row] for row in range(self.screen.lines))


def _packed(char):
    if char.fg in _VGA and char.bg in _VGA:
        return cell(char.data, _VGA.index(char.fg), _VGA.index(char.bg))
    fg = GREY if char.fg == "default" else _COLOURS.index(char.fg)
    return cell(char.data, fg + BRIGHT * char.bold, BLACK if char.bg == "default" else _COLOURS.index(char.bg))
