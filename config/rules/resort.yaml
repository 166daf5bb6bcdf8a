# The usual six-deck game of a large casino: the dealer hits soft 17, and you may
# surrender.

dealer_hits_soft_17: true
peek: ace_and_ten
resplits: 2
surrender: late
