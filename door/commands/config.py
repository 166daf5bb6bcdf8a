"""Write a bjack.yaml into the game folder, with every setting explained and switched off. It never replaces one."""

import argparse
import os
import sys

from door.errors import Refusal, cause
from door.home.folder import Home, create_private
from door.home.template import settings_template
from door.home.unused import unused_files

_SEE_THEM = "`bjack config --print` shows every setting."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--print", action="store_true", help="print it on stdout, and write nothing")


def run(arguments: argparse.Namespace, home: Home) -> None:
    text = settings_template()
    if arguments.print:
        print(text, end="")
        return
    _refuse_beside_other_settings(home)
    home.make()
    path = home.path / "bjack.yaml"
    try:
        create_private(path, text.replace("\n", os.linesep).encode())
    except FileExistsError:
        raise Refusal(f"{path} has just been made by something else, and was left alone. {_SEE_THEM}") from None
    except OSError as error:
        raise Refusal(f"cannot write {path}: {cause(error)}") from None
    print(f"Wrote {path}")
    print("It changes nothing until you edit it. Then run `bjack check`.")
    if sys.platform != "win32" and path.stat().st_uid == 0:
        print("It belongs to root. If the BBS runs as another user, give that user the game folder with `chown -R`.")


def _refuse_beside_other_settings(home: Home) -> None:
    if path := home.override("bjack.yaml"):
        state = "is already there" if os.path.exists(path) else "is a link to a missing file"
        raise Refusal(f"{path} {state}, and was left alone. {_SEE_THEM}")
    for unused in unused_files(home):
        if unused.subject == "settings":
            raise Refusal(
                f"nothing was written, as {unused.path} looks like your settings. {unused.remedy} {_SEE_THEM}"
            )
