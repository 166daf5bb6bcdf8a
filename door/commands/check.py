"""Check the settings, rules, art, help, voices, permissions, database and league.

Says how to mend what is wrong, and exits 0 if all is well.
"""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from door.commands.common.arguments import add_json
from door.commands.common.permissions import permission_faults
from door.commands.common.tool import print_json
from door.commands.leagues import status as league_status
from door.errors import Refusal, printable
from door.games.league.wire.keys import keys_path, load_keys
from door.games.upkeep import audit
from door.games.upkeep.opening import open_database
from door.home.folder import Home
from door.home.log import start_log
from door.home.profiles import load_profile, profile_files, profile_names
from door.home.settings import Settings, load_settings, stock_settings
from door.home.unused import unplayed_profiles, unused_files
from door.home.values import mistakes_in
from door.home.warnings import settings_warnings
from door.line.server.web.tls import load_tls
from door.players import notices
from door.store import integrity
from door.store.database import Database
from door.term.art import STOCK_ART, load_art, picture_names
from door.term.helpfile import read_help
from door.ui.scoreboards import bulletins
from door.ui.sysop.motd import read_motd
from door.ui.sysop.reports import heard_words
from door.ui.voices.voicefile import voice_mistakes

_RESTORE = "Where no gentler cure is named, restore a good copy with `bjack backup --restore FILE`."


class Finding(NamedTuple):
    subject: str
    problem: str
    remedy: str = ""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> int:
    print(f"Game folder: {home.path}", file=sys.stderr)
    faults: list[Finding] = []
    notes: list[str] = []
    try:
        settings = load_settings(home)
    except Refusal as refusal:
        remedy = "Correct that. Most keys can also be removed, to use their defaults."
        faults += (Finding("settings", mistake, remedy) for mistake in mistakes_in(refusal))
        settings = stock_settings()
    else:
        notes += (*settings_warnings(settings), *unplayed_profiles(home, settings))
    faults += (*_missing_extras(settings), *_file_faults(home, settings, notes))
    for unused in unused_files(home, [*bulletins.FILE_NAMES, *bulletins.LEAGUE_FILE_NAMES]):
        if unused.path == home.override("ansi", "dealer.ans"):  # it has advice of its own
            continue
        if unused.certain:
            faults.append(Finding(unused.subject, str(unused), unused.remedy))
        else:
            notes.append(f"{unused}. {unused.remedy}")
    faults += (Finding("permissions", *fault) for fault in permission_faults(home, settings.server))
    faults += _database_faults(home, settings, notes)
    if arguments.json:
        print_json({"ok": not faults, "problems": [fault._asdict() for fault in faults], "notes": notes})
        return 1 if faults else 0
    subjects = ["settings", "rules", "art", "help", "voices", "bulletins", "permissions", "database"]
    if os.path.lexists(keys_path(home)):
        subjects.append("league")
    for subject in subjects:
        found = [fault for fault in faults if fault.subject == subject]
        print(f"{subject.capitalize():<13}{'PROBLEM' if found else 'ok'}")
        for remedy in dict.fromkeys(fault.remedy for fault in found):
            problems = (f"  {printable(fault.problem)}" for fault in found if fault.remedy == remedy)
            print(*problems, *(f"    {printable(line)}" for line in remedy.splitlines()), sep="\n")
    for note in notes:
        print(f"Note: {printable(note)}")
    return 1 if faults else 0


def _missing_extras(settings: Settings) -> Iterator[Finding]:
    for extra, package in (("ssh", "asyncssh"), ("web", "websockets")):
        if getattr(settings.server, f"{extra}_port") and not find_spec(package):
            problem = f"{extra}_port is set, but the extra `{extra}` is not installed, so the server will not start"
            yield Finding("settings", problem, f"Run: {sys.executable} -m pip install {package}")


