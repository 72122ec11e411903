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
    steep=1.12,
    body=0.488,
    flag=141,
    own_flag=398,
    bomb=5.73,
    miners=34.3,
    spy=0.288,
    secret=0.135,
    news=4.47,
    trade=0.19,
    breach=114,
    caution=0.463,
    mined=0.686,
    smug=0.671,
    patience=28.6,
    trust=0.85,
    daring=0.65,
    still=0.46,
    intruder=76.9,
    alert=6.8,
    stake=100,
    nearing=0.859,
    blur=1.83,
    drive=0.272,
    step=0.865,
    crowd=0.567,
    heed=6.79,
    flight=0.537,
    weary=0.622,
    first_move=0.144,
    run=1.14,
    trifle=0.89,
    later=0.943,
)
LEVELS = {
    "easy": Level(whims=0.4),
    "normal": Level(wary=True, whims=0.2),
    "hard": Level(wary=True, shrewd=True, taste=TUNED, work=90 * WORK_PER_MS),
}
