"""Sitting at, or watching, a shared table."""

from collections.abc import Awaitable, Callable

from door.engine import Move, Phase
from door.engine.results import result_parts
from door.engine.rules import MAX_SEATS
from door.engine.words import YOU, signed
from door.games.shared import actions
from door.games.shared.actions import Listing, SharedView, Visitor
from door.games.tablenotices import LOST_SEAT_WORDS
from door.term.keys import ENTER
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.prompt import HELP_AND_QUIT
from door.ui.session.session import Session
from door.ui.table.checking import marking_if_cut_off, review
from door.ui.table.shared.live import MUTE, TALK, LiveSitting
from door.ui.table.shared.scene import SharedScene

_FACE = Choice("face", "f", "Face", "Pick your face")
_SIT_DOWN = Choice("sit down", ENTER, "Sit down")
Room = Callable[[Session], Awaitable[None]]


class SharedSitting(LiveSitting):
    leaving_question = "Leave? Your hand will be stood."
    screen: SharedScene

    def __init__(self, scene: SharedScene, visitor: Visitor, pick_portrait: Room) -> None:
        super().__init__(scene, scene.shared.table)
        self._visitor, self._latest, self._pick_portrait = visitor, scene.shared, pick_portrait
        self._lost_seat_note = ""  # the one note that outlasts its round
        self._turn_told: object = None
        self._came_among_regulars = any(one.regular for one in scene.shared.seated)
        self.extras[_FACE] = self._change_face
        self._offer_talk()

    def _offer_talk(self) -> None:
        has_talk = self.session.settings.talk
        self.corner = (*[TALK] * has_talk, *HELP_AND_QUIT)
        self.unlisted = (MUTE,) * has_talk
        self._mute = (MUTE,) * (has_talk or self._came_among_regulars)
        self.between_rounds = (*LiveSitting.between_rounds, *self._mute, _FACE)

    async def send_bet(self, amount: int) -> None:
        self._take(await self.session.database.write(actions.bet, self._visitor, self.view.stamp, amount))

    async def send_move(self, move: Move) -> None:
        self._take(await self.session.database.write(actions.move, self._visitor, self.view.stamp, move))

    def names(self) -> list[str]:
        others = self.screen.shared.round_players
        return [
            YOU if player == self.session.player else f'"{name}"' if str(name) == YOU else str(name)
            for player, name in others
        ]

    def has_hand_to_play(self) -> bool:
        at, seats = self.view.seat, self.screen.felt.seats
        return self.view.in_play and at is not None and not all(hand.finished for hand in seats[at].hands)

    def is_awaited(self) -> bool:
        return super().is_awaited() or (self.view.may_bet and self.screen.shared.deadline is not None)

    async def catch_up(self) -> None:
        self._offer_talk()
        before, latest = self.screen.shared, self._latest
        self.session.has_news = self.session.wanted_back = False
        self._latest = latest._replace(table=latest.table._replace(notice=None))
        self.screen.shared, self.view = latest, latest.table
        self._tell_comings_and_goings(before, latest)
        self._chat.tell(latest.remarks, self.screen.arrived)
        if self._my_seat(latest) is None:
            self.screen.patter = ""
        if latest.table.round_number != before.table.round_number and self.screen.note != self._lost_seat_note:
            self.screen.note = ""  # somebody who presses no key would keep it for ever
        if latest.table.round_number != before.table.round_number:
            self.screen.banter.lines = []
        self.screen.banter.greet(latest)
        felt = self.screen.felt
        await super().catch_up()
        if latest.table.notice and latest.table.notice.is_lost_seat:
            self._lost_seat_note = self.screen.note
        if self.screen.felt is not felt and self.view.house_seats:
            self._spend_skipping_key()
        if self.session.terminal.hears_words and self.screen.felt is not felt:
            self._tell_whose_turn()
            self._tell_nets()
        if self.screen.felt is not felt and self.screen.felt.phase is Phase.OVER:
            self.screen.banter.after_round(latest, self.screen.felt)
        if (mine := self._my_seat(latest)) and mine.bet:
            self.screen.bet = mine.bet
        elif not self.view.may_bet and not (self.view.in_play and self.view.seat is not None):
            self.screen.bet = 0

    def nudge_at(self) -> float | None:
        return self._latest.nudge_at

    async def refresh(self, is_due: bool) -> None:
        database = self.session.database
        latest = None if is_due else await database.read(actions.look, self._visitor)
        self._take(latest or await database.write(actions.nudge, self._visitor))

    async def mute(self) -> None:
        state = self._latest
        callers = {one.player: one.name for one in state.callers}
        await self._chat.mute(state.remarks, callers, self.regulars_here())

    def regulars_here(self) -> list[str]:
        return [one.regular for one in self._latest.seated if one.regular]

    async def _change_face(self) -> None:
        await self._pick_portrait(self.session)
        self._take(await self.session.database.write(actions.show_portrait, self._visitor))

    async def wait(self) -> bool:
        state, choices = self.screen.shared, list(self._mute)
        if not state.is_open:
            lead = "This table has closed."
        elif self._my_seat(state) is None:
            lead = "You are watching."
            is_free = len(state.callers) < MAX_SEATS or any(one.player == self.session.player for one in state.seated)
            choices = [_SIT_DOWN] * is_free + choices
        elif self.view.in_play:
            lead = "Others are playing." if self.view.seat is not None else "You are in the next round."
        else:
            lead = "Waiting for other bets." if self.screen.bet else "You have too few chips for this table."
        if self.screen.bet and not self.view.in_play:
            choices.append(_FACE)
        choice = await self.ask(self.prompt(tuple(choices), lead))
        if choice == _SIT_DOWN:
            self.screen.note = ""
            self._take(await self.session.database.write(actions.join, self._visitor))
        return choice != QUIT or not await self.may_leave()

    def _take(self, latest: SharedView) -> None:
        notice = latest.table.notice or self._latest.table.notice
        mine = self._my_seat(latest)
        is_awaited = latest.table.legal or (mine and not mine.bet and latest.deadline and not latest.table.in_play)
        self.session.wanted_back |= bool(is_awaited) and latest.deadline != self.screen.shared.deadline
        self._latest = latest._replace(table=latest.table._replace(notice=notice))
        self._announce_news()

    def _my_seat(self, state: SharedView) -> actions.Neighbour | None:
        return next((one for one in state.seated if one.player == self.session.player and one.present), None)

    def _tell_whose_turn(self) -> None:
        turn = self.screen.felt.turn
        whose = turn and (self.view.round_number, self.screen.felt.phase, turn.seat)
        if turn and whose != self._turn_told and turn.seat != self.view.seat:
            self.session.say(f"It is {self.screen.shared.round_players[turn.seat][1]}'s turn.")
        self._turn_told = whose

    def _tell_nets(self) -> None:
        """The others' sums, where the narration gave several parts."""
        felt = self.screen.felt
        for at, seat in enumerate(felt.seats) if felt.phase is Phase.OVER else ():
            if at != self.view.seat and len(result_parts(seat)) > 1:
                self.session.say(f"Net for {self.screen.shared.round_players[at][1]}: {signed(seat.net)}.")

    def _tell_comings_and_goings(self, before: SharedView, after: SharedView) -> None:
        were, are = ({one.player: one.name for one in state.seated if one.present} for state in (before, after))
        for player in were.keys() ^ are.keys():
            if player != self.session.player:
                self.session.say(f"{are[player]} sits down." if player in are else f"{were[player]} leaves the table.")
            elif player in were and not (after.table.notice and after.table.notice.is_lost_seat):
                self.note(LOST_SEAT_WORDS)
                self._lost_seat_note = self.screen.note


async def sit_at(session: Session, listing: Listing, look: str, pick_portrait: Room) -> str:
    visitor = Visitor(listing.table, session.player, session.arrival.call)
    scene = SharedScene(session, listing.name, look, await session.database.write(actions.join, visitor))
    sitting = SharedSitting(scene, visitor, pick_portrait)
    if sitting.has_hand_to_play():  # a browser has come back to it
        scene.state_fact("resume")
    async with marking_if_cut_off(session, sitting.decisions):
        await sitting.run()
    await session.database.write(actions.leave, visitor)
    note = await review(session, sitting.decisions)
    return "Your hand is stood, and is paid when the round ends." if sitting.has_hand_to_play() else note
