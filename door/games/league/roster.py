"""Who is in this board's league. It holds no secret."""

from typing import NamedTuple


class Roster(NamedTuple):
    id: str
    name: str
    tag: str  # this board's
    hub: str  # the hub's tag
    linked: tuple[str, ...]  # the boards that this one exchanges packets with: a member has only the hub
    board_name: str = ""  # this board's. Without one, its tag serves

    @property
    def is_hub(self) -> bool:
        return self.tag == self.hub
