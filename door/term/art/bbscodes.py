"""The colour codes of BBS software: Synchronet's Ctrl-A, pipes, and PCBoard's and Wildcat's @.

Each is also something that an artist might draw: a smiley before a word, or a number in a table. So a file is
judged as a whole, and a kind of code is obeyed either everywhere in it or nowhere.
"""

import re
from copy import copy

from door.errors import Refusal
from door.term.art.canvas import Canvas
from door.term.art.pen import Pen
from door.term.cells import BRIGHT
from door.term.charset import CP437_GLYPHS

_CTRL_A = r"\x01[^\r\n\x1b]"
_PIPE_COLOUR = r"\|(?:[0-2][0-9]|3[01])"
_PIPE = rf"{_PIPE_COLOUR}|\|(?:CL|CR|PA|PI|DE|B[0-7]|\[K|\[[A-DXY][0-9]{{2}})"
_CLANS = r"(?m:^)%[CP](?= *\|[0-9]{2})"  # clear and pause, which the door of that name mixes with pipes
_PCBOARD = r"@X[0-9A-F]{2}"
_WILDCAT = r"@[0-9A-F]{2}@"
_AT_COMMAND = r"@(?:CLS|CLREOL|PAUSE|MORE|WAIT|POFF|PON|NOSTOP|POS:[0-9]{1,2})@"

_ANSI_ORDER = (0, 4, 2, 6, 1, 5, 3, 7)  # pipe and @ codes count colours as the PC does, with blue before red
_CTRL_A_COLOURS = "KRGYBMCW"
_CTRL_A_AS_ANSI = {
    "N": "\x1b[0m", "H": "\x1b[1m", "I": "\x1b[5m", "L": "\x1b[0m\x1b[2J", "J": "\x1b[J", ">": "\x1b[K", "<": "\x1b[D",
    "'": "\x1b[H", "`": "\x1b[H", "[": "\r", "]": "\x1b[B", "A": "☺",
} | {letter: f"\x1b[3{colour}m" for colour, letter in enumerate(_CTRL_A_COLOURS)}  # fmt: skip
_CTRL_A_UNKNOWABLE = {'"': "shows another file", "U": "takes the board's theme", "X": "takes the board's rainbow"}
_COMMANDS_AS_ANSI = {
    "|CL": "\x1b[2J", "%C": "\x1b[2J", "@CLS@": "\x1b[2J", "|[K": "\x1b[K", "@CLREOL@": "\x1b[K", "|CR": "\x1b[E",
    "|PI": "|",
}  # fmt: skip


