"""Many callers signing in at the same moment, with real password hashes, while others play."""

from bench import targets
from bench.house import PASSWORD, House, sign_up
from bench.measure import health
from bench.players import Player
from door.players.signin.accounts import hash_password

NEWCOMERS = 200
_MOST_SECONDS = 70  # the server allows 60 for signing in


class Newcomer(Player):
    was_refused = False

    def lose_line(self):
        self.was_refused = True


def burst(bench):
    callers = bench.size(1000, 400)
    names = [f"Newcomer {number}" for number in range(NEWCOMERS)]
    sign_up(bench, names, hash_password(PASSWORD))
    house = House(bench, callers, room_for=NEWCOMERS)
    seated = house.solo_players(callers)
    calm = house.crowd.play(bench.size(9, 3), seated)
    newcomers = [house.telnet_player(name, Newcomer) for name in names]
    for newcomer in newcomers:
        house.crowd.listen_to(newcomer)
    unsettled = list(newcomers)

    def is_over():
        while unsettled and (unsettled[-1].is_seated or unsettled[-1].was_refused):
            unsettled.pop()
        return not unsettled

    spell = house.crowd.play(_MOST_SECONDS, seated, until=is_over)
    house.close()
    failed = sum(not newcomer.is_seated for newcomer in newcomers)
    yield f"{NEWCOMERS} sign-ins took {spell.seconds:.1f} s, with {targets.TURNED_AWAY.judge(failed)}"
    yield f"{callers:,} seated callers meanwhile, p99: {targets.KEY_P99.judge(spell.wait_ms(0.99))}"
    yield f"median {spell.wait_ms(0.5):.1f} ms, and at worst {spell.wait_ms(1):.0f} ms; {spell.shares()}"
    yield f"just before the burst, p99 was {calm.wait_ms(0.99):.1f} ms; {health(bench)}"
