"""Run as a BBS door, for the caller that a drop file names."""

import argparse
import asyncio
import os
from contextlib import suppress

from door.call import Call
from door.commands.common.launch import add_launch_arguments, caller_for, channel_for, read_launch
from door.commands.common.onecall import open_services, take_call
from door.errors import Refusal
from door.home.folder import Home
from door.home.log import log, start_log
from door.line.door.channel import Channel
from door.line.door.stream import StreamLine
from door.ui.answer import ExitCode
from door.ui.session.services import Services

add_arguments = add_launch_arguments
_APOLOGY = b"\r\nSorry, BJACK cannot start. The sysop's log says why.\r\n"


def run(arguments: argparse.Namespace, home: Home) -> int:
    with suppress(Refusal):  # the call reports that, once there is a line to say it on
        home.make()
    start_log(home)
    try:
        _, drop = read_launch(arguments)
        caller = caller_for(arguments, drop)
    except Refusal as refusal:
        log.error("%s", refusal)
        channel = channel_for(arguments, None)
        if channel.kind == "stdio":
            raise
        asyncio.run(_apologise(channel))
        return ExitCode.REFUSED
    channel, opened = channel_for(arguments, drop), False

    def prepare(line: StreamLine) -> tuple[Services, Call]:
        nonlocal opened
        opened = True
        try:
            services = open_services(home)
        except Refusal:
            line.send(_APOLOGY)
            raise
        call = Call(line, caller, drop.node, drop.seconds_left, drop.ansi, drop.charset)
        return services, call._replace(display=arguments.display, speed=drop.speed, rgb=False)

    try:
        return asyncio.run(take_call(channel.open(), prepare)).code
    except Refusal as refusal:
        log.error("%s", refusal)
        # On a pty stderr is the caller, who has had the apology; on a socket it may be the BBS's console.
        if opened and (channel.kind != "stdio" or os.isatty(2)):
            return ExitCode.REFUSED
        raise


async def _apologise(channel: Channel) -> None:
    with channel.open() as line:
        line.send(_APOLOGY)