class BbsCodes:
    """Draws text on a canvas, obeying the codes that it is written in. Pauses and delays are passed over."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._pushed: list[Pen] = []
        self._marked = copy(canvas.pen)

    def write(self, text: str) -> None:
        codes = _codes_in(text)
        if not codes:
            self._canvas.write(text)
            return
        for index, piece in enumerate(re.split(f"({'|'.join(codes)})", text)):
            if not index % 2:
                self._canvas.write(piece)
            elif piece in ("\x01Z", "\x01z"):  # the end of the file
                break
            elif piece in _COMMANDS_AS_ANSI:
                self._canvas.write(_COMMANDS_AS_ANSI[piece])
            elif piece[0] == "\x01":
                self._ctrl_a(piece[1])
            elif piece[0] == "|":
                self._pipe(piece[1:])
            elif piece[0] == "@":
                self._at(piece.strip("@"))

    def _ctrl_a(self, operand: str) -> None:
        canvas = self._canvas
        pen = canvas.pen
        code = operand.upper()
        if operand in CP437_GLYPHS[128:255]:  # the byte, less 127, is a move to the right
            canvas.obey("C", str(CP437_GLYPHS.find(operand) - 127))
        elif code in _CTRL_A_AS_ANSI:
            canvas.write(_CTRL_A_AS_ANSI[code])
        elif code in set("01234567"):
            black = 100 if pen.bg & BRIGHT else 40
            pen.select(str(black + int(code)))
        elif code == "E":
            pen.bg |= BRIGHT
        elif code == "+":
            self._pushed.append(copy(pen))
        elif code == "-" and self._pushed:
            canvas.pen = self._pushed.pop()
        elif code in "-_" and (pen.blink or pen.bg or (code == "-" and pen.bold)):
            pen.reset()
        elif code == "/" and canvas.col:
            canvas.obey("E")
        elif code in _CTRL_A_UNKNOWABLE:
            raise Refusal(f"line {canvas.line} has Synchronet's Ctrl-A {code}, which {_CTRL_A_UNKNOWABLE[code]}")

    def _pipe(self, code: str) -> None:
        if code[0] == "[":
            self._canvas.obey({"X": "G", "Y": "d"}.get(code[1], code[1]), code[2:])
        elif code[0] == "B":
            self._background(int(code[1]))
        elif code.isdigit() and int(code) < 16:
            self._foreground(int(code))
        elif code.isdigit():
            self._background(int(code) - 16)

    def _at(self, code: str) -> None:
        if code.startswith("POS:"):
            self._canvas.move(max(int(code[4:]) - 1, self._canvas.col), self._canvas.row)
        elif code == "X00":  # PCBoard remembers the colours, and XFF brings them back
            self._marked = copy(self._canvas.pen)
        elif code == "XFF":
            self._canvas.pen = copy(self._marked)
        elif code[0] == "X" or len(code) == 2:
            background, foreground = int(code[-2], 16), int(code[-1], 16)
            self._foreground(foreground)
            self._background(background & 7)
            self._canvas.pen.blink = bool(background & BRIGHT)

    def _foreground(self, colour: int) -> None:
        intensity = 1 if colour & BRIGHT else 22
        self._canvas.pen.select(f"{intensity};{30 + _ANSI_ORDER[colour & 7]}")

    def _background(self, colour: int) -> None:
        black = 100 if colour & BRIGHT else 40
        self._canvas.pen.select(str(black + _ANSI_ORDER[colour & 7]))


def _codes_in(text: str) -> list[str]:
    """The pattern of each kind of code that the text is written in."""
    words, sequences = re.subn(r"\x1b\[[0-?]*[@-~]", "\0", text)
    needed = 2 if sequences else 1  # a file that has ANSI has less need of other codes
    codes = []
    if _signs_of_ctrl_a(words) >= needed:
        codes.append(_CTRL_A)
    if sum(map(_signs_of_pipes, words.split("\n"))) >= needed:
        codes += [_PIPE, _CLANS]
    if len(re.findall(_PCBOARD, words)) >= needed:
        codes += [_PCBOARD, _AT_COMMAND]
    elif len(set(re.findall(r"(?<!@)@(?:0[0-9A-F]|[1-7][A-F])@", words))) >= needed:  # @88@ is common in ASCII art
        codes += [_WILDCAT, _AT_COMMAND]
    return codes


def _signs_of_ctrl_a(text: str) -> int:
    """Colour codes that cannot be a smiley and the start of a word, unless most smileys are no code at all."""
    smileys = text.count("\x01")
    faces = len(re.findall(r"\x01(?![!-~\x80-\U0010ffff])", text))
    if 2 * faces >= smileys or (smileys == 1 and not text.startswith("\x01")):
        return 0
    lower_case = r"[nhkrgybmcw](?![a-z])"
    capital = r"[NHKRGYBMCW](?![A-Za-z'])"
    before_word = r"[NHKRGYBMCW0-7][A-Z][a-z]"
    before_code = r"[0-7Ll](?=\x01[A-Za-z])"
    return len(re.findall(rf"\x01(?:{lower_case}|{capital}|{before_word}|{before_code})", text))


def _signs_of_pipes(line: str) -> float:
    """How many of a line's pipes look like colours. A number that is no colour counts against them."""
    if "|" not in line:
        return 0
    ruled = "|" in re.sub(_PIPE, "", line)  # a table has bars that start no code
    signs = -float(len(re.findall(r"\|(?:3[2-9]|[4-9][0-9])", line)))
    for run in re.finditer(rf"(?:{_PIPE})++", line):
        after = line[run.end() : run.end() + 80]
        zero_led = "|0" in run[0]  # which people seldom write in a number
        if re.match(r"[A-Z][a-z]{2}", after) or (zero_led and re.match(r"[^\s0-9|:./\0-]", after)):
            signs += 1
        elif ruled or re.match(r"[0-9]|[:.,/-][0-9]|\s*(?:\||$)", after):
            continue
        elif zero_led or run.start() == 0 or re.match(r"[─-▓]|[A-Z]{2}", after):
            signs += 1
        elif not after[0].isspace():
            signs += 0.5
    return signs
