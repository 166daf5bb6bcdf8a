# RadioShack's Super Deluxe 2-Player Blackjack. On the machine itself, the DECK
# button chooses 1 or 6 decks.

decks: 1
penetration: 100
peek: ace_and_ten
resplits: 0
surrender: late
max_bet: 100
