"""The stages of a duel, and the SQL that finds duels by them.

    BEGUN -> SENT -> ACCEPTED -> PLAYED
               `-> DECLINED or LAPSED

A regular's challenge starts at SENT, and a challenge to one goes from BEGUN to PLAYED. Only the sysop, or damage, has
a duel CALLED_OFF: no player can.

A duel with another board is stored on both. From SENT on, the opponent's board decides its stage.
"""

from enum import StrEnum


class Stage(StrEnum):
    """The values are stored, so they never change."""

    BEGUN = "begun"  # the challenger is playing, and the opponent knows nothing of it yet
    SENT = "sent"
    ACCEPTED = "accepted"  # the opponent has staked, and is playing
    PLAYED = "played"
    DECLINED = "declined"
    LAPSED = "lapsed"
    CALLED_OFF = "called off"

    @property
    def is_open(self) -> bool:
        return self in (Stage.BEGUN, Stage.SENT, Stage.ACCEPTED)


IS_OPEN = "stage IN ('begun', 'sent', 'accepted')"
# Each duel from each side. The challenger has seat 0.
BOTH_SIDES = (
    "duel_sides AS mine CROSS JOIN duels ON duels.id = mine.duel_id"
    " CROSS JOIN duel_sides AS theirs ON theirs.duel_id = duels.id AND theirs.seat != mine.seat"
)
IS_MINE_TO_PLAY = "(stage = 'begun' AND mine.seat = 0 OR stage = 'accepted' AND mine.seat = 1)"
RIVAL = "ifnull(theirs.player_id, theirs.far_id)"  # a caller here or on another board
IS_FROM_MUTED = (
    "(EXISTS (SELECT 1 FROM mutes WHERE mutes.player_id = mine.player_id AND muted_id = theirs.player_id)"
    " OR EXISTS (SELECT 1 FROM far_mutes WHERE far_mutes.player_id = mine.player_id AND muted_id = theirs.far_id))"
)
IS_MINE_TO_ANSWER = f"(stage = 'sent' AND mine.seat = 1 AND NOT {IS_FROM_MUTED})"
