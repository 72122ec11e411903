"""Every number by which a bot weighs a position. Points are on a scale where a marshal is about 100."""

from typing import Annotated

from msgspec import Meta, Struct

Share = Annotated[float, Meta(gt=0, lt=1)]


class Taste(Struct, frozen=True):
    """The defaults are first estimates, which `easy` and `normal` keep. `tools.ranks_taste` tunes `hard`'s."""

    # What pieces are worth.
    steep: float = 1  # the power by which a piece's worth falls with the number that can beat it
    body: float = 0  # points for any piece that moves
    flag: float = 150
    own_flag: float = 600
    bomb: float = 5
    miners: float = 24  # points shared among a side's miners, while there are bombs to clear
    spy: float = 0.3  # of a marshal, while there is one to attack
    secret: float = 0.2  # of a piece's worth, for its being covered
    # What fights are worth.
    news: float = 3  # points for uncovering any piece
    trade: float = 0.15  # of a piece's worth, for an even trade when far ahead
    breach: float = 80  # points for clearing a bomb that is surely beside the flag
    caution: float = 0.4  # how much more a loss counts in an attack on a covered piece, since the attack could wait
    mined: float = 0.6  # the same, for a loss to a bomb
    smug: float = 0.6  # how much both grow when far ahead, and shrink when far behind
    patience: float = 30  # moves with no fight, after which any fight is worth a point more; it grows as the cube
    # What is expected of the enemy.
    trust: float = 1  # the power to which the fitted hunches are raised
    daring: Share = 0.5  # the chance that it makes a winning attack on a piece that it does not know
    still: Share = 0.5  # the readiness to attack of a piece that has never moved
    # Keeping the flag.
    intruder: float = 80  # points for stopping a piece that could take it and is next to it
    alert: float = 8  # steps from it, within which an enemy is an intruder
    stake: float = 120  # points at risk from a piece that is there, with no guard in reach
    nearing: Share = 0.85  # what is left of them for each step that it has to go
    blur: float = 1.5  # steps by which a race of five steps may be misjudged
    # Plans.
    drive: float = 0.25  # what a step toward a prize scores, as a share of the prize
    step: Share = 0.87  # what is left of a prize for each step to it
    crowd: Share = 0.6  # and for each piece of our own that has to make way
    heed: float = 8  # points of danger on a square that halve a prize beyond it
    flight: Share = 0.5  # what counts of a prize when the piece has moved, and so may run
    weary: Share = 0.6  # the factor on a piece's plans for each of its recent threats, so that others join a chase
    first_move: float = 0.15  # points lost in showing that a piece is no bomb
    run: float = 1  # points lost in showing that it is a scout
    # The search.
    trifle: float = 1  # points; a smaller gain is no threat
    later: Share = 0.94  # what is left of a gain for each move until it comes
