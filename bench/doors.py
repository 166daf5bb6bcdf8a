"""Many doors writing to one database."""

import os
from contextlib import closing

from bench import targets
from bench.crowd import Crowd
from bench.measure import health, rounds_played
from bench.players import HastyPlayer

DOORS, KEY_GAP = 32, 0.25


def play_at_doors(board, doors, seconds):
    names = [f"Caller {number}" for number in range(doors)]
    for name in names:
        board.door(name).enter_lobby().hang_up()
    board.sql("""UPDATE players SET options = '{"speed": "off"}'""")
    with closing(Crowd()) as crowd:
        for name in names:
            crowd.seat([HastyPlayer(os.dup(board.door(name).reads), b" p")])
        return crowd.play(seconds, gap=KEY_GAP)


def doors(bench):
    spell = play_at_doors(bench, DOORS, bench.size(15, 4))
    yield f"{DOORS} doors, key to first byte, p99: {targets.KEY_P99.judge(spell.wait_ms(0.99))}"
    yield (
        f"median {spell.wait_ms(0.5):.1f} ms; {spell.keys:,} keys, {spell.unanswered} unanswered;"
        f" {rounds_played(bench):,} rounds; {health(bench)}"
    )
