"""What sets the levels apart."""

from math import inf

from msgspec import Struct

from game.ai.ranks.taste import Taste

WORK_PER_MS = 150  # positions that an ordinary core searches


class Level(Struct, frozen=True):
    wary: bool = False  # it sees when a piece stands, or would stand, beside a stronger enemy
    shrewd: bool = False  # it has hunches about covered pieces, keeps its own ranks secret, and fights for both flags
    taste: Taste = Taste()
    whims: float = 0  # the share of its moves that it spends on any quiet step
    work: int = 0  # positions that it searches for each move
    trusting: bool = True  # it counts on the enemy to keep the repetition rules
    seconds: float = inf  # after which the clock cuts a search short, and a seed no longer repeats


TUNED = Taste(
    steep=1.17,
    body=0.539,
    flag=150,
    own_flag=475,
    bomb=5.77,
    miners=26.4,
    spy=0.267,
    secret=0.171,
    news=4.41,
    trade=0.23,
    breach=91.1,
    caution=0.493,
    mined=0.662,
    smug=0.59,
    patience=26,
    trust=0.897,
    daring=0.708,
    still=0.526,
    intruder=81.8,
    alert=6.27,
    stake=98.1,
    nearing=0.843,
    blur=1.57,
    drive=0.322,
    step=0.875,
    crowd=0.48,
    heed=7.03,
    flight=0.537,
    weary=0.638,
    first_move=0.141,
    run=1.4,
    trifle=0.753,
    later=0.941,
)
LEVELS = {
    "easy": Level(whims=0.4),
    "normal": Level(wary=True, whims=0.2),
    "hard": Level(wary=True, shrewd=True, taste=TUNED, work=90 * WORK_PER_MS),
}
