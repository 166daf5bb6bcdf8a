"""A database written by each released format must open whole. Never regenerate a fixture."""

import shutil
from contextlib import closing
from pathlib import Path

from door.engine import Action, Move
from door.games import daily, daily_chart, handheld, solo
from door.games.shared import actions
from door.games.upkeep import audit, routine
from door.home.settings import load_settings
from door.players import accounts, ledger, records, seasons, standings
from door.players.options import Options, options_of
from door.store.database import Database
from tests.harness.casino import cards_in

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

FORMAT_1 = Path(__file__).parents[2] / "fixtures/format-1.db"


def test_format_1(home):
    shutil.copy(FORMAT_1, home.database)
    with closing(Database(home, load_settings(home), clock=lambda: 1775044800.0)) as database, database.writing() as tx:
        counted = {table: table for table in ROWS} | {"tables": "tables WHERE game IN ('solo', 'shared')"}
        assert {table: tx.value(f"SELECT count(*) FROM {rows}") for table, rows in counted.items()} == ROWS
        leaders = standings.leaders(tx, 9, even_unplayed=True)
        assert [(str(one.name), one.chips, one.in_play, one.lifetime_rounds) for one in leaders] == [
            ("Renée (net)", 960, 40, 0),
            ("Ann (OWL)", 960, 40, 0),
            ("Ann", 910, 30, 53),
        ]
        assert [(one.name, one.chips) for one in seasons.hall_of_fame(tx, 9)] == [(("Ann", "", True, 0), 950)]
        assert not seasons.has_ending(tx, ANN)  # the upgrade replays no season's end
        assert records.history(tx, ANN, 1)[0].replay["cards"] == "3C 3D 2C 6D 3S 2C 2D 2S"
        assert options_of(tx, ANN) == Options(speed="fast", sound=False)
        assert accounts.password_matches("sesame", accounts.stored_password(tx, "Renée"))

        # Every kind of unfinished hand is still there, card for card.
        assert cards_in(solo.sit(tx, ANN)) == "9C 7H QC"
        assert cards_in(daily.sit(tx, RENEE)) == "7S 7C 7D"
        machine = handheld.pick_up(tx, ANN)
        assert (cards_in(machine), machine.points, machine.rules.decks) == ("3H AC 9D JC TC", (180, 190), 6)
        assert cards_in(actions.look(tx, actions.Visitor(2, RENEE, 0)).table) == "QH QS JC 8S 7D"

        routine.catch_up(tx)
        assert ledger.purse(tx, RENEE).staked == 0
        assert audit.damage(tx) == audit.discrepancies(tx) == []


def test_a_daily_shoe_begun_in_format_1_is_compared_with_the_chart_from_its_next_deal(home):
    shutil.copy(FORMAT_1, home.database)
    with closing(Database(home, load_settings(home), clock=lambda: 1775044800.0)) as database, database.writing() as tx:
        view = daily.sit(tx, RENEE)
        dealt = view.round_number
        while view.in_play or view.may_bet:
            move = Move(Action.STAND if Action.STAND in view.legal else Action.DECLINE)
            view = daily.move(tx, RENEE, view.stamp, move) if view.in_play else daily.bet(tx, RENEE, view.stamp, 10)
        assert daily_chart.replay(tx, RENEE, {})[1:3] == (dealt + 1, daily.DEALS)
