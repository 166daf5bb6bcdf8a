"""What tests/fixtures/packet-1.bjl holds, with a value in every field of format 1. Never regenerate that file."""

from door.games.league.duels_state import DuelDispatch, Duellist, DuelPost, DuelReceipt
from door.games.league.state import BoardState, Entrant, LeagueTerms, Packet, SeasonRows, Story, Title
from door.games.league.wire.keys import LeagueKeys

HUB_KEYS = LeagueKeys(
    "0123456789AB", "Night Owls", "HUB", "HUB", "", {"OWL": b"a secret for testing"}, folders={"OWL": "A1B2C3D4E5F6"}
)

_TERMS = LeagueTerms(
    season="monthly", entries_a_day=3, regulars=True, knockout_regulars=False, seats=5, hands=15, cuts=(6, 9, 12),
    stack_in_bets=100, largest_bet_percent=50, secret_bets=1,
)  # fmt: skip
_ZOE = Entrant(id=1_048_583, name="Zoë", portrait="diva", points=21, days_taken=2)
_DUEL = DuelDispatch(
    to="OWL", key="00112233aabbccdd", is_challengers=True, stage="sent", era=7,
    challenger=Duellist(number=_ZOE.id, play=((10, "HS"), (20, "S")), seal="ab12"), opponent=Duellist(number=2_097_160),
    seed="5e" * 32, rules=(("decks", "2"),), name="Zoë", portrait="diva", taunt="Beat that", line="Well played",
)  # fmt: skip
_HUB = BoardState(
    tag="HUB",
    name="The Hub",
    serial=1_773_144_000,
    day=739_685,
    seasons=(SeasonRows(first_day=739_676, entrants=(_ZOE,)),),
    stories=(Story(day=739_684, player=_ZOE.id, name="Zoë", text="won a knockout", portrait="diva"),),
    titles=(Title(first_day=739_648, board="HUB", entrant=_ZOE, last_day=739_675, proof="cd34"),),
    terms=_TERMS,
    is_ranked=True,
    duels=DuelPost(
        era=3,
        takes_challenges=True,
        dispatches=(_DUEL,),
        receipts=(DuelReceipt(to="OWL", key="ffeeddcc44556677", digest="ef56", is_refused=True),),
    ),
)
_FOX = BoardState("FOX", "The Den", 5, 739_683, heard_at=1_772_971_200)
PACKET = Packet(own=_HUB, heard=1_773_143_000, others=(_FOX,), terms=_TERMS, folder="A1B2C3D4E5F6", is_removal=False)
