"""Print what to enter in a BBS package, with this installation's real paths."""

import argparse
import io
import ipaddress
import re
import secrets
import sys
from pathlib import Path

from door.commands.common.launch import board_tag
from door.commands.common.unplayed import is_unplayed, missing_bulletins, write_empty_bulletins
from door.commands.recipes import bulletins, doors, rlogin, trials
from door.commands.recipes.files import Recipe, is_out_of_date, write_files
from door.commands.recipes.installation import Installation
from door.errors import Refusal
from door.home.folder import Home
from door.home.settings import Settings, load_settings

_THIS_MACHINE = "127.0.0.1"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bbs", metavar="BBS", type=_bbs_name, choices=doors.RECIPES, help=", ".join(doors.RECIPES))
    parser.add_argument("--write", action="store_true", help="also write the recipe's files and the first bulletins")
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--bulletins", action="store_true", help="print how to show the bulletins from the BBS's menus")
    job.add_argument("--rlogin", action="store_true", help="print how to send the BBS's callers to `bjack serve`")
    link = parser.add_argument_group("with --rlogin")
    link.add_argument("--board", metavar="TAG", type=board_tag, help="the board's tag (default: MYBBS)")
    link.add_argument("--address", type=_address, help=f"the board's IP address (default: {_THIS_MACHINE})")
    link.add_argument("--server", metavar="HOST", type=_host, help=f"what the board dials (default: {_THIS_MACHINE})")


def run(arguments: argparse.Namespace, home: Home) -> None:
    if arguments.rlogin:
        if arguments.write:
            raise Refusal("--write is not allowed with --rlogin, whose recipe has no file to write")
        _print(_link_recipe(arguments, home))
        return
    if arguments.board or arguments.address or arguments.server:
        raise Refusal("--board, --address and --server are only for --rlogin")
    settings = load_settings(home)
    site = Installation(Path(sys.executable), home.path, settings.bulletin_folder, is_saved=arguments.write)
    if re.search(r"[\x00-\x1f]", f"{site.python}{site.folder}"):
        raise Refusal("no BBS can take a path with a line break or a tab in it; use another folder")
    if site.is_saved:
        home.make()  # first, since on Windows only a folder that exists has an 8.3 name
    if arguments.bulletins:
        paragraphs = _set_up_bulletins(arguments.bbs, site, home, settings)
    else:
        paragraphs = _set_up_door(arguments.bbs, site, home, settings)
    _print("\n\n".join(filter(None, paragraphs)))


def _set_up_door(bbs: str, site: Installation, home: Home, settings: Settings) -> list[str]:
    recipe = doors.RECIPES[bbs](site)
    paragraphs = [
        _save(recipe, site, home, settings),
        recipe.text,
        f"The user that runs the BBS must be able to run {site.python}\nand write to {site.folder}.\n"
        f"After the first call, run: {site.typed(site.words('check'))}\n"
        "For more on showing the scores and the news on the BBS, run this with --bulletins.",
        trials.DOORS[bbs],
    ]
    if site.on_windows:
        paragraphs.append(trials.WINDOWS)
    return paragraphs


def _set_up_bulletins(bbs: str, site: Installation, home: Home, settings: Settings) -> list[str]:
    recipe = bulletins.recipe(bbs, site)
    paragraphs = [_save(recipe, site, home, settings)]
    needed = [file.name for file in recipe.files if is_out_of_date(home, file, site.on_windows)]
    if missing_bulletins(home, settings):
        if is_unplayed(home):
            needed.append("the first bulletins")
        else:
            paragraphs.append(f"Some bulletins are missing. To write them, run: {site.typed(site.words('maint'))}")
    if needed:
        paragraphs.append(f"First run this again with --write, which writes {' and '.join(needed)}.")
    paragraphs += [recipe.text, trials.BULLETINS[bbs]]
    if site.on_windows:
        paragraphs.append(trials.WINDOWS)
    return paragraphs


def _save(recipe: Recipe, site: Installation, home: Home, settings: Settings) -> str:
    """With --write, writes what the recipe needs and says what that was."""
    if not site.is_saved:
        return ""
    lines = [f"Wrote {path}" for path in write_files(home, recipe.files, site.on_windows)]
    missing = missing_bulletins(home, settings)
    if missing and is_unplayed(home):
        write_empty_bulletins(home, settings, missing)
        lines.append(f"Wrote the first bulletins in {site.bulletins}")
    return "\n".join(lines) or "There was no file to write."


def _link_recipe(arguments: argparse.Namespace, home: Home) -> str:
    settings = load_settings(home).server
    server = arguments.server or _THIS_MACHINE
    if arguments.bbs == "enigma":
        if not settings.port:
            raise Refusal("ENiGMA can call only by telnet, and `port` in bjack.yaml is 0, which turns telnet off")
        return f"{rlogin.telnet_bridge(server, settings.port)}\n\n{trials.DOORS['enigma']}"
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
    return f"{text}\n\n{trials.RLOGIN[arguments.bbs]}"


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
