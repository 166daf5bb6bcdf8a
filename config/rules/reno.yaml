# A double-deck game in the Reno and Tahoe manner.

decks: 2
dealer_hits_soft_17: true
peek: ace_and_ten
double_on: 10-11
double_after_split: false
resplits: 2
