"""Stand-ins for characters that CP437 or ASCII lacks."""

import unicodedata

_ONE_COLUMN = {
    glyph: stand_in
    for glyphs, stand_in in (
        ("‘’‚‛′´ʼʻ", "'"), ("“”„‟″¨", '"'), ("‐‑‒–—―−⁃", "-"), ("…⋯", "."), ("‹❮⟨", "<"), ("›❯⟩", ">"),
        ("⁄∕╱", "/"), ("╲", "\\"), ("×✕✖✗✘╳", "x"), ("✓✔", "√"), ("†‡", "+"), ("¦", "│"), ("¯‾▔", "-"), ("▁", "_"),
        ("★☆✦✧✩✱✶∗™®", "*"), ("©", "c"), ("€", "E"), ("≠", "#"), ("●◦‣⋅", "•"), ("◯◎", "○"), ("▪▫□◼◾◆◇◊", "■"),
        ("▶▸▷", "►"), ("◀◂◁", "◄"), ("△▴", "▲"), ("▽▾", "▼"), ("⇒➜➔➤⟶", "→"), ("⇐⟵", "←"),
        ("♡❤", "♥"), ("♢", "♦"), ("♧", "♣"), ("♤", "♠"), ("♩♬", "♪"),
        ("ø", "o"), ("Ø", "O"), ("ł", "l"), ("Ł", "L"), ("đð", "d"), ("ĐÐ", "D"), ("ı", "i"), ("œ", "o"), ("Œ", "O"),
        ("þ", "p"), ("Þ", "P"),
        ("━┄┅┈┉╌╍╴╶╸╺╼╾", "─"), ("┃┆┇┊┋╎╏╵╷╹╻╽╿▏▕", "│"), ("╭┍┎┏", "┌"), ("╮┑┒┓", "┐"), ("╰┕┖┗", "└"),
        ("╯┙┚┛", "┘"), ("┝┞┟┠┡┢┣", "├"), ("┥┦┧┨┩┪┫", "┤"), ("┭┮┯┰┱┲┳", "┬"), ("┵┶┷┸┹┺┻", "┴"),
        ("┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋", "┼"),
        ("▂▃▅▖▗◢◣", "▄"), ("▘▝◤◥", "▀"), ("▋▍▎", "▌"), ("▆▇▉▊▙▛▜▟", "█"), ("▚▞", "▒"),
    )
    for glyph in glyphs
}  # fmt: skip
_SPELLINGS = {
    "…": "...", "—": "--", "―": "--", "©": "(c)", "®": "(R)", "™": "(TM)", "€": "EUR", "£": "GBP", "¥": "JPY",
    "≠": "!=", "≤": "<=", "≥": ">=", "±": "+/-", "→": "->", "←": "<-", "⇒": "=>",
    "ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "þ": "th", "Þ": "Th",
}  # fmt: skip
_BRAILLE = range(0x2800, 0x2900)  # the low byte has a bit for each dot
_MOSAICS = range(0x1FB00, 0x1FBB0)


def lookalike(glyph: str) -> str:
    """The glyph of CP437 that is most like one that it lacks, or `glyph` itself if we know of none."""
    if ord(glyph) in _BRAILLE:
        return " ·░░▒▒▓▓█"[(ord(glyph) & 0xFF).bit_count()]
    if ord(glyph) in _MOSAICS:
        return "▒"
    if unicodedata.category(glyph) == "Zs":
        return " "
    return _ONE_COLUMN.get(glyph, glyph)


def spelling(glyph: str) -> str:
    """What a typist would write for `glyph` in prose, where it may take several columns."""
    if glyph in _SPELLINGS:
        return _SPELLINGS[glyph]
    letters = unicodedata.normalize("NFKC", glyph).replace("⁄", "/")  # ligatures and fractions come apart
    if len(letters) > 1 and letters.isascii():
        return letters
    return glyph
