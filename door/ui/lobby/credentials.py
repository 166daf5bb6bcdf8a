"""What a call shows at the office's door."""

from door.players.sysop.office import Credentials
from door.ui.session.session import Session


def credentials_of(session: Session) -> Credentials:
    return Credentials(session.player, session.arrival.call, session.call.caller, session.call.is_owner)
