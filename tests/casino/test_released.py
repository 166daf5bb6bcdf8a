"""A database written by each released format must open whole. Never regenerate a fixture."""

import shutil
from contextlib import closing
from pathlib import Path

from door.casino import accounts, audit, daily, handheld, players, records, seasons, shared, solo, standings, upkeep
from door.casino.bank import Bank
from door.home.settings import load_settings

ROWS = {
    "players": 3,
    "user_ids": 2,
    "notices": 1,
    "ledger": 83,
    "rounds": 53,
    "calls": 5,
    "tables": 4,
    "seats": 2,
    "finished_shoes": 3,
    "talk": 1,
    "mutes": 1,
    "handhelds": 1,
    "mistakes": 1,
    "days": 3,
    "daily_entries": 2,
    "seasons": 2,
    "champions": 1,
    "news": 3,
}
ANN, RENEE = 1, 2


def cards(view):
    return " ".join(str(event.card) for event in view.events if hasattr(event, "card"))


def test_format_1(home):
    shutil.copy(Path(__file__).parents[1] / "fixtures/format-1.db", home.database)
    with closing(Bank(home, load_settings(home), clock=lambda: 1775044800.0)) as bank, bank.writing() as books:
        assert {table: books.value(f"SELECT count(*) FROM {table}") for table in ROWS} == ROWS
        leaders = standings.leaders(books, 9, even_unplayed=True)
        assert [(str(one.name), one.chips, one.in_play, one.lifetime_rounds) for one in leaders] == [
            ("Renée (net)", 960, 40, 0),
            ("Ann (OWL)", 960, 40, 0),
            ("Ann", 910, 30, 53),
        ]
        assert [(one.name, one.chips) for one in seasons.hall_of_fame(books, 9)] == [(("Ann", "", True), 950)]
        assert records.history(books, ANN, 1)[0].replay["cards"] == "3C 3D 2C 6D 3S 2C 2D 2S"
        assert players.options_of(books, ANN) == players.Options(speed="fast", sound=False)
        assert accounts.password_matches("sesame", accounts.stored_password(books, "Renée"))

        # Every kind of unfinished hand is still there, card for card.
        assert cards(solo.sit(books, ANN)) == "9C 7H QC"
        assert cards(daily.sit(books, RENEE)) == "7S 7C 7D"
        machine = handheld.pick_up(books, ANN)
        assert (cards(machine), machine.points, machine.rules.decks) == ("3H AC 9D JC TC", (180, 190), 6)
        assert cards(shared.look(books, shared.Visitor(2, RENEE, 0)).table) == "QH QS JC 8S 7D"

        upkeep.catch_up(books)
        assert players.purse(books, RENEE).staked == 0
        assert audit.damage(books) == audit.discrepancies(books) == []
