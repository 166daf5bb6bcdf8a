# The house table of Brainex Blackjack (1993): one resplit, and doubles for the
# full bet only. Any other profile takes these values for the keys it leaves out.

decks: 6                    # 1 to 8
penetration: 75             # percent dealt before the shuffle, 1 to 100
dealer_hits_soft_17: false
blackjack_pays: 3:2
peek: ace                   # when the dealer checks for blackjack: ace or ace_and_ten
double_on: any              # any, 9-11 or 10-11
double_amount: full         # full or up_to_bet
double_after_split: true
split_on: value             # value or rank
resplits: 1                 # 0 to 2 in a round
resplit_aces: false
hit_split_aces: false
surrender: none             # none or late
insurance: true
min_bet: 10
max_bet: 500
bet_step: 10
