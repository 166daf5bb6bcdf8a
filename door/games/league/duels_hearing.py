"""What a board does on hearing of a duel from another.

The opponent's board decides how a duel ends. The challenger's can only ask that it be called off, which is too late
once it has been accepted. A result outranks any other ending, and never changes.
"""

from door.call import plain_text
from door.games.duels import course, far, limits, seals, stored, terms, views
from door.games.duels.numbers import player_for
from door.games.duels.stages import Stage
from door.games.duels.stored import Duel
from door.games.duels.table import DuelTable
from door.games.league.duels_dispatch import replayed_duel, sender_of
from door.games.league.duels_state import DuelDispatch
from door.home.log import log
from door.players import days
from door.store.faults import UNREADABLE
from door.store.transaction import Transaction


def stored_duel(tx: Transaction, board: str, key: str) -> Duel | None:
    numbers = tx.column("SELECT duel_id FROM far_duels WHERE board = ? AND key = ?", board, key)
    return next(iter(course.sound_duels(tx, numbers)), None)


def hear(tx: Transaction, board: str, dispatch: DuelDispatch, was_refused: bool) -> bool:
    """False if it is refused."""
    duel = stored_duel(tx, board, dispatch.key)
    sender = sender_of(board, dispatch)
    if duel and not _is_about(duel, sender.id, dispatch):
        withdraw(tx, duel)
        return False
    if duel or sender.name or dispatch.stage == Stage.PLAYED:
        far.note(tx, sender)
    if duel is None:
        duel = _new_duel(tx, board, dispatch, was_refused)
    elif not _follow(tx, duel, dispatch):
        withdraw(tx, duel)
        return False
    if duel:
        _take_words(tx, duel, dispatch)
    return duel is not None


def withdraw(tx: Transaction, duel: Duel) -> None:
    """For one that the other board will not go on with. A player here who has accepted it still plays it out."""
    is_being_answered = duel.stage is Stage.ACCEPTED and duel.challenger.far
    if duel.stage.is_open and not is_being_answered:
        course.end_unplayed(tx, duel, Stage.CALLED_OFF)


def _is_about(duel: Duel, sender: int, dispatch: DuelDispatch) -> bool:
    side = duel.challenger if dispatch.is_challengers else duel.opponent
    return side.far == sender and dispatch.stage in tuple(Stage)


def _new_duel(tx: Transaction, board: str, dispatch: DuelDispatch, was_refused: bool) -> Duel | None:
    if dispatch.stage == Stage.PLAYED:
        return _forgotten_result(tx, board, dispatch)
    is_challenge = dispatch.is_challengers and dispatch.stage == Stage.SENT
    if not is_challenge or was_refused or dispatch.era != far.own_era(tx):
        return None
    player = player_for(tx, dispatch.opponent.number)
    if player is None or not limits.admits(tx, player, sender_of(board, dispatch)):
        return None
    if duel := _replayed(tx, board, dispatch):
        stored.insert(tx, duel)
    return duel


def _forgotten_result(tx: Transaction, board: str, dispatch: DuelDispatch) -> Duel | None:
    """One that a restore has lost. An older one may only have been purged, and would then be counted twice."""
    duel = _replayed(tx, board, dispatch)
    if duel is None or duel.home_side.player is None:
        return None
    if (seals.made_at(tx, duel) or 0) <= days.latest_moment(tx) - terms.DAYS_KEPT * days.SECONDS:
        return None
    stored.insert(tx, duel)
    course.decide(tx, duel)
    return duel


def _follow(tx: Transaction, duel: Duel, dispatch: DuelDispatch) -> bool:
    """False for a result that is not to be believed."""
    assert duel.crossing
    stage = Stage(dispatch.stage)
    if stage is duel.stage:
        return True
    duel.crossing.receipted = ""  # the boards differ, so ours is said again
    if stage is Stage.PLAYED:
        return _take_result(tx, duel, dispatch)
    if duel.stage is Stage.PLAYED:
        return True
    if dispatch.is_challengers:
        if not stage.is_open:
            withdraw(tx, duel)
    elif not stage.is_open:
        course.end_unplayed(tx, duel, stage)
    elif stage is Stage.ACCEPTED and duel.stage is Stage.SENT:
        duel.move_to(tx, stage)
    return True


def _take_result(tx: Transaction, duel: Duel, dispatch: DuelDispatch) -> bool:
    assert duel.crossing
    result = _replayed(tx, duel.crossing.board, dispatch)
    if result is None or seals.made_at(tx, result) is None or result.seed != duel.seed:
        return False
    if duel.side_to_play is duel.home_side:  # the whole folder was put back, unknown to the game
        DuelTable.clear(tx, duel.home_side.player)
    for side, played in zip(duel.sides, result.sides, strict=True):
        side.play, side.stack = played.play, played.stack
    duel.crossing = result.crossing
    course.decide(tx, duel)
    return True


def _replayed(tx: Transaction, board: str, dispatch: DuelDispatch) -> Duel | None:
    try:
        return replayed_duel(tx, board, dispatch)
    except UNREADABLE:
        log.warning("a duel from %s could not have been played, so it is refused", board)
        return None


def _take_words(tx: Transaction, duel: Duel, dispatch: DuelDispatch) -> None:
    own, other = duel.home_side, duel.far_side
    if dispatch.is_challengers:
        duel.taunt = _line(dispatch.taunt)
    if duel.stage is Stage.PLAYED:
        line = _line(dispatch.line)
        if line and not other.line and views.is_heard(tx, other.far, own.player):
            own.has_news = True
        other.line = line
    duel.save(tx)


def _line(text: str) -> str:
    return plain_text(text)[: terms.LONGEST_LINE].rstrip()
