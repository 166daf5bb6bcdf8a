"""Chooses how a BBS is to start the door: by its whole command if it can take that, and otherwise by a launcher."""

import os
import re
import textwrap
from pathlib import PurePath
from typing import NamedTuple

from door.commands.recipes.files import RecipeFile
from door.commands.recipes.installation import Installation, ascii_name, is_plain
from door.commands.recipes.launchers import launcher, launcher_name


class CommandField(NamedTuple):
    """Where a BBS keeps a door's command."""

    bbs: str
    arguments: str  # in the BBS's own codes
    length: int | None = None
    misread: str = ""  # a pattern for what the BBS would take for its own
    percent: str = "%"  # how a percent sign is written
    knows_quotes: bool = True

    def command(self, site: Installation, words: list[str]) -> str:
        line = site.quoted(words) if self.knows_quotes else " ".join(words)
        return f"{line.replace('%', self.percent)} {self.arguments}".strip()

    def objection(self, site: Installation, words: list[str]) -> str:
        """Why the field cannot hold these words, if it cannot."""
        if self.length and len(os.fsencode(self.command(site, words))) > self.length:
            return f"is too long for {self.bbs}, which keeps only {self.length} characters"
        if self.misread and (found := re.search(self.misread, "".join(words))):
            return f"has {found[0]!r} in it, which {self.bbs} would misread"
        if not "".join(words).isprintable() or (site.on_windows and not "".join(words).isascii()):
            return f"has letters outside ASCII, which {self.bbs} may misread"
        return ""


class Start(NamedTuple):
    words: list[str]
    preface: str = ""  # what the sysop must do first
    files: tuple[RecipeFile, ...] = ()


def fit(site: Installation, field: CommandField) -> Start:
    words = site.for_a_bbs().words("door")
    if not (objection := field.objection(site, words)):
        return Start(words)
    start = by_launcher(site, field)
    return start._replace(preface=f"The whole command {objection}.\n{start.preface}")


def by_launcher(site: Installation, field: CommandField, stem: str = "bjack", arguments: str | None = None) -> Start:
    name = launcher_name(site, stem)
    path = ascii_name(site.folder / name)
    objection = field.objection(site, [str(path)]) or _objection_of_cmd(site, path)
    file = RecipeFile(name, launcher(site, arguments, movable=bool(objection)))
    if not objection:
        return Start([str(path)], saving(site, file), (file,))
    moving = (
        f"Even the launcher's path {objection}.\nSo copy {name} into {field.bbs}'s root folder, where it is run.\n\n"
    )
    return Start([from_its_folder(site, name)], saving(site, file) + moving, (file,))


def from_its_folder(site: Installation, name: str) -> str:
    return name if site.on_windows else f"./{name}"


def saving(site: Installation, file: RecipeFile) -> str:
    path = site.folder / file.name
    body = textwrap.indent(file.text, "  ")
    if site.is_saved:
        return f"This launcher has been saved as {path}:\n\n{body}\n\n"
    if not site.on_windows:
        return f"Save this launcher as {path}\nand make it executable (--write does both):\n\n{body}\n\n"
    encoding = "" if file.text.isascii() else ", in UTF-8 with no byte order mark"
    return f"Save this launcher as {path}{encoding}\n(--write does that):\n\n{body}\n\n"


def _objection_of_cmd(site: Installation, path: PurePath) -> str:
    """Windows hands the name of a batch file to cmd, which reads it as a command line."""
    if site.on_windows and not is_plain(str(path).replace(" ", "")):
        return "has punctuation in it, which cmd may misread"
    return ""
