"""The news."""

from door.screens import boards
from door.screens.page import page_through
from door.screens.visit import Visit


async def enter(visit: Visit) -> None:
    await page_through(visit, *await visit.cashier.read(boards.headlines))