def _art_faults(home: Home, notes: list[str]) -> Iterator[Finding]:
    for name in picture_names():
        try:
            load_art(home, name)
        except Refusal as refusal:
            yield Finding("art", str(refusal), "Callers see the stock picture until you mend or remove it.")
    if dealer := home.override("ansi", "dealer.ans"):
        remedy = f"Redraw Dot on a copy of {STOCK_ART / 'dot.ans'} in the same folder, and move dealer.ans out of it."
        yield Finding("art", f"{dealer}: it is drawn for the layout of BJACK 1.0, so callers see dot.ans", remedy)
    cards = home.override("ansi", "cards.ans")
    if cards and not home.override("ansi", "bigcards.ans"):
        notes.append(
            f"{cards} has the small cards, which are shown only when a hand has no room for the large ones. "
            f"To change those too, edit a copy of {STOCK_ART / 'bigcards.ans'} in the same folder."
        )


def _file_faults(home: Home, settings: Settings, notes: list[str]) -> Iterator[Finding]:
    for name in profile_names(home):
        if len(files := profile_files(home, name)) > 1:
            yield Finding("rules", f"{files[1]} overrides {files[0]}", "Put their keys in one file.")
        try:
            load_profile(home, name)
        except Refusal as refusal:
            for mistake in mistakes_in(refusal):
                yield Finding("rules", mistake, "Correct that, or remove the key to use the Brainex value.")
    yield from _art_faults(home, notes)
    try:
        if tls := load_tls(home, settings.server):
            notes += tls.warnings
    except Refusal as refusal:
        yield Finding("settings", str(refusal), "The web port will not open until you mend that.")
    try:
        read_help(home)
    except Refusal as refusal:
        yield Finding("help", str(refusal), "Callers see the stock help until you mend or remove it.")
    for mistake in voice_mistakes(home):
        yield Finding("voices", mistake, "Callers hear that speaker's stock lines until you mend or remove the file.")
    try:
        read_motd(home)
    except Refusal as refusal:
        yield Finding("help", str(refusal), "Callers see no message of the day until you mend that.")
    folder = bulletins.folder(home, settings)
    nearest: Path = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        yield Finding("bulletins", f"cannot write in {folder}", "Allow it, or change bulletin_folder in bjack.yaml.")
    elif folder.parent == home.path and folder.name.lower() == "ansi":
        problem = f"the bulletins in {folder} would replace the pictures scores.ans and news.ans"
        yield Finding("bulletins", problem, "Change bulletin_folder in bjack.yaml.")


def _database_faults(home: Home, settings: Settings, notes: list[str]) -> Iterator[Finding]:
    try:
        if home.database.exists():  # opening it may upgrade it, which belongs in the log
            start_log(home, settings.log_kilobytes)
        with closing(open_database(home, settings)) as database:
            with database.reading() as tx:
                for problem in audit.problems(tx):
                    yield Finding("database", problem, _RESTORE)
                notes += (notice.text for notice in notices.waiting(tx))
            integrity.try_writing(database)
            yield from _league_faults(database, notes)
    except Refusal as refusal:
        yield Finding("database", str(refusal))


def _league_faults(database: Database, notes: list[str]) -> Iterator[Finding]:
    """A board that is quiet, or that is unranked by its own settings, is not this one's to mend: it gets a note."""
    try:
        if load_keys(database.home) is None:
            return
    except Refusal as refusal:
        yield Finding("league", str(refusal))
        return
    report = league_status.gather(database)
    if report.removal:
        notes.append(f"In the league, {report.removal}.")
    for board in report.boards:
        if not board.is_own:
            notes.append(f"In the league, {board.tag} was {heard_words(board)}.")
        if board.fault or board.lines_to_change:
            problem, *remedy = league_status.trouble_lines(report, board)
            yield Finding("league", f"{board.tag}: {problem}", "\n".join(remedy))
        elif board.trouble:
            notes.append(f"{board.trouble}.")
