"""The handheld's buttons as choices, and where its picture has them."""

from functools import lru_cache

from door.games.handheld import Button
from door.term.art import Art
from door.term.cells import Place, parts
from door.term.keys import ENTER
from door.ui.describe.choices import Choice
from door.ui.table.choices import DOUBLE, HIT, SPLIT, STAND, SURRENDER

DEAL = Choice("deal", ENTER, "Deal", "Deal, or go on", spends=True)
BET = Choice("bet", "b", "Bet", "Bet 10 more", repeats=True)
INSURANCE = Choice("insurance", "i", "Insurance", "Insurance", spends=True, is_aside=True)
DECK = Choice("deck", "k", "Deck", "1 or 6 decks", repeats=True)
PLAYER = Choice("player", "n", "Player", "1 or 2 players", repeats=True, is_aside=True)
POWER = Choice("power", "o", "On/off", "On and off", repeats=True, is_aside=True)

# A picture names each button's place by the value of its `Button`.
BUTTONS = {
    DEAL: Button.DEAL,
    BET: Button.BET,
    HIT: Button.HIT,
    STAND: Button.STAND,
    DOUBLE: Button.DOUBLE,
    SPLIT: Button.SPLIT,
    SURRENDER: Button.SURRENDER,
    INSURANCE: Button.INSURANCE,
    DECK: Button.DECK,
    PLAYER: Button.PLAYER,
    POWER: Button.POWER,
}
SOUND_BUTTON = "sound"  # the place of the button that the sound key presses


def has_buttons(case: Art) -> bool:
    """A picture without any is a still one: nothing on it lights, flashes or pauses."""
    return any(button.value in case.places for button in Button)


@lru_cache(maxsize=4)
def printed_on(case: Art) -> dict[Choice, Place]:
    """The choices that a picture spells out, so that they need not be sent again with every prompt."""
    places = {}
    for row in range(case.picture.height):
        line = "".join(parts(cell)[0] for cell in case.picture.row(row))
        for choice in (PLAYER, POWER):
            if str(choice) in line:
                places[choice] = Place(line.index(str(choice)), row, len(str(choice)))
    return places
