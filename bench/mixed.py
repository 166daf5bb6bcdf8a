"""One server with every kind of caller: solo tables, shared tables, knockouts and browsers."""

from collections import defaultdict

from bench import targets
from bench.house import PASSWORD, House
from bench.measure import health, ms
from bench.players import BrowserPlayer, KnockoutPlayer, Player, SharedPlayer

TABLES, CALLERS_AT_A_TABLE = 9, 3  # the most that a casino may have, with room left for regulars
_ROUNDS_BY_GAME = "SELECT game, sum(round_number) FROM tables GROUP BY game"


def mixed(bench):
    solo, browsers, against_regulars, in_company = bench.size((600, 250, 98, 25), (240, 100, 23, 10))
    lobby_keys = [(Player, "p")] * solo
    lobby_keys += [(SharedPlayer, f"t{table + 1}") for table in range(TABLES)] * CALLERS_AT_A_TABLE
    lobby_keys += [(KnockoutPlayer, "k\r")] * against_regulars + [(KnockoutPlayer, "kw")] * in_company
    tables = [{"name": f"Room {number + 1}", "profile": "brainex"} for number in range(TABLES)]
    house = House(bench, len(lobby_keys) + browsers, "--web-port", 0, tables=tables)
    crowd = house.crowd
    crowd.seat(
        BrowserPlayer(house.dial("web"), house.ports["web"], house.next_name(), PASSWORD) for _ in range(browsers)
    )
    crowd.seat(house.telnet_player(house.next_name(), kind, keys) for kind, keys in lobby_keys)
    crowd.warm_up(crowd.players)
    spell = crowd.play(bench.size(45, 15))
    kinds = defaultdict(list)
    for player in crowd.players:
        kinds[player.kind].append(player)
    house.close()
    for kind, players in kinds.items():
        waits = spell.waits[kind]
        yield (
            f"{len(players)} {kind} callers: p99 {targets.KEY_P99.judge(ms(waits, 0.99))}; median {ms(waits):.1f} ms;"
            f" {len(waits):,} keys, of which {sum(player.bets for player in players):,} were bets"
        )
    yield f"{spell.unanswered} unanswered; CPU for a key {house.cpu_ms_for_a_key(spell):.2f} ms; {spell.shares()}"
    played = ", ".join(f"{game} {rounds:,}" for game, rounds in bench.sql(_ROUNDS_BY_GAME))
    with_regulars = bench.sql("SELECT count(DISTINCT player_id) FROM rivalries")[0][0]
    yield f"rounds in the database: {played}; {with_regulars} callers met a regular; {health(bench)}"
