"""What a room leaves for the lobby to speak of. It is got by `session.memory`."""

from dataclasses import dataclass, field

from door.games.view import Stamp


@dataclass
class RecentPlay:
    just_did: str = ""  # for Dot to notice: the rest of a heading such as [lobby daily done]
    to_review: list[Stamp] = field(default_factory=list)  # the last sitting's mistakes
