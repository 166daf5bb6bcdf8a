"""A hub of 100 boards with 100 players each: a member's sync, the packets' size, and seated callers meanwhile."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, datetime
from http import HTTPStatus

from bench import targets
from bench.house import House
from bench.measure import health, percentile, seconds_taken
from door.games.league import exchange, ranking, stored, terms
from door.games.league.link import client, member
from door.games.league.link.credentials import credentials_for
from door.games.league.link.following import follow_keys
from door.games.league.membership import membership
from door.games.league.state import MOST_ENTRANTS, Packet, SeasonRows
from door.games.league.wire.keys import new_league, save_keys
from door.games.league.wire.packets import MAX_PACKET, seal
from door.home.folder import Home
from door.home.settings import load_settings
from tests.games.league.crowd import crowded_boards
from tests.harness.casino import Casino
from tests.harness.league import succeed

BOARDS = 100  # with the hub and one real member
SYNC_GAP = 60 / BOARDS  # every board syncs as often as it may


class OtherBoards:
    """They have no game folders. Each packet has new points for every player, which is the most work."""

    def __init__(self, keys, league, states):
        self._keys, self._league, self._states = keys, league, states
        self._chance = random.Random(1)
        self._serial = int(time.time())

    def packets(self):
        self._serial += 1
        return [Packet(self._with_new_points(state), 0) for state in self._states]

    def requests(self):
        """Sealed ahead, so that the load generator has only to send them."""
        requests = []
        for packet in self.packets():
            keys = self._keys.for_member(packet.own.tag)
            body = seal(packet, keys, keys.hub)
            requests.append((f"{keys.address}/league", credentials_for(body, keys), body, MAX_PACKET))
        return requests

    def _with_new_points(self, state):
        league = self._league
        most = terms.most_points(league.terms, league.season, league.today)
        entrants = [one._replace(points=self._chance.randint(1, most)) for one in state.seasons[0].entrants]
        rows = SeasonRows(league.season.first_day, tuple(sorted(entrants, key=ranking.order_on_board)))
        return state._replace(serial=self._serial, day=league.today, seasons=(rows,))


def league(bench):
    callers = bench.size(500, 200)
    house = House(bench, callers, "--web-port", 0)
    owl = bench.another("member")
    others = _found_league(house, owl)
    home = Home(owl.home)
    settings = load_settings(home)

    measures = {
        "the whole command": lambda: succeed(owl, "league", "sync"),
        "the exchange alone": lambda: member.sync(home, settings),
    }
    _hear_from_all(bench, others)
    first = seconds_taken(measures["the whole command"])
    yield f"a member's first sync, which also starts the hub's worker: {first:.2f} s"
    for name, sync in measures.items():
        times = []
        for _ in range(bench.size(5, 3)):
            _hear_from_all(bench, others)
            times.append(seconds_taken(sync))
        median = targets.LEAGUE_SYNC.judge(percentile(times, 0.5))
        yield f"{name}, with news from every board: median {median}, and at worst {max(times):.2f} s"
    with closing(_casino(owl)) as casino:
        held = casino.do(stored.states)
    players = sum(len(state.seasons[0].entrants) for state in held)
    yield f"the member holds {len(held)} other boards, with {players:,} players"

    house.solo_players(callers)
    seconds = bench.size(12, 4)
    quiet = house.crowd.play(seconds / 2)
    requests = others.requests()
    is_over = threading.Event()
    with ThreadPoolExecutor(1) as thread:
        syncing = thread.submit(_keep_syncing, requests, is_over)
        try:
            busy = house.crowd.play(seconds)
        finally:
            is_over.set()
    sizes = syncing.result()
    house.close()
    sent = max(len(body) for _, _, body, _ in requests)
    yield f"the hub's packet: {targets.LEAGUE_PACKET.judge(max(sizes) / 1000)}; a member's: {sent / 1000:.1f} KB"
    yield (
        f"{callers} seated callers' p99 during {len(sizes)} syncs: {targets.KEY_P99.judge(busy.wait_ms(0.99))},"
        f" against {quiet.wait_ms(0.99):.1f} ms with none; {health(bench)}"
    )


def _casino(board):
    return Casino(board.home, datetime.now().isoformat())


def _found_league(house, owl):
    today = date.today().toordinal()
    hubs, owls, *states = crowded_boards(BOARDS, MOST_ENTRANTS, today, [today])
    keys = new_league("Large", hubs.tag, f"http://127.0.0.1:{house.ports['web']}")
    for state in (owls, *states):
        keys = keys.with_member(state.tag)
    for board, own_keys, state in ((house.board, keys, hubs), (owl, keys.for_member(owls.tag), owls)):
        with closing(_casino(board)) as casino:
            save_keys(casino.home, own_keys)
            casino.do(follow_keys)
            for entrant in state.seasons[0].entrants:
                casino.earn(casino.player(entrant.name), 1 + entrant.points % 10)
            league = casino.do(membership)
    return OtherBoards(keys, league, states)


def _hear_from_all(hub, others):
    with closing(_casino(hub)) as casino:
        assert casino.do(lambda tx: all(exchange.take(tx, packet) for packet in others.packets()))


def _keep_syncing(requests, is_over):
    """The size of each answer."""
    sizes = []
    start = time.monotonic()
    for request in requests:
        answer = client.post(*request)
        assert answer.status == HTTPStatus.OK, answer
        sizes.append(len(answer.body))
        if is_over.wait(start + len(sizes) * SYNC_GAP - time.monotonic()):
            break
    return sizes
