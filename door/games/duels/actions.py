"""What a player does in a duel. Each is a write, and begins with whatever is overdue."""

import secrets

from door.call import plain_text
from door.engine import IllegalMove, Move
from door.errors import Refusal
from door.games.duels import course, far, limits, records, stored, terms, upkeep, views
from door.games.duels.ghost import ghost_beside
from door.games.duels.numbers import number_of
from door.games.duels.plays import stack_after
from door.games.duels.stages import IS_MINE_TO_ANSWER, IS_MINE_TO_PLAY, IS_OPEN, Stage
from door.games.duels.stored import Crossing, Duel, Side
from door.games.duels.table import DuelTable
from door.games.duels.views import DuelResult, DuelsView, DuelTableView
from door.games.fairness import RevealedShoe
from door.games.regulars.cast import regular_for
from door.games.shared import talk
from door.games.view import Stamp, TableView
from door.players import days, ledger
from door.store.transaction import Transaction

_MOST_ENDED_LISTED = 18
_KEY_BYTES = 8
_CHANGED = "That duel has changed, so nothing was staked."


class DuelChanged(Refusal):
    """What the player saw no longer holds, and nothing was done. The message is for the caller."""


def look(tx: Transaction, player: int) -> DuelsView:
    _begin(tx, player)
    awaits_other = f"(mine.seat = 0 AND {IS_OPEN} AND NOT {IS_MINE_TO_PLAY})"
    is_over = f"NOT mine.has_news AND (stage = 'played' OR mine.seat = 0 AND NOT {IS_OPEN})"
    duels = []
    for condition in (IS_MINE_TO_PLAY, "mine.has_news", IS_MINE_TO_ANSWER, awaits_other):
        duels += course.duels_of(tx, player, condition)
    duels += course.duels_of(tx, player, is_over)[::-1][:_MOST_ENDED_LISTED]
    return DuelsView(
        [views.duel_view(tx, player, duel) for duel in duels],
        ledger.chips_in_hand(tx, player),
        records.in_all(tx, player),
        limits.obstacle_to_any(tx, player),
    )


def challenge(tx: Transaction, player: int, rival: int, stake: int, taunt: str) -> DuelTableView:
    _begin(tx, player)
    if limits.obstacle_to(tx, player, rival):
        raise DuelChanged("That challenge cannot be made now, so nothing was staked.")
    most = limits.limit_to_challenge(tx, player, rival).chips
    if not 0 <= stake <= most:
        raise DuelChanged(f"The stake can be from 0 to {most:,}, so nothing was staked.")
    opponent = Side(rival)
    if regular := regular_for(rival):
        opponent = Side(regular=regular.key)
    elif records.is_far(rival):
        opponent = Side(far=rival)
    duel = stored.create(tx, Side(player), opponent, stake, _line(tx, taunt), Stage.BEGUN)
    if opponent.far:
        duel.crossing = Crossing(far.find(tx, rival).board, secrets.token_hex(_KEY_BYTES), 0, number_of(tx, player))
    return _take_up(tx, player, duel)


def accept(tx: Transaction, player: int, number: int, stake: int) -> DuelTableView:
    """`stake` is what the player was shown. If their chips or a cap make it less than was asked, both play for that."""
    _begin(tx, player)
    duel = _to_answer(tx, player, number)
    if limits.has_deals_to_finish(tx, player):
        raise DuelChanged("Finish the duel that you have begun first.")
    if stake != views.duel_view(tx, player, duel).stake:
        raise DuelChanged(_CHANGED)
    course.lower_stake(tx, duel, stake)
    if duel.challenger.regular:
        course.play_for_regular(duel, duel.challenger)
        duel.day = days.today_id(tx)
    duel.move_to(tx, Stage.ACCEPTED)
    return _take_up(tx, player, duel)


def decline(tx: Transaction, player: int, number: int, mutes: bool = False) -> None:
    _begin(tx, player)
    duel = _to_answer(tx, player, number)
    course.end_unplayed(tx, duel, Stage.DECLINED)
    if mutes and duel.challenger.player:
        talk.set_muted(tx, None, player, duel.challenger.player, True)
    elif mutes and duel.challenger.far:
        records.set_far_muted(tx, player, duel.challenger.far, True)


def sit(tx: Transaction, player: int) -> DuelTableView:
    duel, table = _seat(tx, player)
    return _after_play(tx, player, duel, table, table.view(player))


