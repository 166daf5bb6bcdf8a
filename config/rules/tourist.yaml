# The game at many casinos' cheapest tables. A blackjack pays only 6 to 5, which
# more than triples the house's edge.

dealer_hits_soft_17: true
blackjack_pays: 6:5
peek: ace_and_ten
resplits: 2
