"""Limits on connections that are not yet calls: how many may be open, and how fast one address may ask for things."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable

from door.home.settings import ServerSettings

_AT_ONCE = 6  # connections that one browser opens to fetch a page
_BURST = 300  # requests; a page is about a dozen
_PER_SECOND = 20
_ADDRESSES_REMEMBERED = 10_000

Drop = Callable[[], None]


class RequestLimiter:
    def __init__(self, limits: ServerSettings) -> None:
        self.limits = limits
        self._open: dict[Drop, str] = {}  # with each one's address, oldest first
        self._from_address = Counter[str]()
        self._allowances: OrderedDict[str, tuple[float, float]] = OrderedDict()  # requests left, and when

    def admit(self, drop: Drop, address: str, *, is_proxy: bool) -> bool:
        """When too many are open, the oldest connection of the busiest address makes room."""
        if self._from_address[address] >= self.limits.connections_per_address * _AT_ONCE and not is_proxy:
            return False
        if len(self._open) >= self.limits.max_signing_in + _AT_ONCE:
            oldest = max(self._open, key=lambda other: self._from_address[self._open[other]])
            self.forget(oldest)
            oldest()
        self._open[drop] = address
        self._from_address[address] += 1
        return True

    def forget(self, drop: Drop) -> None:
        if (address := self._open.pop(drop, None)) is not None:
            self._from_address[address] -= 1
            if not self._from_address[address]:
                del self._from_address[address]

    def allows_request(self, address: str) -> bool:
        now = time.monotonic()
        left, then = self._allowances.pop(address, (_BURST, now))
        left = min(left + (now - then) * _PER_SECOND, _BURST)
        is_allowed = left >= 1
        if is_allowed:
            left -= 1
        self._allowances[address] = left, now
        if len(self._allowances) > _ADDRESSES_REMEMBERED:
            self._allowances.popitem(last=False)
        return is_allowed

    def close(self) -> None:
        for drop in list(self._open):
            drop()
