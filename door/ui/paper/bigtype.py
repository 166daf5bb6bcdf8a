"""The large type of the paper's headline: capitals that are five half cells high."""

from functools import lru_cache

ROWS = 3
_BLOCKS = {(False, False): " ", (False, True): "▄", (True, False): "▀", (True, True): "█"}  # by top and bottom
# Each letter's rows, from the top. The bold face has twice the column that is named after them.
_LETTERS = {
    "A": (".##. #..# #### #..# #..#", 0),
    "B": ("##. #.# ##. #.# ##.", 0),
    "C": (".## #.. #.. #.. .##", 0),
    "D": ("##. #.# #.# #.# ##.", 0),
    "E": ("### #.. ##. #.. ###", 0),
    "F": ("### #.. ##. #.. #..", 0),
    "G": (".### #... #.## #..# .###", 0),
    "H": ("#.# #.# ### #.# #.#", 0),
    "I": ("# # # # #", 0),
    "J": ("..# ..# ..# #.# .#.", 2),
    "K": ("#.# #.# ##. #.# #.#", 0),
    "L": ("#.. #.. #.. #.. ###", 0),
    "M": ("#...# ##.## #.#.# #...# #...#", 0),
    "N": ("#..# ##.# #.## #..# #..#", 0),
    "O": (".##. #..# #..# #..# .##.", 0),
    "P": ("### #.# ### #.. #..", 0),
    "Q": (".##. #..# #..# #.#. .#.#", 0),
    "R": ("##. #.# ##. #.# #.#", 0),
    "S": (".### #... .##. ...# ###.", 1),
    "T": ("### .#. .#. .#. .#.", 1),
    "U": ("#.# #.# #.# #.# ###", 0),
    "V": ("#...# #...# #...# .#.#. ..#..", 0),
    "W": ("#...# #...# #.#.# ##.## #...#", 0),
    "X": ("#.# #.# .#. #.# #.#", 0),
    "Y": ("#.# #.# .#. .#. .#.", 1),
    "Z": ("### ..# .#. #.. ###", 1),
    "0": ("### #.# #.# #.# ###", 0),
    "1": (".#. ##. .#. .#. ###", 1),
    "2": ("##. ..# .#. #.. ###", 1),
    "3": ("##. ..# .#. ..# ##.", 2),
    "4": ("#.# #.# ### ..# ..#", 2),
    "5": ("### #.. ##. ..# ##.", 1),
    "6": (".## #.. ### #.# ###", 0),
    "7": ("### ..# .#. .#. .#.", 1),
    "8": ("### #.# ### #.# ###", 0),
    "9": ("### #.# ### ..# ##.", 2),
    "!": ("# # # . #", 0),
    "?": ("##. ..# .#. ... .#.", 1),
    "'": ("# # . . .", 0),
    ",": (". . . # #", 0),
    ":": (". # . # .", 0),
    " ": (".. .. .. .. ..", 0),
}


def can_set(words: str, width: int) -> bool:
    return all(letter in _LETTERS for letter in words) and len(_set(words, is_bold=False)[0]) <= width


def rows_of(words: str, width: int) -> list[str]:
    """In bold, if that fits."""
    bold = _set(words, is_bold=True)
    return bold if len(bold[0]) <= width else _set(words, is_bold=False)


@lru_cache(maxsize=128)
def _set(words: str, *, is_bold: bool) -> list[str]:
    letters = [_dots_of(letter, is_bold) for letter in words]
    dots = [".".join(row) for row in zip(*letters, strict=True)]
    dots.insert(0, "." * len(dots[0]))  # which parts it from what is above
    return [
        "".join(_BLOCKS[top == "#", bottom == "#"] for top, bottom in zip(dots[at], dots[at + 1], strict=True))
        for at in range(0, 2 * ROWS, 2)
    ]


def _dots_of(letter: str, is_bold: bool) -> list[str]:
    shape, stem = _LETTERS[letter]
    if is_bold:
        return [row[: stem + 1] + row[stem:] for row in shape.split()]
    return shape.split()