def bet(tx: Transaction, player: int, stamp: Stamp, amount: int) -> DuelTableView:
    duel, table = _seat(tx, player)
    return _after_play(tx, player, duel, table, table.answer_bet(player, stamp, amount))


def move(tx: Transaction, player: int, stamp: Stamp, choice: Move) -> DuelTableView:
    duel, table = _seat(tx, player)
    return _after_play(tx, player, duel, table, table.answer_move(player, stamp, choice))


def read_result(tx: Transaction, player: int, number: int) -> DuelResult:
    """Of a duel that is over. Only one that was played has hands to show."""
    _begin(tx, player)
    duel = _ended(tx, player, number)
    own, other = duel.seen_by(player)
    own.has_news = False
    duel.save(tx)
    result = DuelResult(views.duel_view(tx, player, duel), [], [], None)
    if duel.stage is not Stage.PLAYED:
        return result
    result = result._replace(shoe=RevealedShoe(duel.seed, duel.rules.decks, True))
    try:
        own_rounds, rivals_rounds = duel.rounds(own), duel.rounds(other)
    except IllegalMove:  # damage, which costs only the hands
        return result
    return result._replace(
        own_deals=[round.felt for round in own_rounds], rivals_deals=[round.felt for round in rivals_rounds]
    )


def reply(tx: Transaction, player: int, number: int, line: str) -> None:
    """Each side has one line on a duel that was played."""
    _begin(tx, player)
    duel = _ended(tx, player, number)
    own, other = duel.seen_by(player)
    if duel.stage is Stage.PLAYED and not own.line and (text := _line(tx, line)):
        own.line = text
        if views.is_heard(tx, player, other.player):
            other.has_news = True
        duel.save(tx)


def last_revealed(tx: Transaction, player: int) -> RevealedShoe | None:
    for duel in course.duels_of(tx, player, "stage = 'played'")[-1:]:
        return RevealedShoe(duel.seed, duel.rules.decks, True)
    return None


def _begin(tx: Transaction, player: int) -> None:
    ledger.refuse_barred(tx, player)
    if not tx.settings.duels:
        raise DuelChanged("The sysop has switched duels off. Any stake goes back.")
    if not records.may_duel(tx, player):
        raise DuelChanged("Guests cannot duel.")
    upkeep.catch_up(tx)


def _line(tx: Transaction, text: str) -> str:
    if not tx.settings.talk:
        return ""
    return plain_text(text)[: terms.LONGEST_LINE].rstrip()


def _to_answer(tx: Transaction, player: int, number: int) -> Duel:
    for duel in course.duels_of(tx, player, f"duels.id = ? AND {IS_MINE_TO_ANSWER}", number):
        return duel
    raise DuelChanged("That challenge is no longer open.")


def _ended(tx: Transaction, player: int, number: int) -> Duel:
    for duel in course.duels_of(tx, player, f"duels.id = ? AND NOT {IS_OPEN}", number):
        return duel
    raise DuelChanged("That duel has no result to show.")


def _take_up(tx: Transaction, player: int, duel: Duel) -> DuelTableView:
    own, _ = duel.seen_by(player)
    course.stake(tx, own, duel.stake)
    duel.save(tx)
    DuelTable.open_for(tx, player, duel)
    return sit(tx, player)


def _seat(tx: Transaction, player: int) -> tuple[Duel, DuelTable]:
    _begin(tx, player)
    for duel in course.duels_of(tx, player, IS_MINE_TO_PLAY):
        if table := DuelTable.of(tx, player):
            return duel, table
    raise DuelChanged("You have no deals left to play in that duel.")


def _after_play(tx: Transaction, player: int, duel: Duel, table: DuelTable, view: TableView) -> DuelTableView:
    duel = stored.load(tx, duel.id)  # with any deal that has just ended
    ghost, lead = None, 0
    if duel.stage is Stage.ACCEPTED:
        ghost = ghost_beside(duel.rules, duel.rounds(duel.challenger), table.round_number, table.round)
        lead = stack_after(duel.rules, duel.rounds(duel.opponent)[: ghost.deals_shown]) - ghost.stack
    if table.is_finished():
        course.finish_side(tx, duel.id)
        duel = stored.load(tx, duel.id)
    return DuelTableView(views.duel_view(tx, player, duel), view, ghost, lead)
