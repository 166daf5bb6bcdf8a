"""One sync by files: take what the mailer has brought, and leave it this board's packets."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from door.errors import Refusal, cause, printable
from door.games.league import exchange
from door.games.league.link.receiving import SecondFolder, receive
from door.games.league.wire import boxes
from door.games.league.wire.boxes import Arrival
from door.games.league.wire.keys import LeagueKeys, load_keys, save_keys
from door.games.league.wire.packets import FromRemovedBoard, seal, seal_removal, unseal, verify
from door.home.log import log
from door.store.database import Database
from door.store.faults import DatabaseFault


class MailRun:
    """A fault with one file or one board stops none of the others."""

    def __init__(self, database: Database, keys: LeagueKeys) -> None:
        self._database = database
        self.keys = keys
        self._faults: dict[str, str] = {}  # by tag; this board's own has those of its folders
        self._has_new_fault = False

    def read(self, inbox: Path) -> None:
        is_empty = True
        try:
            for arrival in boxes.arrivals(inbox, self.keys):
                is_empty = False
                self._read_one(arrival)
                self.keys = load_keys(self._database.home) or self.keys
                if self.keys.is_removed:
                    return
        except OSError as error:
            self._folder_fault(f"cannot use {error.filename or inbox}: {cause(error)}")
            return
        if is_empty:
            print(f"No packets for {self.keys.tag} in {inbox}.")

    def write(self, outbox: Path) -> None:
        if self.keys.is_removed:
            return
        if not self.keys.secrets:
            print("The league has no members to write packets for.")
        for tag in sorted(self.keys.secrets):
            if tag in self.keys.direct:
                print(f"{tag} links directly, and needs no file.")
                continue
            with self._database.writing() as tx:
                packet = exchange.packet_for(tx, tag)
            name = boxes.packet_name(self.keys.id, self.keys.tag, tag)
            if path := self._post(partial(seal, packet), outbox, tag, name):
                print(f"Wrote {path} for {tag}.")
        for tag in sorted(self.keys.removed.keys() & self.keys.to_tell):
            if path := self._post(seal_removal, outbox, tag, boxes.removal_name(self.keys, tag)):
                print(f"Wrote {path}, which tells {tag} that it was removed.")
                self._owe_notice(tag, is_owed=False)

    def finish(self) -> bool:
        """Note the faults, last, so that no sound packet of this run clears one. Returns whether any is new."""
        with self._database.writing() as tx:
            for tag, words in ({self.keys.tag: ""} | self._faults).items():
                if exchange.note_fault(tx, tag, words):
                    log.warning("league: %s", printable(words))
                    self._has_new_fault = True
        return self._has_new_fault

    def _post(self, sealed: Callable[[LeagueKeys, str], bytes], outbox: Path, tag: str, name: str) -> Path | None:
        folder = outbox
        try:
            folder = boxes.made_outbox(outbox, tag)
            return boxes.post(sealed(self.keys, tag), folder, self.keys, tag, name)
        except OSError as error:
            self._folder_fault(f"cannot write in {folder}: {cause(error)}")
        except Refusal as refusal:
            self._folder_fault(str(refusal))
        return None

    def _owe_notice(self, tag: str, *, is_owed: bool) -> None:
        """It is kept in the keys, since the outbox may be written by a later run."""
        with self._database.writing() as tx:
            if keys := load_keys(tx.home):
                to_tell = (keys.removed.keys() & keys.to_tell) - {tag}
                if is_owed:
                    to_tell.add(tag)
                save_keys(tx.home, replace(keys, to_tell=sorted(to_tell)))

    def _read_one(self, arrival: Arrival) -> None:
        try:
            verify(arrival.data, self.keys)
        except FromRemovedBoard as refusal:
            if self.keys.is_hub:
                self._owe_notice(arrival.sender, is_owed=True)
                self._refuse(arrival, refusal)
            else:
                print(f"Passed over a packet from {arrival.sender} for an earlier invitation.")
                boxes.discard(arrival)
            return
        except Refusal as refusal:
            if arrival.is_young:
                _complain(f"{arrival.path} may still be arriving, and is left for five minutes: {refusal}")
            else:
                self._refuse(arrival, refusal)
            return
        try:
            packet = unseal(arrival.data, self.keys)
            with self._database.writing() as tx:
                is_news = receive(tx, packet, self.keys, is_direct=False)
        except DatabaseFault:  # which is no fault of the packet's
            raise
        except Refusal as refusal:
            self._refuse(arrival, refusal)
            return
        if is_news:
            print(f"Took a packet from {arrival.sender}.")
        else:
            print(f"Passed over an old packet from {arrival.sender}.")
        boxes.discard(arrival)

    def _refuse(self, arrival: Arrival, refusal: Refusal) -> None:
        is_first = boxes.set_aside(arrival, self._database.home)
        folder = self._database.home.path / boxes.REFUSED_FOLDER
        _complain(f"{arrival.path} is refused, and set aside in {folder}: {refusal}")
        if isinstance(refusal, SecondFolder):
            self._faults[arrival.sender] = str(refusal)
        elif arrival.sender in self.keys.secrets and not isinstance(refusal, FromRemovedBoard):
            advice = f"The next sound packet mends this; if none comes, tell the sysop of {arrival.sender}"
            self._faults[arrival.sender] = f"a file was refused: {refusal}. {advice}"
        elif is_first:
            log.warning("league: a file was refused: %s", refusal)
            self._has_new_fault = True

    def _folder_fault(self, words: str) -> None:
        _complain(words)
        self._faults.setdefault(self.keys.tag, f"{words}. Mend that, or give `bjack league sync` another folder")


def _complain(words: str) -> None:
    print("bjack:", printable(words), file=sys.stderr)
