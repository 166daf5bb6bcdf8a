"""One sync by files: take what the mailer has brought, and leave it this board's packets."""

import sys
from pathlib import Path

from door.errors import Refusal, cause, printable
from door.games.league import exchange
from door.games.league.wire import boxes
from door.games.league.wire.boxes import Arrival
from door.games.league.wire.keys import LeagueKeys
from door.games.league.wire.packets import FromRemovedBoard, seal, unseal, verify
from door.home.log import log
from door.store.database import Database
from door.store.faults import DatabaseFault


class MailRun:
    """A fault with one file or one board stops none of the others."""

    def __init__(self, database: Database, keys: LeagueKeys) -> None:
        self._database = database
        self._keys = keys
        self._faults: dict[str, str] = {}  # by tag; this board's own has those of its folders
        self._has_new_fault = False

    def read(self, inbox: Path) -> None:
        try:
            for arrival in boxes.arrivals(inbox, self._keys):
                self._read_one(arrival)
        except OSError as error:
            self._folder_fault(f"cannot use {error.filename or inbox}: {cause(error)}")

    def write(self, outbox: Path) -> None:
        for tag in self._keys.roster.linked:
            with self._database.writing() as tx:
                packet = exchange.packet_for(tx, tag)
            folder = boxes.outbox_for(outbox, tag)
            try:
                print(f"Wrote {boxes.post(seal(packet, self._keys, tag), folder, self._keys, tag)} for {tag}.")
            except OSError as error:
                self._folder_fault(f"cannot write in {folder}: {cause(error)}")
            except Refusal as refusal:
                self._folder_fault(str(refusal))

    def finish(self) -> bool:
        """Note the faults, last, so that no sound packet of this run clears one. Returns whether any is new."""
        with self._database.writing() as tx:
            for tag, words in ({self._keys.tag: ""} | self._faults).items():
                if exchange.note_fault(tx, tag, words):
                    log.warning("league: %s", printable(words))
                    self._has_new_fault = True
        return self._has_new_fault

    def _read_one(self, arrival: Arrival) -> None:
        try:
            verify(arrival.data, self._keys)
        except Refusal as refusal:
            if arrival.is_young and not isinstance(refusal, FromRemovedBoard):
                _complain(f"{arrival.path} may still be arriving, and is left for five minutes: {refusal}")
            else:
                self._refuse(arrival, refusal)
            return
        try:
            packet = unseal(arrival.data, self._keys)
            with self._database.writing() as tx:
                is_news = exchange.take(tx, packet)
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
        if arrival.sender in self._keys.secrets:
            advice = f"The next sound packet mends this; if none comes, tell the sysop of {arrival.sender}"
            self._faults[arrival.sender] = f"a file was refused: {refusal}. {advice}"
        elif is_first:
            log.warning("league: a file was refused: %s", refusal)
            self._has_new_fault = True

    def _folder_fault(self, words: str) -> None:
        _complain(words)
        self._faults.setdefault(self._keys.tag, f"{words}. Mend that, or give `bjack league sync` another folder")


def _complain(words: str) -> None:
    print("bjack:", printable(words), file=sys.stderr)
