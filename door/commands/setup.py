"""Print what to enter in a BBS package, with this installation's real paths."""

import argparse
import io
import ipaddress
import re
import secrets
import sys
from pathlib import Path

from door.commands.common.launch import board_tag
from door.commands.recipes import bulletins, doors, rlogin
from door.commands.recipes.files import write_files
from door.commands.recipes.installation import Installation
from door.errors import Refusal
from door.home.folder import Home
from door.home.settings import load_settings
from door.ui.scoreboards import bulletins as bulletin_files

_THIS_MACHINE = "127.0.0.1"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bbs", metavar="BBS", type=_bbs_name, choices=doors.RECIPES, help=", ".join(doors.RECIPES))
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--write", action="store_true", help="put the door's launcher and installer in the game folder")
    job.add_argument("--bulletins", action="store_true", help="print how to show the bulletins from the BBS's menus")
    job.add_argument("--rlogin", action="store_true", help="print how to send the BBS's callers to `bjack serve`")
    link = parser.add_argument_group("with --rlogin")
    link.add_argument("--board", metavar="TAG", type=board_tag, help="the board's tag (default: MYBBS)")
    link.add_argument("--address", type=_address, help=f"the board's IP address (default: {_THIS_MACHINE})")
    link.add_argument("--server", metavar="HOST", type=_host, help=f"what the board dials (default: {_THIS_MACHINE})")


def run(arguments: argparse.Namespace, home: Home) -> None:
    if arguments.rlogin:
        _print(_link_recipe(arguments, home))
    elif arguments.board or arguments.address or arguments.server:
        raise Refusal("--board, --address and --server are only for --rlogin")
    elif arguments.bulletins:
        _print(_bulletin_recipe(arguments.bbs, home))
    else:
        _set_up_door(arguments.bbs, home, arguments.write)


def _set_up_door(bbs: str, home: Home, write: bool) -> None:
    site = Installation(Path(sys.executable), home.path)
    if re.search(r"[\x00-\x1f]", f"{site.python}{site.folder}"):
        raise Refusal("no BBS can take a path with a line break or a tab in it; use another folder")
    if write:
        home.make()  # first, since on Windows only a folder that exists has an 8.3 name
    recipe = doors.RECIPES[bbs](site)
    written = write_files(home, recipe.files, site.on_windows) if write else []
    lines = [
        *["The files below have been saved for you.\n"] * bool(written),
        recipe.text,
        f"\nThe user that runs the BBS must be able to run {site.python}\nand write to {site.folder}.",
        f"After the first call, run: {site.typed(site.words('check'))}",
        f"To show the scores from the BBS's own menus, run this with --bulletins.\n\n{doors.TRIALS[bbs]}",
        doors.LATEST_TRIAL,
        *[doors.WINDOWS_TRIAL] * site.on_windows,
        *(f"Wrote {path}" for path in written),
    ]
    if write and not written:
        lines.append("This recipe needs no file in the game folder, so none was written.")
    _print("\n".join(lines))


def _link_recipe(arguments: argparse.Namespace, home: Home) -> str:
    settings, server = load_settings(home).server, arguments.server or _THIS_MACHINE
    if arguments.bbs == "enigma":
        if not settings.port:
            raise Refusal("ENiGMA can call only by telnet, and `port` in bjack.yaml is 0, which turns telnet off")
        return f"{rlogin.telnet_bridge(server, settings.port)}\n\n{doors.TRIALS['enigma']}"
    if arguments.bbs not in rlogin.RECIPES:
        others = f"there is one for {', '.join(rlogin.RECIPES)}, and enigma has a telnet bridge"
        raise Refusal(f"there is no RLogin recipe for {arguments.bbs}; {others}")
    is_local = server in (_THIS_MACHINE, "localhost")
    if not is_local and not arguments.address:
        raise Refusal(f"give --address too: the IP address that the board's calls to {server} come from")
    address = arguments.address or _THIS_MACHINE
    if not arguments.server and not ipaddress.ip_network(address, strict=False).is_loopback:
        raise Refusal(f"give --server too: the name or address by which the board at {address} reaches this machine")
    port = settings.rlogin_port or rlogin.USUAL_PORT
    text = rlogin.RECIPES[arguments.bbs](
        rlogin.Link(arguments.board or "MYBBS", address, secrets.token_hex(8), server, port)
    )
    if not is_local:
        text += "\nThe server must listen beyond this machine, as with --host 0.0.0.0. RLogin is not\n"
        text += "encrypted, so across the internet, use a tunnel."
    return f"{text}\n\n{rlogin.TRIALS[arguments.bbs]}"


def _bulletin_recipe(bbs: str, home: Home) -> str:
    names = [name.removesuffix(".ANS") for name in bulletin_files.FILE_NAMES if name.endswith(".ANS")]
    return f"{bulletins.recipe(bbs, bulletin_files.folder(home, load_settings(home)), names)}\n\n{bulletins.TRIAL}"


def _print(text: str) -> None:
    """A path must come out whole, even into a file whose usual encoding lacks some of its letters."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        try:
            text.encode(sys.stdout.encoding)
        except UnicodeEncodeError:
            sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    print(text)


def _bbs_name(word: str) -> str:
    return word.lower().removesuffix("½").removesuffix("-bbs")


def _address(word: str) -> str:
    try:
        ipaddress.ip_network(word, strict=False)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{word!r} is not an IP address or a range such as 192.0.2.0/24") from None
    return word


def _host(word: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9.-]*", word):
        raise argparse.ArgumentTypeError(f"{word!r} is not a host name or an IPv4 address; the port is in bjack.yaml")
    return word
