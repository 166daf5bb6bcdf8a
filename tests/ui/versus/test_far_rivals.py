"""Duels with another board, as a caller meets them. Every deal is won by standing, so the larger bets win."""

import json
from datetime import datetime

import pytest

from door.call import BBS_REALM
from door.call import Caller as Identity
from door.games.duels import actions, rivals
from door.games.league.wire.keys import save_keys
from tests.games.duels.duelling import WINS, answer, send
from tests.games.league.boards import Boards
from tests.harness import crowd
from tests.harness.caller import BETTING
from tests.harness.casino import Casino
from tests.ui.versus.test_versus import deal_with_buttons, deal_with_keys, to_the_lobby


@pytest.fixture
def league(tmp_path, home, stack):
    """The game under test is OWL, where Ann calls. FOX has Bob, and the hub has more callers than a page holds."""
    stack(WINS)
    now = datetime.now().isoformat()
    boards = Boards(tmp_path, moment=now)
    boards["OWL"].close()
    boards["OWL"] = Casino(home.path, now)
    save_keys(home, boards.keys_of("OWL"))
    boards.follow("OWL")
    boards.earn("OWL", "Ann", 6)
    boards.bob = boards.earn("FOX", "Bob", 3)
    for name in (*crowd.NAMES[:3], *"CDEFGH"):
        boards.earn("HUB", name, 10)
    boards.sync_all()
    yield boards
    boards.close()


@pytest.mark.parametrize("display", ["ansi", "lean", "plain"])
def test_finding_a_rival_and_hearing_the_result(local, league, display):
    def see(keys, pattern):
        ann.press(keys, "(?s)" + pattern)
        assert display != "lean" or crowd.bytes_to_repaint(ann) <= 1500

    league["OWL"].sql("UPDATE players SET options = ?, last_call = joined", json.dumps({"display": display}))
    ann = local.door("Ann", kind="dumb" if display == "plain" else "syncterm").enter_lobby()
    see("v", "Challenge anybody")
    see("c", "ther boards")
    see("o", r"Callers of other boards.*\(HUB\).*10 points")
    see(" ", r"Bob \(FOX\).*3 points")
    see("nnobody\r", "No caller or board has a name like that")
    see("nfox\r", r"1\W+Bob \(FOX\)")
    see("1", "never for chips.*Taunt:")
    see("Catch\r", r'challenge Bob \(FOX\) for the record.*"Catch"')
    see("\r", BETTING)
    deal_with_keys(ann, 20)
    if display != "plain":
        ann.press("\r")
    ann.see(r"reaches\s+their\s+board")

    fox = league["FOX"]
    league.sync_all()
    [asked] = fox.do(actions.look, league.bob).duels
    answer(fox, league.bob, asked.id, 30)
    fox.do(actions.reply, league.bob, asked.id, "Caught")
    league.sync_all()
    see("\r", "Has left you a line")
    see("\r", r'Bob \(FOX\) beats you, 1,300 to 1,200.*"Caught"')
    see("r", "trail the series 0 to 1.*Taunt:")


def test_answering_by_buttons_alone(open_house, league):
    fox = league["FOX"]
    send(fox, league.bob, fox.do(rivals.far_callers, league.bob, 1, "Ann")[0].rival.id, 0, taunt="Catch")
    league.sync_all()
    ann = open_house().visitor(Identity("Ann", BBS_REALM))
    to_the_lobby(ann).tap("Versus", "Answer")
    assert "Bob (FOX) challenges you for the record" in ann.text and '"Catch"' in ann.text
    deal_with_buttons(ann.tap("Accept"))
    assert "Bob (FOX) beats you" in ann.tap("Go on").text
