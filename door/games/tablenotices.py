"""What a table has to tell one player: a kind, with its figures. Only `notice_words` turns that into English."""

from enum import Enum
from typing import Any, NamedTuple

from door.engine.results import SeatResult, result_words
from door.engine.words import counted
from door.players.ledger import top_up_words

LOST_SEAT_WORDS = "You have lost your seat"


class NoticeKind(Enum):
    """The values are stored, so they never change. The comments name the figures."""

    MOVED_ON = "moved_on"
    NEW_DAY = "new_day"
    TOP_UP = "top_up"  # chips
    GOAL_MET = "goal_met"  # chips
    HAND_DAMAGED = "hand_damaged"
    BACKUP_RESTORED = "backup_restored"
    TABLE_CHANGED = "table_changed"
    TABLE_CLOSED = "table_closed"
    SEASON_ENDED = "season_ended"  # the season, and the chips that the next starts on
    UNSEATED_FOR_IDLING = "unseated_for_idling"  # seconds
    UNSEATED_FOR_MISSED_ROUNDS = "unseated_for_missed_rounds"  # rounds
    UNSEATED_FOR_MISSED_TURN = "unseated_for_missed_turn"
    KNOCKOUT_TIMED_OUT = "knockout_timed_out"
    KNOCKOUT_RESTARTED = "knockout_restarted"
    KNOCKOUT_SEASON_ENDED = "knockout_season_ended"
    MATCH_RESTARTED = "match_restarted"
    SENTENCE = "sentence"  # as an earlier format stored it, in `text`


_UNSEATINGS = (
    NoticeKind.UNSEATED_FOR_IDLING,
    NoticeKind.UNSEATED_FOR_MISSED_ROUNDS,
    NoticeKind.UNSEATED_FOR_MISSED_TURN,
)


class TableNotice(NamedTuple):
    kind: NoticeKind
    figures: tuple[int, ...] = ()
    result: SeatResult | None = None  # of a hand that was finished for the player
    then: "TableNotice | None" = None  # another, to be told with this one
    text: str = ""

    @property
    def is_lost_seat(self) -> bool:
        return self.kind in _UNSEATINGS

    @property
    def goal_pay(self) -> int:
        return self.figures[0] if self.kind is NoticeKind.GOAL_MET else 0


MOVED_ON = TableNotice(NoticeKind.MOVED_ON)
HAND_DAMAGED = TableNotice(NoticeKind.HAND_DAMAGED)
TIMED_OUT = TableNotice(NoticeKind.KNOCKOUT_TIMED_OUT)


def notice_words(notice: TableNotice | None) -> str:
    """Empty if there is no notice."""
    if notice is None:
        return ""
    sentences = [_own_words(notice)]
    if notice.result:
        sentences.append(result_words(notice.result))
    if notice.then:
        sentences.append(notice_words(notice.then))
    return " ".join(sentences)


def _own_words(notice: TableNotice) -> str:
    match notice.kind, notice.figures:
        case NoticeKind.MOVED_ON, ():
            return "The table had moved on, so that key did nothing."
        case NoticeKind.NEW_DAY, ():
            return "Midnight has passed. This is a new day's shoe."
        case NoticeKind.TOP_UP, (chips,):
            return top_up_words(chips)
        case NoticeKind.GOAL_MET, (chips,):
            return f"Goal met: you get {counted(chips, 'chip')}."
        case NoticeKind.HAND_DAMAGED, ():
            return "That hand was damaged. Your stake is back."
        case NoticeKind.BACKUP_RESTORED, ():
            return "A backup was restored. Your stake is back."
        case NoticeKind.TABLE_CHANGED, ():
            return "The sysop has changed this table, so your bet is back."
        case NoticeKind.TABLE_CLOSED, ():
            return "The sysop has closed this table, so your bet is back."
        case NoticeKind.SEASON_ENDED, (season, chips):
            return f"Season {season} has ended, and bankrolls start again on {chips:,}. Your open hand was stood."
        case NoticeKind.UNSEATED_FOR_IDLING, (seconds,):
            return f"{LOST_SEAT_WORDS}: you placed no bet for {counted(seconds, 'second')}."
        case NoticeKind.UNSEATED_FOR_MISSED_ROUNDS, (rounds,):
            return f"{LOST_SEAT_WORDS}: {counted(rounds, 'round')} in a row were dealt without your bet."
        case NoticeKind.UNSEATED_FOR_MISSED_TURN, ():
            return f"{LOST_SEAT_WORDS}: your turn ran out, so your hand stands as it is."
        case NoticeKind.KNOCKOUT_TIMED_OUT, ():
            return "Your time ran out, so you bet the least and stand until you are back."
        case NoticeKind.KNOCKOUT_RESTARTED, ():
            return "That knockout was damaged, so it starts again."
        case NoticeKind.KNOCKOUT_SEASON_ENDED, ():
            return "The season has ended. You were given the worst place left, and the rest is for fun."
        case NoticeKind.MATCH_RESTARTED, ():
            return "That match was damaged, so it starts again."
        case NoticeKind.SENTENCE, ():
            return notice.text
    raise ValueError("the notice has the wrong figures for its kind")


def dump_notice(notice: TableNotice) -> dict[str, Any]:
    """For JSON."""
    stored: dict[str, Any] = {"kind": notice.kind.value, "figures": notice.figures}
    if notice.result:
        stored["result"] = notice.result
    if notice.then:
        stored["then"] = dump_notice(notice.then)
    if notice.text:
        stored["text"] = notice.text
    return stored


def load_notice(stored: dict[str, Any]) -> TableNotice:
    """Raises one of UNREADABLE for a damaged one."""
    notice = TableNotice(NoticeKind(stored["kind"]), tuple(map(int, stored["figures"])))
    if "result" in stored:
        hands, insurance, surrendered = stored["result"]
        notice = notice._replace(result=SeatResult(tuple(hands), insurance, surrendered))
    if "then" in stored:
        notice = notice._replace(then=load_notice(stored["then"]))
    if "text" in stored:
        notice = notice._replace(text=str(stored["text"]))
    notice_words(notice)  # so that damage is found here, where it can be mended, and not by a screen
    return notice
