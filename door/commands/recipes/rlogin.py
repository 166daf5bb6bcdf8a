"""Sending a BBS's callers to `bjack serve`: what the BBS needs, and the entry that lets it in."""

import json
from collections.abc import Callable
from typing import NamedTuple

from door.commands.recipes import synchronet
from door.errors import Refusal

USUAL_PORT = 5130


class Link(NamedTuple):
    """A board, and the server that it calls."""

    tag: str
    address: str
    secret: str
    server: str
    port: int


def _synchronet(link: Link) -> str:
    command = f"?rlogin {link.server}:{link.port} -s {link.secret}"
    if len(command) > synchronet.COMMAND_LENGTH:
        raise Refusal(
            f"with {link.server} the command is over Synchronet's {synchronet.COMMAND_LENGTH} characters; "
            "give --server a shorter name, or an address"
        )
    return f"""\
In SCFG, under External Programs, Online Programs, add:

  Name                        BJACK Blackjack
  Internal Code               BJACKNET
  Command Line                {command}
  Multiple Concurrent Users   Yes

The gateway sends the caller's alias first, and -s puts the secret second, in place of
their real name. Do not add -p, which would send each caller's own password.

{_entry(link, "first")}"""


def _mystic(link: Link) -> str:
    return f"""\
In the menu editor, add a command:

  Command   (IR) Outbound RLOGIN connection
  Data      /addr={link.server}:{link.port} /user=@USER@ /pass={link.secret} /PROMPT

{_entry(link, "second")}"""


def _talisman(link: Link) -> str:
    return f"""\
Save this as bjack.lua in Talisman's scripts folder:

  bbs_rlogin_ip4("{link.server}", "{link.port}", "{link.secret}", bbs_get_username(), "ansi")

Then add to a menu file:

  [[menuitem]]
  command = "RUNSCRIPT"
  hotkey = "B"
  data = "bjack"

{_entry(link, "second")}"""


def _entry(link: Link, name_field: str) -> str:
    return f"""\
Put this in the server's bjack.yaml, and start `bjack serve` again. If the file has
`server:` or `boards:` already, add only the lines that it lacks.

server:
  rlogin_port: {link.port}
  boards:
    - tag: '{link.tag}'
      address: '{link.address}'
      secret: '{link.secret}'
      name_field: {name_field}

The secret is new each time that you run this, so take both parts from one run."""


def telnet_bridge(server: str, port: int) -> str:
    return f"""\
ENiGMA has no general RLogin module, but it can bridge callers to `bjack serve` by telnet.
In your menu file, add this, and point a menu action at @menu:bridgeBjack:

  bridgeBjack: {{
      desc: BJACK Blackjack
      module: telnet_bridge
      config: {{
          host: {json.dumps(server)}
          port: {port}
      }}
  }}

The bridge passes no name, so callers sign in with the server's own accounts. They all
come from one address, so raise connections_per_address and new_accounts_per_address."""


RECIPES: dict[str, Callable[[Link], str]] = {"synchronet": _synchronet, "mystic": _mystic, "talisman": _talisman}
