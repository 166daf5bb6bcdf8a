"""The rules that a student has chosen to study."""

from door.ui.session.session import Session


def rules_name(session: Session) -> str:
    """For the heading of every page in the school, such as `Reno rules`."""
    return session.studied_rules_name or f"{session.settings.profile.capitalize()} rules"
