"""What the paper prints when the news runs out. None of it is about a player, or true only of some rules."""

from datetime import date

A_DAY = 3

# Each run of three has three different heads, and a date gets one run.
_FILLERS = (
    ("Small ads", "For sale: betting system, used once. Owner needs the bus fare."),
    ("Ask Dot", "Is the next card due to be a ten? No, hon. Cards keep no diary."),
    ("Your stars", "A tall, dark king will enter your life, just as you reach twelve."),
    ("Letters", "Sir, I have been dealt sixteen again. Is nothing to be done?"),
    ("Lost and found", "Found, under table two: one nerve. The loser may collect it."),
    ("Correction", "We called a hunch a strategy. We apologise to strategy."),
    ("Ask Dot", "Should I take insurance? It is named by the people who sell it."),
    ("Situations", "Wanted: somebody to blame. Must sit on the dealer's right."),
    ("Dining", "The club sandwich is back. Hearts and spades are off."),
    ("Your stars", "You will be offered a card. Think of all that it could be."),
    ("Small ads", "Rabbit's foot, hardly lucky. Ask the rabbit."),
    ("Society", "The jack of clubs was seen with an ace. It paid handsomely."),
    ("Correction", "Twenty-two is not 'nearly twenty-one'. The dealer was right."),
    ("Ask Dot", "When should I leave? A hand before you wish that you had."),
    ("Travel", "Delays on the way to the cashier. The way back is clear."),
    ("Letters", "Sir, your dealer smiled at me, and then drew a five. I am hurt."),
    ("Health", "Doctors advise standing more, above all on hard seventeen."),
    ("Small ads", "Swap: two sixes and a ten, for almost anything."),
    ("Science", "A study finds that the shoe cannot hear you. Shouting goes on."),
    ("Your stars", "Money is coming your way. It is going on to the dealer."),
    ("Ask Dot", "Do I split tens? You have twenty, hon. Be happy for once."),
    ("Lost and found", "Lost: the count, somewhere in the fourth deck. Reward."),
    ("Property", "House for sale. Always wins. No offers will be taken."),
    ("Letters", "Sir, I was ahead at nine o'clock. I wish it to be recorded."),
    ("Ask Dot", "What is a soft hand? One with an ace that can still back down."),
    ("Obituary", "A winning streak, aged four hands. Suddenly, of a doubled bet."),
    ("Fashion", "Green felt is in again, for the ninetieth year."),
    ("Small ads", "Shirt wanted, any size. Mine was lost on Tuesday."),
    ("Arts", "'Waiting for an Ace' is long, and nothing turns up. Two stars."),
    ("Your stars", "Trust your instincts today, and then look at the chart."),
    ("Correction", "The man who 'broke the bank' broke a lamp. He has paid."),
    ("Ask Dot", "Can I win it all back in one bet? That is how it all went, hon."),
    ("Gardening", "Now is the time to split your eights. Leave the fives alone."),
    ("Crime", "A queen was turned over in the night. A dealer is helping police."),
    ("Letters", "Sir, are there no clocks here? I came in for lunch in March."),
    ("Small ads", "Gent with a ten seeks ace, for a short but rewarding time."),
    ("Markets", "Chips opened high, were doubled at noon, and closed quietly."),
    ("Your stars", "Somebody close to you is hiding something. It is face down."),
    ("Ask Dot", "Do you ever feel sorry for us? Every hand. Then I turn it over."),
    ("Sport", "The hundred-yard dash to the cash machine has a new record."),
    ("Lost and found", "Found: a lucky seat. It has stopped working."),
    ("Books", "'How I Beat the Casino' is out. The author asks for a loan."),
    ("Ask Dot", "Is this table cold? The table is fine. Take your coat off."),
    ("Notices", "The optimists' club meets tonight, and expects a full house."),
    ("Letters", "Sir, I stood on twelve and won. I am now taking pupils."),
)
# Long enough to lead. A head has at most 17 letters.
_FEATURES = (
    ("Ace goes missing", "An ace was reported missing at midnight. It turned up an hour later on top of the shoe, one "
     "card after a caller had stood. It has not said where it went."),
    ("Clock found", "Builders have uncovered a clock behind the bar. Nobody on the staff could say what it was for, "
     "and it has been boarded up again."),
    ("Tens deny plot", "The tens have denied that they wait together at the top of the shoe. 'There are just a lot "
     "of us,' said a spokesman, with three kings behind him."),
    ("Man leaves ahead", "A man left the casino last night with more than he brought. Witnesses say that he simply "
     "stood up and walked out. An inquiry has been ordered."),
    ("Sixteen speaks", "'I never asked to be like this,' says the least loved hand in the house. It blames a ten and "
     "a six who should never have met."),
    ("Dot takes break", "Our dealer sat down yesterday for the first time in memory. She found it overrated, and "
     "was back before the cards had cooled."),
    ("Felt is relaid", "Table two has new felt. Under the old were found nine chips, a wedding ring, and a note "
     "that read 'Never again', in the same hand, eleven times."),
    ("System for sale", "An inventor has a system that cannot lose, and will part with it for the price of a "
     "sandwich. He would also accept the sandwich."),
    ("Joker let go", "The joker has again failed to find a place in the shoe. 'I could be anything they wanted,' he "
     "said. That, says the management, is the trouble."),
    ("Cat seen at table", "A black cat crossed the floor at ten, and half the room doubled. The other half stood. "
     "The cat, which had no stake, did best."),
    ("Eights to part", "A pair of eights have announced that they are to split. Friends say it is for the best, and "
     "that each hopes to meet a nice three."),
    ("Daylight scare", "A door was left open on Tuesday, and daylight got as far as the second table. Nobody was "
     "hurt. Several callers asked what it was."),
    ("Jack tells all", "The jack of spades has published his memoirs. He was worth ten at the start, and is worth "
     "ten at the end. Critics call the plot thin."),
    ("Chip comes home", "A red chip that left the house in a turn-up in 1987 has been brought back. It was bet at "
     "once, and is now with the dealer."),
    ("Hunch was right", "A hunch came off at table one last night. Its owner has told everybody. The previous four "
     "hundred hunches could not be reached for comment."),
    ("Fives want more", "The fives have asked to be taken seriously. 'We make the dealer's hand more often than you "
     "think,' they said. Nobody is pleased to hear it."),
    ("Piano tuned", "The lounge piano has been tuned, after complaints. There are now complaints that nobody knows "
     "any of the songs."),
)  # fmt: skip
_WEATHER = (
    "Bright early, with tens spreading from the shoe.",
    "Scattered aces, clearing by evening.",
    "A cold front of fives and sixes. Wrap up.",
    "Fair, with a risk of sixteen.",
    "Heavy court cards, easing later.",
    "Changeable. Outlook: twenty-one.",
    "Warm streaks, and a sharp frost after.",
    "Fog over the hole card, lifting too late.",
    "Dry. No sign of the sky from in here.",
    "Showers of chips on high ground.",
    "Settled, until somebody doubles.",
)


def fillers_on(day: date) -> tuple[tuple[str, str], ...]:
    """Each is a head and its words. Their order turns too, since a full page has room only for the first."""
    rounds, first = divmod(day.toordinal() * A_DAY, len(_FILLERS))
    run = _FILLERS[first : first + A_DAY]
    return run[rounds % A_DAY :] + run[: rounds % A_DAY]


def feature_on(day: date) -> tuple[str, str]:
    return _FEATURES[day.toordinal() % len(_FEATURES)]


def weather_on(day: date) -> str:
    return _WEATHER[day.toordinal() % len(_WEATHER)]
