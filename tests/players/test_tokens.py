import asyncio

import pytest

from door.games import solo
from door.games.knockout import actions as knockout
from door.games.shared import actions
from door.games.upkeep import calls, removals, restoring, returning, routine
from door.players.signin import accounts, presence, tokens
from door.players.signin.authenticator import Authenticator, TurnedAway
from door.players.signin.tokens import TimeSpent
from door.store.processes import Process

DAY = 86400


def sign_in(casino, name="Ann", realm="net", process=None):
    arrival, hashed = casino.arrive(name, realm, process=process), tokens.hash_token(tokens.new_token())
    casino.do(tokens.issue, hashed, arrival.player, arrival.call)
    return arrival, hashed


def drop(casino, arrival, spent=(0, 0)):
    casino.do(tokens.put_down, arrival.call, spent)
    casino.do(calls.leave, arrival.call)


def come_back(casino, hashed):
    return casino.do(returning.come_back, hashed, casino.process.token)


def deal_shared(casino, stack, arrival):
    """The caller is to move, with another waiting."""
    casino.change(regulars=False)  # they would take the stacked cards
    stack("K K 9 6 K 9")
    mine = actions.Visitor(1, arrival.player, arrival.call)
    casino.do(actions.join, mine)
    other = casino.join("Bob")
    casino.bet_shared(mine)
    casino.bet_shared(other)
    return other


def may_move(casino, arrival):
    return bool(casino.do(actions.join, actions.Visitor(1, arrival.player, arrival.call)).table.legal)


def test_a_token_lasts_thirty_days_from_its_last_use(casino):
    arrival, hashed = sign_in(casino)
    for _ in range(2):
        drop(casino, arrival)
        casino.now += 29 * DAY
        arrival = come_back(casino, hashed)
        assert arrival.name.text == "Ann"
    drop(casino, arrival)
    for _ in range(30):
        casino.now += DAY
        casino.do(routine.catch_up)
    assert come_back(casino, hashed) is None and not casino.sql("SELECT 1 FROM tokens")


def test_past_the_cap_the_longest_unused_goes_and_never_one_in_use(casino):
    issued = [sign_in(casino)[1]]
    for _ in range(tokens.MOST_FOR_A_PLAYER):
        casino.now += 1
        arrival, hashed = sign_in(casino)
        drop(casino, arrival)
        issued.append(hashed)
    assert [at for at, hashed in enumerate(issued) if not casino.do(tokens.holder, hashed)] == [1]


def restore(tx, *_):
    tx.run("INSERT INTO backup_mark VALUES (1)")
    restoring.change_every_shoe(tx)


@pytest.mark.parametrize(
    "end",
    [
        lambda tx, player, _: accounts.set_password(tx, player, accounts.hash_password("other")),
        lambda tx, player, _: (removals.ban(tx, player, True), removals.ban(tx, player, False)),
        lambda tx, player, _: removals.delete(tx, player),
        lambda tx, player, other: removals.merge(tx, player, other),
        lambda tx, player, other: removals.merge(tx, other, player),
        restore,
    ],
    ids=["password", "ban", "delete", "merged away", "merged into", "restore"],
)
def test_what_ends_every_token_of_a_player(casino, end):
    issued = [sign_in(casino) for _ in range(2)]
    for arrival, _ in issued:
        drop(casino, arrival)
    casino.do(end, arrival.player, casino.player("Bob"))
    assert [come_back(casino, hashed) for _, hashed in issued] == [None, None]


def test_a_token_whose_expiry_is_damaged_is_no_good(casino):
    _, hashed = sign_in(casino)
    casino.sql("UPDATE tokens SET expires_at = 'never'")
    assert come_back(casino, hashed) is None
    casino.sql("DELETE FROM tokens")


def test_a_guest_keeps_chips_and_hand_for_a_quarter_of_an_hour(casino, stack):
    stack("K 9 6 9")
    arrival, hashed = sign_in(casino, "guest", "guest")
    dealt = casino.play(arrival.player, 50)
    casino.now += 3600  # however long the call was
    drop(casino, arrival)
    casino.now += 14 * 60
    casino.player("Bob")
    back = come_back(casino, hashed)
    assert back.name == arrival.name and casino.do(solo.sit, back.player).events == dealt.events
    drop(casino, back)
    casino.now += 15 * 60
    assert come_back(casino, hashed) is None
    assert not casino.sql("SELECT 1 FROM players WHERE realm = 'guest'")


