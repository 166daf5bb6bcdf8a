import asyncio
from itertools import pairwise

from door.ui.session.pacing import SignInQueue


def test_a_crowd_goes_through_in_order_with_a_turn_for_the_players_after_each():
    async def rush():
        sign_in_queue, events = SignInQueue(), []

        async def stranger(number):
            await sign_in_queue.wait_turn()
            events.append(number)

        strangers = [asyncio.create_task(stranger(number)) for number in range(20)]
        await asyncio.sleep(0)
        strangers[0].cancel(), strangers[7].cancel()  # one who is in the sign_in_queue, and one who is in the queue
        while not all(task.done() for task in strangers):
            events.append("turn")
            await asyncio.sleep(0)
        return events

    events = asyncio.run(rush())
    assert [event for event in events if event != "turn"] == [*range(1, 7), *range(8, 20)]
    assert all("turn" in pair for pair in pairwise(events))
