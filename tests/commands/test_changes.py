"""What a reload does with each setting, without a server."""

import asyncio

import pytest

from door.commands.serving.changes import NEED_RESTART, TAKE_EFFECT, by_name
from door.errors import Refusal
from door.games.upkeep.opening import follow_settings, runner_for_calls
from door.home.settings import stock_settings
from door.players.signin.authenticator import Authenticator, TurnedAway
from door.store.client import LocalClient
from door.store.processes import Process
from door.ui.session.clock import CallClock, LimitReached


def test_every_setting_either_takes_effect_or_needs_a_restart():
    settings = stock_settings()
    assert sorted(by_name(settings)) == sorted(TAKE_EFFECT + NEED_RESTART)
    assert not set(settings._fields) & set(settings.server._fields)


def test_the_database_keeps_its_old_settings_unless_the_new_ones_commit(home):
    def refuse(tx):
        raise Refusal("no")

    async def change():
        old = stock_settings()
        database = LocalClient(runner_for_calls(home, old, Process(home)))
        with pytest.raises(Refusal):
            await database.use_settings(old._replace(talk=False), refuse)
        assert await database.read(lambda tx: tx.settings.talk)
        await database.use_settings(old._replace(talk=False), follow_settings)
        assert not await database.read(lambda tx: tx.settings.talk)
        await database.close()

    asyncio.run(change())


def test_a_shorter_idle_limit_still_gives_its_whole_warning():
    clock = CallClock(stock_settings()._replace(idle_minutes=0), None, may_idle=False)
    for now in (1000, 1030):  # a second reload gains no time
        clock.follow(stock_settings()._replace(idle_minutes=5), now, last_key_at=1)
    assert "Still there" in clock.warning(1059, last_key_at=1).text and clock.warning(1061, last_key_at=1059) == ""
    with pytest.raises(LimitReached):
        clock.warning(1060, last_key_at=1)


def test_what_an_address_has_done_counts_against_a_new_limit():
    limits = stock_settings().server
    authenticator = Authenticator(None, limits)
    for number in range(4):
        authenticator.note_bad_token(bytes([number]), "192.0.2.1")
    authenticator.use_limits(limits._replace(failed_sign_ins_per_address=1))
    with pytest.raises(TurnedAway):
        asyncio.run(authenticator.admits("Ann", "guess", "192.0.2.1"))
