"""What a BBS's command line and drop file together say about a call. `door` and `dropfile` share it."""

import argparse
import os
import re
from itertools import pairwise
from pathlib import Path

from door.call import BBS_REALM, GUEST_REALM, SERVER_REALM, TAG_PATTERN, Caller, board_realm, plain_text
from door.commands.common.arguments import add_display_arguments, between, player_name, without_equals
from door.errors import Refusal
from door.home.log import log
from door.line.door.channel import Channel, channel_of_handle, choose_channel
from door.line.dropfiles.formats import DropFile
from door.line.dropfiles.reader import is_drop_file, read_drop_file, salvage_handle
from door.term.charset import CHARSETS


def add_launch_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", nargs="?", help="a drop file or its folder (default: $BBSDEV_DRP)")
    channel = parser.add_mutually_exclusive_group()
    channel.add_argument("--stdio", action="store_true", help="the caller is on standard input and output")
    channel.add_argument("--socket", metavar="HANDLE", type=int, help="the caller is on this inherited socket")
    channel.add_argument(
        "--connect", metavar="PORT", type=between(1, 65535), help="reach the caller on this local port"
    )
    parser.add_argument("-N", "--node", metavar="N", type=between(0, 99999), help="the node number")
    parser.add_argument(
        "--charset", type=_charset, choices=CHARSETS, help="the character set (default: ask the terminal)"
    )
    parser.add_argument("--name", type=player_name, help="the caller's alias, if the drop file garbles it")
    parser.add_argument(
        "--user-id",
        metavar="ID",
        help="the BBS's permanent number for the account; that number is then the player, whatever the alias",
    )
    parser.add_argument(
        "--board", metavar="TAG", type=board_tag, help="keep this board's players apart from those of other boards"
    )
    add_display_arguments(parser)


def drop_path(arguments: argparse.Namespace) -> str:
    """Empty if none was given."""
    return arguments.path or os.environ.get("BBSDEV_DRP", "")


def read_launch(arguments: argparse.Namespace) -> tuple[Path, DropFile]:
    if not (given := drop_path(arguments)):
        raise Refusal("give the path of a drop file or its folder, such as: bjack door /bbs/node1/DOOR32.SYS")
    path, drop = read_drop_file(Path(given))
    if arguments.name and drop.real_name == drop.alias:  # it is then a garbled alias, and no real name
        drop = drop._replace(real_name="")
    drop = drop._replace(
        alias=arguments.name or drop.alias,
        node=drop.node if arguments.node is None else arguments.node,
        charset=arguments.charset or drop.charset,
    )
    if not drop.alias:
        raise Refusal(f"{path}: the caller's name is blank; have the BBS pass it with --name")
    return path, drop


def caller_for(arguments: argparse.Namespace, drop: DropFile) -> Caller:
    realm = board_realm(arguments.board) if arguments.board else BBS_REALM
    return Caller(drop.alias, realm, drop.user_id, _stable_id(arguments.user_id, drop), drop.real_name, drop.format)


def _stable_id(given: str | None, drop: DropFile) -> str | None:
    """A launcher's unset variable, or a code that the BBS did not fill in, must not make everyone one account."""
    if given is None:
        return None
    user_id = plain_text(given)
    if re.fullmatch(r"|[%$].*|\{.*\}", user_id):
        if not drop.user_id:
            raise Refusal(f"--user-id is {user_id!r}, which is nobody's number, and the drop file has none")
        log.warning("--user-id is %r, which is nobody's number; going by the drop file", user_id)
        return None
    return user_id


def channel_for(arguments: argparse.Namespace, drop: DropFile) -> Channel:
    return _channel_by_flag(arguments) or choose_channel(drop)


def likely_channel(arguments: argparse.Namespace) -> Channel:
    """Where the caller of a launch that has failed is to be found."""
    if channel := _channel_by_flag(arguments):
        return channel
    if given := drop_path(arguments):
        try:
            return choose_channel(read_drop_file(Path(given))[1])
        except Exception:  # whatever it is has been reported, and must not cost the caller the apology
            if (handle := salvage_handle(Path(given))) is not None:
                return channel_of_handle(handle)
    return Channel("stdio", "there is no drop file that can be read")


def _channel_by_flag(arguments: argparse.Namespace) -> Channel | None:
    if arguments.socket is not None:
        return Channel("socket", "--socket was given", arguments.socket)
    if arguments.connect:
        return Channel("connect", "--connect was given", arguments.connect)
    if arguments.stdio:
        return Channel("stdio", "--stdio was given")
    return None


def salvage_arguments(words: list[str]) -> argparse.Namespace:
    """What a command line that was refused still says about the game folder, the drop file and the channel."""
    words = without_equals(words)
    following = dict(pairwise(words))

    def number_after(flag: str, most: int) -> int | None:
        word = following.get(flag, "")
        if re.fullmatch("[0-9]{1,10}", word) and int(word) <= most:
            return int(word)
        return None

    home = following.get("--home")
    paths = (word for word in words if word != home and is_drop_file(Path(word)))
    return argparse.Namespace(
        home=home,
        path=next(paths, None),
        stdio="--stdio" in words,
        socket=number_after("--socket", 2**31 - 1),
        connect=number_after("--connect", 65535),
    )


def board_tag(word: str) -> str:
    if not re.fullmatch(TAG_PATTERN, word):
        raise argparse.ArgumentTypeError(f"{word!r} is not 1 to 8 letters and digits")
    if word.lower() in (BBS_REALM, SERVER_REALM, GUEST_REALM, "house", "crowned"):
        raise argparse.ArgumentTypeError(f"{word} marks other players; use another tag")
    return word.upper()


def _charset(word: str) -> str:
    squeezed = word.lower().replace("-", "")
    return {"ibm437": "cp437", "usascii": "ascii"}.get(squeezed, squeezed)
