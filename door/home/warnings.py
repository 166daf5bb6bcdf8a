"""Settings that are allowed, but may not do what the sysop expects."""

from door.home.settings import RLoginBoard, Settings


def settings_warnings(settings: Settings) -> list[str]:
    return [_unsaid_name_field(board) for board in settings.server.boards if not board.name_field_given]


def _unsaid_name_field(board: RLoginBoard) -> str:
    return (
        f"RLogin board {board.tag} has no name_field, so the second field is taken as the caller's name, and is "
        "shown in the standings and the log. A Synchronet gateway sends the alias first and the real name second, "
        "and some clients send a password second. Add `name_field: first` for those, or `name_field: second` if "
        "the names are right."
    )
