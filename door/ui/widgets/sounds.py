"""Our tunes, as BASIC PLAY strings."""

from enum import Enum


class Tune(Enum):
    SHUFFLE = "T255MSO3L32CGDAEBF>C<G>DL16EG"
    WIN = "T220O4L16EGL8>C"
    BLACKJACK = "T190O4L16CEG>C<EG>CEP16EDL4G"
    BUST = "T200O2L16GEL8C+"
    BROKE = "T110MLO2L8A-GFE-P16L4DL2C"


RINGS_BELL = (Tune.BLACKJACK, Tune.BROKE)  # where there is no music
