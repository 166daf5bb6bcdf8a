"""What a player is told about their duels. Until one is over, that is nothing of the other's play but its ghost."""

import math
from typing import NamedTuple

from door.engine import Felt, Rules
from door.games.duels import far, limits, records, terms
from door.games.duels.ghost import Ghost
from door.games.duels.limits import Cap, Obstacle, StakeLimit
from door.games.duels.stages import Stage
from door.games.duels.stored import Duel, Side
from door.games.fairness import RevealedShoe
from door.games.regulars.cast import holder_for, regular_for
from door.games.regulars.rivalries import Meetings
from door.games.view import TableView
from door.players import days
from door.players.names import Name
from door.players.options import options_of
from door.store.transaction import Transaction

_DAYS_ALLOWED = {
    Stage.BEGUN: terms.DAYS_TO_FINISH,
    Stage.SENT: terms.DAYS_TO_ANSWER,
    Stage.ACCEPTED: terms.DAYS_TO_FINISH,
}


class Rival(NamedTuple):
    id: int | None  # a player's, here or on another board, or a regular's holder; None for one who has been deleted
    name: Name
    regular: str | None
    portrait: str  # a caller's choice, if they have made one
    record: Meetings  # the player's against them

    @property
    def is_far(self) -> bool:
        return records.is_far(self.id)


class Prospect(NamedTuple):
    """Somebody to challenge."""

    rival: Rival
    obstacle: Obstacle | None
    limit: StakeLimit
    days_away: int | None  # since their last call
    points: int | None = None  # on the league's ladder, for a caller of another board who is on it
    board_name: str = ""  # of that board


class DuelView(NamedTuple):
    id: int
    stage: Stage
    rival: Rival
    rules: Rules
    is_challenger: bool
    stake: int  # for a challenge to answer, what the player would stake now
    asked_stake: int
    cap: Cap | None  # that makes those two differ
    taunt: str  # the challenger's
    own_line: str
    rivals_line: str
    days_left: int
    has_news: bool
    own_stack: int  # once the player has played all their deals
    stacks: tuple[int, int] | None  # the player's and the rival's, once it has been played

    @property
    def lead(self) -> int:
        own, theirs = self.stacks or (0, 0)
        return own - theirs

    @property
    def is_to_answer(self) -> bool:
        return self.stage is Stage.SENT and not self.is_challenger

    @property
    def is_to_play(self) -> bool:
        return self.stage is (Stage.BEGUN if self.is_challenger else Stage.ACCEPTED)


class DuelsView(NamedTuple):
    duels: list[DuelView]  # whatever wants the player first, then those that wait for others, then the latest to end
    chips: int
    record: Meetings
    obstacle: Obstacle | None  # to any challenge


class DuelTableView(NamedTuple):
    duel: DuelView
    table: TableView
    ghost: Ghost | None  # the challenger has none
    lead: int  # over the ghost, after the deals that it has shown


class DuelResult(NamedTuple):
    duel: DuelView
    own_deals: list[Felt]
    rivals_deals: list[Felt]
    shoe: RevealedShoe | None  # of one that was played


def rival_id(side: Side) -> int | None:
    if side.regular:
        return holder_for(side.regular)
    return side.caller


def rival_view(tx: Transaction, player: int, rival: int | None) -> Rival:
    record = records.between(tx, player, rival)
    if regular := regular_for(rival or 0):
        return Rival(rival, regular.seat_name, regular.key, "", record)
    name = records.side_name(tx, rival, None)
    if records.is_far(rival):
        return Rival(rival, name, None, far.find(tx, rival).portrait, record)
    return Rival(rival, name, None, options_of(tx, rival or 0).portrait, record)


def duel_view(tx: Transaction, player: int, duel: Duel) -> DuelView:
    own, other = duel.seen_by(player)
    rival = rival_id(other)
    is_challenger = own is duel.challenger
    stake, cap = duel.stake, None
    if duel.stage is Stage.SENT and not is_challenger and rival:
        limit = limits.limit_to_accept(tx, player, rival)
        if limit.chips < stake:
            stake, cap = limit
    stacks = None
    if duel.stage is Stage.PLAYED:
        stacks = own.stack or 0, other.stack or 0
    hears_rival = is_heard(tx, other.caller, player)
    hears_taunt = tx.settings.talk if is_challenger else hears_rival
    days_left = _DAYS_ALLOWED.get(duel.stage, 0) - (tx.now - duel.since) / days.SECONDS
    return DuelView(
        id=duel.id,
        stage=duel.stage,
        rival=rival_view(tx, player, rival),
        rules=duel.rules,
        is_challenger=is_challenger,
        stake=stake,
        asked_stake=duel.stake,
        cap=cap,
        taunt=duel.taunt if hears_taunt else "",
        own_line=own.line if tx.settings.talk else "",
        rivals_line=other.line if hears_rival else "",
        days_left=min(max(math.ceil(days_left), 1), terms.DAYS_TO_ANSWER),
        has_news=own.has_news,
        own_stack=own.stack or 0,
        stacks=stacks,
    )


def is_heard(tx: Transaction, speaker: int | None, listener: int | None) -> bool:
    if speaker and listener and records.is_far(speaker):
        is_shown = records.far_name(tx, speaker) is not None
        return tx.settings.talk and is_shown and not limits.has_muted(tx, listener, speaker)
    may_speak = (
        "SELECT NOT banned AND NOT EXISTS (SELECT 1 FROM mutes WHERE player_id = ? AND muted_id = players.id)"
        " FROM players WHERE id = ?"
    )
    return tx.settings.talk and bool(tx.value(may_speak, listener, speaker))
