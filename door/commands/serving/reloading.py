"""Reading the game folder again while calls go on. Whatever has a mistake in it stays as it was."""

import argparse
import asyncio
import logging
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from door.commands.serving import answers
from door.commands.serving.answers import ReloadReport
from door.commands.serving.changes import NEED_RESTART, TAKE_EFFECT, changed, keeping
from door.commands.serving.output import Output
from door.errors import Refusal, cause, printable
from door.games.upkeep.opening import follow_settings
from door.home.log import log, start_log
from door.home.orders import Order
from door.home.settings import Settings, load_settings
from door.home.unused import hidden_settings
from door.home.values import mistakes_in
from door.home.warnings import settings_warnings
from door.line.server.switchboard import Switchboard
from door.ui import sysopfiles
from door.ui.session.services import Services

NO_BOARDS = "RLogin will refuse everyone: list your boards under server: boards: in bjack.yaml."
_CERTIFICATE = ("web_certificate", "web_key")


class _ReloadFindings:
    def __init__(self) -> None:
        self.changed: list[str] = []
        self.need_restart: list[str] = []
        self.refused: list[str] = []  # each a whole line
        self.warnings: list[str] = []

    def report(self) -> ReloadReport:
        lines = [self._summary(), *self.refused]
        if self.need_restart:
            lines.append(f"Restart the server to change: {', '.join(self.need_restart)}.")
        lines += (f"Warning: {warning}" for warning in self.warnings)
        return ReloadReport(not self.refused, [printable(line) for line in lines])

    def _summary(self) -> str:
        if not self.refused:
            verdict = "Reloaded."
        elif self.changed:
            verdict = "Reloaded, but not all."
        else:
            verdict = "Not reloaded."
        if self.changed:
            return f"{verdict} Changed: {', '.join(self.changed)}."
        return f"{verdict} Nothing has changed."


class Reloader:
    def __init__(
        self,
        arguments: argparse.Namespace,
        services: Services,
        switchboard: Switchboard,
        listeners: dict[str, Any],
        output: Output,
    ) -> None:
        self._services, self._switchboard, self._listeners, self._output = services, switchboard, listeners, output
        self._flags = {name for name in NEED_RESTART if getattr(arguments, name, None) is not None}
        self._requests: list[str] = []  # from `bjack reload`, which is waiting for the report
        self._is_wanted = asyncio.Event()

    def ask(self) -> None:
        """All who ask during one reload share the next, which sees whatever they saved before asking."""
        self._is_wanted.set()

    def take_order(self, order: Order) -> None:
        if request := answers.request_in(order):
            self._requests.append(request)
            self.ask()

    async def run(self) -> None:
        while await self._is_wanted.wait():
            self._is_wanted.clear()
            requests, self._requests = self._requests, []
            try:
                report = await self._reload()
            except Exception:
                log.exception("a reload ended with an error")
                report = ReloadReport(False, [f"The reload went wrong, and calls go on. See {self._services.home.log}"])
            level = logging.INFO if report.is_whole else logging.WARNING
            log.log(level, "%s", "\n".join(report.lines))
            self._output.say(report.lines)
            for request in requests:
                self._answer(request, report)

    def _answer(self, request: str, report: ReloadReport) -> None:
        try:
            answers.give(self._services.home, request, self._services.process.token, report)
        except OSError as error:
            log.error("`bjack reload` could not be answered: %s", cause(error))

    async def _reload(self) -> ReloadReport:
        """Files are read in a thread, so that keys are answered meanwhile."""
        services = self._services
        found = _ReloadFindings()
        earlier = sysopfiles.in_use(services)
        files, mistakes = await asyncio.to_thread(sysopfiles.read, services.home, earlier)
        await self._reload_settings(found)
        sysopfiles.use(services, files)
        found.changed += sysopfiles.differences(earlier, files)
        said = "\n".join(found.refused)  # a rules file that is in use has also spoilt the settings
        found.refused += (f"Kept the {what} as before: {why}" for what, why in mistakes if why not in said)
        await services.tell_of_reload()
        return found.report()

    async def _reload_settings(self, found: _ReloadFindings) -> None:
        services = self._services
        web = self._listeners.get("web")
        old = services.settings
        try:
            new = await asyncio.to_thread(self._read_settings, found)
        except Refusal as refusal:
            found.refused += (f"Kept the settings and rules as before: {mistake}" for mistake in mistakes_in(refusal))
            new = old
        found.need_restart = [name for name in changed(old, new, NEED_RESTART) if self._would_be_used(name)]
        new = keeping(old, new, NEED_RESTART)
        tls = web and web.tls
        if web:
            try:
                tls = await asyncio.to_thread(web.read_certificate, new.server)
                if tls:
                    found.warnings += tls.warnings
            except Refusal as refusal:
                found.refused.append(f"Kept {'the certificate' if tls else 'plain HTTP'} as before: {refusal}")
                new = keeping(old, new, _CERTIFICATE)
        try:
            await services.database.use_settings(new, follow_settings)
        except Refusal as refusal:
            found.refused.append(f"Kept the settings and rules as before: {refusal}")
            if changed(old, new, _CERTIFICATE):
                return
            new = old  # a renewed certificate needs no database
        start_log(services.home, new.log_kilobytes)
        services.use_settings(new)
        self._switchboard.use_limits(new.server)
        found.changed = changed(old, new, TAKE_EFFECT)
        if web:
            if tls and web.tls and tls.digest != web.tls.digest:
                found.changed.append("certificate")
            web.use_settings(new.server, tls)

    def _read_settings(self, found: _ReloadFindings) -> Settings:
        home = self._services.home
        settings = load_settings(home)
        found.warnings += settings_warnings(settings)
        found.warnings += (f"{unused}. {unused.remedy}" for unused in hidden_settings(home))
        if "RLogin" in self._listeners and not settings.server.boards:
            found.warnings.append(NO_BOARDS)
        return settings

    def _would_be_used(self, name: str) -> bool:
        """Whether a restart with the same flags would make any use of it."""
        return name not in self._flags and (name != "ssh_cbc_ciphers" or "SSH" in self._listeners)


def on_sighup(callback: Callable[[], object]) -> None:
    """The signal has been blocked since the command began, so one that came during start-up is still waiting."""
    if sys.platform != "win32":
        loop = asyncio.get_running_loop()

        def wait() -> None:
            with suppress(RuntimeError):  # the loop has closed
                while signal.sigwait([signal.SIGHUP]):
                    loop.call_soon_threadsafe(callback)

        signal.signal(signal.SIGHUP, signal.SIG_DFL)  # under nohup it is ignored, and BSD would then discard it
        threading.Thread(target=wait, name="sighup", daemon=True).start()
