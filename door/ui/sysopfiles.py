"""The sysop's art, help, voices and rules profiles, read all together for a server.

A door reads each when it is first wanted. A server cannot, since it must have the old one to keep if the new is bad.
"""

from collections.abc import Iterator
from typing import NamedTuple

from door.engine import Rules
from door.errors import Refusal
from door.home.folder import Home
from door.home.profiles import load_profile, profile_names
from door.home.values import mistakes_in
from door.term.art import Art, load_art, picture_names
from door.term.helpfile import STOCK_HELP, read_help
from door.ui.session.services import Services
from door.ui.voices.voicefile import Lines, read_voice, speakers, stock_lines

Mistakes = list[tuple[str, str]]  # what was passed over, and why


class SysopFiles(NamedTuple):
    pictures: dict[str, Art]  # only the sysop's own
    help: bytes
    voices: dict[str, Lines]
    profiles: dict[str, Rules | Refusal]  # one that has never been good has its fault


def read(home: Home, earlier: SysopFiles | None = None) -> tuple[SysopFiles, Mistakes]:
    """In place of a file with a mistake comes the earlier one, or else the stock one."""
    earlier, mistakes = earlier or SysopFiles({}, STOCK_HELP.read_bytes(), {}, {}), Mistakes()
    files = SysopFiles(
        dict(_pictures(home, earlier, mistakes)),
        _help(home, earlier, mistakes),
        dict(_voices(home, earlier, mistakes)),
        dict(_profiles(home, earlier, mistakes)),
    )
    return files, mistakes


def use(services: Services, files: SysopFiles) -> None:
    services.gallery = services.gallery.with_only(files.pictures)
    services.help, services.voices, services.profiles = files.help, files.voices, files.profiles


def in_use(services: Services) -> SysopFiles:
    return SysopFiles(services.gallery.own(), services.help, services.voices, services.profiles)


def differences(old: SysopFiles, new: SysopFiles) -> list[str]:
    """The files whose effect has changed, named as they are in the game folder."""
    old_rules, new_rules = (
        {name: rules for name, rules in files.profiles.items() if isinstance(rules, Rules)} for files in (old, new)
    )
    names = []
    if old.help != new.help:
        names.append("BJACK.HLP")
    for pattern, before, after in (
        ("rules/{}.yaml", old_rules, new_rules),
        ("ansi/{}.ans", old.pictures, new.pictures),
        ("voices/{}.txt", old.voices, new.voices),
    ):
        names += (pattern.format(name) for name in sorted({*before, *after}) if before.get(name) != after.get(name))
    return names


def _pictures(home: Home, earlier: SysopFiles, mistakes: Mistakes) -> Iterator[tuple[str, Art]]:
    for name in picture_names():
        if not home.override("ansi", *f"{name}.ans".split("/")):
            continue
        old = earlier.pictures.get(name)
        try:
            art = load_art(home, name)
        except Refusal as refusal:
            mistakes.append(("picture", str(refusal)))
            if old:
                yield name, old
        else:
            yield name, old if old and old.looks_like(art) else art  # what was made from the old one is still cached


def _help(home: Home, earlier: SysopFiles, mistakes: Mistakes) -> bytes:
    try:
        return read_help(home)
    except Refusal as refusal:
        mistakes.append(("help", str(refusal)))
        return earlier.help


def _voices(home: Home, earlier: SysopFiles, mistakes: Mistakes) -> Iterator[tuple[str, Lines]]:
    for speaker in speakers():
        path = home.override("voices", f"{speaker}.txt")
        own, faults = read_voice(path, speaker) if path else ({}, [])
        if faults:
            mistakes.append(("voice", faults[0]))
            yield speaker, earlier.voices.get(speaker, stock_lines(speaker))
        else:
            yield speaker, stock_lines(speaker) | own


def _profiles(home: Home, earlier: SysopFiles, mistakes: Mistakes) -> Iterator[tuple[str, Rules | Refusal]]:
    for name in profile_names(home):
        try:
            yield name, load_profile(home, name)
        except Refusal as refusal:
            mistakes += (("rules", mistake) for mistake in mistakes_in(refusal))
            old = earlier.profiles.get(name)
            yield name, old if isinstance(old, Rules) else refusal