def test_only_so_many_guests_are_kept_and_none_once_guests_are_shut_out(casino, monkeypatch):
    monkeypatch.setattr(routine, "MOST_GUESTS_AWAY", 2)
    for _ in range(4):
        casino.now += 1
        arrival, hashed = sign_in(casino, "guest", "guest")
        drop(casino, arrival)
    assert len(casino.sql("SELECT 1 FROM players")) == 2 and casino.do(tokens.holder, hashed)
    casino.change(server=casino.database.settings.server._replace(guests=False))
    assert come_back(casino, hashed) is None


@pytest.mark.parametrize("loss", ["unnoticed", "noticed", "killed"])
def test_a_shared_hand_is_not_stood_while_its_browser_comes_back(casino, stack, loss):
    server = Process(casino.home)
    server.start()
    arrival, hashed = sign_in(casino, process=server)
    other = deal_shared(casino, stack, arrival)
    if loss == "noticed":
        drop(casino, arrival)
    if loss != "unnoticed":
        server.stop()
    casino.now += 10
    assert not casino.do(actions.nudge, other).table.legal
    assert len(casino.do(actions.listings)[0].seated) == 2
    back = come_back(casino, hashed)
    drop(casino, arrival)  # the older call's end changes nothing, however late it comes
    assert may_move(casino, back) and list(casino.do(presence.live_calls)) == [back.call, other.call]
    server.stop()


def test_the_others_wait_no_longer_than_a_turn_and_not_at_all_past_a_limit(casino, stack):
    arrival, _ = sign_in(casino)
    other = deal_shared(casino, stack, arrival)
    drop(casino, arrival)
    casino.now += casino.database.settings.turn_seconds
    assert casino.do(actions.nudge, other).table.legal
    casino.now += presence.HOLD_SECONDS
    casino.do(routine.catch_up)
    assert casino.sql("SELECT id FROM calls") == [(other.call,)]
    arrival, _ = sign_in(casino)
    casino.do(actions.join, actions.Visitor(1, arrival.player, arrival.call))
    drop(casino, arrival, spent=None)
    assert casino.sql("SELECT id FROM calls") == [(other.call,)]


def test_a_knockout_seat_is_kept_in_play_but_no_entry_is_spent_on_one_who_has_gone(casino):
    (arrival, hashed), bob = sign_in(casino), knockout.KnockoutCall(*casino.arrive("Bob")[:2])
    casino.do(knockout.wait, knockout.KnockoutCall(*arrival[:2]), True)
    drop(casino, arrival)
    assert len(casino.do(knockout.wait, bob, True).competitors) == 1
    arrival = come_back(casino, hashed)
    casino.do(knockout.wait, knockout.KnockoutCall(*arrival[:2]), True)
    before = casino.do(knockout.begin_now, bob)
    drop(casino, arrival)
    assert casino.do(knockout.nudge, bob) == before
    back = come_back(casino, hashed)
    assert casino.do(knockout.nudge, bob) == before
    assert casino.sql("SELECT call_id FROM knockout_seats WHERE player_id = ?", back.player) == [(back.call,)]


def test_the_clocks_carry_on_only_after_a_short_break(casino):
    arrival, hashed = sign_in(casino)
    drop(casino, arrival, TimeSpent(600, 30))
    assert casino.do(tokens.holder, hashed).spent == (600, 30)
    casino.now += 15 * 60
    assert casino.do(tokens.holder, hashed).spent == (0, 0)


def test_one_stale_token_never_locks_an_address_out_but_guessing_does(casino):
    class NoAccounts:
        async def read(self, *_):
            return None

    authenticator = Authenticator(NoAccounts(), casino.database.settings.server._replace(failed_sign_ins_per_address=1))
    for attempt in range(60):
        authenticator.note_bad_token(bytes([attempt % 3]), "household")
        authenticator.note_bad_token(bytes([attempt, 0]), "guesser")
    assert not asyncio.run(authenticator.admits("Ann", "sesame", "household"))
    with pytest.raises(TurnedAway):
        asyncio.run(authenticator.admits("Ann", "sesame", "guesser"))
