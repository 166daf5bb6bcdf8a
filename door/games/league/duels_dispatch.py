"""From a stored duel to what is sent of it, and back. Nothing that comes back is believed until it is replayed."""

import hashlib
import json

from door.engine import Rules
from door.engine.shoe import SEED_BYTES
from door.games.duels import course, far, seals, terms
from door.games.duels.far import FarPlayer
from door.games.duels.numbers import player_for
from door.games.duels.plays import PlayedDeal, played_out
from door.games.duels.stages import Stage
from door.games.duels.stored import Crossing, Duel, Side
from door.games.league.duels_state import DuelDispatch, Duellist
from door.home.profiles import rules_from
from door.players.names import name_of
from door.players.options import options_of
from door.store.rules import dump_rules
from door.store.transaction import Transaction

_DIGEST_DIGITS = 16


def digest_of(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:_DIGEST_DIGITS]


def dispatch_of(tx: Transaction, duel: Duel) -> DuelDispatch:
    crossing, own = duel.crossing, duel.home_side
    assert crossing
    is_challengers = own is duel.challenger
    ours, theirs = Duellist(crossing.own_number), Duellist(far.find(tx, duel.far_side.far).number)
    seed, rules = "", {}
    if duel.stage is Stage.PLAYED or (duel.stage is Stage.SENT and is_challengers):
        seed, rules = duel.seed.hex(), json.loads(dump_rules(duel.rules))
        ours = Duellist(ours.number, tuple(own.play), crossing.own_seal)
        theirs = Duellist(theirs.number, tuple(duel.far_side.play), crossing.their_seal)
    sides = (ours, theirs) if is_challengers else (theirs, ours)
    spelled = tuple((key, str(value).lower()) for key, value in rules.items())
    dispatch = DuelDispatch(
        crossing.board, crossing.key, is_challengers, str(duel.stage), crossing.era, *sides, seed, spelled
    )
    if not own.player or tx.value("SELECT banned FROM players WHERE id = ?", own.player):
        return dispatch
    dispatch = dispatch._replace(name=name_of(tx, own.player).text, portrait=options_of(tx, own.player).portrait)
    if not tx.settings.talk:
        return dispatch
    return dispatch._replace(taunt=duel.taunt if is_challengers else "", line=own.line)


def sender_of(board: str, dispatch: DuelDispatch) -> FarPlayer:
    side = dispatch.challenger if dispatch.is_challengers else dispatch.opponent
    return FarPlayer(board, side.number, dispatch.name, dispatch.portrait)


def replayed_duel(tx: Transaction, board: str, dispatch: DuelDispatch) -> Duel:
    """A challenge or a result, not yet stored. Raises one of UNREADABLE unless it could have been played."""
    seed = bytes.fromhex(dispatch.seed)
    if len(seed) != SEED_BYTES:
        raise ValueError("not a seed")
    theirs, ours = dispatch.challenger, dispatch.opponent
    if not dispatch.is_challengers:
        theirs, ours = ours, theirs
    if len(theirs.seal) > seals.LONGEST:
        raise ValueError("not a seal")
    away, home = Side(far=sender_of(board, dispatch).id), Side(player_for(tx, ours.number))
    sides = (away, home) if dispatch.is_challengers else (home, away)
    crossing = Crossing(board, dispatch.key, dispatch.era, ours.number, their_seal=theirs.seal)
    duel = Duel(0, 0, seed, _rules_of(dispatch), 0, "", Stage.SENT, tx.now, *sides, crossing)
    _replay(duel, duel.challenger, dispatch.challenger)
    if dispatch.stage == Stage.PLAYED:
        _replay(duel, duel.opponent, dispatch.opponent)
        crossing.own_seal = ours.seal
    return duel


def _rules_of(dispatch: DuelDispatch) -> Rules:
    if len(dispatch.rules) > len(Rules._fields):
        raise ValueError("more rules than there are")
    return rules_from(dict(dispatch.rules))


def _replay(duel: Duel, side: Side, told: Duellist) -> None:
    if len(told.play) > terms.DEALS:
        raise ValueError("too many deals")
    play = [PlayedDeal(*deal) for deal in told.play]
    course.enter_play(duel, side, played_out(duel.seed, duel.rules, play))
    if side.play != play:
        raise ValueError("not a finished side")
